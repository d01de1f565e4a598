"""The linker, on small programs: it makes the same program, or says where it cannot."""

import re
import traceback
from textwrap import dedent
from types import SimpleNamespace

import pytest

from tintavern import DEVICE, UserError, link
from tintavern.cli import main
from tintavern.link.trace import stamped, traced
from tintavern.simulator.importer import IGNORE_ANNOTATIONS, Importer

CODE = "if __name__ == '__main__':\n    from handheld.app import main\n    main()\n"


def program(**modules):
    files = {f"lib/handheld/{name}.py": dedent(text).encode() for name, text in modules.items()}
    ours = {
        path: (DEVICE / path).read_bytes() for path in ("engine/parts.py", "engine/annotations.py")
    }
    return {"code.py": CODE.encode()} | ours | files


def run(files):
    said = []

    def firmware(name):
        if name == "sys":
            return SimpleNamespace(modules=importer.modules)
        return __import__(name) if name in ("io", "math", "micropython") else None

    importer = Importer(files, firmware, ("", "lib"), IGNORE_ANNOTATIONS)
    importer.builtins["print"] = lambda *words: said.append(words)
    importer.run("code.py", {"__name__": "__main__"})
    return said


SAME = {
    "two functions of one name": program(
        app="""
        from handheld import a, b
        def main(): print(a.f(), b.f(), a.f.__name__, b.f.__name__)""",
        a="def f(): return 1",
        b="def f(): return 2",
    ),
    "locals that would capture a global": program(
        app="""
        from handheld import a
        def main(f=3):
            g, h = 4, lambda k: a.k() + k
            print(a.f() + f, a.g() + g, h(5), [a.m() + m for m in range(2)])""",
        a="def f(): return 10\ndef g(): return 20\ndef k(): return 30\ndef m(): return 40",
    ),
    "a global that would hide a builtin or the firmware's": program(
        app="""
        from math import floor
        from handheld import a
        def main(): print(a.len(), len('ab'), a.floor(), floor(1.5))""",
        a="def len(): return 9\ndef floor(): return 8",
    ),
    "constants": program(
        app="""
        from micropython import const
        from handheld.a import LOW
        _PAIR = const((LOW, LOW * 2 - 1))
        HALF, TEXT = 1 / 2, "%d\\n"
        def main(LOW=LOW + 7): print(LOW, _PAIR[1] ** 2, -_PAIR[0], HALF, f"{TEXT!r:>9}{{{LOW}")""",
        a="LOW = -3",
    ),
    "a variable that is assigned from another module, and from another part": program(
        app="""
        from handheld import a
        def main():
            from handheld import late
            a.count += 1
            late.bump(); late.x = 5; a.bump()
            print(a.count, late.read())""",
        a="count = 0\ndef bump():\n    global count\n    count += 10",
        late="from handheld import a\nx = 0\ndef bump(): a.count += 100\ndef read(): return x",
    ),
    "state and exceptions that two parts share": program(
        app="""
        def main():
            from handheld import one, two
            one.note()
            print(two.catch(one.fail))""",
        shared="SEEN = []\nclass Oops(Exception): pass",
        one="""
        from handheld.shared import SEEN, Oops
        def note(): SEEN.append(1)
        def fail(): raise Oops""",
        two="""
        from handheld.shared import SEEN, Oops
        def catch(function):
            try: function()
            except Oops: return SEEN""",
    ),
    "statements that do things": program(
        app="""
        import handheld.plugin
        from handheld.table import SQUARES
        def main():
            print(SQUARES)
            import handheld.late
            print(SQUARES)""",
        table="SQUARES = {}\nfor n in range(3):\n    SQUARES[n] = n * n",
        plugin="from handheld.table import SQUARES\nunused = SQUARES.pop(0)",
        late="from handheld.table import SQUARES\nSQUARES.clear()",
    ),
    "methods that are reached in other ways": program(
        app="""
        import io
        try:
            from typing import Any
        except ImportError:
            pass
        class Base:
            def __len__(self): return 2
            def named(self): return 3
            def first(self): return 4
            second = first
        class Child(Base):
            @property
            def size(self) -> "Any": return super().second()
        class Stream(io.RawIOBase):
            def readall(self): return b"5"
        def main(): print(len(Child()), getattr(Child(), "named")(), Child().size, Stream().read())
        """,
    ),
    "attributes and arguments that are shortened, and those that cannot be": program(
        app="""
        class Purse:
            coins = 1
            twice = coins * 2
            def __init__(self, skulls, named=0):
                self.skulls, self.quoted, self.real = skulls, named, 7
            def spend(self, cost):
                def less(extra):
                    nonlocal cost
                    cost += extra
                    return [self.skulls - cost for extra in range(extra)], (lambda cost: cost)(1)
                return less(2)
        def main():
            purse = Purse(9, named=3)
            print(purse.spend(1), purse.twice, Purse.coins, getattr(purse, "quoted"), (5).real)"""
    ),
    "comprehensions that can become loops, and those that cannot": program(
        app="""
        count = 0
        def bump():
            global count
            count += 1
            return count
        def main(x=(1, 2), n=0):
            print([x * 2 for x in x], x, [(a, b) for a in x if a > 1 for b in [c for c in x]])
            print(count + sum([bump() for _ in x]))
            print(bump(), [bump() for _ in x])
            print(n and [bump() for _ in x], count)
            print(2 < 1 < len([bump() for _ in x]), count)
            print(n + len([n := each for each in x]), n)
            for turn in [a for a in x]:
                kept = [lambda: a for a in range(turn)]
                first = kept if turn == 1 else first
            print(first[0]())
            while len([a for a in x]) > 1:
                x = x[1:]
            if x:
                print(x)
            elif [bump() for _ in range(3)]:
                pass
            print(count)"""
    ),
    "methods that only a brief part calls": program(
        app="""
        SEAT = [4]
        class Table:
            def clear_away(self, SEAT=1): return self.wiped() + SEAT
            def wiped(self): return SEAT[0]
            def twice(self): return 1
            def lent(self): return 2
            def inherited(self): return 3
            def pop(self): return 4
        class Bench(Table):
            def twice(self): return super().inherited()
        def main():
            from handheld.scenes.ending import end
            end(Table(), Bench())""",
        **{
            "scenes/ending": """
            def end(table, bench, clear_away=5):
                print(table.clear_away(clear_away), table.twice(), bench.twice())
                print((table.lent if table else None)(), table.pop(), [6].pop())"""
        },
    ),
    "modules found by name": program(
        app="""
        from engine import parts
        def main(): print([parts.find("handheld", name, "SIDES") for name in ("d6", "app", "no")])
        """,
        d6="from .sizes import SIDES",
        sizes="SIDES = [6]",
    ),
}


