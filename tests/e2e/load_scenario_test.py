"""A scenario's groups on a real server, and the reports of real runs merged and compared."""

import subprocess
from pathlib import Path

from harness import Case, main
from harness.load import LoadRun
from harness.network import free_game_port, request

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"
USAGE, THRESHOLD = 2, 99

MIXED = """
[group duos]
bots = 4
party_size = 2
room_type = duo

[group far]
bots = 2
behavior = bench
transport = websocket
lag = 300
room = attic
threshold = latency_ms.p50 < 200
"""


class Scenarios(Case):
    def test_each_group_has_its_own_rooms_transport_network_and_thresholds(self):
        port = free_game_port()
        server = self.start_server("--port", port, "--web", "--admin-token", "token",
                                   "--room-types", ROOT / "room-types", http=True)
        path = self.folder / "mixed.ini"
        path.write_text(MIXED, encoding="utf-8")
        run = LoadRun(self, "mixed", server.address, "--scenario", path)
        run.wait_until(r"(?s)hold.*hold")
        rooms = request(server, "/admin/rooms", token="token")[1]["rooms"]
        rooms = {room["name"]: room for room in rooms if room["players"]}
        self.assertEqual({name: room["players"] for name, room in rooms.items()},
                         {"duos-1": 2, "duos-2": 2, "attic": 2})
        self.assertEqual((rooms["duos-1"]["room_type"], rooms["duos-1"]["state"]),
                         ("duo", "playing"))
        run.stop()

        report = run.finish(THRESHOLD)
        self.assertIn("failed for group far", report["failure"])
        self.assertEqual([(target["transport"], target["bots"]["joined"])
                          for target in report["targets"]], [("udp", 4), ("websocket", 2)])
        self.assertEqual([group["name"] for group in report["groups"]], ["duos", "far"])
        self.assertEqual(report["server_release"], request(server, "/status")[1]["release"])

    def test_two_generators_merge_and_the_result_serves_as_a_baseline(self):
        server = self.start_server("--preset", "bench")
        load = server.address, "--behavior", "bench", "--bots", 4, "--duration", 1
        runs = LoadRun(self, "near", *load), LoadRun(self, "far", *load, "--lag", 300)
        near, far = (run.finish(0) for run in runs)
        merge = LoadRun(self, "merged", "--merge", *(run.paths["json"] for run in runs))
        merged = merge.finish(0)
        self.assertEqual(merged["bots"]["joined"], 8)
        self.assertEqual(merged["latency_ms"]["count"],
                         near["latency_ms"]["count"] + far["latency_ms"]["count"])
        self.assertEqual(sum(point["bytes"]["down"] for point in merged["series"]),
                         merged["bytes"]["down"])

        report = LoadRun(self, "slower", *load, "--lag", 1000,
                         "--baseline", merge.paths["json"]).finish(THRESHOLD)
        self.assertIn("change.latency_ms.mean", report["failure"])
        self.assertIn("not comparable", " ".join(report["warnings"]))

    def test_stored_reports_merge_from_a_pipe(self):
        stored = b"".join(path.read_bytes() for path in (FIXTURES / "formats/reports").iterdir())
        done = subprocess.run([self.programs / "arcfire-bots", "--merge", "-", "--threshold",
                               "bots.joined==6", "--threshold", "latency_ms.p90{group:far}>100"],
                              input=stored, capture_output=True, timeout=60, check=False)
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_a_report_is_never_written_over_an_input(self):
        path = self.folder / "last.json"
        stored = (FIXTURES / "0.1.0/report.json").read_bytes()
        path.write_bytes(stored)
        for options in ["127.0.0.1:9", "--baseline", path], ["--merge", path]:
            bots = self.start("arcfire-bots", *options, "--json", path)
            self.assert_fails(bots, USAGE, cause="same file", remedy="its own")
            self.assertEqual(path.read_bytes(), stored)


if __name__ == "__main__":
    main()
