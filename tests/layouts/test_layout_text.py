import re
from itertools import zip_longest
from pathlib import Path
from random import Random

import pytest

from game.poems import poem
from game.poems.kimariji import kimariji
from game.poems.poem import ALL_POEMS
from game.poems.romaji import romaji
from game.refusal import Refusal
from game.table.home_layout import beginners_layout, generated_layout
from game.table.layout_text import MAX_LAYOUT_BYTES, decode_layout, format_layout, parse_layout
from game.words import LANGUAGES, Words

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"
LAYOUT = generated_layout(Random(3), split_friends=True)
CLEAN = format_layout(LAYOUT)
ROWS = [(LAYOUT.homes.clusters[i], LAYOUT.homes.clusters[i + 1][::-1]) for i in (0, 2, 4)]


def written(name=kimariji, between=" ", divide=" | ", labels=("", "", "")):
    return "\n".join(
        label + divide.join(between.join(map(name, side)) for side in row)
        for label, row in zip(labels, ROWS, strict=True)
    )


def refusal_of(text):
    with pytest.raises(Refusal) as caught:
        decode_layout(text if isinstance(text, bytes) else text.encode())
    return Words("en").explain(caught.value)


@pytest.mark.parametrize("seed", range(6))
def test_an_exported_layout_imports_as_itself(seed):
    layout = generated_layout(Random(seed), split_friends=seed % 2 == 0)
    assert parse_layout(format_layout(layout)) == layout


def test_a_row_is_written_from_left_to_right_as_its_owner_sees_it():
    homes = parse_layout("1 2 | 3 4\n5-50 |\n| 51-100").homes
    assert homes.clusters[:2] == ((1, 2), (4, 3))
    assert homes.clusters[3] == homes.clusters[4] == ()


def test_empty_rows_survive_an_export():
    layout = parse_layout("middle right: 1-100")
    assert parse_layout(format_layout(layout)) == layout


AS_TYPED = {
    "no version or labels": written(),
    "numbers": written(str),
    "full-width numbers": written(
        lambda n: "".join(chr(ord(c) + 0xFEE0) for c in f"{n}"), "　", "｜"
    ),
    "padded numbers": written("{:03}".format),
    "spreadsheet numbers": written("{}.0".format, ",", ",,"),
    "numbers with ban": written("{}番".format, "、"),
    "romaji": written(lambda n: romaji(kimariji(n)).title()),
    "old spelling": written(lambda n: "".join(poem(n).historical[:2])),
    "katakana": written(lambda n: "".join(chr(ord(c) + 0x60) for c in kimariji(n))),
    "a wide gap for the bar": written(between="　", divide="　　　"),
    "a slash for the bar": written(between="・", divide="／"),
    "empty cells for the bar": written(between="\t", divide="\t\t\t"),
    "quoted cells": written(lambda n: f'"{kimariji(n)}"', ";", ';"";'),
    "Japanese labels": written(labels=("【上段】（33枚）", "中段：", "下 ")),
    "numbered lines": written(labels=("1. ", "2) ", "3段目 ")),
    "labels over their rows": written(labels=("Top row\n", "Middle row\n", "Bottom row\n")),
    "rows in another order": "\n".join(reversed(CLEAN.splitlines())),
    "a title and notes": f"My layout 2026\n\n{written()} # the fullest\n\nChanged on 3 May",
    "a title that begins like a label": f"Top secret layout\n上級者の定位置\n{written()}",
    "a side a line": "\n".join(
        f"{side}{row}段 {' '.join(map(kimariji, cards))}"
        for row, sides in zip("上中下", ROWS, strict=True)
        for side, cards in zip("左右", sides, strict=True)
    ),
    "a wrapped side": "\n".join(
        f"{row} {side}:\n" + "\n".join(map(kimariji, cards))
        for row, sides in zip(("top", "middle", "bottom"), ROWS, strict=True)
        for side, cards in zip(("left", "right"), sides, strict=True)
    ),
    "six lines with no labels": written(divide="\n"),
    "six lines of cards between slashes": written(between="/", divide="\n"),
    "club shorthand": CLEAN.replace("わたのはら", "わた").replace("きみがためお", "きみを"),
    "a cell a side and remarks": "段,左,右,備考\n"
    + written(divide=",", labels=("上段,", "中段,", "下段,")).replace("\n", ',"む, す 苦手"\n'),
    "six lines and remarks": "Cards\tRemarks\n" + written(divide="\tmove 17 here?\n"),
    "a wrapped row": CLEAN.replace(" | ", " |\n  "),
}


@pytest.mark.parametrize("way", AS_TYPED)
def test_a_layout_is_read_as_people_type_it(way):
    assert parse_layout(AS_TYPED[way]) == LAYOUT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_layout_is_read_as_editors_save_it(encoding, newline):
    assert decode_layout(CLEAN.replace("\n", newline).encode(encoding)) == LAYOUT


def test_the_sample_files_are_one_layout():
    layouts = [decode_layout(path.read_bytes()) for path in FIXTURES.glob("layout-*")]
    assert len(layouts) == 3
    assert len(set(layouts)) == 1


def test_the_manuals_example_imports():
    manual = (ROOT / "docs" / "layouts.md").read_text(encoding="utf-8")
    example = re.search(r"```text\n(.*?)```", manual, re.DOTALL)[1]
    assert tuple(sorted(parse_layout(example).homes)) == ALL_POEMS


