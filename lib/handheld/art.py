"""Where games that were written for the first release find `Art`. See docs/api.md."""

from handheld.ui.art import LARGE, MONO, SMALL, Art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui.art import Panel

__all__ = ["Art", "size_of"]


def size_of(panel: "Panel") -> int:
    """The size of art that suits a panel. A small drive may carry less: `Art.size` knows."""
    return MONO if panel.mono else LARGE if min(panel.width, panel.height) >= 240 else SMALL
