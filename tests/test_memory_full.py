"""When the heap runs out, the handheld says so, restarts, and loses no move."""

import pytest

from player import OK, UP, Player, after


def run_out_of_memory(player):
    def draw():
        raise MemoryError("memory allocation failed")

    player.handheld.table.stage.draw = draw
    player.pause()
    player.choose("Resume")
    player.until("Memory ran")
    assert "MemoryError" in str(player.errors.pop())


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
