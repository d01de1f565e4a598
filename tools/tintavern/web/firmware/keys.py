"""The buttons, as `keypad` presents them."""

from . import supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_SHORTEST_MS = 40  # a touchpad's click is briefer than this, and would be taken for a bounce


class Event:
    key_number = timestamp = 0
    pressed = False


class Keys:
    """`on_cancel` is told of a key just before a release that must make no move."""

    def __init__(self, on_cancel: "Callable[[int], None]") -> None:
        self.events = self
        self.on_cancel = on_cancel
        self.waiting: list[tuple[int, bool, bool]] = []  # the key, pressed, cancelled
        self.steady_at: dict[int, int] = {}  # by key, when it may next move

    def get_into(self, event: Event) -> bool:
        if not self.waiting or supervisor.now < self.steady_at.get(self.waiting[0][0], 0):
            return False
        key, event.pressed, cancelled = self.waiting.pop(0)
        event.key_number, event.timestamp = key, supervisor.ticks_ms()
        self.steady_at[key] = supervisor.now + _SHORTEST_MS
        if cancelled:
            self.on_cancel(key)
        return True
