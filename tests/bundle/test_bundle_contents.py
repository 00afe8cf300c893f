"""What is left out of the executable, and the licences of what is in it."""

import re
import subprocess
import sys
from importlib import metadata

import pytest

from tools.bundle import libraries
from tools.bundle.contents import UNUSED_MODULES, Entry, needed
from tools.bundle.libraries import HELD_IN, NOTICES, kept_notices, strangers, system_notices
from tools.bundle.licences import ROOT, licences


def binaries(*places, source="wheel"):
    return [Entry(place, f"{source}/{place}", "BINARY") for place in places]


def test_the_game_names_nothing_that_is_left_out():
    modules = "|".join(map(re.escape, UNUSED_MODULES))
    left_out = re.compile(
        rf"^\s*(import|from) ({modules})\b|pygame\.(image\.(load|save)|freetype|_sdl2|midi)",
        re.MULTILINE,
    )
    sources = sorted((ROOT / "game").rglob("*.py"))
    assert sources
    assert [file.name for file in sources if left_out.search(file.read_text("utf-8"))] == []


def test_the_game_and_its_libraries_load_in_silence_without_what_is_left_out():
    program = (
        f"import sys; sys.modules.update(dict.fromkeys({UNUSED_MODULES}));"
        "import game.ui.launch, game.cli.serve, fsrs, segno, budoux, websockets.sync.client"
    )
    loading = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True)
    assert (loading.returncode, loading.stderr) == (0, b"")


def test_windows_gets_each_dll_once_and_only_those_that_it_needs():
    listed = binaries(
        "SDL2.dll", r"pygame\SDL2.dll", "SDL2_image.dll", r"pygame\freetype.dll", "ucrtbase.dll",
        "api-ms-win-crt-heap-l1-1-0.dll", "libopusfile-0.dll", r"pygame\libogg-0.dll",
    )  # fmt: skip
    kept = [entry.place for entry in needed(listed)]
    assert kept == ["SDL2.dll", "libopusfile-0.dll", r"pygame\libogg-0.dll"]


def test_linux_keeps_what_its_sdl_is_linked_to_but_not_the_systems_cpp_library():
    linked = binaries("libs/libxmp-35a4.so.4", "libs/libpng16-fefd.so.16", "libwavpack-59.so.1")
    assert needed([*linked, *binaries("libstdc++.so.6")]) == linked


@pytest.mark.parametrize(
    ("file", "notices"),
    [
        ("pygame_ce.libs/libopusfile-96d7a9c0.so.0.4.5", ["opusfile"]),
        ("libopus-0.dll", ["Opus"]),
        ("SDL2_ttf.dll", ["FreeType", "HarfBuzz", "SDL_ttf"]),
        ("pygame/.dylibs/libSDL2-2.0.0.dylib", ["SDL", "yuv2rgb"]),
        ("_bz2.pyd", ["bzip2"]),
        ("libsqlite3.so.0", []),
    ],
)
def test_a_library_brings_its_own_notice_and_those_of_what_is_inside_it(file, notices):
    assert [notice.stem for notice in kept_notices(binaries(file))] == notices
    assert strangers(binaries(file)) == []


def test_every_notice_belongs_to_a_library_that_the_credits_name():
    assert {notice.stem for notice in NOTICES.iterdir()} == HELD_IN.keys()
    words = set(re.findall(r"\w+", (ROOT / "CREDITS.md").read_text("utf-8")))
    assert {name.partition("-")[0] for name in HELD_IN} <= words


def test_the_text_holds_the_licences_of_the_packages_and_of_only_the_bundled_libraries():
    text = licences(binaries("libFLAC-e7027ec5.so.14"))
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text and "Apache License" in text
    assert "Josh Coalson" in text and "David Bryant" not in text


def test_the_package_that_lent_a_library_gives_its_notice(tmp_path, monkeypatch):
    notice = tmp_path / "libffi8" / "copyright"
    notice.parent.mkdir()
    notice.touch()
    owners = "libffi8:amd64: /usr/lib/libffi.so.8\nundocumented:amd64: /lib/libz.so.1\n"
    monkeypatch.setattr(libraries, "_PACKAGE_DOCUMENTS", tmp_path)
    monkeypatch.setattr(
        subprocess, "run", lambda command, **_: subprocess.CompletedProcess(command, 1, owners)
    )
    assert system_notices(binaries("libffi.so.8", "libz.so.1", source="/lib")) == [notice]


def test_a_system_with_no_licence_files_still_builds_and_is_told_what_is_missing(monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(metadata, "files", lambda _: None)
    with pytest.warns(UserWarning) as warnings:
        text = licences(binaries("libffi.so.8", "libodd.so.1", source="/lib"))
    told = "\n".join(str(warning.message) for warning in warnings)
    assert "libodd.so.1 is bundled" in told and "segno" in told
    assert "Anthony Green" in text
