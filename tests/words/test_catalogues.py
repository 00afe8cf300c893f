import plistlib
import re
from pathlib import Path
from string import Formatter
from types import SimpleNamespace

import pytest
from fontTools.ttLib import TTFont

from game.assets import asset
from game.poems import poem
from game.words import LANGUAGES, Words, topic
from game.words.system import system_language

TOPICS = sorted(path.stem for path in asset("data", "words", "en").glob("*.toml"))
POEMS = [poem(number) for number in range(101)]


def missing_from(font, text):
    known = TTFont(asset("fonts", font), lazy=True).getBestCmap()
    return {letter for letter in text if ord(letter) not in known and letter != "\n"}


def blanks(entry):
    return {name for _, name, _, _ in Formatter().parse(entry) if name} - {"count"}


@pytest.mark.parametrize("name", TOPICS)
def test_both_languages_have_the_same_entries_with_the_same_blanks(name):
    english, japanese = (
        {key: blanks(entry) for key, entry in topic(each, name).items()} for each in LANGUAGES
    )
    assert english == japanese


def test_the_interface_font_has_every_character_of_the_catalogues_and_the_poems():
    entries = [
        entry for each in LANGUAGES for name in TOPICS for entry in topic(each, name).values()
    ]
    entries += [p.poet + p.poet_kana + p.poet_romaji + p.meaning + "".join(p.text) for p in POEMS]
    assert missing_from("KleeOne.ttf", "".join(entries)) == set()


def test_the_brush_has_every_character_of_the_poems():
    written = ["".join((p.poet, *p.text, *p.historical, *p.reading)) for p in POEMS]
    assert missing_from("YujiSyuku.ttf", "".join(written)) == set()


def test_every_key_that_the_source_spells_out_is_in_the_catalogues():
    source = "".join(path.read_text(encoding="utf-8") for path in Path(asset("game")).rglob("*.py"))
    keys = re.findall(r'(?:words|Refusal)\(\s*"(\w+)\.([\w.-]+)"', source)
    assert len(keys) > 100
    assert [key for key in keys if key[1] not in topic("en", key[0])] == []


def test_one_of_a_thing_is_singular_and_a_tiny_margin_is_never_shown_as_nothing():
    words = Words("en")
    assert [words("common.cards", count=n) for n in (1, 2)] == ["1 card", "2 cards"]
    assert [words.seconds(ms) for ms in (1840, 4)] == ["1.84 s", "0.004 s"]


@pytest.mark.parametrize(("setting", "language"), [("ja_JP.UTF-8", "ja"), ("fr_FR:ja", "en")])
def test_the_language_follows_the_system(setting, language, monkeypatch):
    monkeypatch.setenv("LANGUAGE", setting)
    assert system_language() == language


@pytest.mark.parametrize(("first", "language"), [("ja-JP", "ja"), ("en-JP", "en")])
def test_a_mac_app_with_no_lang_follows_the_first_preferred_language(
    first, language, monkeypatch, tmp_path
):
    file = tmp_path / "Library" / "Preferences" / ".GlobalPreferences.plist"
    file.parent.mkdir(parents=True)
    file.write_bytes(plistlib.dumps({"AppleLanguages": [first, "ja"]}, fmt=plistlib.FMT_BINARY))
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr("game.words.system.sys", SimpleNamespace(platform="darwin"))
    assert system_language() == language
