from collections import Counter

import pygame

from game.poems.kimariji import kimariji
from game.poems.poem import ALL_POEMS
from game.ui.scenes.help.scene import TOPICS, HelpScene, entries
from game.words import Words


def test_the_down_arrow_leads_through_every_entry_of_every_topic(game):
    game.open(HelpScene(game.app))
    for topic in TOPICS:
        texts = {game.app.words(f"{key}.text") for key in entries(topic)}
        assert texts
        assert texts <= set(game.texts())
        game.key(pygame.K_DOWN)


def test_the_mnemonic_is_shown_under_its_seven_cards(game):
    game.open(HelpScene(game.app))
    game.click("help.kimariji.title")
    assert "".join(text for text in game.texts() if len(text) == 1) == "むすめふさほせ"


def test_the_counts_that_the_help_gives_are_those_of_the_poems():
    counts = Counter(len(kimariji(number)) for number in ALL_POEMS)
    told = [
        int(word) for word in Words("en")("help.kimariji.lengths.text").split() if word.isdigit()
    ]
    assert told == [counts[length] for length in range(1, 7)]
