"""What each release stored still opens, and what it showed to programs is still there.

tests/fixtures has a folder for each release. A failure here means that users of that release would
break: mend the code, and never the fixture. Its server key is for these tests alone.
"""

import json
import shutil
from pathlib import Path

from harness import Case, main
from harness.network import metrics, request

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures"
RELEASES = sorted(path.parent for path in FIXTURES.glob("*/commit.txt"))
PASSWORD = "open # sesame"


def load(path):
    return json.loads(path.read_text(encoding="utf-8"))


class Compatibility(Case):
    def assert_has_fields(self, new, old, where):
        """Every field is there, with the same type. A figure with no samples is null."""
        if isinstance(old, dict):
            for name, value in old.items():
                self.assertIn(name, new, where)
                self.assert_has_fields(new[name], value, f"{where}.{name}")
        elif isinstance(old, list) and old:
            self.assert_has_fields(new[0], old[0], f"{where}[0]")
        elif old is not None and new is not None:
            self.assertIs(type(new), type(old), where)

    def serve(self, release):
        data = shutil.copytree(release / "data", self.folder / release.name)
        return self.start_server("--config", release / "server.ini", "--data-dir", data,
                                 "--admin-token", "token", http=True)

    def test_settings_key_and_bans_open(self):
        for release in RELEASES:
            server = self.serve(release)
            status = request(server, "/status")[1]
            key = load(release / "data/identity.json")["public_key"]
            self.assertEqual(status["public_key"], key)
            self.assertEqual(request(server, "/admin/bans", token="token")[1]["bans"],
                             load(release / "data/bans.json")["bans"])
            for setting in ("name", "preset", "max_players", "has_password"):
                self.assertEqual(status[setting], load(release / "status.json")[setting])
            for line in ("player_step = 0.15", "enemy_pool_policy = recycle", "queries = off"):
                self.assertIn(line, server.output())

    def test_status_metrics_and_report_keep_their_fields(self):
        for release in RELEASES:
            server = self.serve(release)
            self.assert_has_fields(request(server, "/status")[1], load(release / "status.json"),
                                   "status")
            series = (release / "metrics.txt").read_text().splitlines()
            self.assertEqual(set(series) - set(metrics(server)), set())
            report = self.folder / "report.json"
            bots = self.start_bots(server, 2, "--password", PASSWORD, "--duration", 1, "--behavior",
                                   "bench", "--metrics", server.http_address, "--json", report,
                                   "--threshold", "bots.dropped==0")
            self.assertEqual(bots.exit_code(), 0, bots.output())
            old = load(release / "report.json")
            del old["thresholds"][0]["value"]
            self.assert_has_fields(load(report), old, "report")

    def test_every_flag_is_still_there(self):
        for release in RELEASES:
            for line in (release / "flags.txt").read_text().splitlines():
                program, *flags = line.split()
                if (self.programs / program).exists():
                    helper = self.start(program, "--help")
                    self.assertEqual(helper.exit_code(), 0)
                    self.assertEqual(set(flags) - set(helper.output().split()), set(), program)

    def test_preferences_open(self):
        if not (self.programs / "arcfire").exists():
            self.skipTest("the window was not built")
        for release in RELEASES:
            path = self.preferences_path(release.name)
            path.parent.mkdir(parents=True)
            shutil.copy(release / "preferences.ini", path)
            window = self.launch(release.name)
            window.press("title", "settings")
            window.shows("settings", volume=40, shake=0, full_screen=0)
            window.press("settings", "back")
            window.press("title", "play")
            window.shows("form", name="Zoë", room="attic", address="127.0.0.1:9")
            self.assertEqual((window.stop(), window.output()), (0, ""))


if __name__ == "__main__":
    main()
