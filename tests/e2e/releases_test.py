"""Each earlier release plays with today's programs: as the server, and as the clients."""

import contextlib
import json
import sys

from harness import Case, main
from harness.network import request
from harness.releases import ROOT, SKIPPED, VERSIONS, programs_of
from harness.window import sights

BUSY_ARENA = ("--invulnerable", "--population", 24, "--chaser-first-wave", 1,
              "--dodger-first-wave", 1)


class Releases(Case):
    @contextlib.contextmanager
    def using(self, programs):
        self.programs = programs
        try:
            yield
        finally:
            del self.programs

    def pairings(self):
        """Gives the server's programs and the clients' programs, both ways round."""
        for version in VERSIONS:
            yield programs_of(version), self.programs
            yield self.programs, programs_of(version)

    def test_bots_fight_and_every_snapshot_decodes(self):
        for servers, clients in self.pairings():
            with self.using(servers):
                server = self.start_server(*BUSY_ARENA, "--password", "sesame", http=True)
            path = self.folder / "report.json"
            with self.using(clients):
                bots = self.start_bots(server, 6, "--password", "sesame", "--duration", 4, "--lag",
                                       60, "--loss", 3, "--metrics", server.http_address,
                                       "--json", path)
            self.assertEqual(bots.exit_code(), 0, bots.output())
            report = json.loads(path.read_text())
            self.assertEqual((report["bots"]["joined"], report["bots"]["dropped"]), (6, 0))
            self.assertEqual(report["snapshots"]["decode_errors"], 0)
            self.assertGreater(report["shots"]["hit"], 0)
            if clients == self.programs:
                self.assertEqual(report["server_release"], request(server, "/status")[1]["release"])
            self.assertEqual(server.stop(), 0)

    def test_old_bots_fight_a_boss_with_the_upgrades_that_they_were_given(self):
        for version in VERSIONS:
            server = self.start_server("--preset", "campaign", "--start-wave", 10, "--invulnerable",
                                       "--first-wave", 0.1)
            path = self.folder / "report.json"
            with self.using(programs_of(version)):
                bots = self.start_bots(server, 4, "--duration", 6, "--json", path)
            self.assertEqual(bots.exit_code(), 0, bots.output())
            report = json.loads(path.read_text())
            self.assertEqual((report["bots"]["joined"], report["bots"]["dropped"]), (4, 0))
            self.assertEqual(report["snapshots"]["decode_errors"], 0)
            self.assertGreater(report["shots"]["hit"], 0)

    def test_old_bots_fight_on_a_drawn_map(self):
        for version in VERSIONS:
            server = self.start_server("--map", ROOT / "maps/icehouse.tmx", *BUSY_ARENA)
            path = self.folder / "report.json"
            with self.using(programs_of(version)):
                bots = self.start_bots(server, 4, "--duration", 4, "--json", path)
            self.assertEqual(bots.exit_code(), 0, bots.output())
            report = json.loads(path.read_text())
            self.assertEqual((report["bots"]["joined"], report["bots"]["dropped"]), (4, 0))
            self.assertGreater(report["shots"]["hit"], 0)

    def test_a_refusal_is_understood(self):
        for servers, clients in self.pairings():
            with self.using(servers):
                server = self.start_server("--password", "sesame")
            with self.using(clients):
                bots = self.start_bots(server, 1, "--password", "barley", "--duration", 1)
            self.assertEqual(bots.exit_code(), 1)
            self.assertIn("The password is wrong", bots.output())

    def test_the_admin_command_lists_and_kicks(self):
        for number, (servers, clients) in enumerate(self.pairings()):
            data = self.folder / f"data-{number}"
            with self.using(servers):
                server = self.start_server("--data-dir", data, "--admin-token", "t", http=True)
                self.seat_bots(server, 1, "--behavior", "idle")
            [player] = request(server, "/admin/players", token="t")[1]["players"]
            with self.using(clients):
                listing = self.start("arcfire-ctl", "--data-dir", data, "players")
                self.assertEqual(listing.exit_code(), 0, listing.output())
                self.assertIn(player["name"], listing.output())
                kick = self.start("arcfire-ctl", "--data-dir", data, "kick", player["name"])
                self.assertEqual(kick.exit_code(), 0, kick.output())
                for command in "ban", "bans", "unban":
                    done = self.start("arcfire-ctl", "--data-dir", data, command,
                                      *["192.0.2.1"] * (command != "bans"))
                    self.assertEqual(done.exit_code(), 0, done.output())
                    self.assertIn("192.0.2.1", done.output())
            self.assertEqual(request(server, "/admin/players", token="t")[1]["players"], [])

    def test_an_old_window_and_a_new_one_see_each_other_step_shoot_and_chat(self):
        if not (self.programs / "arcfire").exists():
            self.skipTest("the window was not built")
        for number, (servers, clients) in enumerate(self.pairings()):
            with self.using(servers):
                server = self.start_server("--preset", "classic", "--first-wave-size", 0)
                watcher = self.join(server, f"Bob{number}")
            with self.using(clients):
                player = self.join(server, f"Ada{number}")
            x, y = player.frame()["own"]["at"]
            player.tap("d")
            watcher.frame("the step", lambda frame: sights(
                frame, kind="player", player=player.number, at=[x + 1, y]))
            for button, kind in (1, "bolt"), (3, "lob"):
                player.click([x + 1, y - 5], button)
                watcher.event("shot", player=player.number, kind=kind)
            player.tap("Return")
            player.frame("the chat line", lambda frame: frame["view"]["typing"])
            player.type("hello")
            player.tap("Return")
            watcher.event("line", text="hello")
            for process in player, watcher, server:
                self.assertEqual(process.stop(), 0)


if __name__ == "__main__":
    if not all([programs_of(version) for version in VERSIONS]):
        sys.exit(SKIPPED)
    main()
