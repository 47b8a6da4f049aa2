"""The records on disk: hostile names, backups, and databases that cannot be used."""

import contextlib
import json
import resource
import shutil
import sqlite3
import subprocess
from pathlib import Path

from harness import main, wait_for
from harness.community import QUICK_ROUNDS, CommunityCase
from harness.network import metrics

FORMATS = Path(__file__).resolve().parents[1] / "fixtures/formats"
HOSTILE = ["'); DROP TABLE rounds;--", "<script>alert(1)</script>", '"><img src=x> & %s\\']


class RecordsCase(CommunityCase):
    def serve_quickly(self, *options, **settings):
        return self.serve("--config", self.write("server.ini", QUICK_ROUNDS | settings), *options)

    def database(self):
        database = sqlite3.connect(self.data / "records.db", isolation_level=None, timeout=30)
        return self.enter(contextlib.closing(database))

    def wait_for_log(self, part):
        self.server.wait_for(part, lambda: part in self.server.output())

    def play_a_round(self, name, **how):
        chatter = self.seat(name, **how)
        self.wait_for_log("recorded round")
        chatter.leave()


class Contents(RecordsCase):
    def test_hostile_names_stay_text_everywhere(self):
        self.serve_quickly("--web", name="<b>Den</b>")
        for name in HOSTILE:
            self.seat(name, name)
        self.assertIn("control", self.dial("\x1b[2J").goodbye())
        for name in HOSTILE:
            wait_for(name, lambda: self.ask("rounds", "--player", name)["rounds"])
        page = self.get_page("/leaderboard")[1]
        self.assertIn("&lt;script&gt;alert(1)&lt;/script&gt;", page)
        self.assertNotRegex(page, "<script|<img|<b>")
        board = self.get_page("/leaderboard.json")[1]
        self.assertEqual({round["players"][0]["name"] for round in json.loads(board)["rounds"]},
                         set(HOSTILE))
        self.assertNotRegex(board, '"identity"|"room"')
        self.assertEqual(self.get_page("/leaderboard?room_type=%3Cscript%3E")[0], 404)
        self.assertEqual(self.get_page("/leaderboard?team_size=1%27--")[0], 400)

        self.database().execute("UPDATE players SET name = ?", ["\x1b]0;owned\x07\x9b2J"])
        self.assertNotRegex(self.ctl("rounds") + self.ctl("top"), "[\x1b\x07\x9b]")
        lost = 'arcfire_rounds_total{mode="survival",outcome="lost"}'
        self.assertGreater(metrics(self.server)[lost], 0)

    def test_a_private_server_has_no_public_page_unless_its_host_wants_one(self):
        self.serve_quickly("--web", password="plum")
        self.assertEqual(self.get_page("/leaderboard")[0], 404)
        self.write("server.ini", {"password": "plum", "leaderboard_page": "on"})
        self.ctl("reload")
        self.assertEqual(self.get_page("/leaderboard")[0], 200)

    def test_bots_are_marked_and_bench_rounds_are_not_kept(self):
        self.serve("--preset", "bench", "--first-wave", 0.1)
        self.assertEqual(self.start_bots(self.server, 1, "--duration", 0.5).exit_code(), 0)
        self.server.stop()
        self.serve_quickly()
        self.start_bots(self.server, 1, "--behavior", "idle")
        first = self.wait_for_rounds(1)[-1]
        self.assertEqual((first["id"], first["preset"]), (1, "survival"))
        self.assertIn('"bot-1" (bot)', self.ctl("top"))

    def test_rounds_under_other_rules_leave_the_board_and_come_back_with_them(self):
        self.serve_quickly()
        self.play_a_round("Ada")
        self.write("server.ini", QUICK_ROUNDS | {"bullet_damage": 50})
        self.ctl("reload")
        self.assertEqual(self.ask("top")["boards"], [])
        self.write("server.ini", QUICK_ROUNDS)
        self.ctl("reload")
        self.assertRegex(self.ctl("top"), r'with rules of its own\n.*\n.*"Ada"')

    def test_an_erased_player_is_nowhere_in_the_files(self):
        self.serve_quickly()
        for chatter in [self.seat("Zaphod", "Zaphod's room"), self.seat("Ada", "Zaphod's room")]:
            wait_for("a round of both", lambda: self.ask("top", "--team-size", 2)["boards"])
            chatter.leave()
        self.seat("zaphod", key="another")
        wait_for("a namesake", lambda: '"zaphod"' in self.ctl("rounds"))
        self.ctl("kick", "3")
        self.assertRegex(self.ctl("erase", "Zaphod", code=1), "Zaphod(.|\n)*several players")
        identity = self.ask("players", "--left")["left"][-1]["identity"]
        self.ctl("erase", identity)
        self.assertRegex(self.ctl("top", "--team-size", 2), r'\(erased\), "Ada"|"Ada", \(erased\)')
        for path in self.data.glob("records.db*"):
            for trace in b"Zaphod", identity.encode():
                self.assertNotIn(trace, path.read_bytes(), path)

    def test_a_round_under_way_does_not_bring_an_erased_player_back(self):
        self.serve_quickly()
        self.play_a_round("Zaphod")
        self.server.stop()
        self.serve("--first-wave", 0.1)
        zaphod, _ = self.seat("Zaphod"), self.seat("Ada")
        wait_for("a wave", lambda: self.ask("rooms")["rooms"][0]["wave"] > 0)
        zaphod.leave()
        self.ctl("erase", "Zaphod")
        self.assertEqual(self.server.stop(), 0)
        self.assertCountEqual(self.database().execute("SELECT name FROM players").fetchall(),
                              [("Ada",), (None,)])

    def test_old_rounds_go_when_the_host_limits_their_age(self):
        self.serve_quickly()
        self.seat("Ada")
        self.wait_for_rounds(2)
        self.database().execute("UPDATE rounds SET ended = ended - 86400 * (4 - 2 * (id > 1))")
        self.write("server.ini", QUICK_ROUNDS | {"keep_rounds_days": 3})
        self.ctl("reload")
        wait_for("the first to go", lambda: self.wait_for_rounds(1)[-1]["id"] == 2)
        self.assertEqual(self.database().execute("SELECT min(round) FROM players").fetchone(), (2,))


