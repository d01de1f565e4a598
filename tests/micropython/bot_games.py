"""Whole games between bots, with dice that are the same in every Python."""

import sys


class Dice:
    def __init__(self, seed):
        self.seed = seed

    def below(self, count):
        self.seed = self.seed * 75 % 65537
        return self.seed % count


def decide(thinking):
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        return done.value


def play(name, options, levels, seed):
    """A line with the game's moves, its final state, a sum of its reports, and its winners."""
    import engine
    from engine.bots import seated
    from engine.game import CHANCE, NOBODY

    game, below, told = engine.new_game(name, len(levels), options), Dice(seed).below, 0
    with open("engine/bots/skulduggery.bin", "rb") as table:
        think = seated(game, levels, lambda path: table)
        while (seat := game.mover()) != NOBODY:
            at_sea = name == "skulduggery" and game.phase() == 6  # which no bot ever leaves
            if seat == CHANCE or at_sea:
                moves = game.legal_moves()
                move = moves[below(len(moves))]
            else:
                move = decide(think(levels[seat], game.view(seat), seat, below))
            for report in game.apply(move):
                told = (told * 31 + sum(report)) % 65521
    return f"{game.moves.hex()} {game.state.hex()} {told} {game.winners()}"


if __name__ == "__main__":
    sys.path.insert(0, "")
    name, options, levels, games = sys.argv[1:]
    for seed in range(1, int(games) + 1):
        print(play(name, int(options), [int(level) for level in levels], seed))
