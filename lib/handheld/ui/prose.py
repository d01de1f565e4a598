"""Messages, drawn by displayio. They need no art, so errors and the self-test use them."""

import displayio
import terminalio
from adafruit_display_text import wrap_text_to_lines
from adafruit_display_text.label import Label

from handheld.annotations import Frames, Handheld, Sequence
from handheld.ui import menu

_INK, _GOLD = 0xF4ECD8, 0xF0C050
_ARROWS = {"Up": "^", "Down": "v"}

# The firmware's font has only ASCII, so accents are dotted in. These follow Latin-1 from À: each
# letter without its accent, and which accent it has. An accent is its dots' columns and rows.
_BARE = "aaaaaaaceeeeiiiidnooooo ouuuuy y"
_WHICH = "01234445012401244301234440124144"
_ACCENTS = ("1021", "3021", "112031", "01102130", "1131", "2819")


class Prose:
    """A grid of characters, whose first and last lines label the four corners."""

    def __init__(self, app: "Handheld") -> None:
        self.app = app
        panel = app.board.panel
        self.scale = 2 if min(panel.width, panel.height) >= 240 else 1
        self.pitch = 10 if panel.mono else 12 * self.scale
        self.columns = (panel.width - 2) // (6 * self.scale)
        self.lines = panel.height // self.pitch - 2
        app.yield_screen()

    def wrap(self, text: str) -> "list[str]":
        lines: list[str] = []
        for paragraph in text.replace("œ", "oe").split("\n"):
            path = paragraph.partition(" ")[0]
            while len(path) > self.columns:  # a hyphen would look like part of a file's name
                end = path.rfind("/", 0, self.columns) + 1 or self.columns
                lines.append(path[:end])
                path, paragraph = path[end:], paragraph[end:]
            lines += wrap_text_to_lines(paragraph, self.columns)
        return lines

    def label(self, text: str, x: int, y: int, colour: int = _INK) -> Label:
        """A line of text with its middle at y."""
        colour = 0xFFFFFF if self.app.board.panel.mono else colour
        bare, dots, scale = "", [], self.scale
        for letter in text.replace("œ", "oe").replace("Œ", "OE").replace("\x7f", " "):
            code = ord(letter)
            if code >= 0xC0:
                small, accent = code >> 5 & 1, _ACCENTS[int(_WHICH[code & 31])]
                letter = _BARE[code & 31] if small else _BARE[code & 31].upper()
                left, top = 6 * len(bare), -5 if letter in "cC" else small - 6
                if letter == "i":  # which loses its dot
                    dots += [(left + 2, top, 0), (left + 2, top + 1, 0)]
                for at in range(0, len(accent), 2):
                    dots.append((left + int(accent[at]), top + int(accent[at + 1]), colour))
            bare += letter
        label = Label(terminalio.FONT, text=bare, color=colour, scale=scale, x=x, y=y)
        for left, top, ink in dots:
            dot, palette = displayio.Bitmap(scale, scale, 1), displayio.Palette(1)
            palette[0] = ink
            label.append(
                displayio.TileGrid(dot, pixel_shader=palette, x=left * scale, y=top * scale)
            )
        return label

    def show(
        self,
        lines: "Sequence[str]",
        corners: "Sequence[str]",
        title: str = "",
        group: "displayio.Group | None" = None,
    ) -> None:
        board = self.app.board
        group = displayio.Group() if group is None else group
        width, height, advance = board.panel.width, board.panel.height, 6 * self.scale
        edge = (width - advance * self.columns) // 2
        top = 6 * self.scale - (1 if board.panel.mono else 0)
        title_x = (width - advance * len(title)) // 2
        for corner, text in enumerate(corners):
            if text and board.key_names:
                text = _ARROWS.get(board.key_names[corner], board.key_names[corner]) + ":" + text
            x = width - edge - advance * len(text) if corner in (1, 2) else edge
            if not corner:
                title_x = max(title_x, x + advance * len(text) + advance // 2)
            if text:
                group.append(self.label(text, x, top if corner < 2 else height - top - 1, _GOLD))
        if title:
            group.append(self.label(title, title_x, top))
        for line, text in enumerate(lines[: self.lines]):
            if text:
                y = (height - self.pitch * (self.lines - 1)) // 2 + line * self.pitch
                group.append(self.label(text, edge, y))
        board.display.root_group = group
        board.display.refresh()
        # The panel keeps the picture, so the labels can go.
        board.display.root_group = None  # type: ignore[assignment]
        board.panel.forget()

    def tell(
        self, text: str, corners: "Sequence[str]", title: str = "", held: int = 0
    ) -> "Frames[int]":
        """Show a text, in pages if it needs them, and return the corner that answers the last.

        There the places in `held` must hold. In play, no run of taps passes a page.
        """
        lines, keys = self.wrap(text), self.app.buttons
        while True:
            last = len(lines) <= self.lines
            labels = corners if last else ("", "", self.app.common("next"), "")
            self.show(lines[: self.lines], labels, title)
            (keys.ask if self.app.table else keys.listen)(held * last)
            corner = -1
            while corner < 0 or not labels[corner]:
                corner = yield from self.tapped(-1, held * last)
            if last:
                return corner
            lines = lines[self.lines :]

    def tapped(self, frames: int = -1, held: int = 0) -> "Frames[int]":
        """Wait for a command and return its corner; or -1, if this many frames go by first."""
        while frames:
            yield
            frames = max(frames - 1, -1)
            if (corner := menu.command(self.app, held)) >= 0:
                return corner
        return -1
