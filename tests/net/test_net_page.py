import re

import pytest
from fontTools.ttLib import TTFont

from game.assets import asset
from game.match.commands import Pause, Press, Send
from game.match.record import decode_record
from game.match.replay import replay
from game.net.page_files import page_files, page_words
from game.net.page_table import Places
from game.poems import poem
from game.poems.kimariji import kimariji
from game.poems.romaji import romaji
from tests.net.loopback import eventually, network
from tests.net.sitting import Sitting
from tests.net.stage import setup_for
from tools.page_fonts import page_characters


def test_the_pages_font_has_every_letter_of_its_words():
    whole = TTFont(asset("fonts", "KleeOne.ttf")).getBestCmap()
    cut = TTFont(asset("data", "page", "KleeOne-page.woff")).getBestCmap()
    wanted = {letter for letter in page_characters() if ord(letter) in whole}
    assert wanted - set(map(chr, cut)) == set(), "run python -m tools.page_fonts"


def test_every_word_that_the_page_names_is_in_the_catalogue_and_it_writes_no_markup():
    files = page_files()
    source = "".join(files[n].body.decode() for n in files if n.endswith((".js", ".html")))
    assert set(re.findall(r'"((?:page|net|common)\.[\w.]+)"', source)) <= page_words("ja").keys()
    assert not re.search(r"innerHTML|insertAdjacentHTML|https?://", source)


def test_a_card_keeps_its_place_and_a_sent_one_takes_the_first_gap():
    places = Places([(1, 2, 3), (4, 5)])
    places.follow([frozenset({1, 3}), frozenset({4, 5})])
    places.follow([frozenset({1, 3, 4, 5}), frozenset()])
    assert places.territories == ((1, 4, 3, 5), (None, None))


def test_a_tap_is_timed_from_the_pages_own_first_kana_and_shows_before_the_verdict(parties, phones):
    phone = phones()
    sitting = Sitting(parties, phone, setup_for(cards=10), name="<img src=x>")
    sitting.lead_in()
    phone.tap(sitting.live)  # before the first kana, which is nothing
    sitting.wait(1500 + 120)  # a slow phone paints its first kana late
    assert phone.beats_read(1) == 1
    sitting.wait(600)
    assert phone.beats_read(3) == 3
    columns = phone.card(sitting.live).locator(".face span").all_text_contents()
    assert tuple(columns) == poem(sitting.live).card_columns()
    phone.tap(sitting.live)
    phone.sees("Pressed at 0.60 s")
    assert sitting.view.verdict is None
    sitting.do(Press(0, 0, sitting.live, 605))
    phone.sees("You took it in 0.60 s · 0.005 s ahead")
    phone.sees(poem(sitting.live).poet_romaji)
    phone.sees("<img src=x>", "#scores")


def test_the_page_reports_when_asked_and_only_once_its_own_clock_is_there(parties, phones):
    phone = phones()
    sitting = Sitting(parties, phone, setup_for())
    sitting.first_kana()
    sitting.do(Press(0, 0, sitting.live, 500))
    sitting.wait(500 + 60)  # a tap made at 500 could still be on its way to the page
    phone.beats_read(3)
    assert sitting.view.verdict is None
    sitting.wait(1)
    phone.sees("Aki took it in 0.50 s")


def test_a_send_is_chosen_with_the_keyboard_in_japanese_with_hints(parties, phones):
    phone = phones(locale="ja-JP", size=(1100, 700), touch=False)
    sitting = Sitting(
        parties, phone, setup_for(format="one-on-one", dead_cards="off"), send_ms=30_000
    )
    page, card = phone.page, min(sitting.view.game.territories[1])
    page.click("#menu")
    page.select_option("#options select", "kimariji")
    deciding = kimariji(card, sitting.view.game.candidates)
    assert phone.card(card).locator(".hint").text_content() == deciding
    page.check("[data-option=romaji]")
    assert phone.card(card).locator(".hint").text_content() == romaji(deciding)
    page.keyboard.press("Escape")
    sitting.first_kana()
    game = sitting.view.game
    sitting.do(Press(0, 0, min(game.territories[1 - game.territory_of(sitting.live)]), 0))
    page.keyboard.type(phone.card(sitting.live).locator(".key").text_content())
    phone.sees("あと30秒")
    phone.sees("で取りました")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    chosen = int(page.evaluate("document.activeElement.dataset.card"))
    page.keyboard.press("Enter")
    assert eventually(lambda: sitting.view.arrivals) == (chosen,)


