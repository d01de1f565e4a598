"""When the heap runs out, the handheld makes room or restarts, and loses no move."""

import pytest

from player import OK, UP, Player, after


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


def run_out_of_memory(player):
    starve(player, 2)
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


@pytest.mark.parametrize("board", ["tin", "macropad", "pybadge"])
def test_it_restarts_and_the_game_goes_on(board):
    with Player.resuming(board, [UP, OK], after(2, 335)) as player:
        before, moves = player.handheld, bytes(player.game.moves)
        run_out_of_memory(player)
        assert not [name for name in player.modules if "skulduggery" in name]
        player.tap(OK)
        player.boot()
        assert player.handheld is not before
        player.carry_on()
        assert player.game.moves == moves


def test_it_does_not_restart_while_moves_are_only_in_memory():
    with Player.resuming("tin", [UP, OK], after(2, 335)) as player:
        before = player.handheld
        run_out_of_memory(player)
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
