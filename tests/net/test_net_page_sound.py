import pytest

from game.assets import asset
from game.match.commands import Pass
from game.net.page_files import page_file
from game.poems.built_in_reader import onset_table
from tests.net.loopback import eventually
from tests.net.sitting import Sitting
from tests.net.stage import setup_for

# The sound's clock is the test's too, and its speaker is 40 ms late. Decoding is the browser's own.
LISTENER = """
window.cues = [];
window.buzzes = [];
window.decoded = 0;
navigator.vibrate = (pattern) => buzzes.push(pattern.length);
const clock = { currentTime: () => testClock.now / 1000, outputLatency: () => 0.04,
                baseLatency: () => 0, state: () => "running" };
for (const [name, get] of Object.entries(clock)) {
  Object.defineProperty(AudioContext.prototype, name, { get });
}
const decode = AudioContext.prototype.decodeAudioData;
AudioContext.prototype.decodeAudioData = async function (bytes) {
  const ogg = new Uint8Array(bytes)[0] === 79;
  if (ogg && window.lacksOgg) throw new DOMException("", "EncodingError");
  const sound = await decode.call(this, bytes);
  setTimeout(() => (decoded += 1));
  return sound;
};
AudioBufferSourceNode.prototype.start = function (when = 0) {
  this.cue = { heard: Math.round(when * 1000 + 40), seconds: this.buffer.duration, effect: !when };
  cues.push(this.cue);
};
AudioBufferSourceNode.prototype.stop = function () { this.cue.stopped = true; };
"""


@pytest.fixture
def phone(phones):
    made = phones()
    made.context.add_init_script(LISTENER)
    return made


def turn_on(phone, decodes=3):
    phone.page.click("#menu")
    phone.page.check("#options [data-option=sound]")
    phone.page.click("[data-act=done]")
    phone.page.wait_for_function(f"() => decoded === {decodes}")


def cues(phone, count):
    phone.page.wait_for_function(f"() => cues.length === {count}")
    return sorted(phone.page.evaluate("cues"), key=lambda cue: cue["heard"])


def clips(phone):
    return {url.partition("/page/")[2] for url in phone.requests if url.endswith((".ogg", ".wav"))}


def test_the_page_is_silent_and_fetches_no_sound_until_it_is_asked_to(parties, phone):
    sitting = Sitting(parties, phone, setup_for(voice=True))
    sitting.first_kana()
    sitting.host_passes()
    phone.tap(sitting.live)
    phone.sees("You took it")
    assert (clips(phone), phone.page.evaluate("[cues, buzzes]")) == (set(), [[], [1]])


def test_the_voice_reaches_the_first_kana_at_zero_even_if_the_screen_is_late(parties, phone):
    sitting = Sitting(parties, phone, setup_for(voice=True))
    turn_on(phone)
    sitting.lead_in()
    read = sitting.view.poem
    zero_ms = phone.page.evaluate("testClock.now") + read.starts_ms - sitting.now
    assert [cue["heard"] + onset_table().lead_ms - zero_ms for cue in cues(phone, 2)] == [
        0,
        read.timeline.second.starts_ms,
    ]
    heard = {f"voice/normal/{sitting.live:03}-{half}.ogg" for half in (1, 2)}
    assert clips(phone) == heard | {"voice/normal/001-1.ogg", "slap.wav", "fault.wav"}
    sitting.wait(1500 + 120)
    phone.beats_read(1)
    phone.tap(sitting.live)
    phone.sees("Pressed at 0.12 s")
    sitting.do(Pass(0, 0, 0))
    slap, _, second_half = cues(phone, 3)
    assert (slap["effect"], second_half["stopped"]) == (True, True)


def test_a_fault_is_heard_and_felt_once_in_a_match_without_the_voice(parties, phone):
    sitting = Sitting(parties, phone, setup_for())
    turn_on(phone)
    sitting.first_kana()
    sitting.host_passes()
    phone.tap(min(sitting.view.game.on_table - {sitting.live}))
    phone.sees("You sit out the next poem")
    sitting.wait(sitting.view.poem.closes_ms)
    eventually(lambda: sitting.view.verdict)
    phone.sees("Nobody took it")
    (fault,) = cues(phone, 1)
    assert fault["seconds"] == pytest.approx(0.49, abs=0.01)
    assert phone.page.evaluate("buzzes") == [3]


def test_a_browser_without_ogg_says_so_and_plays_on_by_the_ticker(parties, phone):
    phone.context.add_init_script("window.lacksOgg = true")
    sitting = Sitting(parties, phone, setup_for(voice=True))
    turn_on(phone, decodes=2)
    phone.page.click("#menu")
    phone.sees("iOS 18.4", "#options")
    phone.page.click("[data-act=done]")
    sitting.first_kana()


def test_a_clip_is_served_by_its_listed_name_alone():
    name = "voice/club/017-2.ogg"
    assert page_file(name).body == asset("sounds", name).read_bytes()
    for other in ("voice/onsets.json", "voice/club/../club/017-2.ogg", "voice/club/101-1.ogg"):
        assert page_file(other) is None
