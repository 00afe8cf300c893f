"""The game's icon as Windows and macOS want it. Both formats are a short table over PNG files."""

import io
import struct

import pygame

from game.ui.art.icon import icon

_WINDOWS_SIZES = (16, 24, 32, 48, 64, 256)
_MACOS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}
_DRAWN_AT = 512
_ICO_HEADER, _ICO_ENTRY = struct.Struct("<3H"), struct.Struct("<4B2H2I")


def windows_icon() -> bytes:
    pictures = [_png(pixels) for pixels in _WINDOWS_SIZES]
    table = _ICO_HEADER.pack(0, 1, len(pictures))
    offset = _ICO_HEADER.size + _ICO_ENTRY.size * len(pictures)
    for pixels, picture in zip(_WINDOWS_SIZES, pictures, strict=True):
        side = pixels % 256  # 256 is written as 0
        table += _ICO_ENTRY.pack(side, side, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return table + b"".join(pictures)


def macos_icon() -> bytes:
    pictures = (_chunk(kind, _png(pixels)) for kind, pixels in _MACOS_SIZES.items())
    return _chunk(b"icns", b"".join(pictures))


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">4sI", kind, 8 + len(body)) + body


def _png(pixels: int) -> bytes:
    file = io.BytesIO()
    pygame.image.save(pygame.transform.smoothscale(icon(_DRAWN_AT), (pixels, pixels)), file, "png")
    return file.getvalue()
