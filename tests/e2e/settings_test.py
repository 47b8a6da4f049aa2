"""Reloads, room types, --check-config, and settings that do not mean what was meant."""

import json
import shutil
from pathlib import Path

from harness import main
from harness.community import TOKEN, CommunityCase
from harness.network import request

TOP = Path(__file__).resolve().parents[2]


class SettingsCase(CommunityCase):
    def check(self, *options, code=0, environment=None):
        server = self.start("arcfire-server", "--check-config", *options, environment=environment)
        self.assertEqual(server.exit_code(), code, server.output())
        return server.output()


class Checks(SettingsCase):
    def test_saved_output_follows_its_preset_and_cannot_lose_its_password(self):
        saved = self.check("--preset", "classic", "--password", "plum", "--player-health", 7)
        path = self.write("saved.ini", saved.replace("preset = classic", "preset = campaign"))
        self.assertRegex(self.check("--config", path, code=2), r"password is \(hidden\)")
        again = self.check("--config", path, environment={"ARCFIRE_PASSWORD": "plum"})
        for line in "# enemy_health = 27 ", "# arena_walls = 7 ", "# room_size = 8 ":
            self.assertIn("\n" + line, again)
        self.assertIn("\nplayer_health = 7 ", again)

    def test_the_saved_output_of_release_0_1_0_warns_of_its_lost_password(self):
        path = self.write("old.ini", "name = Den\n# password = (hidden)  # from a flag\n")
        self.assertIn("old.ini:2: there is no password", self.check("--config", path))
        self.assertNotIn("Z warning", self.check("--config", path, "--password", "plum"))

    def test_whatever_in_the_data_folder_would_stop_the_start_fails_the_check(self):
        for name in "bans.json", "mutes.json", "moderators.json", "identity.json":
            shutil.rmtree(self.data, ignore_errors=True)
            self.write(f"data/{name}", '{"version": 1, ')
            self.assertIn(name, self.check("--data-dir", self.data, code=1))
            self.assertEqual([path.name for path in self.data.iterdir()], [name])
        self.assertIn("cannot make", self.check("--data-dir", self.folder / "no/such", code=1))

    def test_a_heading_that_looks_like_a_room_is_said_to_apply_to_all(self):
        for heading in "room.hard", "Room Hard", "rooms:easy", "hard":
            path = self.write("server.ini",
                              f"[server]\nname = Den\n[{heading}]\nenemy_health = 9\n")
            self.assertIn(f"server.ini:3: [{heading}] is only a heading",
                          self.check("--config", path))
        self.assertNotIn("Z warning", self.check("--config", TOP / "packaging/server.ini"))

    def test_quotes_that_an_env_file_kept_are_pointed_out(self):
        for name, value, fault in [("PASSWORD", '"plum"', "quote marks around it"),
                                   ("PASSWORD", '""', "is two quote marks"),
                                   ("PASSWORD", "plum ", "ends with a space"),
                                   ("ADMIN_TOKEN", "'0123456789abcdef'", "quote marks around it"),
                                   ("NAME", '"Den" # ours', "quote marks around it")]:
            said = self.check(environment={f"ARCFIRE_{name}": value})
            self.assertRegex(said, f"warning the value of ARCFIRE_{name} .*{fault}.*--env-file")
            self.assertNotIn("plum", said)
        self.assertIn("quote marks", self.check(environment={"ARCFIRE_PORT": '"7"'}, code=2))
        self.assertNotIn("Z warning", self.check(environment={"ARCFIRE_PASSWORD": 'it\'s "fine"'}))


class RoomTypes(SettingsCase):
    def test_the_shipped_types_and_the_fixture_load_without_a_warning(self):
        self.assertNotIn("Z warning", self.check("--room-types", TOP / "room-types"))
        self.assertIn('\n#   pit is "The pit", campaign for 3, with a password, always open\n',
                      self.check("--room-types", TOP / "tests/fixtures/formats/room-types"))
        self.serve("--room-types", TOP / "tests/fixtures/formats/room-types")
        self.assertEqual(self.ask("rooms")["room_types"][1],
                         {"name": "pit", "title": "The pit", "preset": "campaign", "size": 3,
                          "has_password": True, "always_open": True, "maps": []})

    def test_a_file_means_the_same_however_it_was_saved(self):
        text = "Title: Zoë's den\r\n\r\n[Room]\r\nSize = 3\r\nAlways-Open = YES\r\n"
        (self.folder / "types").mkdir()
        for name, encoding in ("a.ini", "utf-8-sig"), ("B.INI", "utf-16"), ("c.ini.txt", "utf-8"):
            (self.folder / "types" / name).write_bytes(text.encode(encoding))
        self.write("types/._a.ini", "\0\5")
        self.serve("--room-types", self.folder / "types")
        self.assertEqual(sorted((room["name"], room["title"], room["max_players"])
                                for room in self.ask("rooms")["rooms"]),
                         [("B", "Zoë's den", 3), ("a", "Zoë's den", 3)])
        self.assertRegex(self.server.output(), r"warning ignoring \S+c\.ini\.txt")

    def test_a_bad_type_is_named_with_its_cause(self):
        for name, text, cause in [("a.ini", "sise = 4", r"a.ini:1: .*did you mean size\?"),
                                  ("a.ini", "preset = campaign\nsize = 40", "at most 32"),
                                  ("a.ini", "name = Den", "a room type takes title, "),
                                  ("a.ini", "version = 2", "upgrade the program"),
                                  ("room-1.ini", "", "keeps that name"),
                                  ("x" * 29 + ".ini", "", "longer than 28")]:
            path = self.write(f"types/{name}", text)
            self.assertRegex(self.check("--room-types", path.parent, code=2), cause)
            path.unlink()
        self.assertIn("cannot list", self.check("--room-types", self.folder / "none", code=2))


