"""A run of the bots passes only if its planned load ran and held, however it is broken.

BROKEN_RUNS and BROKEN_SEED give the random test more runs, or other ones.
"""

import contextlib
import os
import random
import signal
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

from harness import Case, main
from harness.load import LoadRun
from harness.network import free_port, request

FAILURE, USAGE, THRESHOLD = 1, 2, 99
SIGNALS = signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT


class Gate(Case):
    starting = threading.Lock()  # each server's log takes the next number

    def serve(self, *options):
        with self.starting:
            return self.start_server("--preset", "bench", "--admin-token", "token", *options,
                                     http=True)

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
            self.assertEqual((report["capacity"]["bots"], report["capacity"]["failed_at"],
                              report["exit_code"]), (8, 9, 0))

    def test_the_figures_of_a_frozen_server_or_of_another_server_pass_no_threshold(self):
        server, other = self.serve(), self.serve()
        frozen = self.load(server, "--behavior", "bench", "--metrics", server.http_address,
                           "--threshold", "server.late_ticks<40", name="frozen")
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
        self.assertNotEqual(report["exit_code"], 0)
        self.assertIn("skipped", report["thresholds"][0]["unsound"])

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
        last = self.load(server, *good)
        last.finish(0)
        astray = self.start_bots(server, 1, "--json", last.paths["json"], "--html", "/absent/a")
        self.assertEqual(astray.exit_code(), USAGE)
        self.assertIn('"exit_code": 2', last.paths["json"].read_text(encoding="utf-8"))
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

    def test_a_server_that_is_left_with_no_bot_fails_whatever_the_thresholds_allow(self):
        closing, other = self.serve(), self.serve()
        self.seat_bots(closing, 1)
        run = self.load(closing, other.address, "--behavior", "churn", "--stay", 0.2, "--bots", 4,
                        "--threshold", "bots.refused<100%")
        run.wait_until("hold")
        self.drain(closing, 600)
        run.wait_until("2 refused")
        run.send(signal.SIGINT)
        self.assertIn("no bot was left on one server", run.finish(FAILURE)["failure"])

    def test_a_threshold_in_a_variable_is_not_ignored(self):
        bots = self.start("arcfire-bots", "127.0.0.1:9", environment={"ARCFIRE_THRESHOLD": "a<1"})
        self.assert_fails(bots, USAGE, cause="ARCFIRE_THRESHOLD", remedy="--threshold")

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
    """Each run with an end lasts for 5 s or more, and is broken in its first 2."""

    TIMED = [["--bots", 6, "--duration", 5], ["--stage", "2:1", "--stage", "6:4:0.5"],
             ["--bots", 6, "--duration", 4, "--warmup", 1]]
    SEARCH = ["--find-capacity", "--bots", 20, "--warmup", 0, "--duration", 2.5]
    ENDLESS = ["--bots", 6]
    THRESHOLDS = ["latency_ms.p99<30000", "snapshots.lost<50%", "bots.refused<20%",
                  "snapshot_gap_ms.max{stage:*}<30000"]
    BREAKS = "kill", "restart", "freeze", "drain", "full", "signal", "stop", "pause", "nothing"

    def start_run(self, rng, number):
        how = self.BREAKS[number % len(self.BREAKS)]
        options = ["--port", free_port(socket.SOCK_DGRAM), *["--max-players", 4] * (how == "full")]
        server, shape = self.serve(*options), rng.choice([*self.TIMED, self.SEARCH, self.ENDLESS])
        behavior = rng.choice(["bench", "idle", "churn"])
        thresholds = rng.sample(self.THRESHOLDS[behavior == "idle":], rng.randrange(3))
        run = self.load(server, *shape, "--behavior", behavior, "--stay", 0.5,
                        "--metrics", server.http_address, name=f"{number}-{how}",
                        *(f"--threshold={threshold}" for threshold in thresholds))
        run.shape, server.options = shape, options
        return run, server, how, rng.uniform(0, 2), rng.choice(SIGNALS)

    def break_run(self, run, server, how, number):
        if how in ("kill", "restart"):
            self.kill(server)
        if how == "restart":
            self.serve(*server.options)
        elif how == "stop":
            server.send(signal.SIGTERM)
        elif how == "drain":
            self.drain(server, 0)
        elif how == "signal":
            run.send(number)
        elif how in ("freeze", "pause"):
            with (server if how == "freeze" else run).frozen():
                time.sleep(8)

    def check_run(self, run, server, how, delay, number):
        # Its reports exist from the moment that it catches signals.
        run.wait_for("its reports", lambda: run.paths["markdown"].exists()
                     and run.paths["markdown"].stat().st_size > 0)
        time.sleep(delay)
        # A server that is gone before any bot has met it has broken nothing by coming back.
        if how in ("restart", "freeze", "pause"):
            run.wait_until("hold")
        broken_at = time.time()
        self.break_run(run, server, how, number)
        if run.shape == self.ENDLESS and how != "signal":
            with contextlib.suppress(AssertionError):
                run.wait_until("hold")
            time.sleep(1)
            run.send(number)
        report = run.finish()

        # On a machine that stalls, a run can be over before it is broken, or fail by itself.
        began = datetime.strptime(report["started_at"], "%Y-%m-%dT%H:%M:%S%z").timestamp()
        is_search = run.shape == self.SEARCH
        must_fail = {"kill": True, "restart": True, "drain": True, "freeze": True,
                     "full": not is_search, "pause": not is_search,
                     "signal": run.shape != self.ENDLESS}
        if must_fail.get(how) and broken_at - began < 4.5:
            self.assertNotEqual(report["exit_code"], 0, run.output())
        if how == "nothing" and not is_search and report["silent_seconds"] == 0:
            self.assertEqual(report["exit_code"], 0, run.output())
        if how == "full" and is_search:
            self.assertLessEqual(report["capacity"]["bots"], 4)

    def test_the_exit_code_the_summary_and_every_report_agree(self):
        rng = random.Random(int(os.environ.get("BROKEN_SEED", 1)))
        at_once = 2 * len(self.BREAKS)
        count = int(os.environ.get("BROKEN_RUNS", at_once))
        with ThreadPoolExecutor(at_once) as pool:
            for first in range(0, count, at_once):
                jobs = [pool.submit(self.check_run, *self.start_run(rng, number))
                        for number in range(first, min(first + at_once, count))]
                for job in jobs:
                    job.result()
                self.doCleanups()


if __name__ == "__main__":
    main()
