"""When the heap runs out, the handheld makes room or restarts, and loses no move."""

import pytest

from engine import GAMES
from player import BACK, OK, UP, Player, after
from tintavern import drive


def starve(player, times):
    """The pause menu cannot be drawn, this many times."""
    menu, left = player.modules["handheld.ui.menu"].Menu, iter(range(times))
    start = menu.__init__

    def starved(*arguments):
        if next(left, None) is not None:
            raise MemoryError("memory allocation failed")
        start(*arguments)

    menu.__init__ = starved
    player.together((UP, OK), 450)


def restarted_by(player, cause):
    before = player.handheld
    cause()
    player.boot()
    return player.handheld is not before


def run_out_of_memory(player):
    """Even a restart does not help."""
    assert restarted_by(player, lambda: starve(player, 2))
    starve(player, 1)
    assert "MemoryError" in str(player.errors.pop())
    player.until("Restart")


def test_the_first_time_the_game_is_loaded_again_and_nobody_need_know():
    with Player.resuming("tin", [UP, OK], after(2, 335)) as player:
        table, moves = player.handheld.table, bytes(player.game.moves)
        starve(player, 1)
        player.until("Paused")
        assert player.handheld.table is not table and player.game.moves == moves
        player.choose("Quit")
        player.carry_on()
        assert player.scene == "play"


@pytest.mark.parametrize(("free", "times"), [(90_000, 2), (60_000, 1)])
@pytest.mark.parametrize("board", ["tin", "macropad", "pybadge"])
def test_if_that_cannot_help_it_restarts_straight_into_the_game(board, free, times):
    with Player.resuming(board, [UP, OK], after(2, 335)) as player:
        moves, chosen = bytes(player.game.moves), bytes(player.handheld.settings)
        player.modules["handheld.modules"].gc.mem_free = lambda: free
        assert restarted_by(player, lambda: starve(player, times))
        assert player.scene == "play" and player.game.moves == moves
        assert player.handheld.settings == chosen and not player.handheld.sound.muted
        player.power_cycle()
        assert player.scene == "title"


def crowd_out(scene, game):
    """Overrides with which this scene's module does not fit beside the game's drawing code."""
    path = f"lib/handheld/scenes/{scene}.py"
    check = f"import sys\nif 'handheld.games.{game}.view' in sys.modules:\n    raise MemoryError\n"
    return {path: drive.program()[path] + check.encode()}


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_do_without_the_code_of_play(game):
    with Player(overrides=crowd_out("reading", game)) as player:
        player.start([OK], game=game)
        handheld, table = player.handheld, player.handheld.table
        player.run(3000)
        player.pause()
        player.choose("Rules")
        assert player.scene == "rules"
        player.tap(BACK)
        player.choose("Resume")
        moves = len(player.game.moves)
        player.play_on(until=lambda: len(player.game.moves) > moves + 10)
        assert player.handheld is handheld and handheld.table is table


@pytest.mark.parametrize("game", GAMES)
def test_so_does_the_last_screen_of_one_game_after_another(game):
    with Player(overrides=crowd_out("ending", game)) as player:
        player.start([OK], game=game)
        handheld = player.handheld
        for games in (1, 2):
            player.play_on()
            player.run(1000)
            assert player.scene == "winner" and handheld.games_started == games
            player.tap(OK)
        assert player.handheld is handheld


def test_a_new_game_that_does_not_fit_is_started_after_a_restart():
    path = "lib/handheld/games/skulduggery/view.py"
    too_large = b"""
import supervisor
if supervisor.runtime.run_reason != supervisor.RunReason.SUPERVISOR_RELOAD:
    raise MemoryError
"""
    with Player(overrides={path: drive.program()[path] + too_large}) as player:
        player.sit([UP, OK])
        assert restarted_by(player, lambda: player.choose("Start"))
        assert player.scene == "play" and player.game.players == 2


@pytest.mark.parametrize("board", ["tin", "macropad", "pybadge"])
def test_last_of_all_it_says_so_and_offers_to_restart(board):
    with Player.resuming(board, [UP, OK], after(2, 335)) as player:
        moves = bytes(player.game.moves)
        run_out_of_memory(player)
        before = player.handheld
        assert not [name for name in player.modules if "skulduggery" in name]
        player.tap(OK)
        player.boot()
        assert player.handheld is not before
        player.carry_on()
        assert player.game.moves == moves


def test_it_does_not_restart_while_moves_are_only_in_memory():
    with Player.resuming("tin", [UP, OK], after(2, 335)) as player:
        run_out_of_memory(player)
        before = player.handheld
        before.store.may_erase, before.store.behind = False, True
        player.tap(OK)
        player.until("Continue")
        assert player.handheld is before


@pytest.mark.parametrize(("free", "restarts"), [(60_000, True), (90_000, False)])
def test_a_cramped_heap_is_cleared_by_a_restart_after_a_game(free, restarts):
    with Player.resuming("tin", [UP, OK], after(2, 335)) as player:
        before, moves = player.handheld, bytes(player.game.moves)
        player.modules["handheld.modules"].gc.mem_free = lambda: free
        before.sound.muted = True  # as by a key held at power-on
        player.pause()
        player.choose("Quit")
        player.boot()
        assert (player.handheld is not before) == restarts
        assert player.handheld.sound.muted
        player.carry_on()
        assert player.game.moves == moves
