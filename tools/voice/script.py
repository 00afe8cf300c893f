"""What the reader reads: each half of each poem, as phrases of beats."""

from dataclasses import dataclass

from game.poems import ALL_POEMS, OPENING_POEM, poem
from game.poems.kana import beats
from game.poems.kimariji import kimariji

Phrases = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Half:
    """One clip's words. `shared` counts the opening beats that a friend poem also has."""

    poem: int
    number: int
    phrases: Phrases
    shared: int = 0

    @property
    def beats(self) -> tuple[str, ...]:
        return tuple(beat for phrase in self.phrases for beat in phrase)


def halves(number: int) -> tuple[Half, Half]:
    phrases = tuple(beats(phrase) for phrase in poem(number).reading)
    shared = 0 if number == OPENING_POEM else len(beats(kimariji(number))) - 1
    return Half(number, 1, phrases[:3], shared), Half(number, 2, phrases[3:])


def read_script() -> list[Half]:
    """Both halves of the opening poem and of the hundred, in order."""
    return [half for number in (OPENING_POEM, *ALL_POEMS) for half in halves(number)]
