"""A run of the bots passes only if its planned load ran and held, however it is broken.

BROKEN_RUNS and BROKEN_SEED give the random test more runs, or other ones.
"""

import os
import random
import signal
import time
from concurrent.futures import ThreadPoolExecutor

from harness import Case, main
from harness.load import LoadRun
from harness.network import request

FAILURE, USAGE, THRESHOLD = 1, 2, 99
SIGNALS = signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT


class Gate(Case):
    def serve(self, *options):
        return self.start_server("--preset", "bench", "--admin-token", "token", *options, http=True)

    def load(self, server, *options, name="report"):
        return LoadRun(self, name, server.address, *options)

    def drain(self, server, seconds):
        self.assertEqual(request(server, "/admin/drain", {"seconds": seconds}, "token")[0], 200)


class FalsePasses(Gate):
    def test_a_server_that_is_killed_fails_a_search_and_is_blamed_before_the_latency(self):
        server = self.serve()
        search = self.load(server, "--behavior", "bench", "--find-capacity", "--bots", 64,
                           "--warmup", 0, "--duration", 1, "--threshold", "rtt_ms.count>=0",
                           name="search")
        timed = self.load(server, "--behavior", "bench", "--bots", 4,
                          "--threshold", "latency_ms.max<1000", name="timed")
        timed.wait_until(r"hold .* p50 \d")
        search.wait_until("16 bots (held|did not)")
        self.kill(server)
        self.assertIn("stopped answering", search.finish(FAILURE)["failure"])
        timed.send(signal.SIGINT)
        self.assertRegex(timed.finish(THRESHOLD)["failure"],
                         f"^.*(stopped answering|dropped from {server.address}).*latency_ms")

    def test_a_signal_cuts_short_any_run_that_has_an_end_of_its_own(self):
        server = self.serve()
        shapes = {"timed": ["--duration", 600], "staged": ["--stage", "1:0.1", "--stage", "1:600"],
                  "warming": ["--warmup", 600], "search": ["--find-capacity"], "endless": []}
        runs = {name: self.load(server, "--threshold", "bots.dropped==0", *options, name=name)
                for name, options in shapes.items()}
        for run in runs.values():
            run.wait_until(r"\d:\d\d (hold|warmup)")
            run.send(signal.SIGTERM)
        for name, run in runs.items():
            report = run.finish(0 if name == "endless" else FAILURE)
            self.assertEqual((report["interrupted"], report["cut_short"]),
                             (True, name != "endless"))

    def test_a_drain_that_empties_a_churn_run_cuts_it_short(self):
        server = self.serve()
        run = self.load(server, "--behavior", "churn", "--stay", 0.3, "--bots", 4,
                        "--duration", 60, "--threshold", "bots.refused<100")
        # Someone must stay, or the server would end as soon as it was empty.
        self.seat_bots(server, 1)
        run.wait_until("hold")
        self.drain(server, 600)
        report = run.finish(FAILURE)
        self.assertTrue(report["cut_short"])
        self.assertRegex(report["failure"], "no bot was left after .* closing")

    def test_a_threshold_that_allows_refusals_does_not_raise_the_capacity(self):
        report = self.load(self.serve("--max-players", 8), "--behavior", "idle", "--find-capacity",
                           "--bots", 64, "--warmup", 0, "--duration", 0.1,
                           "--threshold", "bots.refused<1000").finish()
        self.assertLessEqual(report["capacity"]["bots"], 8)
        # A machine too busy to run even these few bots on time must say so instead.
        if not report["generator"]["saturated"]:
            self.assertEqual((report["capacity"]["bots"], report["capacity"]["failed_at"]), (8, 9))

    def test_the_figures_of_a_frozen_server_or_of_another_server_pass_no_threshold(self):
        server, other = self.serve(), self.serve()
        frozen = self.load(server, "--behavior", "bench", "--metrics", server.http_address,
                           "--threshold", "server.late_ticks==0", name="frozen")
        astray = self.load(server, "--behavior", "bench", "--metrics", other.http_address,
                           "--threshold", "server.tick_ms.max<5000", name="astray")
        frozen.wait_until(r"hold .* tick \d")
        astray.wait_until(r"hold .* tick \d")
        astray.send(signal.SIGINT)
        self.assertIn("not a server that the bots played on", astray.finish(THRESHOLD)["failure"])
        with server.frozen():
            frozen.wait_until("SERVER SILENT")
        frozen.wait_until(r"(?s)SERVER SILENT.* tick \d[^S]*\n")
        frozen.send(signal.SIGINT)
        report = frozen.finish()
        self.assertGreater(report["server"]["skipped_ticks"], 0)
        self.assertFalse(report["thresholds"][0]["passed"])

    def test_no_failure_leaves_the_last_runs_pass_in_place(self):
        server = self.serve()
        good = "--behavior", "idle", "--duration", 0.1
        for exit_code, *options in [(FAILURE, "--metrics", f"127.0.0.1:{self.hold_port()}"),
                                    (FAILURE, "--password", "x", "--server-key", "ab" * 32),
                                    (USAGE, "--threshold", "speed>9"), (USAGE, "--no-such-flag"),
                                    (USAGE, "--baseline", self.folder / "absent.json"),
                                    (USAGE, "--behavior", "bench")]:
            self.load(server, *good).finish(0)
            self.assertTrue(self.load(server, *good, *options).finish(exit_code)["cut_short"])
        self.load(server, *good).finish(0)
        killed = self.load(server, "--duration", 600)
        killed.wait_until("hold")
        self.kill(killed)
        self.assertIn("has not finished", killed.read_reports()["failure"])

    def test_a_report_that_cannot_be_written_fails_the_others_too(self):
        path = self.folder / "report.md"
        bots = self.start_bots(self.serve(), 1, "--duration", 0.1, "--markdown", path,
                               "--junit", "/dev/full")
        self.assertEqual(bots.exit_code(), FAILURE)
        self.assertRegex(bots.output(), r"\nFailed\.\narcfire-bots: cannot write /dev/full")
        self.assertIn("Failed: load test", path.read_text(encoding="utf-8"))

    def test_a_threshold_on_one_reason_allows_those_refusals(self):
        report = self.load(self.serve("--max-players", 3), "--behavior", "idle", "--bots", 5,
                           "--duration", 0.1, "--threshold", "refusals.full<=5").finish(0)
        self.assertIn("without 2 of its 5 bots", report["warnings"][0])

    def test_an_abort_threshold_ends_the_run(self):
        report = self.load(self.serve(), "--behavior", "bench", "--lag", 200, "--duration", 600,
                           "--abort-delay", 0.5,
                           "--abort-threshold", "latency_ms.p50<100").finish(THRESHOLD)
        self.assertRegex(report["failure"], r"^the run was aborted after \d+ s, because the thresh")


