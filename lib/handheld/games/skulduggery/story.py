"""The story of a solved game: the chance of winning, and how much of it was luck."""

from engine import skulduggery as rules
from engine.bots import skulduggery_coach as coach
from handheld.tale import Tale
from handheld.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.bots.skulduggery_coach import Moment
    from handheld.app import Frames
    from handheld.table import Table

# What a roll did, where its dice do not show that.
_NEWS = {
    rules.BUST: "bust",
    rules.RECLAIMED: "reclaimed",
    rules.COIN_OUT: "coin out",
    rules.SKULDUGGERY: "flipped",
}


def story(table: "Table", game: rules.Skulduggery) -> "Frames[Tale]":
    """It is a lone person's story, or else the winner's."""
    words, people = Words("skulduggery-story", "story"), list(filter(table.human, (0, 1)))
    seat = people[0] if len(people) == 1 else game.winners()[0]
    coach.prepare(lambda path: open(path, "rb"))  # noqa: SIM115
    review, hero = (yield from coach.review(game, seat)), table.symbol(seat)
    tale = Tale(words("heading", hero), {seat: review.lines[0]}, seat)
    tale.low, tale.high, tale.scale = 0, coach.SURE, (words("never"), words("sure"))

    if review.turn:
        change = words("change", hero, _percent(review.before), _percent(review.after))
        tale.captions.append((words("turn"), _deed(table, words, review.turn), change, review.at))
    players = range(game.players)
    costs = [words("cost", table.symbol(each), _percent(review.lost[each])) for each in players]
    luck = words("lucky" if review.luck >= 0 else "unlucky", hero, _percent(abs(review.luck)))
    flawless = not sum([_percent(lost) for lost in review.lost])
    skill = words("flawless") if flawless else words("costs", " ".join(costs))
    tale.captions.append((words("luck"), luck, skill, 0))
    for person in people:
        slip = review.slips[person]
        cost = _percent((yield from coach.verdict(*slip))[0]) if slip else 0
        if slip and cost:
            standing = words("slip?", slip[0].score(person), slip[0].score(1 - person), cost)
            deed, at = _deed(table, words, slip), review.slipped_at[person]
            tale.captions.append((words("slip"), deed, standing, at))
    return tale


def _percent(chance: int) -> int:
    return (200 * chance // coach.SURE + 1) // 2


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
