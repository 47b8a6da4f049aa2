"""The admin API, and arcfire-ctl on top of it."""

import json
import signal

from harness import Case, main
from harness.network import request

TOKEN = "a-token-for-the-tests"
ROUTES = {"players": None, "bans": None, "kick": {"player": 1}, "ban": {"player": 1},
          "unban": {"address": "203.0.113.9"}, "say": {"text": "hello"}, "drain": {},
          **dict.fromkeys(["rooms", "mutes", "allowed", "moderators", "audit", "rounds", "top"]),
          **dict.fromkeys(["reload", "mute", "unmute", "allow", "disallow", "promote", "demote",
                           "erase", "backup", "restore"], {})}


class Tokens(Case):
    def test_each_route_refuses_a_missing_or_wrong_token(self):
        routes = list(ROUTES.items())
        for first in range(0, len(routes), 8):  # within one address's allowance of guesses
            self.check_refusals(routes[first:first + 8])

    def check_refusals(self, routes):
        server = self.start_server("--admin-token", TOKEN, http=True)
        bots = self.seat_bots(server, 1, "--behavior", "idle")
        for route, body in routes:
            for token in None, TOKEN[:-1], TOKEN + "x":
                self.assertEqual(request(server, f"/admin/{route}", body, token)[0], 401, route)
        self.assertEqual(request(server, "/readyz")[0], 200)
        self.assertEqual(bots.stop(), 0, bots.output())
        self.assertNotIn(TOKEN[:-1], server.output())

    def test_guesses_are_limited(self):
        server = self.start_server("--admin-token", TOKEN, http=True)
        server.wait_for("a refusal", lambda: request(server, "/admin/bans", token="x")[0] == 429)

    def test_the_api_is_off_without_a_token(self):
        server = self.start_server(http=True)
        for route, body in ROUTES.items():
            for token in None, "", TOKEN:
                self.assertEqual(request(server, f"/admin/{route}", body, token)[0], 403, route)

    def test_a_bad_body_is_refused_with_its_fault(self):
        server = self.start_server("--admin-token", TOKEN, http=True)
        for route, body, fault in [
            ("say", "[1]", "not a JSON object"), ("say", b'{"text": "\xff"}', "not a JSON object"),
            ("say", {"text": "a\x1b[2J"}, "control"), ("say", {"text": "x" * 241}, "240 bytes"),
            ("say", {"text": "hi", "rooom": "den"}, "rooom"), ("kick", {}, "player"),
            ("ban", {}, "either"), ("ban", {"address": "10.1"}, "address"),
            ("drain", {"seconds": -1}, "from 0"), ("drain", {"seconds": "9"}, "integer"),
        ]:
            status, answer = request(server, f"/admin/{route}", body, TOKEN)
            self.assertEqual(status, 400, body)
            self.assertIn(fault, answer["error"])


