"""What seats and poems are called, in the player's language."""

from collections.abc import Sequence

from game.computers.levels import LADDER
from game.match.setup import Seat
from game.poems import Poem
from game.words import Language, Words


def seat_names(seats: Sequence[Seat], words: Words, me: int | None = None) -> list[str]:
    """Unnamed seats get the usual name, and seats of the same name get numbers."""
    people = [index for index, seat in enumerate(seats) if seat.computer is None]
    names = []
    for index, seat in enumerate(seats):
        if seat.name:
            names.append(seat.name)
        elif seat.computer:
            names.append(level_name(seat.computer, words))
        elif index == me or (me is None and len(people) == 1):
            names.append(words("common.you"))
        else:
            names.append(words("app.player", number=index + 1))
    return [
        f"{name} {names[: index + 1].count(name)}" if names.count(name) > 1 else name
        for index, name in enumerate(names)
    ]


def names_in_sentences(seats: Sequence[Seat], names: Sequence[str], words: Words) -> list[str]:
    """A level such as むずかしい is no name, and needs brackets to be read as one."""
    return [
        words("review.level", name=name) if seat.computer and seat.computer not in LADDER else name
        for seat, name in zip(seats, names, strict=True)
    ]


def taker_name(name: str, seat: Seat, controller: str | None, words: Words) -> str:
    """A computer that stands in for a person takes cards under its own name."""
    if controller is None or seat.computer:
        return name
    return words("play.standing_in", level=level_name(controller, words), name=name)


def level_name(level: str, words: Words) -> str:
    try:
        return words(f"opponents.name.{level}")
    except KeyError:  # a record may come from another program
        return words("opponents.name.custom")


def poet_name(poem: Poem, language: Language) -> str:
    return poem.poet_romaji if language == "en" else poem.poet


def gloss_of(poem: Poem, language: Language) -> dict[str, str]:
    """The `poem` and its `poet`, as a reader of that language wants them."""
    text = poem.meaning if language == "en" else "　".join(poem.text)
    return {"poem": text, "poet": poet_name(poem, language)}
