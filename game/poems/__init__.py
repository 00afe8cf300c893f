"""The hundred poems: their kana, romaji, kimariji, ranges, and the timing of a reading."""

from game.poems.poem import ALL_POEMS, OPENING_POEM, Poem, hundred, poem

__all__ = ["ALL_POEMS", "OPENING_POEM", "Poem", "hundred", "poem"]
