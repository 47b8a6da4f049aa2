"""Bots come and go over real sockets. SOAK_SECONDS says for how long; scripts/soak sets it."""

import json
import os
import time

from harness import Case, main
from harness.network import metrics

SECONDS = float(os.environ.get("SOAK_SECONDS", 8))
SANITIZED = os.environ.get("SANITIZED") == "1"  # which holds on to freed memory
SAMPLES = 20
MIB = 1 << 20


class Soak(Case):
    def test_memory_and_files_stay_flat_and_the_pools_end_empty(self):
        # Newcomers keep these rounds from being lost, so the waves grow until the pool is full.
        # With this cap that happens during the warm-up.
        server = self.start_server("--room-size", 4, "--enemy-pool-max", 96, http=True)
        path = self.folder / "report.json"
        bots = self.start_bots(server, 128, "--behavior", "churn", "--json", path)
        samples = []
        for _ in range(SAMPLES):
            time.sleep(SECONDS / SAMPLES)
            samples.append(metrics(server))
        server.wait_for("some bots to come back",
                        lambda: metrics(server)["arcfire_joins_total"] > 128)
        self.assertEqual(bots.stop(), 0, bots.output())
        self.assertEqual(json.loads(path.read_text())["bots"]["dropped"], 0)

        warm = samples[SAMPLES // 4:]
        memory = [sample["process_resident_memory_bytes"] / MIB for sample in warm]
        files = [sample["process_open_fds"] for sample in warm]
        print(f"{samples[-1]['arcfire_joins_total']:.0f} joins in {SECONDS:.0f} s; after warm-up, "
              f"{memory[0]:.1f} MiB, then at most {max(memory):.1f}; {files[0]:.0f} files, then "
              f"at most {max(files):.0f}")
        self.assertLessEqual(max(files), files[0] + 1)  # the scrape before may still be closing
        if not SANITIZED:
            self.assertLess(max(memory), memory[0] + 1.5)
        server.wait_for("empty pools", lambda: not any(
            value for name, value in metrics(server).items() if "pool_in_use" in name))


if __name__ == "__main__":
    main()
