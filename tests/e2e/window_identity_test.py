"""The identity that the window keeps beside its preferences."""

import shutil
from pathlib import Path

from harness import Case, main
from harness.network import request

FIXTURE = Path(__file__).resolve().parents[1] / "fixtures" / "player-key-1.json"
FIXTURE_FINGERPRINT = "265d-732c-c182-b962"
TOKEN = "a-token-for-the-tests"


class Identity(Case):
    def serve(self, *options):
        self.server = self.start_server("--invulnerable", "--admin-token", TOKEN, *options,
                                        http=True)
        self.key = self.preferences_path("Ada").with_name("player-key.json")
        self.key.parent.mkdir(parents=True)

    def players(self):
        return request(self.server, "/admin/players", token=TOKEN)[1]["players"]

    def test_a_new_window_takes_back_the_only_place_from_one_that_has_hung(self):
        self.serve("--max-players", 1)
        window = self.join(self.server, "Ada")
        [before] = self.players()
        self.assertEqual(self.key.stat().st_mode & 0o777, 0o600)

        with window.frozen():
            self.server.wait_for("the silence", lambda: self.players()[0]["state"] == "away")
            self.join(self.server, "Ada")
            [after] = self.players()

        self.assertEqual((after["id"], after["identity"]), (before["id"], before["identity"]))

    def test_version_1_of_the_file_is_read_and_its_fingerprint_shown(self):
        self.serve()
        shutil.copy(FIXTURE, self.key)
        window = self.join(self.server, "Ada")
        ctl = self.start("arcfire-ctl", "players", "--server", self.server.http_address,
                         environment={"ARCFIRE_ADMIN_TOKEN": TOKEN})
        self.assertEqual(ctl.exit_code(), 0, ctl.output())
        self.assertIn(FIXTURE_FINGERPRINT, ctl.output())
        window.tap("Escape")
        window.screen("pause")
        window.screenshot("menu")

    def test_a_newer_file_is_left_alone_and_the_player_still_plays(self):
        self.serve()
        self.key.write_text('{"version": 2}')
        self.assertRegex(self.join(self.server, "Ada").output(), "player-key.json.*temporary")
        self.assertEqual(self.key.read_text(), '{"version": 2}')


if __name__ == "__main__":
    main()
