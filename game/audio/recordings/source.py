"""The sound files of a folder or a zip. They are only ever read, and a zip is never unpacked."""

import lzma
import os
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath, PureWindowsPath

from game.audio.recordings.garbled import legible, printable
from game.audio.samples import FFMPEG_FORMATS, Samples, decode
from game.refusal import Refusal

MAX_ENTRIES = 5000
MAX_DEPTH = 8
MAX_ZIP_MB = 2000
_MB = 1_000_000
# A small compressed file can decode to a great deal of sound.
MAX_FILE_MB = dict.fromkeys((".wav", ".aif", ".aiff", ".flac"), 50) | dict.fromkeys(
    (".ogg", ".oga", ".opus", ".mp3", *FFMPEG_FORMATS), 12
)
# What zipfile raises for a damaged, encrypted or oddly compressed archive.
_ZIP_TROUBLE = (
    OSError, EOFError, ValueError, RuntimeError, zipfile.BadZipFile, zlib.error, lzma.LZMAError,
)  # fmt: skip


def suffix_of(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


def is_hidden(part: str) -> bool:
    return part.startswith(".") or part == "__MACOSX"


def is_sound(name: str) -> bool:
    return suffix_of(name) in MAX_FILE_MB and not any(map(is_hidden, PurePosixPath(name).parts))


def lasting_name(path: Path) -> str:
    """The path as the settings keep it."""
    name = os.path.realpath(path)
    if printable(name) != name:
        raise Refusal("recordings.garbled_path", path=printable(name))
    return name


class Source:
    """`sizes` has each sound file's size, by its path within the folder or zip."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.sizes: dict[str, int] = {}
        self._files: dict[str, Path | zipfile.ZipInfo] = {}
        shown = printable(str(path))
        try:
            if path.is_dir():
                found = list(self._in_folder())
            elif path.is_file():
                found = list(self._in_zip())
            else:
                raise Refusal("recordings.not_found", path=shown)
        except OSError as error:
            raise Refusal("recordings.unreadable", path=shown, reason=error.strerror) from error
        for name, size, file in sorted(found, key=lambda each: each[0]):
            self.sizes[name], self._files[name] = size, file

    def samples(self, name: str) -> Samples:
        limit = MAX_FILE_MB[suffix_of(name)]
        if self.sizes[name] > limit * _MB:
            raise Refusal("recordings.file_too_big", limit=limit)
        file = self._files[name]
        try:
            if isinstance(file, Path):
                content = file.read_bytes()
            else:
                with zipfile.ZipFile(self.path) as archive, archive.open(file) as member:
                    content = member.read(limit * _MB)
        except _ZIP_TROUBLE as error:
            raise Refusal("recordings.file_unreadable") from error
        return decode(content, suffix_of(name))

    def _in_folder(self) -> Iterator[tuple[str, int, Path | zipfile.ZipInfo]]:
        os.scandir(self.path).close()  # os.walk would pass over a forbidden folder in silence
        seen = 0
        for folder, folders, files in os.walk(self.path):
            within = Path(folder).relative_to(self.path)
            seen += len(folders) + len(files)
            if seen > MAX_ENTRIES:
                raise Refusal("recordings.too_many", limit=MAX_ENTRIES)
            deeper = len(within.parts) < MAX_DEPTH
            folders[:] = [each for each in folders if deeper and not is_hidden(each)]
            for file in files:
                name, path = (within / file).as_posix(), Path(folder, file)
                if is_sound(name) and path.is_file():
                    is_text = printable(name) == name
                    yield name if is_text else legible(name), path.stat().st_size, path

    def _in_zip(self) -> Iterator[tuple[str, int, Path | zipfile.ZipInfo]]:
        if self.path.stat().st_size > MAX_ZIP_MB * _MB:
            raise Refusal("recordings.zip_too_big", limit=MAX_ZIP_MB)
        with self.path.open("rb") as file:
            try:
                members = zipfile.ZipFile(file).infolist()
            except _ZIP_TROUBLE as error:
                raise Refusal("recordings.not_a_zip", path=printable(self.path.name)) from error
        if len(members) > MAX_ENTRIES:
            raise Refusal("recordings.too_many", limit=MAX_ENTRIES)
        if sum(member.file_size for member in members) > MAX_ZIP_MB * _MB:
            raise Refusal("recordings.zip_too_big", limit=MAX_ZIP_MB)
        for member in members:
            # Mended first: the second byte of a Shift-JIS character can look like a backslash.
            name = legible(member.orig_filename).replace("\\", "/")
            if PureWindowsPath(name).anchor or ".." in name.split("/"):
                raise Refusal("recordings.zip_escapes", file=name)
            if is_sound(name) and not name.endswith("/"):
                if member.flag_bits & 1:
                    raise Refusal("recordings.zip_locked")
                yield name, member.file_size, member
