"""The real programs on a bad link. Only lower bounds are put on times, as a slow machine adds."""

import json
import signal

from harness import Case, main


class BadNetwork(Case):
    def report_of(self, bots):
        self.assertEqual(bots.exit_code(), 0, bots.output())
        return json.loads((self.folder / "report.json").read_text(encoding="utf-8"))

    def test_lag_and_loss_are_applied_and_survived(self):
        server = self.start_server("--preset", "bench")
        report = self.report_of(self.start_bots(
            server, 16, "--behavior", "bench", "--duration", 6, "--lag", 200, "--jitter", 10,
            "--loss", 10, "--json", self.folder / "report.json"))

        self.assertEqual(report["bots"]["joined"], 16)
        self.assertEqual(report["snapshots"]["decode_errors"], 0)
        self.assertGreater(report["latency_ms"]["p50"], 200)
        self.assertGreater(report["snapshots"]["lost"], 0.05 * report["snapshots"]["received"])

    def test_frozen_bots_resume_their_places(self):
        server = self.start_server("--preset", "bench")
        # The threshold allows the freeze, which would otherwise fail the run.
        bots = self.start_bots(server, 4, "--behavior", "bench", "--commentary",
                               "--threshold", "generator.lag_ms.max>1000",
                               "--json", self.folder / "report.json")
        bots.wait_for("a kill", lambda: "kills" in bots.output())
        with bots.frozen():
            server.wait_for("the drops", lambda: server.output().count('dropped "') == 4)
        server.wait_for("the resumes", lambda: server.output().count("is back in") == 4)
        kills = bots.output().count("kills")
        bots.wait_for("more kills", lambda: bots.output().count("kills") > kills + 1)
        bots.send(signal.SIGINT)

        report = self.report_of(bots)
        self.assertEqual(report["bots"]["resumed"], 4)
        self.assertEqual(report["bots"]["dropped"], 0)


if __name__ == "__main__":
    main()
