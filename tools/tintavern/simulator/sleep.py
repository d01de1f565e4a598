"""The stand-in for `alarm`: light sleep, deep sleep, and what ends them."""

from dataclasses import dataclass
from types import SimpleNamespace
from typing import NoReturn

from tintavern.simulator.circuit import Circuit
from tintavern.simulator.pins import Peripheral, Pin


@dataclass
class PinAlarm:
    pin: Pin
    value: bool
    edge: bool = False
    pull: bool = False

    def __post_init__(self) -> None:
        Peripheral(self.pin).deinit()  # raises if the pin is in use

    def at_level(self) -> bool:
        resting = float(self.pull and not self.value)
        return (self.pin.circuit.level(self.pin.gpio, resting) > 0.5) == self.value


@dataclass(kw_only=True)
class TimeAlarm:
    monotonic_time: float


Alarm = PinAlarm | TimeAlarm


class DeepSleepRequest(BaseException):
    """Ends the program. Its `args` are the alarms that will start it again."""


class AlarmModule:
    pin = SimpleNamespace(PinAlarm=PinAlarm)
    time = SimpleNamespace(TimeAlarm=TimeAlarm)

    def __init__(self, circuit: Circuit, wake_alarm: Alarm | None) -> None:
        self._circuit = circuit
        self._clock = circuit.clock
        self.wake_alarm = wake_alarm
        self.sleeping = False

    def light_sleep_until_alarms(self, *alarms: Alarm) -> Alarm | None:
        self._circuit.pwm_stops = self._circuit.version < (9, 2, 5)
        return self._wait(alarms)

    def sleep_deeply(self, alarms: tuple[Alarm, ...]) -> Alarm | None:
        """What the firmware does once the program has ended.

        On USB it only pretends, and fails to clear an alarm for a high level. The next run's
        own use of that pin then sets it off, and its deep sleep ends at once.
        """
        circuit = self._circuit
        if circuit.usb_connected and circuit.alarm_stuck:
            return alarms[0]
        high = any(isinstance(alarm, PinAlarm) and alarm.value for alarm in alarms)
        circuit.alarm_stuck = circuit.usb_connected and high
        return self._wait(alarms)

    def _wait(self, alarms: tuple[Alarm, ...]) -> Alarm | None:
        pins = [alarm for alarm in alarms if isinstance(alarm, PinAlarm)]
        timers = [alarm for alarm in alarms if isinstance(alarm, TimeAlarm)]
        timer = min(timers, key=lambda alarm: alarm.monotonic_time, default=None)
        end = self._clock.started + timer.monotonic_time * 1000 if timer else float("inf")
        waiting = [alarm for alarm in pins if alarm.edge]  # for the other level, before an edge

        def fired() -> PinAlarm | None:
            waiting[:] = [alarm for alarm in waiting if alarm.at_level()]
            return next((a for a in pins if a.at_level() and a not in waiting), None)

        self.sleeping = True
        self._clock.sleep_until(fired, end)
        self.sleeping = False
        self.wake_alarm = fired() or timer
        return self.wake_alarm

    def exit_and_deep_sleep_until_alarms(self, *alarms: Alarm) -> NoReturn:
        raise DeepSleepRequest(*alarms)
