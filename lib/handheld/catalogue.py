"""Where a game that was written for the first release may be listed. See docs/api.md."""

# By name: the fewest and most seats that the menu offers, and the options in their bits' order.
MENU: "dict[str, tuple[int, int, str]]" = {
    # "pig": (2, 4, ""),
}
