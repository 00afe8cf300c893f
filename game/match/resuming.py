"""Brings a freshly dealt match up to where its record stops."""

from msgspec.structs import replace

from game.match.ledger import Ledger
from game.match.record import Record
from game.match.replay import play_reading, replay
from game.match.setup import Deal
from game.match.tabletop import Tabletop
from game.refusal import Refusal


def catch_up(record: Record, deal: Deal, ledger: Ledger, table: Tabletop) -> None:
    replay(record)  # refuses one that breaks the rules
    readings = [*record.readings, *filter(None, [record.unsettled])]
    read = tuple(reading.poem for reading in readings)
    heading = replace(record, readings=(), positions=(), unsettled=None, interrupted=False)
    if heading != ledger.record(()) or read != deal.order[: len(read)]:
        raise Refusal("match.cannot_resume")
    for reading in readings:
        table.note_moves(ledger.readings, reading.moved)
        judged, _ = play_reading(record, reading, ledger.game)
        ledger.enter(replace(reading, sends=()), judged.verdict)
        for card in reading.sends:
            ledger.send(card)
    table.restore(record.positions)
    if set(table.spots) != ledger.game.on_table:
        raise Refusal("match.cannot_resume")
