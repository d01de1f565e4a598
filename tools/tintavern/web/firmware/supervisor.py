"""The board's clock. Only the page moves it, so it stands still while the tab is hidden."""

_TICKS = 0x1FFFFFFF

now = 0  # milliseconds that the board has run for


def ticks_ms() -> int:
    return now & _TICKS
