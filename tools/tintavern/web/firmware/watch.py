"""Watches the handheld draw, so that the page can read the screen aloud and tell what a finger
is on. It does so from outside, and a physical board carries nothing for it."""

from adafruit_display_text.label import Label

from handheld.ui.art import Art
from handheld.ui.layout import Frame
from handheld.ui.menu import Menu
from handheld.ui.prose import Prose
from handheld.ui.screen import Surface

from .display import Display
from .terminalio import HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from handheld.annotations import Frames

    from .board import Page


class Watch:
    """Each board that is switched on has a new one, which takes over from the last."""

    latest: "Watch"

    def __init__(self, page: "Page") -> None:
        Watch.latest = self
        self.page = page
        self.menu: Menu | None = None  # the one that is waiting for a choice
        self.scene: object = None  # in which it waits
        self.touched = -1  # the row of it that the latest press was on

    def row_at(self, y: int) -> int:
        """The row of a menu that is at this height, or -1."""
        menu = self.menu
        if menu and menu.app.scene is self.scene:
            first = menu.cursor - menu.cursor % len(menu.lines)
            for row, (_, label, _) in enumerate(menu.lines, first):
                if label.said and label.y <= y < label.y + label.h:
                    return row
        return -1


def _around(cls: type, name: str) -> "Callable[[Any], None]":
    """Replace a method with a function whose first argument is that method."""
    method = getattr(cls, name)

    def replace(function: "Any") -> None:
        setattr(cls, name, lambda *given, **named: function(method, *given, **named))

    return replace


@_around(Art, "__init__")
def _open(start: "Any", art: "Any", panel: object, pack: str, *more: object) -> None:
    art.watched_as = pack
    start(art, panel, pack, *more)


@_around(Art, "draw")
def _draw(draw: "Any", art: "Any", sprite: int, x: int, y: int, *more: object) -> object:
    result = draw(art, sprite, x, y, *more)
    Watch.latest.page.drew(art.watched_as, sprite, x, y, art.width(sprite), art.height(sprite))
    return result


@_around(Surface, "text")
def _text(
    write: "Any", surface: Surface, text: "Any", x: int, y: int, font: int = 0, *more: object
) -> int:
    end: int = write(surface, text, x, y, font, *more)
    if end > x:
        words = text if isinstance(text, str) else bytes(text).decode()
        Watch.latest.page.wrote(words, x, y, end - x, surface.font_height(font))
    return end


@_around(Frame, "draw")
def _frame(draw: "Any", frame: Frame) -> None:
    draw(frame)
    Watch.latest.page.framed(frame.top.h)


@_around(Prose, "label")
def _label(make: "Any", prose: Prose, text: str, *more: object) -> object:
    label = make(prose, text, *more)
    label.accented = text  # its own text is only ASCII
    return label


@_around(Display, "refresh")
def _refresh(refresh: "Any", display: Display) -> None:
    """A page of displayio's. Its first and last lines are the corners' labels."""
    refresh(display)
    for label in display.root_group or ():
        if isinstance(label, Label):
            width, height = WIDTH * label.scale * len(label.text), HEIGHT * label.scale
            Watch.latest.page.wrote(label.accented, label.x, label.y - height // 2, width, height)
            Watch.latest.page.framed(height)


@_around(Menu, "choose")
def _choose(choose: "Any", menu: Menu) -> "Frames[int]":
    """Touching a row presses OK, and this puts that row in place of the cursor's."""
    watch = Watch.latest
    watch.menu, watch.scene, watch.touched = menu, menu.app.scene, -1
    row: int = yield from choose(menu)
    if row >= 0 and watch.touched >= 0:
        row = menu.cursor = watch.touched
    watch.menu = None
    return row
