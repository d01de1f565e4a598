"""A square wave from the SAMD51's DAC, with the two attributes of a PWMOut that a tone needs."""

from array import array

from boards.annotations import Pin


class DacSpeaker:
    def __init__(self, pin: "Pin") -> None:
        import audiocore  # here, as these share a part with drivers for firmware that lacks them
        import audioio

        self.out = audioio.AudioOut(pin)
        # One cycle, at a quarter of full swing, because there is an amplifier behind it.
        self.wave = audiocore.RawSample(array("H", [0xA000] * 4 + [0x6000] * 4))
        self.frequency = 440

    @property
    def duty_cycle(self) -> int:
        return 0x8000 if self.out.playing else 0

    @duty_cycle.setter
    def duty_cycle(self, duty: int) -> None:
        self.out.stop()
        if duty:
            self.wave.sample_rate = self.frequency * 8
            self.out.play(self.wave, loop=True)