def test_a_pause_is_announced_during_the_poem_and_then_hides_the_cards(parties, phones):
    phone = phones()
    sitting = Sitting(parties, phone, setup_for())
    sitting.first_kana()
    phone.page.click("#menu")
    phone.page.click("#pause")
    phone.sees("The pause begins after this poem.")
    sitting.host_passes()
    phone.tap(sitting.live)
    phone.sees("Ben has paused the match.")
    assert phone.page.locator("#mat .face:visible, #mat .hint:visible").count() == 0
    phone.page.get_by_role("button", name="Resume").click()
    phone.sees("You took it")
    assert phone.page.locator("#mat .card:not(.leaving) .hint:visible").count() == 2


def test_a_fault_in_the_other_territory_and_the_card_sent_for_it_are_put_in_words(parties, phones):
    phone = phones(size=(320, 500))
    sitting = Sitting(parties, phone, setup_for(format="one-on-one", dead_cards="off"))
    phone.sees("left", "#scores")
    phone.sees("you send them one of yours", "#reader")
    sitting.first_kana()
    game = sitting.view.game
    sitting.host_passes()
    phone.tap(min(game.territories[1 - game.territory_of(sitting.live)]))
    phone.sees("Fault: the poem's card is not on that side")
    sitting.wait(sitting.view.poem.closes_ms + 100)
    sitting.until("sending")
    sitting.do(Send(0, None))
    phone.sees("Aki sent you a card")
    assert phone.shows_whole("#status")


@pytest.mark.parametrize(("size", "locale"), [((320, 500), "en-GB"), ((740, 330), "ja-JP")])
def test_a_small_phone_needs_no_scrolling_and_is_told_who_wants_a_rematch(
    parties, phones, size, locale
):
    phone = phones(size=size, locale=locale)
    sitting = Sitting(parties, phone, setup_for(cards=1), name="")
    sitting.first_kana()
    phone.page.click("#menu")
    assert phone.shows_whole("#pause")
    phone.page.click("[data-act=done]")
    sitting.host_passes()
    phone.tap(sitting.live)
    sitting.until("resting")
    sitting.wait(sitting.view.deadline_ms + 1 - sitting.now)
    sitting.until("finished")
    sitting.host.again()
    phone.sees("Aki", "#challengers")
    assert phone.shows_whole("#rematch")
    assert decode_record(phone.saved_record()).seats[1].name in ("Player 2", "プレイヤー2")
    phone.page.evaluate("localStorage.clear()")
    phone.page.reload()
    assert phone.shows_whole("#join button")


def test_a_reload_or_a_locked_phone_gets_the_seat_and_the_poem_back(parties, phones):
    phone = phones()
    sitting = Sitting(parties, phone, setup_for())
    sitting.first_kana()
    sitting.wait(1000)
    phone.page.reload()
    assert phone.beats_read(5) == 5
    phone.set_hidden(True)
    eventually(lambda: sitting.host.guest.lobby.chairs[1].state == "away")
    phone.sees("Reconnecting")
    phone.tap(sitting.live)
    sitting.host_passes()
    phone.set_hidden(False)
    phone.sees("You took it in 1.00 s")
    assert len(eventually(lambda: sitting.host.guest.record.readings)[0].touches) == 1


def test_when_the_host_goes_the_page_says_so_and_gives_the_record_so_far(parties, phones):
    phone = phones()
    sitting = Sitting(parties, phone, setup_for())
    for taken in (1, 2):
        sitting.first_kana()
        sitting.host_passes()
        phone.tap(sitting.live)
        eventually(lambda taken=taken: sitting.view.game.taken[1] == taken)
    sitting.host.leave()
    phone.sees("The host has left")
    assert replay(decode_record(phone.saved_record())).game.taken == (0, 2)


def test_a_wrong_link_a_full_room_and_a_competition_room_each_say_what_to_do(parties, phones):
    phone = phones()
    full = parties.host(network(countdown_ms=10**6), setup_for())
    club = parties.host(network(), setup_for(format="one-on-one", rules="competition"))
    eventually(lambda: full.guest.lobby and club.guest.lobby)
    parties.join(network(), full.invites[0])
    eventually(lambda: full.guest.lobby.starts_ms)
    phone.page.goto(str(full.invites[0])[:-1])
    phone.sees("Ask your friend for a new one")
    phone.join(str(full.invites[0])[:-1] + "z")
    phone.sees("Ask your friend for a new one")
    phone.join(full.invites[0])
    phone.sees("Every seat in this room is taken")
    phone.join(club.invites[0])
    phone.sees("need the desktop game")
    phone.page.get_by_role("button", name="日本語").click()
    phone.sees("デスクトップ版が必要です")


