"""The coach's codes in the player's words."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.coach.causes import Cause
from game.coach.review import Moment
from game.match.setup import MAX_NAME, Seat
from game.poems import poem
from game.poems.kimariji import kimariji
from game.ui.app import App
from game.ui.board.names import names_in_sentences, seat_names
from game.ui.scenes.spelling import in_sentence
from game.words import Words
from game.words.tidy import tidy_name

_LOOK_ALIKE_KANA = 4


def short_names(seats: Sequence[Seat], words: Words) -> list[str]:
    """A record from elsewhere may hold names of any length, and line breaks."""
    tidy = [replace(seat, name=tidy_name(seat.name, MAX_NAME)) for seat in seats]
    return seat_names(tidy, words)


def sentence_names(seats: Sequence[Seat], words: Words) -> list[str]:
    return names_in_sentences(seats, short_names(seats, words), words)


def exact(words: Words, ms: int, signed: bool = False) -> str:
    """In thousandths, so that every margin is the difference of the times shown."""
    sign = "−" if ms < 0 else "+" * signed
    return words("common.seconds", seconds=f"{sign}{abs(ms) / 1000:.3f}")


def shortening(app: App, moment: Moment) -> str:
    """`Once いまこ was read, いまわ → いま`, a line for each step."""
    lines, was = [], kimariji(moment.poem)
    for step in moment.shortenings:
        change = {"was": in_sentence(app, was), "now": in_sentence(app, step.kimariji)}
        if step.after is None:
            lines.append(app.words("review.kimariji.dealt", **change))
        else:
            read = in_sentence(app, kimariji(step.after))
            lines.append(app.words("review.kimariji.after", read=read, **change))
        was = step.kimariji
    return "\n".join(lines) or app.words("review.kimariji.unchanged")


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
            time=exact(words, abs(after_ms)),
        )
    if verdict.margin_ms:
        yield words("review.outcome.margin", time=exact(words, verdict.margin_ms))
    if sent := judged.reading.sends:
        cards = words("review.between_cards").join(
            in_sentence(app, kimariji(card)) for card in sent
        )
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
        time=exact(app.words, cause.ms),
        kimariji=in_sentence(app, moment.judged.verdict.kimariji),
        unshortened=in_sentence(app, kimariji(moment.poem)),
        card=in_sentence(app, kimariji(card, moment.judged.before.candidates)),
        writing=in_sentence(app, poem(card).card_text[:_LOOK_ALIKE_KANA]),
        live_writing=in_sentence(app, poem(moment.poem).card_text[:_LOOK_ALIKE_KANA]),
    )
