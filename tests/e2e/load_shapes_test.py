"""Stages, churn, several servers and the search for a capacity."""

import json
import re

from harness import Case, main

FAILURE = 1


class Shapes(Case):
    def run_bots(self, exit_code, *options):
        path = self.folder / "report.json"
        bots = self.start("arcfire-bots", "--json", path, *options)
        self.assertEqual(bots.exit_code(), exit_code, bots.output())
        return json.loads(path.read_text(encoding="utf-8"))

    def test_stages_go_up_and_down_on_two_servers_and_two_threads(self):
        east, west = (self.start_server("--name", name) for name in ("East", "West"))
        report = self.run_bots(0, f"{east.address},{west.address}", "--behavior", "idle",
                               "--threads", 2, "--warmup", 0.1,
                               "--stage", "4:0.2", "--stage", "11:0.2:0.5", "--stage", "2:0.2")

        self.assertEqual([stage["bots"]["joined"] for stage in report["stages"]], [4, 11, 2])
        self.assertEqual([(target["name"], target["bots"]["joined"])
                          for target in report["targets"]], [("East", 6), ("West", 5)])
        self.assertEqual(report["warmup"]["bots"]["joins"], 4)
        self.assertGreaterEqual(report["duration_seconds"], 1.3)
        self.assertIsNone(report["latency_ms"]["p50"])

    def test_every_bot_joins_and_leaves_when_a_thread_has_less_than_one_turn_a_slice(self):
        # Each thread has a bot in all 16 slices. Two threads have half a join for each slice, and
        # eight have half a goodbye as well.
        server = self.start_server("--preset", "bench", "--max-players", 128)
        for threads in 2, 8:
            report = self.run_bots(0, server.address, "--behavior", "idle", "--duration", 0.1,
                                   "--threads", threads, "--bots", 16 * threads)
            self.assertEqual(report["bots"]["joined"], 16 * threads)

    def test_churning_bots_come_again(self):
        server = self.start_server("--preset", "bench")
        path = self.folder / "report.json"
        bots = self.start_bots(server, 2, "--behavior", "churn", "--stay", 0.2, "--json", path)
        server.wait_for("second visits", lambda: server.output().count(" joined ") > 6)
        self.assertEqual(bots.stop(), 0, bots.output())

        report = json.loads(path.read_text(encoding="utf-8"))
        self.assertEqual(report["bots"]["joined"], 2)
        self.assertGreaterEqual(report["bots"]["joins"], 3)
        self.assertEqual(report["join_ms"]["count"], report["bots"]["joins"])

    def test_refusals_fail_a_run_unless_a_threshold_allows_them(self):
        server = self.start_server("--max-players", 3)
        options = server.address, "--bots", 5, "--behavior", "idle", "--duration", 0.1
        self.assertEqual(self.run_bots(FAILURE, *options)["refusals"]["full"], 2)
        self.run_bots(0, *options, "--threshold", "bots.refused<5")

    def test_one_absent_server_among_several_stops_the_run_and_is_named(self):
        server, absent = self.start_server(), f"127.0.0.1:{self.hold_port()}"
        report = self.run_bots(FAILURE, server.address, absent, "--bots", 50)
        self.assertEqual(report["bots"]["joined"], 1)
        self.assertEqual(report["refusals"]["unreachable"], 1)
        self.assertIn(absent, report["failure"])

    def test_a_search_finds_the_places_of_a_small_server(self):
        server = self.start_server("--max-players", 5)
        path = self.folder / "report.json"
        bots = self.start_bots(server, 8, "--find-capacity", "--behavior", "idle", "--warmup", 0,
                               "--duration", 0.2, "--threshold", "snapshots.decode_errors==0",
                               "--json", path)
        exit_code = bots.exit_code()
        report = json.loads(path.read_text(encoding="utf-8"))

        self.assertLessEqual(report["capacity"]["bots"], 5)
        # A machine too busy to run even these few bots on time must say so instead.
        if not report["generator"]["saturated"]:
            self.assertEqual(exit_code, 0, bots.output())
            self.assertEqual(report["capacity"]["fault"], "refusals")
            self.assertIn("5 bots held. At 6, 1 of 6 bots could not join", bots.output())

    def test_only_the_pinned_server_is_joined(self):
        server = self.start_server()
        key = re.search(r"public key (\w{64})", server.output())[1]
        options = server.address, "--behavior", "idle", "--duration", 0.1, "--server-key"
        self.run_bots(0, *options, key)
        self.assertEqual(self.run_bots(FAILURE, *options, "ab" * 32)["refusals"]["server_key"], 1)


if __name__ == "__main__":
    main()
