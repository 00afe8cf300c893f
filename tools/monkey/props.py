"""What the monkey has to hand: files to drop, and things to type or paste."""

import zipfile
from functools import cache
from pathlib import Path

from game.assets import asset
from game.match.record import encode_record
from game.store.profile_file import export_profile
from game.store.progress import FIRST_PROFILE, Profile
from game.store.store import Store
from tools.gallery import review
from tools.monkey.enclosure import HOME
from tools.monkey.rooms import FRIENDS_ROOM, SERVER

_LAYOUT = "む す め | ふ さ\nほ せ | うか\nうら | ちは あきの"
_CLIP = "home/reader/001-1.ogg"
TEXTS = (
    *"aiueoksmh019 ,-.むあ漢", "mu", "chiha", "あきの", "アサボラケ", "ｶﾞ", "1-20, 57", "17",
    "0-101", "short", "Aki", "清少納言", "W" * 300, "あ" * 3000, "🎴", "e\u0301", "\u0301",
    "\u202e", "\u200b",
    "\0", "a\nb\tc", "{name}%s", "=1+1", "'\"", "..", "~", "a/b", "²③", _LAYOUT,
    "home/reader", "home/layout.txt", "home/me.karuta-profile", str(SERVER), str(FRIENDS_ROOM),
    str(FRIENDS_ROOM).replace("9000", "9001"),
)  # fmt: skip


@cache
def _records() -> dict[str, bytes]:
    matches = {
        "scattered": review.scattered(),
        "one-on-one": review.one_on_one(),
        "competition": review.stopped(review.competition(), 12),
        "unbegun": review.stopped(review.one_on_one(), 0),
        "bare": review.two_faults(),
    }
    return {f"home/{name}.json": encode_record(match.record) for name, match in matches.items()}


def lay_out_files(store: Store) -> list[Path]:
    """Sound files, spoilt ones, and one that is not there."""
    contents = _records() | {
        "home/layout.txt": _LAYOUT.encode(),
        "home/配置.csv": "1,2,3\n4,5\n6".encode("utf-16"),
        "home/me.karuta-profile": export_profile(store, Profile(FIRST_PROFILE, "Aki")),
        _CLIP: asset("sounds", "voice", "fast", "001-1.ogg").read_bytes(),
        "home/reader/002-1.ogg": b"",
        **{f"home/spoilt{end}": b"\xff{" for end in (".json", ".txt", ".zip", ".karuta-profile")},
    }
    for name, content in contents.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_bytes(content)
    with zipfile.ZipFile(HOME / "reader.zip", "w") as archive:
        archive.write(_CLIP, "001-1.ogg")
    return [*map(Path, contents), *(HOME / name for name in ("reader", "reader.zip", "gone.json"))]