@pytest.mark.parametrize("files", SAME.values(), ids=SAME)
def test_it_is_the_same_program(files):
    linked = link.link(files)
    assert not [path for path in linked if path.startswith(("lib", "engine"))]
    assert run(linked) == run(files) != []


def test_what_nothing_uses_is_left_out_and_a_late_import_stays_late():
    app = """
    SIDES = 6
    class Die:
        def roll(self): return SIDES
        def polish(self): return never()
    def never(): pass
    def main():
        from handheld.rare import story
        print(Die().roll(), story())"""
    linked = link.link(program(app=app, rare="def story(): return 'once'"))
    assert not re.search(b"SIDES|polish|never|once", linked["tavern/core.py"])
    assert b"once" in linked["tavern/handheld_rare.py"]


def test_a_comprehension_becomes_a_loop():
    linked = link.link(program(app="def main(): print(sum([die for die in (1, 2) if die]))"))
    assert not re.search(rb"\[.* for ", linked["tavern/core.py"])


def test_a_method_leaves_with_the_brief_part_that_calls_it():
    linked = link.link(SAME["methods that only a brief part calls"])
    assert not re.search(b"clear_away|wiped", linked["tavern/core.py"])
    assert b"def wiped" in linked["tavern/ending.py"]


def test_a_pair_is_assigned_with_no_brackets_as_those_would_allocate():
    linked = link.link(program(app="def main():\n    x, y = 1, len('')\n    print(y, x)"))
    assert b"x, y = 1, len('')" in linked["tavern/core.py"]


