"""The story of a finished game, as a graph and the moments that decided it."""

from engine import skulduggery as rules
from engine.annotations import Moment
from engine.bots import skulduggery_coach as coach
from engine.bots.skulduggery import solved
from engine.bots.skulduggery_coach import percent
from engine.story import rewound
from handheld.annotations import Frames, Table
from handheld.tale import Tale, race
from handheld.words import Words

# What a roll did, where its dice do not show that.
_NEWS = {
    rules.BUST: "bust",
    rules.RECLAIMED: "reclaimed",
    rules.COIN_OUT: "coin out",
    rules.SKULDUGGERY: "flipped",
}


def story(table: "Table", game: rules.Skulduggery) -> "Frames[Tale]":
    """A lone person's chance of winning, or else the winner's, and how much of it was luck."""
    if not solved(game):  # its chances are not known, so it is told as the race of its scores
        return (yield from race(table, _last_roll))
    words, people = Words("skulduggery-story", "story"), list(filter(table.human, (0, 1)))
    seat = people[0] if len(people) == 1 else game.winners()[0]
    coach.prepare(lambda path: open(path, "rb"))  # noqa: SIM115
    review, hero = (yield from coach.review(game, seat)), table.symbol(seat)
    tale = Tale(words("heading", hero), {seat: review.lines[0]}, seat)
    tale.low, tale.high, tale.scale = 0, coach.SURE, (words("never"), words("sure"))

    if review.turn:
        change = words("change", hero, percent(review.before), percent(review.after))
        tale.captions.append((words("turn"), _deed(table, words, review.turn), change, review.at))
    players = range(game.players)
    costs = [words("cost", table.symbol(each), percent(review.lost[each])) for each in players]
    luck = words("lucky" if review.luck >= 0 else "unlucky", hero, percent(abs(review.luck)))
    flawless = not sum([percent(lost) for lost in review.lost])
    skill = words("flawless") if flawless else words("costs", " ".join(costs))
    tale.captions.append((words("luck"), luck, skill, 0))
    for person in people:
        slip = review.slips[person]
        cost = percent((yield from coach.verdict(*slip))[0]) if slip else 0
        if slip and cost:
            standing = words("slip?", slip[0].score(person), slip[0].score(1 - person), cost)
            deed, at = _deed(table, words, slip), review.slipped_at[person]
            tale.captions.append((words("slip"), deed, standing, at))
    return tale


def _deed(table: "Table", words: Words, moment: "Moment") -> str:
    """Who did what."""
    position, move = moment
    if move < rules.PASS:
        reports = position.view(position.turn()).apply(move)
        faces = max([faces for kind, _, faces in reports if kind == rules.ROLLED])
        news = [_NEWS[kind] for kind, _, _ in reports if kind in _NEWS]
        key = news[-1] if news else "rolled"
        return words(key, table.symbol(position.turn()), "-".join(list(str(faces))))
    who = table.symbol(position.mover())
    if position.phase() == rules.BANISHING:
        return words("banished" if move == rules.BANISH else "left", who)
    return words("kept" if move == rules.PASS else "shattered", who)


def _last_roll(table: "Table", made: int) -> "Frames[str]":
    """The biggest thing that came of the last roll in so many moves."""
    replay = rewound(table.game, None)
    roll: dict[int, tuple[int, int]] = {}  # the seat and number of each kind of report
    for move in table.game.moves[:made]:
        yield
        for kind, seat, number in replay.apply(move):
            if kind == rules.ROLLED:
                roll.clear()
            roll[kind] = seat, number
    roller, faces = roll[rules.ROLLED]
    key, breaker = "triple" if faces in range(111, 667, 111) else "roll", roller
    if rules.SKULDUGGERY in roll:
        key = "skulduggery"
    elif rules.SHATTERED in roll:
        breaker = roll[rules.SHATTERED][0]
        key = "own" if breaker == roller else "shatter"
    elif rules.RUN in roll:
        key = "run"
    words, dice = Words("skulduggery-story", "race"), "-".join(list(str(faces)))
    return words(key, table.symbol(roller), dice, table.symbol(breaker))
