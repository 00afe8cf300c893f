"""The coach's codes in the player's words."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.coach.causes import Cause
from game.coach.review import Moment
from game.match.setup import MAX_NAME, Seat
from game.poems import poem
from game.poems.kimariji import kimariji
from game.poems.romaji import romaji
from game.ui.app import App
from game.ui.board.names import seat_names
from game.words import Words

_LOOK_ALIKE_KANA = 4


def short_names(seats: Sequence[Seat], words: Words) -> list[str]:
    """A record from elsewhere may hold names of any length, and line breaks."""
    tidy = [replace(seat, name=" ".join(seat.name.split())[:MAX_NAME]) for seat in seats]
    return seat_names(tidy, words)


def spoken(app: App, kana: str) -> str:
    return romaji(kana) if app.settings.romaji else kana


def shortening(app: App, moment: Moment) -> str:
    """`いまわ among all 100 → いま after poem 21 → い after poem 61`"""
    if not moment.shortenings:
        return app.words("review.kimariji.unchanged")
    steps = [app.words("review.kimariji.full", kana=spoken(app, kimariji(moment.poem)))]
    for step in moment.shortenings:
        kana = spoken(app, step.kimariji)
        if step.after is None:
            steps.append(app.words("review.kimariji.dealt", kana=kana))
        else:
            read = spoken(app, kimariji(step.after))
            steps.append(app.words("review.kimariji.after", kana=kana, read=read))
    return " → ".join(steps)


def outcome(app: App, moment: Moment, names: Sequence[str]) -> str:
    return app.words("review.between_sentences").join(_outcome(app, moment, names))


def _outcome(app: App, moment: Moment, names: Sequence[str]) -> Iterator[str]:
    words, judged = app.words, moment.judged
    verdict = judged.verdict
    if verdict.take is None:
        yield words("review.outcome.dead" if verdict.dead else "review.outcome.untaken")
    else:
        after_ms = verdict.take.ms - moment.decided_ms
        yield words(
            "review.outcome.before" if after_ms < 0 else "review.outcome.after",
            name=names[verdict.take.seat],
            time=words.seconds(abs(after_ms)),
        )
    if verdict.margin_ms:
        yield words("review.outcome.margin", time=words.seconds(verdict.margin_ms))
    if sent := judged.reading.sends:
        cards = words("review.between_cards").join(spoken(app, kimariji(card)) for card in sent)
        sender = int(sent[0] in judged.before.territories[1])
        yield words("review.outcome.sent", name=names[sender], cards=cards)
    if judged.reading.paused:
        yield words("review.outcome.paused")


def cause_title(words: Words, cause: Cause) -> str:
    title = words(f"review.cause.{cause.code}.title")
    return words("review.fault", cause=title) if cause.fault else title


def cause_detail(app: App, moment: Moment, cause: Cause) -> str:
    card = cause.card or moment.poem
    return app.words(
        f"review.cause.{cause.code}.detail",
        time=app.words.seconds(cause.ms),
        kimariji=spoken(app, moment.judged.verdict.kimariji),
        unshortened=spoken(app, kimariji(moment.poem)),
        card=spoken(app, kimariji(card, moment.judged.before.candidates)),
        writing=spoken(app, poem(card).card_text[:_LOOK_ALIKE_KANA]),
        live_writing=spoken(app, poem(moment.poem).card_text[:_LOOK_ALIKE_KANA]),
    )
