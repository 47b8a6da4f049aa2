"""A player in a browser, with a keyboard and a mouse, as a player on the desktop sees it."""

from unittest import mock

from browser import DESKTOP, BrowserCase, Device, main
from browser.case import QUIET
from browser.tab import CONTROL
from harness.releases import programs_of
from harness.window import sights

PIXEL = 1 / 16

# Notes whether the page cancelled each key and each context menu, once all have had their turn.
WATCH_EVENTS = """
    window.cancelled = {};
    for (const type of ["keydown", "contextmenu"])
        addEventListener(type, (event) => setTimeout(() => {
            cancelled[event.key || type] = event.defaultPrevented;
        }), true);
"""


class Play(BrowserCase):
    def test_a_link_joins_the_room_of_a_udp_player_and_a_bot_of_the_first_release(self):
        released = programs_of("0.1.0") or self.skipTest("there is no history to build it from")
        server = self.start_web_server(*QUIET)
        self.seat_bots(server, 1, "--behavior", "idle", "--room", "elsewhere")
        bob = self.join(server, "Bob", "--room", "den")
        with mock.patch.object(self, "programs", released):
            self.start_bots(server, 1, "--room", "den")
        ada = self.join_page(server.url, "Ada", Device(1280, 720), room="den")

        self.assertFalse(ada.evaluate("isSecureContext"))
        for client in ada, bob:
            frame = client.frame("all three", lambda frame: len(sights(frame, kind="player")) == 3)
            self.assertEqual(frame["room"]["name"], "den")
            self.assertLess({"Ada", "Bob"}, {row["name"] for row in frame["room"]["members"]})
            self.assertEqual(frame["network"]["decode_errors"], 0)
        ada.screenshot("room")

    def test_another_player_sees_a_step_both_shots_and_chat(self):
        server = self.start_web_server(*QUIET)
        bob = self.join(server, "Bob")
        ada = self.new_tab("ada")
        ada.before_each_page(WATCH_EVENTS)
        ada.open(server.url, name="Ada").wait_until_playing()

        x, y = ada.frame("a body", lambda frame: "own" in frame)["own"]["at"]
        key, step = ("a", -1) if x > 0 else ("d", 1)
        ada.tap(key)
        bob.frame("the step", lambda frame: sights(frame, player=ada.number, at=[x + step, y]))
        ada.frame("the camera at rest", lambda frame: frame["view"]["centre"] == [x + step, y])

        # The first click locks the pointer, after which a browser offers no context menu.
        for button, kind in ("right", "lob"), ("left", "bolt"):
            target = [x + 5 * step, y + 0.25]
            ada.click_pixel(*ada.pixel_of(target), button)
            shot = bob.event("shot", kind=kind, player=ada.number)
            self.assert_near(shot["at"], [x + step, y], within=1)
            aimed = [frame for frame in ada.lines("frame") if frame["controls"]["clicked"] == kind]
            self.assert_near(aimed[0]["controls"]["aim"], target, within=PIXEL)
        self.assertIs(ada.wait_until("cancelled.contextmenu"), True)

        ada.type("\nwasd is only text\n")
        bob.event("line", kind="chat", name="Ada", text="wasd is only text")
        self.assertEqual(ada.frame()["own"]["at"], [x + step, y])
        bob.tap("Return")
        bob.frame("the chat line", lambda frame: frame["view"]["typing"])
        bob.type("hello\n")
        ada.event("line", kind="chat", name="Bob", text="hello")
        ada.screenshot("chat")

    def test_the_browser_keeps_its_shortcuts_and_the_game_its_keys(self):
        tab = self.new_tab("ada")
        tab.before_each_page(WATCH_EVENTS)
        tab.open(self.start_web_server(*QUIET).url, name="Ada").wait_until_playing()

        tab.tap("F5", "F12", "F3", "Tab", "ArrowDown")
        tab.tap("r", modifiers=CONTROL)

        tab.wait_until("'r' in cancelled")
        self.assertEqual(tab.evaluate("cancelled"), {
            "F5": False, "F12": False, "r": False, "F3": True, "Tab": True, "ArrowDown": True})

    def test_sound_starts_at_the_first_click(self):
        self.start_browser("--autoplay-policy=document-user-activation-required")
        tab = self.new_tab("ada")
        tab.before_each_page("""
            const create = AudioContext.prototype.createScriptProcessor;
            AudioContext.prototype.createScriptProcessor = function (...values) {
                window.audio = this;
                const node = create.apply(this, values);
                queueMicrotask(() => node.addEventListener("audioprocess", (event) => {
                    window.heard ||= event.outputBuffer.getChannelData(0).some(Boolean);
                }));
                return node;
            };""")
        tab.open(self.start_web_server(*QUIET).url, name="Ada").wait_until_playing()
        self.assertEqual(tab.evaluate("audio.state"), "suspended")

        tab.click_pixel(100, 100)

        tab.wait_until("audio.state === 'running' && heard")

    def test_the_game_fills_the_window_at_any_size_and_ratio_and_in_full_screen(self):
        tab = self.join_page(self.start_web_server(*QUIET).url, "Ada")

        for device in Device(500, 700), Device(500, 700, 1.5), Device(1200, 400), DESKTOP:
            tab.become(device)
            tab.wait_until(f"canvas.width === {device.width * device.pixel_ratio} && "
                           f"canvas.height === {device.height * device.pixel_ratio}")
            self.assertEqual(tab.evaluate("[canvas.clientWidth, canvas.clientHeight]"),
                             [device.width, device.height])
            tab.screenshot(f"{device.width}x{device.height}x{device.pixel_ratio}")

        tab.tap("Escape")
        tab.press("pause", "full_screen")
        tab.screen("pause", full_screen=True)
        # As the browser's own Escape does, which the game never sees.
        tab.evaluate("document.exitFullscreen()")
        tab.shows("pause", full_screen=0)


if __name__ == "__main__":
    main()
