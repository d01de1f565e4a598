"""The fixed plan by which the Spectre shatters, in solo Skulduggery."""

from engine.annotations import Skulduggery

SPECTRE = 1  # its seat


def choose(game: "Skulduggery", later_roll: int, resting: int, triple: int) -> int:
    """The face to shatter, or 0. It rests for a turn whose first roll it has struck."""
    points, needed = game.worth(), game.needed()
    if not points or not game.skulls(SPECTRE):
        return 0
    choices = [(game.worth(face), face) for face in game.spirit_faces()]
    if game.turn() == SPECTRE:
        escapes = [(-left, face) for left, face in choices if left <= needed < points]
        return min(escapes)[1] if escapes else 0
    if points > needed or resting:
        return 0
    strikes = not triple if later_roll else points > 1 or points == needed
    return min(choices)[1] if strikes else 0
