"""A match as the guest's page shows it. The page holds no rules, so all is worked out here."""

from collections.abc import Sequence
from functools import cache

import msgspec

from game.match.record import Reading, Record
from game.match.replay import replay
from game.match.setup import Setup
from game.match.tally import tally
from game.match.view import HURRY, Phase, PoemView, View
from game.net.page_files import clip_name
from game.poems.built_in_reader import onset_table
from game.poems.kimariji import kimariji
from game.poems.romaji import romaji
from game.rules import Format, Ruling, Verdict
from game.rules.game import Sends


class PageSeat(msgspec.Struct, frozen=True):
    computer: bool  # seated there, or standing in
    score: int  # cards taken, or in one-on-one cards left
    taken: int
    faults: int
    sitting_out: bool
    ready: bool
    average_ms: int | None  # once the match is over
    taken_by_stand_in: int  # likewise


class PageClip(msgspec.Struct, frozen=True):
    file: str
    starts_ms: int  # from the first kana; each clip opens with a little silence


class PagePoem(msgspec.Struct, frozen=True):
    reading: int
    number: int
    starts_ms: int
    closes_ms: int
    onsets: tuple[int, ...]
    clips: tuple[PageClip, ...]  # when the match has the voice
    pace: int  # more than 1 once no person can touch
    active: tuple[int, ...]
    rulings: tuple[Ruling, ...]


class PageVerdict(msgspec.Struct, frozen=True):
    kimariji: tuple[str, str]  # in kana and in romaji
    dead: bool
    taker: int | None
    ms: int | None
    margin_ms: int | None
    by_stand_in: bool


class PageTable(msgspec.Struct, frozen=True):
    format: Format
    phase: Phase
    step: int
    deadline_ms: int | None
    paused: bool
    pauser: int | None
    seats: tuple[PageSeat, ...]
    territories: tuple[tuple[int | None, ...], ...]  # places, each with its card or empty
    kimariji: dict[int, tuple[str, str]]
    poem: PagePoem | None
    verdict: PageVerdict | None
    sends: Sends | None
    arrivals: tuple[int, ...]
    winners: tuple[int, ...]


class Places:
    """A phone is tall where the desktop's table is wide, so it lays out places of its own.

    A card keeps its place, and one that is sent takes the first gap.
    """

    def __init__(self, dealt: Sequence[Sequence[int]]) -> None:
        self.territories: tuple[tuple[int | None, ...], ...] = tuple(map(tuple, dealt))

    def follow(self, held: Sequence[frozenset[int]]) -> None:
        self.territories = tuple(map(_followed, self.territories, held))


def _followed(before: tuple[int | None, ...], held: frozenset[int]) -> tuple[int | None, ...]:
    arrivals = sorted(held.difference(before))
    places = [card if card in held else arrivals.pop(0) if arrivals else None for card in before]
    return (*places, *arrivals)


def page_table(
    view: View, places: Places, record: Record, deadline_ms: int | None, pauser: int | None
) -> PageTable:
    game, candidates = view.game, view.game.candidates
    return PageTable(
        format=view.setup.format,
        phase=view.phase,
        step=view.step,
        deadline_ms=deadline_ms,
        paused=view.paused_ms is not None,
        pauser=pauser,
        seats=_seats(view, record),
        territories=places.territories,
        kimariji={card: _spelt(kimariji(card, candidates)) for card in game.on_table},
        poem=_poem(view.poem, view.setup) if view.poem else None,
        verdict=_verdict(view.verdict, record) if view.verdict else None,
        sends=game.sends,
        arrivals=view.arrivals,
        winners=game.winners,
    )


def _seats(view: View, record: Record) -> tuple[PageSeat, ...]:
    game = view.game
    judged = replay(record) if view.phase == "finished" else None
    scattered = view.setup.format == "scattered"
    return tuple(
        PageSeat(
            computer=view.controllers[index] is not None,
            score=game.taken[index] if scattered else len(game.territories[index]),
            taken=game.taken[index],
            faults=view.faults[index],
            sitting_out=index in game.sitting_out,
            ready=index in view.ready,
            average_ms=tally(judged, index).average_ms if judged else None,
            taken_by_stand_in=sum(
                each.verdict.taker == index and _stood_in(record, each.reading, index)
                for each in (judged.readings if judged else ())
            ),
        )
        for index in range(len(view.controllers))
    )


def _poem(poem: PoemView, setup: Setup) -> PagePoem:
    heard = (poem.timeline.first, poem.timeline.second) if setup.voice else ()
    return PagePoem(
        reading=poem.reading,
        number=poem.timeline.first.poem,
        starts_ms=poem.starts_ms,
        closes_ms=poem.closes_ms,
        onsets=poem.timeline.onsets,
        clips=tuple(
            PageClip(
                clip_name(setup.speed, verse.poem, verse.half),
                verse.starts_ms - onset_table().lead_ms,
            )
            for verse in heard
        ),
        pace=HURRY if poem.hurried else 1,
        active=poem.active,
        rulings=poem.rulings,
    )


def _verdict(verdict: Verdict, record: Record) -> PageVerdict:
    ms = verdict.take.ms if verdict.take else None
    taker, reading = verdict.taker, record.unsettled or record.readings[-1]
    stood_in = taker is not None and _stood_in(record, reading, taker)
    spelt = _spelt(verdict.kimariji)
    return PageVerdict(spelt, verdict.dead, taker, ms, verdict.margin_ms, stood_in)


def _stood_in(record: Record, reading: Reading, seat: int) -> bool:
    return record.seats[seat].computer is None and not record.played_by_person(seat, reading)


@cache
def _spelt(kana: str) -> tuple[str, str]:
    return kana, romaji(kana)
