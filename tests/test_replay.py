"""`tintavern replay`: the worked examples, every way to save them, and what can be wrong."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tintavern import records
from tintavern.cli import main

EXAMPLES = sorted((Path(__file__).parent / "records" / "skulduggery").glob("*.txt"))
TWO = "game skulduggery; players 2; "
BEGUN = TWO + "start spirit=2; "


def expected(path):
    return json.loads(path.read_text().partition("# result:")[2])


def test_every_example_replays_to_its_result(capsys):
    assert main(["replay", "--json", *map(str, EXAMPLES)]) == 0
    results = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert results == [expected(path) for path in EXAMPLES] and len(results) > 20


def test_a_game_is_told_move_by_move(capsys):
    assert main(["replay", str(EXAMPLES[0].with_name("reclaim-and-win.txt"))]) == 0
    assert capsys.readouterr().out.splitlines()[2:7] == [
        "Seat 1 rolls 3 3 3.",
        "  A triple: Seat 1 takes back 1 skull.",
        "  Seat 1 shatters a die.",
        "  Seat 1 collects 5 and has 15.",
        "Won by seat 1: scores 15, 7; skulls 0, 1; coin tin.",
    ]


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: ("\ufeff" + text).encode("utf-16-le"),
        lambda text: ("\ufeff" + text).encode("utf-16-be"),
        lambda text: text.encode("utf-32"),
        lambda text: f"\x1b]0;code.py\x1b\\\x1b[32m{text}\x1b[0m".encode(),
        lambda text: ("# Läjähtää\n" + text).encode("cp1252"),
        lambda text: ("# one\u2028line\n" + text).upper().encode(),
        lambda text: text.replace(" ", " \t\xa0").replace("\n", " # so\n\n  ").encode(),
        lambda text: text.replace("=", " = ").replace(",", " , ").encode(),
    ],
)
def test_how_a_record_is_saved_makes_no_difference(save, tmp_path):
    for path in EXAMPLES:
        (tmp_path / "copy").write_bytes(save(path.read_text()))
        assert records.load(tmp_path / "copy").result() == expected(path)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("", "empty"),
        ("players 2", "'game skulduggery|"),
        ("game chess", "skulduggery, mino or aliens"),
        ("game skulduggery", "'players N' must come next"),
        ("game skulduggery; players 9", "from 1 to 8"),
        ("game skulduggery; players \u0662", "from 1 to 8"),
        ("game skulduggery; players " + "9" * 5000, "from 1 to 8"),
        ("game skulduggery; players 3; options pirates", "exactly 2"),
        (TWO + "options easy", "advanced, evil-tim"),
        (TWO + "options second-skull", "need the option pirates"),
        (TWO + "revision 99", "revision must be"),
        ("game skulduggery; players 2", "inside the set-up"),
        (TWO + "roll 3 3; roll 1 2", "for the spirit number"),
        (TWO + "roll 3", "2 dice, one for each seat"),
        (TWO + "start turn=2", "needs the spirit"),
        (TWO + "start spirit=2 spirit=3", "twice"),
        (TWO + "start spirit=2 dice=1", "KEY=VALUE"),
        (TWO + "start spirit=2 turn=3", "from 1 to 2"),
        (TWO + "start spirit=2 scores=15,0", "from 0 to 14"),
        (TWO + "start spirit=2 scores=1", "2 numbers"),
        (TWO + "start spirit=2 skulls=1,2", "from 0 to 1"),
        (TWO + "start spirit=2 coin=up", "tin or out"),
        ("game skulduggery; players 1; start spirit=2 skulls=2,2", "only the Spectre"),
        ("game skulduggery; players 1; start spirit=2; roll 2 1 1; 2 shatter", "not written"),
        (BEGUN + "options sums", "before the moves"),
        (BEGUN + "roll 1 2", "3 dice, for seat 1"),
        (BEGUN + "roll 1 2 7", "from 1 to 6"),
        (BEGUN + "roll 1 2 \xb2", "from 1 to 6"),
        (BEGUN + "1 banish", "if the coin is out"),
        (BEGUN + "roll 1 1 4; 2 shatter", "while a spirit shows"),
        (BEGUN + "roll 2 2 4; 2 shatter; 1 shatter", "one chance"),
        (BEGUN + "roll 2 2 4; 2 shatter 4", "must be 2"),
        (BEGUN + "roll 2 2 4; 3 shatter", "from 1 to 2"),
        (BEGUN + "roll 2 2 4; 2 pass", "'1 shatter', '2 shatter'"),
        (
            TWO + "options sums; start spirit=3; roll 1 2 6; 2 shatter",
            "which die to shatter: 1 or 2",
        ),
        (BEGUN + "roll 2 2 2; roll 2 2 1; roll 1 1 1", "game is over"),
    ],
    ids=lambda text: ascii(text[-30:]),
)
def test_a_bad_last_line_gets_its_number_and_cause(lines, message):
    with pytest.raises(records.RecordError) as error:
        records.read(lines.replace(";", "\n"))
    assert error.value.line == 1 + lines.count(";")
    assert message in str(error.value) and len(str(error.value)) < 250


def test_bad_files_are_named_and_the_rest_still_replay(tmp_path, capsys):
    (tmp_path / "huge").write_bytes(b"#" * (2**20 + 1))
    (tmp_path / "binary").write_bytes(bytes(range(256)))
    bad = [tmp_path / "missing", tmp_path, tmp_path / "huge", tmp_path / "binary"]
    assert main(["replay", "--json", *map(str, bad), str(EXAMPLES[0])]) == 1
    output = capsys.readouterr()
    *errors, good = map(json.loads, output.out.splitlines())
    assert good == expected(EXAMPLES[0])
    causes = ("cannot read", "folder", "1 MB", "not text")
    for path, error, cause, line in zip(bad, errors, causes, output.err.splitlines(), strict=True):
        assert cause in error["error"] and line == f"{path}:{error['line']}: {error['error']}"


WORDS = ("roll", "roll 2 2", "1", "2", "0", "shatter", "banish", "doubles", "recruit", "=", "-")


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(
    st.sampled_from([TWO, BEGUN, TWO + "options pirates sums; ", "game skulduggery; players 1; "]),
    st.lists(st.lists(st.sampled_from(WORDS), max_size=3).map(" ".join), max_size=6),
)
def test_nonsense_gives_a_result_or_a_record_error(header, lines):
    text = header.replace(";", "\n") + "\n".join(lines)
    try:
        assert "scores" in records.read(text).result()
    except records.RecordError as error:
        assert 1 <= error.line <= 1 + text.count("\n")
