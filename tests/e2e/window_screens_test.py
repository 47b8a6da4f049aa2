"""From the title through the form into a game, and out again by the pause menu."""

import re

from harness import Case, main
from harness.window import LEFT

QUIET = ["--preset", "classic", "--first-wave-size", 0, "--invulnerable"]


class Joining(Case):
    def test_the_keyboard_alone_joins_and_a_refusal_keeps_what_was_typed(self):
        server = self.start_server(*QUIET, "--password", "open sesame")
        ada = self.launch("Ada")
        ada.screen("title")
        ada.screenshot("title")
        ada.open_form()
        ada.screenshot("form")
        ada.type(f"Ada\t{server.address}\tattic\topen barley\n")

        form = ada.screen("form", lambda form: form["message"], focus="password")
        self.assertIn("password is wrong", form["message"])
        ada.shows("form", name="Ada", address=server.address, room="attic", password=True)
        ada.screenshot("refused")
        ada.type("open sesame\n")
        room = ada.wait_until_playing().frame()["room"]
        self.assertEqual((room["name"], room["members"][0]["name"]), ("attic", "Ada"))

        self.assertEqual((ada.stop(), ada.output()), (0, ""))
        for path in self.folder / "Ada.jsonl", self.preferences_path("Ada"):
            self.assertNotRegex(path.read_text(encoding="utf-8"), "sesame|barley")

    def test_the_mouse_and_the_clipboard_join_as_a_spectator(self):
        server = self.start_server(*QUIET)
        eve = self.launch("Eve")
        eve.press("title", "play")
        for item, text in ("name", "Zoë 민준"), ("address", server.address):
            eve.display.copy(text + "\n")
            eve.press("form", item)
            eve.tap("ctrl+a", "ctrl+v")
            eve.shows("form", **{item: text})
        eve.press("form", "spectate")
        eve.shows("form", spectate=1)
        eve.screenshot("pasted")
        eve.press("form", "join")

        [member] = eve.quick_play().frame()["room"]["members"]
        self.assertEqual((member["name"], member["presence"]), ("Zoë 민준", "spectating"))

    def test_addresses_are_taken_as_people_type_them(self):
        server = self.start_server(*QUIET)
        port = server.address.split(":")[1]
        ada = self.launch("Ada")
        ada.open_form()
        ada.tap("Tab")
        for typed, message in [("wss://localhost", "TLS.*browser"), ("::1:7777", "IPv6.*brackets"),
                               ("localhost:99999", "1 to 65535")]:
            ada.type(typed + "\n")
            ada.shows("form", address=typed)
            ada.screen("form", lambda form: re.search(message, form["message"]), focus="address")
        ada.screenshot("bad-address")

        for typed in f"  {server.address} ", f"localhost:{port}", f"udp://{server.address}":
            ada.type(typed + "\n")
            form = ada.quick_play().leave_server()
        recent = [item["value"] for item in form["items"].values() if "server" in item]
        self.assertEqual(recent, [f"udp://{server.address}", f"localhost:{port}", server.address])
        ada.screenshot("recent")

        ada.press("form", "server_2")
        ada.shows("form", address=f"localhost:{port}")
        ada.tap("Return")
        ada.quick_play()

    def test_connecting_can_be_cancelled_and_every_screen_has_a_way_back(self):
        address = f"127.0.0.1:{self.hold_port()}"
        ada = self.launch("Ada")
        ada.open_form()
        ada.type(f"\t{address}\n")
        ada.screen("connecting", focus="cancel")
        ada.screenshot("connecting")
        ada.tap("Escape")
        self.assertEqual(ada.shows("form", address=address)["message"], "")

        ada.tap("Escape")
        ada.press("title", "settings")
        ada.screen("settings")
        ada.screenshot("settings")
        ada.press("settings", "back")
        ada.press("title", "quit")
        self.assertEqual((ada.exit_code(), ada.output()), (0, ""))


class Pausing(Case):
    def test_the_menu_takes_the_controls_while_the_game_goes_on(self):
        server = self.start_server("--invulnerable")
        ada = self.join(server, "Ada")
        ada.display.xdotool("keydown", "d", "mousedown", LEFT)
        ada.frame("a walk", lambda frame: frame["controls"]["firing"] == "bolt")
        ada.pause()
        controls = ada.frame()["controls"]
        self.assertEqual((controls["held"], controls["firing"]), ("none", "none"))
        ada.display.xdotool("keyup", "d", "mouseup", LEFT)
        ada.event("snapshot", nth=len(ada.lines("snapshot")) + 5)
        ada.screenshot("pause")

        paused_at = len(ada.lines("frame"))
        ada.press("pause", "resume")
        ada.screen("playing")
        ada.frame()
        clicks = {frame["controls"]["clicked"] for frame in ada.lines("frame")[paused_at:]}
        self.assertEqual(clicks, {"none"}, "the click on Resume fired")

        ada.pause()
        ada.tap("Up")
        ada.screen("pause", focus="quit")
        ada.tap("Return")
        self.assertEqual((ada.exit_code(), ada.output()), (0, ""))


class Pacing(Case):
    def assert_paced(self, window, visible):
        """Gives the frames drawn in 20 turns of the loop. A slow machine only makes them longer."""
        first = window.screen("playing", visible=visible)
        last = window.screen("playing", lambda line: line["updates"] >= first["updates"] + 20)
        seconds = (last["ms"] - first["ms"]) / 1000
        # Twice the 30 that it is asked for; a loop that spun would make thousands.
        self.assertLess(last["updates"] - first["updates"], 60 * seconds)
        return last["frames_drawn"] - first["frames_drawn"]

    def test_the_loop_rests_without_vsync_and_draws_nothing_while_minimised(self):
        display = self.start_display()
        display.start_window_manager()
        server = self.start_server(*QUIET)
        ada = self.join(server, "Ada", display=display, environment={"SDL_RENDER_VSYNC": "0"})
        self.assertGreaterEqual(self.assert_paced(ada, visible=True), 20)

        handle = display.xdotool("search", "--sync", "--onlyvisible", "--name", "^Arcfire$")
        display.xdotool("windowminimize", handle)
        self.assertEqual(self.assert_paced(ada, visible=False), 0)
        # F3 goes on measuring, so it will not take this time for one long frame.
        with server.frozen():
            ada.frame("the silence", lambda frame: "nothing heard" in frame["verdict"])
        display.xdotool("windowactivate", handle)
        self.assertGreaterEqual(self.assert_paced(ada, visible=True), 20)


if __name__ == "__main__":
    main()