class Running(SettingsCase):
    def test_a_reload_needs_no_admin_token_and_can_set_one(self):
        path = self.write("server.ini", {"password": "old"})
        self.server = self.start_server("--data-dir", self.data, "--config", path, http=True)
        ada = self.seat("Ada", password="old")
        self.assertEqual(self.ctl("reload"), "Nothing has changed.\n")
        self.assertIn("admin API is off", self.ctl("players", code=1))
        self.assertEqual(self.admin("reload", {})[0], 403)
        self.write("server.ini", {"password": "plum", "admin_token": TOKEN, "max_players": 999})
        changes = self.ask("reload")
        self.assertEqual([change["setting"] for change in changes["changed"]],
                         ["password", "admin_token"])
        self.assertEqual([change["setting"] for change in changes["needs_restart"]],
                         ["max_players"])
        self.assertNotIn("plum", json.dumps(changes) + self.server.output() + self.ctl("audit"))
        self.assertIn("password is wrong", self.dial("Bob", password="old").goodbye())
        self.seat("Bob", password="plum")
        self.assertTrue(ada.is_running())
        self.assertEqual(len(self.ask("reload")["needs_restart"]), 1)

    def test_a_new_type_whose_name_a_room_has_taken_is_said_to_wait(self):
        self.serve("--room-types", self.write("types/duo.ini", {}).parent)
        squatter = self.seat("Ada", "VIP")
        self.write("types/vip.ini", {"always_open": "on", "password": "plum"})
        self.assertRegex(self.ctl("reload"), 'the room type vip is added\n'
                                             'Warning: players already have a room called "vip"')
        self.assertIn("not open until the other room", self.ctl("rooms"))
        squatter.leave()
        self.server.wait_for("the room to close", lambda: "always open" in self.ctl("rooms"))
        self.assertIn("needs a password", self.dial("Bob", "vip").goodbye())

    def test_a_copy_of_the_data_folder_does_not_reach_the_live_server(self):
        self.serve()
        copy = shutil.copytree(self.data, self.folder / "copy")
        for command in ["status"], ["drain"], ["ban", "192.0.2.1"], ["reload"]:
            self.assertIn("is a copy", self.ctl(*command, "--data-dir", copy, code=1))
        (copy / "running.json").unlink()
        ctl = self.start("arcfire-ctl", "drain", environment={
            "ARCFIRE_DATA_DIR": str(copy), "ARCFIRE_ADMIN_TOKEN": TOKEN,
            "ARCFIRE_HTTP_PORT": self.server.http_address.rpartition(":")[2]})
        self.assert_fails(ctl, 1, cause="no server is running", remedy="--data-dir")
        self.assertEqual(self.ask("status")["state"], "serving")

    def test_a_drain_can_be_cancelled_and_one_that_times_out_says_so(self):
        self.serve("--invulnerable", "--first-wave", 0.1)
        ada = self.seat("Ada")
        self.assertIn("not draining", self.ctl("drain", "--cancel", code=1))
        self.ctl("drain", "--for", "5m")
        self.assertIn("closing", self.dial("Bob").goodbye())
        self.ctl("drain", "--cancel")
        ada.hear("staying open")
        self.assertEqual(request(self.server, "/readyz")[0], 200)
        self.seat("Bob")
        self.ctl("drain", "--seconds", 0)
        self.assertEqual(self.server.exit_code(), 0)
        self.assertIn("drain's time is up, which cut short 1 round", self.server.output())
        self.assertNotIn("every room has closed", self.server.output())
        self.serve()
        self.assertEqual(self.wait_for_rounds(1)[0]["outcome"], "stopped")


if __name__ == "__main__":
    main()
