"""Every bound on a room and a server. docs/server.md states them."""

import sys

import msgspec

MAX_MESSAGE_BYTES = 4096  # from a guest; it bounds nesting too
MAX_ANSWER_BYTES = 8_000_000  # from a room, whose first answer can hold a whole record


class Limits(msgspec.Struct, frozen=True, kw_only=True):
    # Waits in a match
    countdown_ms: int = 3000  # from the last arrival to the deal
    looking_ms: int = 10_000  # over the cards before the first poem, unless all are ready sooner
    looking_ms_a_card: int = 500
    report_ms: int = 2000  # how far behind the room's clock a seat's may fall
    ahead_ms: int = 1000  # and how far ahead it may claim to be
    send_ms: int = 30_000
    placing_ms: int = 30_000
    resting_ms: int = 60_000  # however many cards are moved
    arranging_ms: int = 300_000
    pause_ms: int = 180_000  # between one poem and the next, in all
    # Presence
    greeting_ms: int = 10_000
    download_ms: int = 60_000
    silence_ms: int = 6000  # three missed pings
    away_ms: int = 15_000
    deserted_ms: int = 300_000
    idle_ms: int = 1_800_000
    # Load
    messages_a_second: int = 200
    message_burst: int = 500
    unsent_bytes: int = 10_000_000
    rooms: int = 250
    connections: int = 500 if sys.platform == "win32" else 1200  # its select() takes 512
    rooms_an_address: int = 8
    connections_an_address: int = 64
