"""The guest's page in Chromium at a phone's size, on a clock that the test moves."""

import json

# Timers and frames still come in real time, but every time that the page reads is the test's.
# While the clock is being moved the page's messages are held, so that none sees it half moved.
TEST_CLOCK = """
window.testClock = { now: 5000, held: null };
performance.now = () => testClock.now;
Object.defineProperty(Event.prototype, "timeStamp", { get: () => testClock.now });
const nextFrame = requestAnimationFrame;
window.requestAnimationFrame = (draw) => nextFrame(() => draw(testClock.now));
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  testClock.socket = this;
  if (testClock.held) testClock.held.push(() => send.call(this, text));
  else send.call(this, text);
};
"""
RELEASE = "() => { const { held } = testClock; testClock.held = null; held.forEach((f) => f()); }"


class Phone:
    def __init__(self, browser, locale="en-GB", size=(390, 700), touch=True):
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=touch,
            is_mobile=touch,
            locale=locale,
        )
        self.context.set_default_timeout(60_000)
        self.context.add_init_script(TEST_CLOCK)
        self.page = self.context.new_page()
        self.faults, self.requests = [], []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("request", lambda request: self.requests.append(request.url))

    def join(self, link, name="Ben"):
        self.page.goto(str(link))
        self.page.fill("#name", name)
        self.page.keyboard.press("Enter")

    def sees(self, text, where="body"):
        self.page.locator(where).filter(visible=True).get_by_text(text).filter(
            visible=True
        ).first.wait_for()

    def shows_whole(self, selector):
        found, screen = self.page.locator(selector), self.page.viewport_size
        found.wait_for()
        box = found.bounding_box()
        return 0 <= box["y"] <= screen["height"] - box["height"]

    def move_clock(self, ms, move_the_rooms):
        self.page.evaluate("(ms) => { testClock.now += ms; testClock.held = []; }", ms)
        move_the_rooms(ms)
        self.page.evaluate(RELEASE)

    def beats_read(self, count):
        self.page.wait_for_selector(f"#ticker div:first-child span:nth-child({count}).read")
        return self.page.locator("#ticker .read").count()

    def card(self, number):
        return self.page.locator(f'#mat [data-card="{number}"]')

    def tap(self, number):
        self.card(number).tap()

    def saved_record(self):
        with self.page.expect_download() as download:
            self.page.click("[data-act=save]:visible")
        return download.value.path().read_bytes()

    def screens_on_waking_after(self, ms):
        """It finds that its socket has been closed meanwhile."""
        return self.page.evaluate(
            """(ms) => {
              testClock.now += ms;
              testClock.socket.onclose();
              return [...document.querySelectorAll("body > [id]:not([hidden], dialog)")]
                .map((each) => each.id).sort();
            }""",
            ms,
        )

    def set_hidden(self, hidden):
        self.page.evaluate(
            f"Object.defineProperty(document, 'hidden', {{value: {json.dumps(hidden)},"
            " configurable: true}); document.dispatchEvent(new Event('visibilitychange'))"
        )
