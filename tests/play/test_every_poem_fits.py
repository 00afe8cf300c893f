import pytest

from game.match.setup import Deal, Seat, Setup
from game.poems import ALL_POEMS
from tools.gallery import SIZES
from tools.player import YOU, Player
from tools.puppet import Puppet


@pytest.mark.parametrize(("language", "size"), [("en", "small"), ("en", "tall"), ("ja", "tall")])
def test_the_verdict_and_the_ticker_of_every_poem_fit_with_its_longest_kimariji(
    language, size, tmp_path
):
    game = Puppet(tmp_path, SIZES[size], language)
    game.app.change_settings(romaji=True, reduced_motion=True, text_size="large")
    for number in ALL_POEMS:
        other = number % 100 + 1
        deal = Deal(((number,), (other,)), (number, other))
        seats = YOU, Seat("", "empty")
        player = Player.start(game, Setup(seats=seats, seed=1, format="one-on-one", deal=deal))
        player.until_open()
        game.wait(player.view.poem.timeline.second.ends_ms, 1400)
        overflowed = game.app.canvas.overflowed
        game.click(player.where(number))
        assert game.shows(player.view.verdict.kimariji)
        assert overflowed + game.app.canvas.overflowed == []
        game.app.pop()
    game.close()