REFUSED = {
    "from handheld.a import *": "import each name",
    "from handheld import nothing; x = nothing.y": "handheld has no nothing",
    "import handheld.nothing": "no module handheld.nothing",
    "from handheld import a; x = [a]": "use the module a only as a.name",
    "from handheld import a; x = a.nothing": "handheld.a has no nothing",
    "x = __import__('handheld.a')": "cannot use __import__",
    "x = globals()": "cannot use globals",
    "import sys; x = sys.modules": "cannot use sys.modules",
    "x = getattr(1, 'a' + 'b')": "cannot use getattr",
    "from engine import parts; x = parts.find('hand' + 'held', 'a', 'b')": "in quotes",
    "from handheld.a import count, bump; x = bump, count": "count changes",
    "from handheld.a import bump; bump = x = 1": "bump is imported",
    "from engine.annotations import Game; x = Game(2)": "Game is not defined",
    "x = undefined": "undefined is not defined",
    "x = (": "never closed",
    "import handheld.circle; x = 1": "import each other",
}


@pytest.mark.parametrize(("line", "cause"), REFUSED.items())
def test_what_it_cannot_follow_stops_it_with_the_file_and_line(line, cause):
    files = program(
        app=f"def main(): print(x)\n\n{line}\n",
        a="count = 0\ndef bump():\n    global count\n    count += 1",
        circle="\n\nimport handheld.app",
    )
    with pytest.raises(link.LinkError, match=rf"lib/handheld/(app|circle)\.py, line 3: .*{cause}"):
        link.link(files)


FAILING = program(
    app='''
    """Words."""
    from handheld import a

    def f(): return 0

    def main():
        from handheld import rare
        if f():
            pass
        elif a.f(
            rare.fail
        ):
            pass''',
    a="\n\n\ndef f(then):\n    try:\n        1 // 0\n    except Exception:\n        then()",
    rare="LIMIT = 0\n\n\ndef fail():\n    # why not\n    return 1 // LIMIT",
)


def frames(text):
    found = re.findall(r'File "([^"]+)", line (\d+), in (\S+)', text)
    return [frame for frame in found if not frame[0].startswith("/")]


def printed(files):
    with pytest.raises(ZeroDivisionError) as caught:
        run(files)
    return "".join(traceback.format_tb(caught.tb))


def test_a_traceback_becomes_the_sources():
    text, linked = printed(link.link(FAILING)), link.linked(FAILING).parts
    for path in "tavern/core.py", "tavern/handheld_rare.py":
        text = text.replace(path, stamped(path, linked[path]))  # as a board prints it
    assert frames(traced(text, FAILING)) == frames(printed(FAILING))
    assert [name for _, _, name in frames(text)] == ["<module>", "main", "f", "fail"]
    with pytest.raises(UserError, match="other source"):
        traced(text, FAILING | {"lib/handheld/rare.py": b"def fail():\n    x = 1\n    y = x"})


def test_the_command_reads_a_file_and_says_when_it_has_no_traceback(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("tintavern.drive.program", lambda: FAILING)
    (tmp_path / "console").write_text(printed(link.link(FAILING)), "utf-8-sig", newline="\r\n")
    assert main(["trace", str(tmp_path / "console")]) == 0
    assert 'File "lib/handheld/rare.py", line 6, in fail' in capsys.readouterr().out
    (tmp_path / "console").write_text("Code done running.")
    assert main(["trace", str(tmp_path / "console")]) == 1