class BrokenAtRandom(Gate):
    SHAPES = [["--bots", 6, "--duration", 3],
              ["--stage", "2:1", "--stage", "6:2:0.5"],
              ["--bots", 6, "--duration", 3, "--warmup", 1],
              ["--find-capacity", "--bots", 20, "--warmup", 0, "--duration", 2],
              ["--bots", 6]]
    BREAKS = "kill", "freeze", "drain", "full", "signal", "stop", "pause"

    def start_run(self, rng, number):
        how = self.BREAKS[number % len(self.BREAKS)]
        server, shape = self.serve(*["--max-players", 4] * (how == "full")), rng.choice(self.SHAPES)
        thresholds = rng.sample(["latency_ms.p99<5000", "server.late_ticks<900", "bots.refused<9",
                                 "snapshot_gap_ms.max{stage:*}<9000"], rng.randrange(3))
        run = self.load(server, *shape, "--behavior", rng.choice(["bench", "idle", "churn"]),
                        "--stay", 1, "--metrics", server.http_address, name=f"{number}-{how}",
                        *(f"--threshold={threshold}" for threshold in thresholds))
        return run, server, how, shape, rng.uniform(0, 2.5), rng.choice(SIGNALS)

    def break_run(self, run, server, how, shape, delay, number):
        # Its reports exist from the moment that it catches signals.
        run.wait_for("its reports", lambda: run.paths["markdown"].exists()
                     and run.paths["markdown"].stat().st_size > 0)
        began = time.monotonic()
        time.sleep(delay)
        if how == "kill":
            self.kill(server)
        elif how == "stop":
            server.send(signal.SIGTERM)
        elif how == "drain":
            self.drain(server, 0)
        elif how == "signal":
            run.send(number)
        elif how in ("freeze", "pause"):
            with (server if how == "freeze" else run).frozen():
                time.sleep(1.5)
        # On a machine that stalls, the run may have been over by then.
        in_time = time.monotonic() - began < 2.9
        is_endless = shape == self.SHAPES[-1]
        if is_endless and how != "signal":
            time.sleep(1)
            run.send(number)
        report = run.finish()
        # A server that is asked to stop lets its players finish.
        must_fail = how in ("kill", "drain") or (how == "signal" and not is_endless)
        if must_fail and in_time:
            self.assertNotEqual(report["exit_code"], 0, run.output())
        if how == "full" and "--find-capacity" in shape:
            self.assertLessEqual(report["capacity"]["bots"], 4)

    def test_the_exit_code_the_summary_and_every_report_agree(self):
        rng = random.Random(int(os.environ.get("BROKEN_SEED", 1)))
        count = int(os.environ.get("BROKEN_RUNS", 14))
        with ThreadPoolExecutor(14) as pool:
            for first in range(0, count, 14):
                jobs = [pool.submit(self.break_run, *self.start_run(rng, number))
                        for number in range(first, min(first + 14, count))]
                for job in jobs:
                    job.result()
                self.doCleanups()


if __name__ == "__main__":
    main()