def test_the_opening_stays_in_view_while_the_second_half_is_read(parties, phones):
    phone = phones(size=(320, 500))
    sitting = Sitting(parties, phone, setup_for())
    sitting.first_kana()
    sitting.wait(sitting.view.poem.timeline.onsets[-1])
    phone.page.wait_for_selector("#ticker div + div span:last-child.read")
    shown = phone.page.locator("#ticker .read:visible").all_inner_texts()
    read = poem(sitting.live)
    assert [beat.split()[0] for beat in shown] == [*read.beats(1)[:10], *read.beats(2)]


def test_pass_is_not_offered_until_the_poem_is_under_way(parties, phones):
    phone = phones()
    sitting = Sitting(parties, phone, setup_for())
    sitting.first_kana()
    assert not phone.page.locator("#action").is_visible()
    sitting.wait(1000)
    phone.page.get_by_role("button", name="Pass").click()
    assert eventually(lambda: sitting.view.poem.passes) == (1,)


def test_a_phone_that_wakes_from_a_long_sleep_reconnects_and_does_not_blame_the_host(
    parties, phones
):
    phone = phones()
    Sitting(parties, phone, setup_for())
    phone.sees("Look over the cards")
    assert phone.screens_on_waking_after(30_000) == ["banner", "play"]


def test_the_page_marks_a_dropped_player_at_once(parties, phones):
    phone, other = phones(), phones()
    sitting = Sitting(parties, phone, setup_for(3))
    other.join(sitting.host.invites[0], "Chiyo")
    other.sees("Look over the cards")
    other.set_hidden(True)
    phone.sees("Offline", "#scores")
    other.set_hidden(False)
    phone.page.wait_for_selector("#scores .dropped", state="detached")


def test_one_on_one_cards_are_a_fingers_width_on_the_smallest_phone(parties, phones):
    phone = phones(size=(320, 500))
    sitting = Sitting(parties, phone, setup_for(cards=10, format="one-on-one"))
    card = phone.card(min(sitting.view.game.on_table))
    card.wait_for()
    assert card.bounding_box()["width"] >= 44


def won_by(phone, parties):
    sitting = Sitting(parties, phone, setup_for(3, cards=1))
    sitting.host.fill()
    sitting.first_kana()
    sitting.host_passes()
    phone.tap(sitting.live)
    sitting.until("resting")
    sitting.wait(sitting.view.deadline_ms + 1 - sitting.now)
    phone.sees("You win!")
    return sitting


def test_a_phones_results_say_when_the_next_match_has_no_seat_for_it(parties, phones):
    phone = phones()
    host = won_by(phone, parties).host
    parties.join(network(), host.invites[0], "Chiyo")
    phone.sees("Ready for the next match: Chiyo")
    host.change(setup_for(2))
    eventually(lambda: host.guest.lobby.chairs[2].benched)
    eventually(lambda: phone.page.locator("#challengers").is_hidden())
    host.pick(2)
    phone.sees("The next match has no seat for you")


def test_a_phone_that_was_left_out_is_told_and_can_ask_to_play_the_next_match(parties, phones):
    phone = phones()
    won_by(phone, parties).host.start()
    phone.sees("A match is under way")
    phone.page.get_by_role("button", name="Play the next match").click()
    phone.sees("1 win · Ready", "#chairs")


def test_leaving_in_mid_match_is_asked_about_and_joining_again_shows_no_old_screen(parties, phones):
    phone = phones()
    Sitting(parties, phone, setup_for())
    phone.sees("Look over the cards")
    for answer in ("Keep playing", "Leave the room"):
        phone.page.click("#menu")
        phone.page.click("[data-act=askToLeave]")
        phone.page.locator("#leaving").get_by_text(answer).click()
    phone.sees("You have left the room.")
    phone.set_hidden(True)  # so that no answer comes, as from a room that has closed
    phone.page.click("#rejoin")
    phone.sees("Connecting…", "#lobby")
    assert not phone.page.locator("#banner").is_visible()
    phone.set_hidden(False)
    phone.sees("Ben", "#scores")


def test_a_match_that_the_host_ends_leaves_the_page_in_the_lobby_with_its_record(parties, phones):
    phone = phones(size=(740, 330))
    sitting = Sitting(parties, phone, setup_for(cards=50))
    sitting.first_kana()
    widths = "(all) => all.map((each) => each.getBoundingClientRect().width)"
    hints, cards = (
        phone.page.eval_on_selector_all(f"#mat .{of}", widths) for of in ("hint", "card")
    )
    assert max(hints) < 1.08 * min(cards)
    sitting.do(Pause(0))
    phone.sees("Aki has asked for a pause")
    sitting.host_passes()
    phone.tap(sitting.live)
    sitting.until("resting")
    sitting.host.end(1)
    phone.sees("The host ended the match.")
    assert replay(decode_record(phone.saved_record())).game.taken == (0, 1)
