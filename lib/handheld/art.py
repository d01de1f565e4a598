"""Where games that were written for the first release find `Art`. See docs/api.md."""

from handheld.ui.art import Art

__all__ = ["Art"]