class Ctl(Case):
    def serve(self, *options):
        return self.start_server("--data-dir", self.folder / "data", "--admin-token", TOKEN,
                                 *options, http=True)

    def ctl(self, *words, code=0):
        """As in the server's container, it is told only where the data is."""
        ctl = self.start("arcfire-ctl", *words,
                         environment={"ARCFIRE_DATA_DIR": str(self.folder / "data")})
        self.assertEqual(ctl.exit_code(), code, ctl.output())
        return ctl.output()

    def test_status_players_say_and_kick(self):
        server = self.serve("--name", "The den")
        bots = self.start_bots(server, 1, "--name", "Ada L", "--room", "den", "--commentary")
        bots.wait_for("it to play", lambda: "Ada L-1" in bots.output())
        self.assertRegex(self.ctl("status"), r"name +The den\n(.|\n)*players +1 of 256")
        self.assertEqual(self.ctl("health"), "healthy\n")
        self.assertRegex(self.ctl("players"), r"\n +1 +127.0.0.1 +playing .* - +den +Ada L-1\n")
        self.assertEqual(json.loads(self.ctl("players", "--json"))["players"][0]["id"], 1)

        self.assertEqual(self.ctl("say", "back", "in five"), "Shown in 1 room.\n")
        self.assertIn("no room has that name", self.ctl("say", "x", "--room", "attic", code=1))
        self.assertIn("no player has", self.ctl("kick", 2, code=1))
        self.assertEqual(self.ctl("kick", "ada", "l-1", "--reason", "rude"), "Kicked Ada L-1.\n")
        self.assertEqual(bots.exit_code(), 1)
        self.assertIn("removed you from the game. Reason: rude", bots.output())

    def test_a_shared_address_warns_first_and_a_ban_outlasts_a_kill(self):
        server = self.serve()
        key = request(server, "/status")[1]["public_key"]
        bots = self.seat_bots(server, 2, "--behavior", "idle")
        self.assertRegex(self.ctl("ban", 1, code=1), r"bot-2\n.*2 players share 127.0.0.1.*--force")
        self.assertEqual(request(server, "/status")[1]["players"], 2)
        self.assertIn("removed 2 players", self.ctl("ban", 1, "--force", "--reason", "spam"))
        self.assertEqual(bots.exit_code(), 1)

        self.kill(server)
        leftover = self.folder / "data" / "bans.json.tmp-AbC123"
        leftover.write_text('{"version": 1, "bans": [{"addr')
        server = self.serve()
        self.assertFalse(leftover.exists())
        self.assertEqual(request(server, "/status")[1]["public_key"], key)
        self.assertRegex(self.ctl("bans"), r"127.0.0.1 .* spam")
        self.assert_fails(self.start_bots(server, 1), 1, cause="banned", remedy="host")

        self.ctl("unban", "127.0.0.1")
        self.assertEqual(self.start_bots(server, 1, "--duration", 0.1).exit_code(), 0)
        self.assertIn("not banned", self.ctl("unban", "127.0.0.1", code=1))

    def test_drain_refuses_newcomers_and_ends_at_its_deadline(self):
        server = self.serve("--preset", "bench")
        self.seat_bots(server, 1, "--behavior", "idle")
        self.ctl("drain", "--seconds", 300)
        self.assertLessEqual(json.loads(self.ctl("drain", "--json"))["seconds"], 300)
        self.assertEqual(request(server, "/readyz")[0], 503)
        self.assertEqual(request(server, "/healthz")[0], 200)
        self.assert_fails(self.start_bots(server, 1), 1, cause="closing", remedy="no new players")
        self.ctl("drain", "--seconds", 0)
        self.assertEqual(server.exit_code(), 0, server.output())

    def test_an_empty_server_drains_at_once_by_command_or_by_signal(self):
        server = self.serve()
        self.assertIn("Draining", self.ctl("drain"))
        self.assertEqual(server.exit_code(), 0, server.output())
        server = self.serve()
        server.send(signal.SIGUSR1)
        self.assertEqual(server.exit_code(), 0, server.output())

    def test_a_hang_up_stops_the_server_politely(self):
        inherited = signal.signal(signal.SIGHUP, signal.SIG_DFL)
        self.addCleanup(signal.signal, signal.SIGHUP, inherited)
        server = self.serve()
        server.send(signal.SIGHUP)
        self.assertEqual(server.exit_code(), 0, server.output())

    def test_a_guesser_cannot_lock_the_host_out(self):
        server = self.serve()
        for _ in range(40):
            request(server, "/admin/bans", token="x")
        for _ in range(3):
            request(server, "/admin/bans", token="x")
            self.ctl("bans")

    def test_a_wrong_data_folder_does_not_reach_another_server(self):
        said = self.ctl("health", "--data-dir", self.folder, code=1)
        self.assertIn("no server is running in", said)

    def test_health_follows_a_server_with_or_without_http(self):
        for http in True, False:
            server = self.start_server("--data-dir", self.folder / "data", http=http)
            self.assertEqual(self.ctl("health"), "healthy\n")
            with server.frozen():
                self.assertRegex(self.ctl("health", code=1), "no answer|does not answer")
            server.stop()

    def test_bad_usage_is_named_before_anything_is_sent(self):
        self.serve()
        self.assertIn("status, health", self.ctl("stauts", code=2))
        self.assertIn("kick takes a player", self.ctl("kick", code=2))
        self.assertIn("kick does not take --room", self.ctl("kick", 1, "--room", "den", code=2))


if __name__ == "__main__":
    main()
