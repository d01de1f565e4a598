"""Draws the last screen of a game: who won, the scores, and the table's tally."""

from engine.bots import FIZZ, REGULARS
from handheld import notes
from handheld.annotations import Box, Handheld, Table
from handheld.ui import glyphs, menu
from handheld.ui.art import Art
from handheld.ui.layout import LEFT
from handheld.ui.screen import BIG, GOLDEN, PLAIN

_MOST_NAMED = 4


class Result:
    """What the last screen says, and where each of its corners leads."""

    def __init__(self, app: "Handheld", table: "Table") -> None:
        self.app, self.table, self.words = app, table, app.words("winner")
        self.winners, self.scores = table.game.winners(), table.host.final_scores()
        self.wins = notes.score(app, table.seating) if table.counted else []
        beaten = notes.read(app)[notes.BEATEN]
        self.rung = beaten - 1 if table.climbed else -1  # the regular who has just been passed
        self.topped = self.rung == len(REGULARS) - 1
        self.champion = notes.champion(self.wins, table.seating.goal)
        if self.topped:
            self.champion = self.winners[0]
        self.cheer = not table.humans or any(map(table.human, self.winners))

        # Only a lesson leaves a game paused, and the table's screen warns before replacing that.
        lesson = app.learning or table.pupil >= 0
        onward = "options" if app.store.paused(app.chosen) else "begin"
        again = "again" if not table.seating.goal else "next" if self.champion < 0 else "rematch"
        again = self.words("real" if lesson else again)
        if table.climbed and not (self.topped or lesson):
            onward, again = "ladder", self.words("meet", app.common("level %d" % (FIZZ + beaten)))
        self.scenes = "review", "title", onward, "join"
        self.labels = self.words("review"), self.words("title"), again, self.words("new")

    def draw(self) -> "tuple[Box, ...]":
        """Returns the bare wood on each side of the picture, if there is one."""
        app, scores, tally = self.app, self.scores, self._tally()
        body = menu.Page(app, self.labels).body
        line, pitch, widest = ((36, 24, 84), (17, 12, 50), (8, 8, 42))[app.screen.size]
        rows = self._rows()
        speaker = self._speaker()
        art, sprite = self._picture(speaker)
        height = line + (len(rows) + bool(tally)) * pitch
        sides: tuple[Box, ...] = ()
        if height + art.height(sprite) <= body.h:
            body = body.middle(0, height + art.height(sprite))
            cut = body.cut_top if speaker < 0 or speaker in self.winners else body.cut_bottom
            sides = self._draw_picture(cut(art.height(sprite)), art, sprite, speaker)
        else:
            body = body.middle(0, height)
        body.cut_top(line).say(self._verdict(speaker), BIG)
        for seats in rows:
            width = min(body.w // len(seats), widest)
            row = body.cut_top(pitch).middle(len(seats) * width)
            for seat in seats:
                text = "%s %d|%s%d" % (2 * (self.table.symbol(seat), scores[seat]))
                row.cut_left(width).say(text)
        body.say(tally, GOLDEN)
        return sides

    def _rows(self) -> "list[list[int]]":
        """The seats that have scores, from the winners down. A few share one row."""
        count = len(self.scores)
        seats = sorted(range(count), key=lambda s: (s not in self.winners, -self.scores[s], s))
        few = count < 4 or (count == 4 and self.app.screen.mono)
        top = count if few else count // 2
        return [row for row in (seats[:top], seats[top:]) if row]

    def _verdict(self, speaker: int) -> str:
        words, winners = self.words, self.winners
        if self.champion >= 0:
            return words("champion", self.table.symbol(self.champion))
        if len(winners) > _MOST_NAMED:
            return words("many", len(winners))
        key = "win" if len(winners) > 1 else "wins" if self.cheer else "beats"
        if key == "wins" and speaker >= 0 and self.table.humans == 1:
            key = "you"  # or the loser's portrait could be taken for the winner's
        return words(key, self.table.seating.symbols(winners))

    def _tally(self) -> str:
        words, seating = self.words, self.table.seating
        if self.rung >= 0 and not seating.goal:
            return words("topped" if self.topped else "climbed", self.rung + 1, len(REGULARS))
        label = words("match", seating.goal) if seating.goal else words("score")
        return notes.spelled(label, seating, self.wins) if self.wins else ""

    def _speaker(self) -> int:
        """The seat of the regular who has the last word, or -1: a winner, or the best loser."""
        table = self.table
        seats = [seat for seat in range(table.game.seats) if table.regular(seat) >= 0]
        winning = [seat for seat in seats if seat in self.winners]
        passed = [seat for seat in seats if table.regular(seat) == self.rung]
        return max(winning or passed or seats, key=table.regular) if seats else -1

    def _picture(self, speaker: int) -> "tuple[Art, int]":
        art = Art(self.app.board.panel, "title")
        if speaker >= 0:
            return art, art.find("portrait") + self.table.regular(speaker)
        if self.cheer:
            return art, art.find("crown")
        return self.table.host.portrait(self.winners[0]) or (art, art.find("snuffed"))

    def _draw_picture(self, top: "Box", art: Art, sprite: int, speaker: int) -> "tuple[Box, Box]":
        table, screen, width = self.table, self.app.screen, art.width(sprite)
        if speaker < 0:
            top.put(sprite, art)
        else:
            gap, pitch = ((8, 22), (4, 12), (4, 8))[screen.size]
            name = self.app.common("level %d" % table.seating.level(speaker))
            name = table.symbol(speaker) + glyphs.BOT + " " + name
            remark = table.remark(speaker, "wins" if speaker in self.winners else "loses")
            lengths = [screen.measure(text) for text in (name, remark.split("|")[0])]
            width = min(top.w, width + gap + max(lengths))
            both = top.middle(width)
            both.cut_left(art.width(sprite)).put(sprite, art)
            both.cut_left(gap)
            pitch = min(pitch, both.h // 2)  # the medium art has smaller portraits
            both = both.middle(0, 2 * pitch)
            both.cut_top(pitch).say(name, GOLDEN, LEFT)
            both.say(remark, PLAIN, LEFT)
        side = (top.w - width) // 2 - 2
        return top.cut_left(side), top.cut_right(side)
