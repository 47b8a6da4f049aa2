"""What the bots refuse before a run starts, and where their words and reports go."""

import contextlib
import json
import os
import pty
import resource
import socket
import subprocess

from harness import Case, main
from harness.network import free_port
from harness.process import PATIENCE_SECONDS, clean_environment

FAILURE, USAGE = 1, 2


class BadInput(Case):
    def start_alone(self, *options):
        return self.start("arcfire-bots", f"127.0.0.1:{self.hold_port()}", *options)

    def test_an_unknown_threshold_is_refused_with_the_known_names(self):
        bots = self.start_alone("--threshold", "latency_ms.q98<100")
        self.assert_fails(bots, USAGE, cause="latency_ms.q98", remedy="p95, p99")

    def test_an_unwritable_report_is_refused_and_the_other_is_left_alone(self):
        old, new = self.folder / "old.json", self.folder / "new.json"
        old.write_text("last week's", encoding="utf-8")
        for path in old, new:
            bots = self.start_alone("--json", path, "--html", self.folder / "absent" / "a.html")
            self.assert_fails(bots, USAGE, cause="cannot write .*a.html", remedy="--html")
        self.assertEqual(old.read_text(encoding="utf-8"), "last week's")
        self.assertFalse(new.exists())

    def test_two_reports_cannot_share_a_file(self):
        bots = self.start_alone("--json", self.folder / "a", "--html", f"{self.folder}/./a")
        self.assert_fails(bots, USAGE, cause="same file", remedy="its own")

    def test_a_metrics_address_that_does_not_answer_is_named(self):
        with socket.socket() as closed:
            closed.bind(("127.0.0.1", 0))
            address = f"127.0.0.1:{closed.getsockname()[1]}"
            bots = self.start_alone("--metrics", address)
            self.assert_fails(bots, FAILURE, cause=f"no answer.*{address}", remedy="--http-port")

    def test_a_server_that_starts_a_moment_later_is_waited_for(self):
        port, http_port = free_port(socket.SOCK_DGRAM), free_port(socket.SOCK_STREAM)
        report = self.folder / "report.json"
        bots = self.start("arcfire-bots", f"127.0.0.1:{port}", "--duration", 0.1,
                          "--metrics", f"127.0.0.1:{http_port}", "--json", report)
        bots.wait_for("its start", report.exists)
        self.start_server("--port", port, "--http-port", http_port)
        self.assertEqual(bots.exit_code(), 0, bots.output())


class Surroundings(Case):
    def command(self, *options):
        return [str(word) for word in (self.programs / "arcfire-bots", self.start_server().address,
                                       "--behavior", "idle", *options)]

    def run_to_end(self, command, **how):
        how = {"stdout": subprocess.PIPE, "env": clean_environment()} | how
        done = subprocess.run(command, stderr=subprocess.PIPE, timeout=PATIENCE_SECONDS,
                              check=False, encoding="utf-8", **how)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done

    def test_a_low_limit_on_open_files_is_raised(self):
        hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        done = self.run_to_end(
            self.command("--bots", 60, "--duration", 0.1),
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (32, hard)))
        self.assertIn("60 of 60 joined", done.stdout)

    def test_json_on_standard_output_moves_the_plain_words_aside(self):
        done = self.run_to_end(self.command("--duration", 1.1, "--json", "-"))
        self.assertEqual(json.loads(done.stdout)["version"], 1)
        self.assertRegex(done.stderr, r"\d:\d\d hold +1/1 bots")
        self.assertNotIn("\033", done.stderr)

    def test_a_report_goes_through_a_link_and_is_appended_to_redirected_output(self):
        link, page, log = (self.folder / name for name in ("latest.html", "a.html", "all.txt"))
        link.symlink_to(page)
        log.write_text("earlier\n", encoding="utf-8")
        with open(log, "a", encoding="utf-8") as output:
            self.run_to_end(self.command("--duration", 0.1, "--json", "/dev/stdout",
                                         "--html", link), stdout=output)
        earlier, report = log.read_text(encoding="utf-8").split("\n", 1)
        self.assertEqual((earlier, json.loads(report)["version"]), ("earlier", 1))
        self.assertEqual(link.readlink(), page)
        self.assertIn("<html", page.read_text(encoding="utf-8"))

    def test_a_reader_that_has_gone_does_not_cost_the_report(self):
        path = self.folder / "report.json"
        path.write_text("x" * 100000, encoding="utf-8")
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        self.run_to_end(self.command("--duration", 0.1, "--json", path), stdout=writer)
        self.assertEqual(json.loads(path.read_text(encoding="utf-8"))["bots"]["joined"], 1)

    def test_a_terminal_gets_a_display_that_is_erased_at_the_end(self):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        with open(terminal, "wb") as out:
            self.run_to_end(self.command("--duration", 1.1), stdout=out,
                            env=clean_environment() | {"TERM": "xterm"})
        shown = b""
        # Linux ends a terminal's output with an error.
        with contextlib.suppress(OSError):
            while more := os.read(screen, 4096):
                shown += more
        self.assertRegex(shown.decode(), r"(?s)1 of 1 playing.*\033\[5A\033\[J.*1 of 1 joined")


if __name__ == "__main__":
    main()
