"""Fifty kills at random moments lose no round that had been shown as recorded."""

import contextlib
import random
import re
import shutil
import sqlite3
import time

from harness import main
from harness.community import QUICK_ROUNDS, CommunityCase

KILLS = 50


class Kills(CommunityCase):
    def check_a_copy(self, shown):
        """Opening the files themselves would recover them, which is for the next server to do."""
        copy = self.folder / "copy"
        shutil.rmtree(copy, ignore_errors=True)
        shutil.copytree(self.data, copy)
        with contextlib.closing(sqlite3.connect(copy / "records.db")) as database:
            self.assertEqual(database.execute("PRAGMA integrity_check").fetchall(), [("ok",)])
            kept = dict(database.execute(
                "SELECT id, (SELECT count(*) FROM players WHERE round = id) FROM rounds"))
        self.assertEqual(shown - kept.keys(), set())
        self.assertEqual(set(kept.values()), {1})

    def test_no_round_that_was_shown_is_lost(self):
        settings = self.write("server.ini", QUICK_ROUNDS | {"room_size": 1, "max_rooms": 256})
        shown = set()
        for _ in range(KILLS):
            server = self.serve("--config", settings)
            # Each bot is alone in a room, whose round ends when it leaves.
            bots = self.start_bots(server, 40, "--behavior", "churn", "--stay", 0.2)
            server.wait_for("a round", lambda: "recorded round" in server.output())
            time.sleep(random.uniform(0, 0.2))
            shown |= {round["id"] for round in self.admin("rounds")[1]["rounds"]}
            time.sleep(random.uniform(0, 0.02))
            self.kill(server)
            self.kill(bots)
            shown |= set(map(int, re.findall(r"recorded round (\d+) ", server.output())))
            self.check_a_copy(shown)
        print(f"{len(shown)} rounds were shown as recorded")


if __name__ == "__main__":
    main()
