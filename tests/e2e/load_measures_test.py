"""The bots' figures tell what was done to the server, to the link and to the bots themselves.

Only lower bounds are put on times, as a slow machine adds.
"""

import json
import re
import signal
import time
from pathlib import Path

from harness import Case, main

MANUAL = Path(__file__).parents[2] / "docs" / "load-report.md"
FAILURE, THRESHOLD = 1, 99


def paths_in(value, prefix=""):
    """Every field's name, with the items of a list named as the list."""
    if isinstance(value, list):
        return set().union(*(paths_in(item, prefix) for item in value))
    if isinstance(value, dict):
        return set().union(*(paths_in(item, f"{prefix}.{key}") for key, item in value.items()))
    return {prefix[1:]}


class Measures(Case):
    def start_load(self, server, count, *options):
        return self.start_bots(server, count, "--behavior", "bench",
                               "--json", self.folder / "report.json", *options)

    def report_of(self, bots, exit_code):
        self.assertEqual(bots.exit_code(), exit_code, bots.output())
        return json.loads((self.folder / "report.json").read_text(encoding="utf-8"))

    def wait_for_commands(self, bots):
        """Until a new line of progress shows that commands are being measured."""
        def count():
            return len(re.findall(r"hold .* p50 \d", bots.output()))

        before = count()
        bots.wait_for("more commands", lambda: count() > before)

    def test_a_frozen_server_shows_in_the_latency_and_fails_its_threshold(self):
        server = self.start_server("--preset", "bench")
        bots = self.start_load(server, 16, "--threshold", "latency_ms.p99<1000")
        self.wait_for_commands(bots)
        with server.frozen():
            bots.wait_for("the silence", lambda: "SERVER SILENT" in bots.output())
            time.sleep(0.5)
        self.wait_for_commands(bots)
        bots.send(signal.SIGINT)

        report = self.report_of(bots, THRESHOLD)
        self.assertTrue(report["interrupted"])
        self.assertGreater(report["latency_ms"]["p99"], 1000)
        self.assertGreater(report["snapshot_gap_ms"]["max"], 1000)
        self.assertEqual(report["thresholds"], [{
            "expression": "latency_ms.p99<1000", "value": report["latency_ms"]["p99"],
            "passed": False, "failure": report["failure"]}])
        self.assertRegex(bots.output(), r"latency_ms.p99<1000 .* FAILED")

    def test_a_server_that_freezes_just_before_the_end_does_not_pass(self):
        server = self.start_server("--preset", "bench")
        bots = self.start_load(server, 32)
        self.wait_for_commands(bots)
        with server.frozen():
            time.sleep(0.2)
            bots.send(signal.SIGINT)
            report = self.report_of(bots, FAILURE)
        self.assertGreater(report["drops"]["timeout"], 0)
        self.assertGreater(report["snapshot_gap_ms"]["max"], 2000)

    def test_starved_bots_say_that_they_were_the_bottleneck(self):
        server = self.start_server("--preset", "bench")
        bots = self.start_load(server, 8)
        self.wait_for_commands(bots)
        with bots.frozen():
            time.sleep(0.7)
        self.wait_for_commands(bots)
        bots.send(signal.SIGINT)

        report = self.report_of(bots, 0)
        self.assertTrue(report["generator"]["saturated"])
        self.assertGreater(report["generator"]["lag_ms"]["max"], 500)
        self.assertIn("GENERATOR SATURATED", bots.output())

    def test_added_lag_shows_in_the_round_trip(self):
        server = self.start_server("--preset", "bench")
        report = self.report_of(self.start_load(server, 8, "--lag", 100, "--duration", 1), 0)
        # The link lets each datagram go at the frame nearest to its time.
        self.assertGreater(report["rtt_ms"]["p50"], 80)
        self.assertGreater(report["join_ms"]["p50"], 200)

    def test_the_reports_agree_with_the_server_and_with_the_manual(self):
        name = "<script>alert('&')</script>"
        server = self.start_server("--preset", "bench", "--name", name, http=True)
        page_path = self.folder / "report.html"
        bots = self.start_load(server, 16, "--duration", 2, "--html", page_path,
                               "--metrics", f"http://{server.http_address}/metrics",
                               "--threshold", "snapshots.decode_errors==0")

        report = self.report_of(bots, 0)
        self.assertGreater(report["shots"]["fired"], 0)
        # On a machine that stalls for seconds, a bot can miss the end of a shot.
        if report["snapshot_gap_ms"]["max"] < 250 and report["server"]["failed_polls"] == 0:
            self.assertEqual(report["shots"], report["server"]["shots"])
        self.assertEqual(sum(point["bytes"]["down"] for point in report["series"]),
                         report["bytes"]["down"])
        self.assertEqual(report["targets"][0]["name"], name)

        page = page_path.read_text(encoding="utf-8")
        self.assertNotIn("<script", page)
        for title in "Players", "Command latency", "Bandwidth", "CPU":
            self.assertIn(f"<h2>{title} ", page)

        named = set(re.findall(r"`([\w.]+)`", MANUAL.read_text(encoding="utf-8")))
        words = {word for field in named for word in field.split(".")}
        for path in paths_in(report):
            # The reasons are listed with the protocol, and the raw counters are only for merging.
            own = re.sub(r"\b(refusals|drops|buckets|totals\.\w+)\.\w+$", r"\1", path)
            self.assertLessEqual(set(own.split(".")), words, f"the manual lacks {path}")


if __name__ == "__main__":
    main()
