"""Cuts the interface font down to the page's words, from 5 MB.

    python -m tools.page_fonts

Run it after changing the common, net or page words. A name in rarer kanji loads the whole font.
"""

from fontTools import subset

from game.assets import asset
from game.net.page_files import page_words
from game.poems import hundred
from game.words import LANGUAGES

_SPANS = ((0x20, 0x7E), (0xA0, 0x17F), (0x3041, 0x3096), (0x30A1, 0x30FC), (0x2010, 0x2026))


def page_characters() -> set[str]:
    words = "".join(text for each in LANGUAGES for text in page_words(each).values())
    words += "".join(poem.meaning + poem.poet_romaji for poem in hundred())
    return {*words, *(chr(code) for first, last in _SPANS for code in range(first, last + 1))}


def main() -> None:
    options = subset.Options(hinting=False, layout_features=["kern"], name_IDs=["*"], flavor="woff")
    font = subset.load_font(asset("fonts", "KleeOne.ttf"), options)
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(sorted(page_characters())))
    subsetter.subset(font)
    subset.save_font(font, asset("data", "page", "KleeOne-page.woff"), options)


if __name__ == "__main__":
    main()
