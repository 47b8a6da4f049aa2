"""64 bots play on a server with a memory cap while each kind of flood leans on it in turn.

The short form checks that nobody is dropped and that memory stays put. With FLOOD_SECONDS set, as
scripts/soak does, it runs longer and also holds the server to its rates.
"""

import json
import os
import resource
import time

from harness import Case, main
from harness.network import metrics

TIMED = "FLOOD_SECONDS" in os.environ
SECONDS = float(os.environ.get("FLOOD_SECONDS", 2))
SANITIZED = os.environ.get("SANITIZED") == "1"  # which holds on to freed memory
BOTS = 64
MIB = 1 << 20

# The counter that shows each flood to have reached the server.
FLOODS = {
    "junk": "arcfire_ignored_datagrams_total",
    "connects": "arcfire_displaced_connections_total",
    "fragments": "arcfire_ignored_datagrams_total",
    "deaf": "arcfire_joins_total",
    "chat": 'arcfire_disconnects_total{reason="flood"}',
}


class Floods(Case):
    def join_seconds(self, server):
        began = time.monotonic()
        newcomer = self.start_bots(server, 1, "--behavior", "idle", "--duration", 0.001)
        self.assertEqual(newcomer.exit_code(), 0, newcomer.output())
        return time.monotonic() - began

    def run_flood(self, server, kind):
        path = self.folder / f"{kind}.json"
        bots = self.seat_bots(server, BOTS, "--behavior", "bench", "--json", path)
        before = metrics(server)
        flood = self.start_tool("flood", kind, server.address.split(":")[1], SECONDS)
        server.wait_for(kind, lambda: metrics(server)[FLOODS[kind]] > before[FLOODS[kind]])
        joined = max(self.join_seconds(server) for _ in range(10 if TIMED else 1))
        self.assertEqual(flood.exit_code(), 0, flood.output())
        after = metrics(server)
        self.assertEqual(bots.stop(), 0, bots.output())

        report = json.loads(path.read_text())
        rate = report["snapshots"]["per_bot_second"]
        memory = [each["process_resident_memory_bytes"] / MIB for each in (before, after)]
        print(f"{kind}: {int(flood.output()) / SECONDS:.0f} a second; {rate:.1f} snapshots a "
              f"second; joined in {joined:.2f} s; {memory[0]:.1f} MiB, then {memory[1]:.1f}")
        self.assertEqual(report["bots"]["dropped"], 0)
        if not SANITIZED:
            self.assertLess(memory[1] - memory[0], 1)
        if TIMED:
            self.assertGreaterEqual(rate, 29)
            self.assertLess(joined, 2)
        server.wait_for("all to leave", lambda: metrics(server)["arcfire_players"] == 0)

    def test_no_flood_drops_a_player_or_grows_the_server(self):
        server = self.start_server("--preset", "bench", "--max-players", 96, "--resume-seconds", 1,
                                   http=True)
        if not SANITIZED:
            resource.prlimit(server.pid, resource.RLIMIT_DATA, (64 * MIB, 64 * MIB))
        for kind in FLOODS:
            self.run_flood(server, kind)


if __name__ == "__main__":
    main()
