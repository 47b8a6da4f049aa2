"""How the window starts, is refused, loses its server and leaves."""

import re

from harness import Case, main

FAILURE, USAGE = 1, 2


class Starting(Case):
    def test_a_misspelt_option_gets_a_suggestion(self):
        window = self.start("arcfire", f"127.0.0.1:{self.hold_port()}", "--spectat")
        self.assert_fails(window, USAGE, cause="--spectat", remedy="--spectate")

    def test_a_bad_port_gets_the_range(self):
        window = self.start("arcfire", "127.0.0.1:70000")
        self.assert_fails(window, USAGE, cause="70000", remedy="1 to 65535")

    def test_no_display_is_said_plainly(self):
        # With an empty runtime folder, SDL finds no Wayland desktop either.
        window = self.start("arcfire", f"127.0.0.1:{self.hold_port()}",
                            environment={"XDG_RUNTIME_DIR": str(self.short_folder())})
        self.assert_fails(window, FAILURE, cause="no display", remedy="DISPLAY")

    def test_a_trace_that_cannot_be_written_is_named(self):
        path = self.folder / "missing" / "trace"
        window = self.start("arcfire", f"127.0.0.1:{self.hold_port()}", "--trace", path)
        self.assert_fails(window, FAILURE, cause="missing/trace", remedy="--trace")

    def test_an_ipv6_address_that_may_end_in_a_port_is_explained(self):
        self.assert_fails(self.start("arcfire", "::1:7777"), USAGE, cause="IPv6", remedy="brackets")

    def test_a_server_key_must_be_a_key(self):
        for key in "abc", "":
            window = self.start("arcfire", "--server-key", key)
            self.assert_fails(window, USAGE, cause="--server-key", remedy="64 hexadecimal")

    def test_an_unreachable_server_is_shown_and_printed_and_quitting_then_fails(self):
        address = f"127.0.0.1:{self.hold_port()}"
        window = self.open_window(address, "Ada")
        form = window.screen("form", focus="address")
        self.assertRegex(form["message"], "No answer.*UDP port is published")
        self.assertEqual(form["items"]["address"]["value"], address)
        window.screenshot("timeout")
        window.stop()
        self.assert_fails(window, FAILURE, cause=f"{address}.*No answer", remedy="UDP port")

    def test_with_no_audio_device_the_game_plays_silently(self):
        server = self.start_server("--invulnerable")
        for name, driver, audible in ("Ada", "dummy", True), ("Bob", "absent", False):
            window = self.join(server, name, environment={"SDL_AUDIODRIVER": driver})
            window.click(window.frame()["own"]["at"])
            window.event("shot", player=window.number)
            self.assertEqual(window.screen("playing")["sounds"] > 0, audible)
            self.assertEqual(window.stop(), 0, window.output())


class Refusals(Case):
    def test_only_the_right_password_gets_in(self):
        server = self.start_server("--password", "open sesame")
        window = self.open_window(server.address, "Eve", "--password", "open barley",
                                  "--exit-on-error")
        self.assert_fails(window, FAILURE, cause="password is wrong", remedy="Ask the host")
        self.join(server, "Ada", "--password", "open sesame")

    def test_a_failed_start_is_forgiven_once_the_player_has_played(self):
        server = self.start_server("--password", "sesame")
        window = self.open_window(server.address, "Ada")
        window.screen("form", focus="password")
        window.type("sesame\n")
        window.quick_play()
        self.assertEqual(window.stop(), 0)
        self.assertRegex(window.output(), r"\Aarcfire: .*password.*\n\Z")

    def test_only_the_pinned_key_is_trusted(self):
        server = self.start_server()
        key = server.wait_for("its key", lambda: re.search(r"\b[0-9a-f]{64}\b", server.output()))[0]
        window = self.open_window(server.address, "Eve", "--server-key", key[::-1],
                                  "--exit-on-error")
        self.assert_fails(window, FAILURE, cause="not the pinned one", remedy="Ask its host")
        self.join(server, "Ada", "--server-key", key)

    def test_a_bad_name_is_explained(self):
        window = self.open_window(self.start_server().address, "Ada", "--name", "A" * 100,
                                  "--exit-on-error")
        self.assert_fails(window, FAILURE, cause="name", remedy="48")

    def test_a_full_server_has_a_place_as_soon_as_a_window_closes(self):
        # A connection that was merely lost would hold the place for longer than the test runs.
        server = self.start_server("--max-players", 2, "--resume-seconds", 3600)
        ada, bob = self.join(server, "Ada"), self.join(server, "Bob")
        eve = self.open_window(server.address, "Eve", "--exit-on-error")
        self.assert_fails(eve, FAILURE, cause="is full", remedy="Try again")

        # SDL turns the signal into the same event as the window's close button.
        self.assertEqual((ada.stop(), ada.output()), (0, ""))
        bob.event("line", kind="left", name="Ada")
        self.join(server, "Eve")


class Outage(Case):
    def test_a_window_gets_its_place_back_after_the_server_freezes(self):
        server = self.start_server("--invulnerable", "--resume-seconds", 3600)
        ada = self.join(server, "Ada", "--room", "attic")

        with server.frozen():
            # She keeps firing at the spot where the button to leave comes up.
            ada.display.xdotool("mousemove", 640, 432, "click", "--repeat", 20, "--delay", 200, 1)
            self.assertIn("timed out", ada.screen("reconnecting", focus="leave")["message"])
            self.assertGreater(ada.frame()["attempts"], 0)
            self.assertTrue(ada.frame()["sights"], "the last scene is gone")
            ada.screenshot("reconnecting")
        room = ada.frame("the return", lambda frame: frame["phase"] == "playing")["room"]
        self.assertEqual((room["name"], room["own_number"]), ("attic", ada.number))
        self.assertEqual(ada.event("joined", nth=2)["count"], 1, "the place was not resumed")
        ada.screen("playing")

    def test_a_player_can_stop_waiting_for_a_server_that_is_lost(self):
        server = self.start_server("--invulnerable")
        ada = self.join(server, "Ada")
        with server.frozen():
            ada.press("reconnecting", "leave")
            form = ada.shows("form", name="Ada", address=server.address)
        self.assertEqual(form["message"], "")
        self.assertEqual((ada.stop(), ada.output()), (0, ""))


if __name__ == "__main__":
    main()
