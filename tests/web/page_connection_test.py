"""What becomes of a player when the page is reloaded or hidden, or its server goes away."""

from browser import BrowserCase, main
from browser.case import QUIET, member, wait_for_member
from harness.window import sights

REFUSED = "WebSocket connection to .* failed"
# Longer than either side waits for a silent peer.
LONG_ABSENCE_MS = 11_000
# The client takes this much silence for a lost connection.
SILENCE_MS = 3_000
CONTROL_CHANNEL, STATE_CHANNEL = 0, 1

# Hands the page more messages than it may queue, with the clock stopped so that no frame is due.
PILE_UP = """
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (message) {
        window.pileUp = (channel) => {
            performance.now = () => 0;
            const data = Uint8Array.of(channel).buffer;
            for (let i = 0; i < 10000; i++)
                this.dispatchEvent(new MessageEvent("message", {data}));
            delete performance.now;
        };
        send.call(this, message);
    };
"""

SLOW_FRAMES = """
    const clear = WebGLRenderingContext.prototype.clear;
    WebGLRenderingContext.prototype.clear = function (mask) {
        for (const end = performance.now() + 60; performance.now() < end;);
        clear.call(this, mask);
    };
"""


class Connection(BrowserCase):
    def test_a_reload_resumes_the_same_place_and_score(self):
        # One enemy that keeps still, so that there is a score to keep.
        server = self.start_web_server(
            *QUIET, "--population", 1, "--enemy-health", 1, "--enemy-drops", 0,
            "--patroller-bounds", 1, "--patroller-reach", 2, "--patroller-wait", 60)
        tab = self.open_page(server.url)
        tab.screen("form", focus="name")
        tab.tap("Enter")
        tab.wait_until_playing()
        while not member(frame := tab.frame(), "Player").get("score"):
            for enemy in sights(frame, kind="patroller"):
                tab.click_pixel(*tab.pixel_towards(enemy["at"]))
        before = tab.frame("a lull", lambda frame: not sights(frame, kind="bolt"))

        tab.reload()

        tab.event("joined", count=1)
        after = tab.frame("the score", lambda frame: member(frame, "Player").get("score"))
        self.assertEqual(after["own"]["at"], before["own"]["at"])
        self.assertEqual(after["room"]["own_number"], before["room"]["own_number"])
        self.assertEqual(after["room"]["members"], before["room"]["members"])

    def test_a_copy_of_a_tab_and_another_link_do_not_take_the_place(self):
        server = self.start_web_server(*QUIET)
        first = self.join_page(server.url, "Ada")
        first.reload()
        first.event("joined", count=1)

        # A window that a page opens starts with a copy of its sessionStorage, as a duplicate does.
        first.evaluate("void open('about:blank')", gesture=True)
        [copy] = [self.new_tab("copy", target=target["targetId"])
                  for target in self.browser.call("Target.getTargets")["targetInfos"]
                  if target.get("openerId") == first.target]
        copy.open(server.url, name="Ada").wait_until_playing()
        self.assertNotEqual(copy.number, first.number)
        self.assertEqual(first.lines("lost") + first.lines("ended"), [])

        copy.open(server.url, name="Ada", room="den")
        self.assertEqual(copy.event("joined", 2)["count"], 0)
        copy.frame("the other room", lambda frame: frame["room"]["name"] == "den")

    def test_a_hidden_tab_is_away_and_stays_and_returns_to_the_present(self):
        # One chaser, which strikes Ada once a second unless she is away.
        server = self.start_web_server(
            *(option for option in QUIET if option != "--invulnerable"), "--population", 1,
            "--patroller-share", 0, "--chaser-share", 1, "--chaser-first-wave", 1,
            "--player-health", 100)
        bob = self.join(server, "Bob", "--spectate")
        ada = self.join_page(server.url, "Ada")
        ada.event("hurt", kind="player")
        ada.hold("w")

        self.new_tab("other").bring_to_front()
        hidden = ada.screen("playing", visible=False)
        [away] = sights(bob.frame("Ada away", lambda frame: sights(frame, away=True)), away=True)
        ada.frame("a long absence", lambda frame: frame["ms"] > hidden["ms"] + LONG_ABSENCE_MS)
        bots = self.seat_bots(server, 1)
        ada.event("shot")
        bots.stop()
        later = ada.screen("playing")
        for count in "frames_drawn", "sounds":
            self.assertEqual(later[count], hidden[count], count)
        self.assertEqual(ada.frame()["own"]["health"], away["health"])

        ada.bring_to_front()
        ada.screen("playing", lambda screen: screen["frames_drawn"] > later["frames_drawn"])
        back = ada.frame()
        ada.screenshot("back")
        self.assertLess(back["network"]["draw_delay_ms"], LONG_ABSENCE_MS / 4)
        self.assertEqual((back["controls"]["held"], back["controls"]["away"]), ("none", False))
        ada.frame("a blow", lambda frame: frame["own"]["health"] < away["health"])
        self.assertEqual(ada.lines("lost"), [])

    def test_a_pile_of_snapshots_is_dropped_and_a_pile_of_anything_else_reconnects(self):
        tab = self.new_tab("page")
        tab.before_each_page(PILE_UP)
        tab.open(self.start_web_server(*QUIET).url, name="Ada").wait_until_playing()

        tab.evaluate(f"pileUp({STATE_CHANNEL})")
        tab.event("snapshot", len(tab.lines("snapshot")) + 10)
        self.assertEqual(tab.lines("lost"), [])

        # Had any of these reached the game, its reason would be that they were damaged.
        tab.evaluate(f"pileUp({CONTROL_CHANNEL})")
        self.assertEqual(tab.event("lost")["reason"], "timeout")
        tab.event("joined", count=1)

    def test_constant_input_on_a_slow_device_does_not_keep_the_server_from_being_heard(self):
        tab = self.new_tab("page")
        tab.before_each_page(SLOW_FRAMES)
        tab.open(self.start_web_server(*QUIET).url, name="Ada").wait_until_playing()

        start = tab.frame()["ms"]
        while tab.lines("frame")[-1]["ms"] < start + 2 * SILENCE_MS:
            tab.mash("x")

        self.assertEqual(tab.lines("lost"), [])

    def test_after_a_restart_the_page_rejoins_its_room_by_itself(self):
        server = self.start_web_server(*QUIET)
        tab = self.join_page(server.url, "Ada", room="den")

        self.kill(server)
        screen = tab.screen("reconnecting", lambda screen: "No answer" in screen["message"])
        self.assertNotIn("UDP", screen["message"])
        tab.screenshot("reconnecting")
        server = self.start_web_server(*QUIET, "--web-port", server.web_address.split(":")[1])

        tab.event("joined", 2)
        wait_for_member(self.join(server, "Bob", "--room", "den"), "Ada", presence="playing")
        tab.screen("playing")
        tab.excuse_errors(REFUSED)

    def test_a_server_that_cannot_be_reached_is_explained_without_talk_of_udp(self):
        server = self.start_web_server(*QUIET)
        tab = self.open_page(server.url)
        tab.screen("form", focus="name")
        server.stop()

        tab.tap("Enter")

        tab.screen("connecting")
        tab.screenshot("connecting")
        message = tab.screen("form", lambda screen: screen["message"])["message"]
        self.assertRegex(message, "No answer from the server.*try again")
        self.assertNotIn("UDP", message)
        tab.screenshot("unreachable")
        tab.excuse_errors(REFUSED)


if __name__ == "__main__":
    main()