def test_a_row_with_no_divide_is_halved():
    homes = parse_layout("1 2 3 4\n5-50 |\n| 51-100").homes
    assert homes.clusters[:2] == ((1, 2), (4, 3))


def test_missing_and_doubled_poems_are_named():
    assert refusal_of(CLEAN.replace(" ちは", "")) == "Missing: ちは (17)."
    assert refusal_of(CLEAN.replace("ちは", "ちは 87")) == "Written more than once: む (87)."
    both = refusal_of(CLEAN.replace("ちは", "む"))
    assert both == "Missing: ちは (17). Written more than once: む (87)."


def test_a_long_list_of_missing_poems_is_cut_short_with_a_count():
    assert refusal_of("1\n2\n3").endswith("… +89.")


@pytest.mark.parametrize("word", ["ぬぬ", "101", "あさ", "1.5"])
def test_a_bad_word_is_named_with_its_line(word):
    message = refusal_of(CLEAN.replace("middle:", f"middle: {word}"))
    assert message.startswith(f"Line 3: “{word}”")


def test_a_row_of_mostly_bad_words_names_the_first_instead_of_passing_for_a_note():
    assert refusal_of("top: ぬぬ ねね 1\nmiddle: 2-50\nbottom: 51-100").startswith("Line 1: “ぬぬ”")


def test_unlabelled_lines_are_never_guessed_at_when_they_might_be_wrapped_rows():
    assert "6 lines" in refusal_of(written(divide=" |\n"))
    assert "4 lines" in refusal_of("1-25\n26-50\n51-75\n76-100")


def test_a_newer_version_is_refused():
    assert "version 2" in refusal_of(CLEAN.replace("layout 1", "layout 2"))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no rows"),
        (b"Dear diary", "no rows"),
        (b"PK\x03\x04\x00\x00", "not text"),
        (b"\x81", "not text"),
        (b" " * (MAX_LAYOUT_BYTES + 1), "at most"),
        (b"x " * 501, "at most"),
    ],
    ids=range(6),
)
def test_what_is_no_layout_is_refused_with_its_cause(data, cause):
    assert cause in refusal_of(data)


def test_a_mangled_file_gives_a_whole_layout_or_a_refusal_in_both_languages():
    chance, outcomes = Random(5), set()
    scraps = [*"|/,\n\t #.-0９²٣上左ゃー\ufeff\x85{", "top:", "karuta-layout ", "1-100", "9" * 50]
    samples = [text.encode() for text in AS_TYPED.values()]
    for _ in range(400):
        data = bytearray(chance.choice(samples))
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(data) + 1)
            scrap = chance.choice(scraps).encode() if chance.random() < 0.9 else chance.randbytes(2)
            data[at : at + chance.choice((0, 0, 3, 60))] = scrap
        try:
            assert tuple(sorted(decode_layout(bytes(data)).homes)) == ALL_POEMS
            outcomes.add("read")
        except Refusal as refusal:
            assert all(Words(language).explain(refusal) for language in LANGUAGES)
            outcomes.add(refusal.code)
    assert {"read", "layouts.refused.line", "layouts.refused.not_text"} <= outcomes


CLUSTER_NAMES = ("左上段", "右上段", "左中段", "右中段", "左下段", "右下段")


@pytest.mark.parametrize("between", [",", "\t"])
def test_a_sheet_may_have_a_column_for_each_cluster(between):
    layout = beginners_layout()
    columns = [map(kimariji, cards) for cards in layout.homes.clusters]
    lines = [("定位置 2026",), CLUSTER_NAMES, *zip_longest(*columns, fillvalue="")]
    assert parse_layout("\r\n".join(map(between.join, lines))) == layout


@pytest.mark.parametrize(
    "line", ["{kana},{cluster},{index}", "{card},{kana},{row},{side}", "{card};{cluster}"]
)
def test_a_sheet_may_have_a_line_for_each_card(line):
    layout = beginners_layout()
    lines = [
        line.format(
            card=card, kana=kimariji(card), index=index, cluster=name, side=name[0], row=name[1:]
        )
        for name, cards in zip(CLUSTER_NAMES, layout.homes.clusters, strict=True)
        for index, card in enumerate(cards, 1)
    ]
    assert parse_layout("\n".join(["決まり字,位置", *lines])) == layout


def test_a_misspelt_card_in_a_sheet_is_named_with_its_own_line_and_never_read_as_a_count():
    lines = [f"{kimariji(card)},右下段,{card}" for card in ALL_POEMS]
    lines[4] = "おくく,右下段,5"
    with pytest.raises(Refusal) as refused:
        parse_layout("\n".join(["札,位置,順,備考", *lines]))
    assert "Line 6: “おくく”" in Words("en").explain(refused.value)


def test_a_column_that_numbers_each_cluster_gives_the_order_however_the_sheet_is_sorted():
    layout = beginners_layout()
    lines = [
        f"{kimariji(card)},{name},{index}"
        for name, cards in zip(CLUSTER_NAMES, layout.homes.clusters, strict=True)
        for index, card in enumerate(cards, 1)
    ]
    assert parse_layout("\n".join(sorted(lines))) == layout


def test_a_sheets_headings_may_take_two_lines():
    layout = beginners_layout()
    columns = [map(kimariji, layout.homes.clusters[index]) for index in (0, 2, 4, 1, 3, 5)]
    cards = map(",".join, zip_longest(*columns, fillvalue=""))
    assert parse_layout("\n".join(["左,,,右,,", "上段,中段,下段,上段,中段,下段", *cards])) == layout