class Backups(RecordsCase):
    def test_a_backup_of_a_running_server_makes_the_same_server_elsewhere(self):
        self.serve_quickly()
        self.play_a_round("Ada")
        self.ctl("promote", "Ada")
        key, backup = self.ask("status")["public_key"], self.folder / "saved.backup"
        self.ctl("backup", backup)
        self.assertEqual(backup.stat().st_mode & 0o777, 0o600)
        self.assertIn("is there already", self.ctl("backup", backup, code=1))
        self.server.stop()
        self.data = self.folder / "elsewhere"
        self.ctl("restore", backup)
        self.serve_quickly()
        self.assertEqual(self.ask("status")["public_key"], key)
        self.assertIn('"Ada"', self.ctl("top"))
        self.seat("Ada").hear("You are a moderator")

    def test_a_backup_goes_out_and_comes_in_through_the_standard_streams(self):
        self.serve_quickly()
        self.ctl("ban", "192.0.2.1")
        ctl = [self.programs / "arcfire-ctl", "--data-dir", self.data]
        backup = subprocess.run([*ctl, "backup", "-"], capture_output=True, check=True,
                                timeout=60).stdout
        self.assertTrue(backup.startswith(b"SQLite format 3"))
        self.ctl("unban", "192.0.2.1")
        subprocess.run([*ctl, "restore", "-"], input=backup, capture_output=True, check=True,
                       timeout=60)
        self.assertIn("192.0.2.1", self.ctl("bans"))
        self.assertEqual([path.name[:8] for path in (self.data / "backups").iterdir()],
                         ["replaced"])

    def test_a_restore_that_fails_half_way_is_undone(self):
        self.serve_quickly()
        self.ctl("ban", "192.0.2.1")
        key = (self.data / "identity.json").read_bytes()
        self.server.stop()
        (self.data / "mutes.json").mkdir()
        self.assertIn("nothing has changed",
                      self.ctl("restore", FORMATS / "version-1.backup", code=1))
        self.assertEqual((self.data / "identity.json").read_bytes(), key)
        self.assertIn("192.0.2.1", (self.data / "bans.json").read_text())
        self.assertEqual(list((self.data / "backups").iterdir()), [])

    def test_a_file_that_is_not_a_whole_backup_changes_nothing(self):
        self.serve_quickly()
        self.play_a_round("Ada")
        whole = Path(self.ask("backup")["path"]).read_bytes()
        for content in [b"", b"hello", whole[:len(whole) // 2],
                        (self.data / "records.db").read_bytes()]:
            (self.data / "backups/bad.backup").write_bytes(content)
            self.assertIn("not a whole backup", self.ctl("restore", "bad.backup", code=1))
        self.assertEqual(self.admin("restore", {"file": "../records.db"})[0], 400)
        self.assertIn('"Ada"', self.ctl("top"))

    def test_the_fixtures_of_the_records_the_audit_log_and_a_backup_open(self):
        shutil.copytree(FORMATS / "records", self.data)
        self.serve_quickly()
        self.assertRegex(self.ctl("top"), r'2 players.*\n.*\n +1 +1 +lost .*"Ada", "bot-1" \(bot\)')
        self.assertRegex(self.ctl("audit"), r'host: mute "Ada" .*; reason: caps')
        self.assertIn("another key", self.ctl("restore", FORMATS / "version-1.backup"))
        self.assertRegex(self.ctl("mutes"), "Ada .* caps")


class Trouble(RecordsCase):
    def test_a_damaged_foreign_or_newer_database_is_left_as_it_is(self):
        whole = (FORMATS / "records/records.db").read_bytes()
        other = self.folder / "other.db"
        with contextlib.closing(sqlite3.connect(other)) as database:
            database.execute("CREATE TABLE recipes (name)")
        self.data.mkdir()
        for content in [b"not a database " * 99, whole[:-4096] + b"\xff" * 4096, whole[:9000],
                        other.read_bytes(), whole[:63] + b"\2" + whole[64:]]:
            (self.data / "records.db").write_bytes(content)
            self.serve_quickly()
            ada = self.seat("Ada")
            self.wait_for_log("was not recorded")
            self.assertTrue(ada.is_running())
            self.assertEqual(self.server.stop(), 0)
            self.assertEqual((self.data / "records.db").read_bytes(), content)

    def test_a_restore_sets_a_damaged_database_aside_and_recording_goes_on(self):
        self.write("data/records.db", "not a database " * 99)
        self.serve_quickly()
        self.assertIn("restore a backup", self.ctl("top", code=1))
        self.assertIn("Warning: cannot use", self.ctl("backup", self.folder / "partial.backup"))
        aside = self.ask("restore", FORMATS / "version-1.backup")["set_aside"]
        self.assertIn("not a database", (self.data / "backups" / aside / "records.db").read_text())
        self.play_a_round("Bob")
        self.assertIn("has no rounds", self.ctl("restore", self.folder / "partial.backup"))

    def test_a_database_that_is_overwritten_under_the_server_is_left_as_it_is(self):
        for content in [b"", b"not a database " * 999]:
            self.serve_quickly()
            self.play_a_round("Ada")
            self.server.wait_for("the room to close", lambda: not self.ask("players")["players"])
            (self.data / "records.db").write_bytes(content)
            self.seat("Bob")
            self.wait_for_log("was not recorded")
            self.assertEqual(self.server.stop(), 0)
            self.serve_quickly()
            self.wait_for_log("emptied or overwritten")
            self.assertEqual(self.server.stop(), 0)
            self.assertEqual((self.data / "records.db").read_bytes(), content)
            self.assertGreater((self.data / "records.db-wal").stat().st_size, 0)
            shutil.rmtree(self.data)

    def test_a_locked_database_costs_a_warning_and_recording_goes_on_after(self):
        self.serve_quickly()
        database = self.database()
        database.execute("BEGIN EXCLUSIVE")
        ada = self.seat("Ada")
        self.wait_for_log("close any other program")
        ada.say("still here")
        ada.hear("still here")
        self.assertGreater(metrics(self.server)["arcfire_unrecorded_rounds_total"], 0)
        database.execute("ROLLBACK")
        self.wait_for_rounds(1)

    def test_a_full_disk_costs_a_warning_and_recording_goes_on_after(self):
        self.serve_quickly()
        self.play_a_round("Ada")
        unlimited = resource.prlimit(self.server.pid, resource.RLIMIT_FSIZE)
        full = (self.data / "records.db-wal").stat().st_size
        resource.prlimit(self.server.pid, resource.RLIMIT_FSIZE, (full, unlimited[1]))
        for room in range(4):
            self.seat("Bob", f"room {room}", key="")
        self.wait_for_log("was not recorded")
        resource.prlimit(self.server.pid, resource.RLIMIT_FSIZE, unlimited)
        self.wait_for_rounds(len(self.wait_for_rounds(1)) + 1)
        self.assertEqual(self.database().execute("PRAGMA integrity_check").fetchall(), [("ok",)])


if __name__ == "__main__":
    main()
