"""Timed full-context labels, as Open JTalk's voices expect them.

Each phrase is one accent phrase with no fall in pitch, and the half is one breath.
"""

from collections.abc import Iterator, Sequence

from tools.voice.phones import CONSONANT_MS, Mora, morae
from tools.voice.script import Phrases

SILENCE_MS = 100
# The voice was trained on speech, and its vowels go astray when it is asked for long ones.
VOWEL_MS = 110

_TICKS_PER_MS = 10_000
_NO_WORD = "/B:xx-xx_xx/C:xx_xx+xx/D:xx+xx_xx"
_NOUN = "/B:xx-xx_xx/C:02_xx+xx/D:xx+xx_xx"
_NO_PHRASE_BEFORE = "/E:xx_xx!xx_xx-xx"
_NO_PHRASE_AFTER = "/G:xx_xx%xx_xx_xx"
_SILENCE = (
    f"/A:xx+xx+xx{_NO_WORD}{_NO_PHRASE_BEFORE}/F:xx_xx#xx_xx@xx_xx|xx_xx{_NO_PHRASE_AFTER}"
    "/H:xx_xx/I:xx-xx@xx+xx&xx-xx|xx+xx/J:xx_xx"
)


def labels(phrases: Phrases) -> str:
    """The label file that has the phrases spoken, with silence on either side."""
    sizes = [len(phrase) for phrase in phrases]
    spoken = [mora for phrase in phrases for mora in morae(phrase)]
    phones = [("sil", SILENCE_MS, _SILENCE), *_phones(spoken, sizes), ("sil", SILENCE_MS, _SILENCE)]
    names = ["xx", "xx", *(name for name, _, _ in phones), "xx", "xx"]
    lines = []
    start = 0
    for index, (_, ms, context) in enumerate(phones):
        end = start + ms * _TICKS_PER_MS
        neighbours = "{}^{}-{}+{}={}".format(*names[index : index + 5])
        lines.append(f"{start} {end} {neighbours}{context}/K:1+{len(sizes)}-{sum(sizes)}\n")
        start = end
    return "".join(lines)


def _phones(spoken: Sequence[Mora], sizes: Sequence[int]) -> Iterator[tuple[str, int, str]]:
    contexts = (
        f"/A:{place - size}+{place}+{size - place + 1}{_NOUN}{_phrase_context(sizes, phrase)}"
        for phrase, size in enumerate(sizes)
        for place in range(1, size + 1)
    )
    for mora, context in zip(spoken, contexts, strict=True):
        if mora.consonant:
            yield mora.consonant, CONSONANT_MS[mora.consonant], context
        yield mora.vowel, VOWEL_MS, context


def _phrase_context(sizes: Sequence[int], phrase: int) -> str:
    before, size, after = sizes[:phrase], sizes[phrase], sizes[phrase + 1 :]
    count, total = len(sizes), sum(sizes)
    return (
        (f"/E:{before[-1]}_{before[-1]}!0_xx-1" if before else _NO_PHRASE_BEFORE)
        + f"/F:{size}_{size}#0_xx@{phrase + 1}_{count - phrase}"
        + f"|{sum(before) + 1}_{total - sum(before)}"
        + (f"/G:{after[0]}_{after[0]}%0_xx_1" if after else _NO_PHRASE_AFTER)
        + f"/H:xx_xx/I:{count}-{total}@1+1&1-{count}|1+{total}/J:xx_xx"
    )
