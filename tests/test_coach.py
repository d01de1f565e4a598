"""The coach, the story of a game, and `tintavern replay --coach`."""

import json

import pytest

from engine import new_game
from engine.bots import FIZZ, RANDOM, VESPER
from engine.bots import skulduggery_coach as coach
from engine.skulduggery import PASS, SHATTER
from engine.story import race, rewound
from tintavern import records
from tintavern.cli import main
from tintavern.match import Match, decide, open_file, play

HEAD = "game skulduggery\nplayers 2\n"
LETS_A_WIN_STAND = HEAD + "start spirit=3 scores=14,7 skulls=0,1\nroll 3 1 1\n"


@pytest.fixture(autouse=True)
def table():
    coach.prepare(open_file)


@pytest.fixture
def replay(tmp_path, capsys):
    def run(text, *flags):
        (tmp_path / "record").write_text(text)
        assert main(["replay", *flags, str(tmp_path / "record")]) == 0
        return capsys.readouterr()

    return run


def test_a_verdict_names_the_cost_and_the_better_move():
    game = new_game("skulduggery", 2)
    game.start_at(3, 0, (14, 7), (0, 1), False)
    with pytest.raises(ValueError, match="no player"):
        decide(coach.choices(game))
    game.apply(2)  # 3 1 1
    chances = decide(coach.choices(game))
    saved = chances[SHATTER + 3]
    assert chances[PASS] == 0 < saved == decide(coach.reckon(game, 1))
    assert decide(coach.verdict(game, PASS)) == (saved, SHATTER + 3, saved)
    assert decide(coach.verdict(game, SHATTER + 3)) == (0, SHATTER + 3, saved)


@pytest.mark.parametrize("levels", [(RANDOM,), (FIZZ, VESPER), (RANDOM, RANDOM)])
def test_luck_and_choices_account_for_the_whole_game(levels):
    kinds = set()
    for number in range(25):
        game, seat = play(Match("skulduggery", levels), number), number % len(levels)
        story = decide(coach.review(game, seat))
        (line,) = story.lines
        assert line[-1] == coach.SURE * (seat in game.winners()) // len(game.winners())
        assert line[-1] == line[0] + story.luck - story.lost[seat] + story.lost[1 - seat]
        again, costs = rewound(game, None), ([0], [0])
        for move in game.moves:
            if again.mover() >= 0:
                costs[again.mover()].append(decide(coach.verdict(again, move))[0])
            again.apply(move)
        assert story.lost == [sum(each) for each in costs]
        for slip, each in zip(story.slips, costs, strict=True):
            assert (decide(coach.verdict(*slip))[0] if slip else 0) == max(each)
        assert RANDOM in levels or not story.lost[1]
        position, move = story.turn
        assert story.kind == ("dice" if position.mover() < 0 else "choice")
        assert decide(coach.reckon(position, seat)) == story.before and 0 < story.at < len(line)
        position.apply(move)
        assert decide(coach.reckon(position, seat)) == story.after
        assert (story.after > story.before) == (seat in game.winners()) or game.winners()[1:]
        kinds.add(story.kind)
    assert "dice" in kinds


def test_a_blunder_can_be_the_turning_point_and_an_empty_game_has_none():
    reader = records.read(HEAD + "start spirit=3 scores=14,14 skulls=0,1\nroll 3 1 1\n")
    story = decide(coach.review(reader.game, 1, reader.position))
    assert (story.kind, story.at, story.after, story.turn[1]) == ("choice", 1, 0, PASS)
    story = decide(coach.review(new_game("skulduggery", 2), 0))
    assert (story.kind, len(story.lines[0])) == ("none", 0)


@pytest.mark.parametrize(
    ("scores", "rolls", "lines", "told"),
    [
        ("0,0,0", [], [[0], [0], [0]], ("none", 0, 0)),
        ("0,0,0", ["311", "331"], [[0, 1, 6], [0, 0, 0], [0, 0, 0]], ("swing", 0, 2)),
        ("0,5,0", ["331", "311", "331"], [[0, 5, 6, 11], [5] * 4, [0] * 4], ("lead", 0, 2)),
        ("2,3,0", ["331", "112", "331"], [[2, 7, 7], [3, 3, 8], [0] * 3], ("lead", 1, 2)),
    ],
)
def test_the_race_and_where_it_turned(scores, rolls, lines, told):
    text = f"game skulduggery\nplayers 3\nstart spirit=3 scores={scores}\n"
    reader = records.read(text + "".join(f"roll {' '.join(roll)}\n" for roll in rolls))
    story = decide(race(reader.game, reader.position))
    assert [list(line) for line in story.lines] == lines
    assert (story.kind, story.seat, story.at) == told


@pytest.mark.parametrize(("name", "players"), [("skulduggery", 1), ("mino", 4), ("aliens", 2)])
def test_every_game_has_a_race(name, players):
    game = play(Match(name, (RANDOM,) * players), 0)
    story = decide(race(game))
    assert [line[-1] for line in story.lines] == [game.score(seat) for seat in range(game.seats)]
    assert story.seat in game.winners() and 0 < story.at < len(story.lines[0])


def test_replay_charges_an_unwritten_pass(replay):
    lost = json.loads(replay(LETS_A_WIN_STAND, "--coach", "--json").out)["lost"]
    assert lost[0] == 0 < lost[1] < 1
    told = replay(LETS_A_WIN_STAND, "--coach").out
    assert "On roll 1, at 14-7, seat 2 let seat 1's 3 1 1 stand (the record ends here" in told
    assert f"0.00 %. Shattering was better: {100 * lost[1]:.2f} %." in told
    mended = replay(LETS_A_WIN_STAND + "2 shatter\n", "--coach").out
    assert "No choice cost anything" in mended
    assert "lost" not in replay(LETS_A_WIN_STAND, "--json").out
    assert "coach," not in replay(LETS_A_WIN_STAND).out


def test_lost_has_a_figure_for_each_player_and_stops_at_one(replay):
    solo = records.write(play(Match("skulduggery", (VESPER,)), 0))
    assert json.loads(replay(solo, "--coach", "--json").out)["lost"] == [0]
    # Seat 1 takes its skull back by a triple and wastes it, again and again.
    wasteful = HEAD + "start spirit=3 scores=5,5 skulls=0,0\n"
    wasteful += "roll 1 1 1\nroll 1 1 2\nroll 3 1 1\n1 shatter\nroll 1 1 2\n" * 12
    reader = records.read(wasteful)
    assert decide(coach.review(reader.game, 0, reader.position)).lost[0] > coach.SURE
    assert json.loads(replay(wasteful, "--coach", "--json").out)["lost"] == [1, 0]


@pytest.mark.parametrize(
    "match",
    [Match("skulduggery", (0, 0, 0)), Match("skulduggery", (0, 0), 1), Match("aliens", (0, 0))],
    ids=["three", "options", "aliens"],
)
def test_replay_says_when_it_cannot_coach(match, replay):
    text = records.write(play(match, 0))
    assert "one or two players with no options" in replay(text, "--coach").out
    printed = replay(text, "--coach", "--json")
    assert printed.out == replay(text, "--json").out and "no options" in printed.err
