"""The base of every end-to-end test."""

import contextlib
import math
import re
import shutil
import signal
import socket
import sys
import tempfile
import unittest
from pathlib import Path

from .display import Display
from .network import free_port
from .process import Process
from .window import Window

SANITIZER_REPORT = re.compile(r"ERROR: \w+Sanitizer|runtime error:")


class Case(unittest.TestCase):
    programs = Path()
    results = Path()

    def setUp(self):
        self.folder = self.results / self._testMethodName.removeprefix("test_")
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.mkdir(parents=True)

    def _log_path(self, name):
        """A log for each process, numbered if the name has been used."""
        used = len(list(self.folder.glob(f"{name}*.log")))
        return self.folder / f"{name}{used + 1 if used else ''}.log"

    def adopt(self, process):
        def stop():
            exit_code = 0 if process.killed else process.stop()
            self.assertIsNone(SANITIZER_REPORT.search(process.output()), process.output())
            self.assertGreaterEqual(exit_code, 0, f"{process.name} crashed:\n{process.output()}")

        self.addCleanup(stop)
        return process

    def enter(self, manager):
        """As `with`, until the test ends."""
        stack = contextlib.ExitStack()
        self.addCleanup(stack.close)
        return stack.enter_context(manager)

    def kill(self, process):
        """As a power cut would."""
        process.killed = True
        process.send(signal.SIGKILL)
        process.exit_code()

    def start(self, program, *options, environment=None):
        command = [self.programs / program, *options]
        environment = {"XDG_DATA_HOME": str(self.folder)} | (environment or {})
        return self.adopt(Process(command, self._log_path(program), environment))

    def start_server(self, *options, http=False, environment=None):
        """The result has an `address` for clients and, with `http`, an `http_address`. With
        --web it has a `web_address` too."""
        http_port = free_port(socket.SOCK_STREAM) if http else 0
        server = self.start("arcfire-server", "--bind", "127.0.0.1", "--port", 0, "--seed", 1,
                            "--http-port", http_port, *options, environment=environment)
        server.http_address = f"127.0.0.1:{http_port}"
        listening = re.compile(r"listening on UDP (127\.0\.0\.1:\d+)\s")
        server.address = server.wait_for("its port", lambda: listening.search(server.output()))[1]
        web = re.search(r"listening on TCP (127\.0\.0\.1:\d+)\s", server.output())
        server.web_address = web and web[1]
        return server

    def start_bots(self, server, count, *options):
        return self.start("arcfire-bots", server.address, "--bots", count, *options)

    def seat_bots(self, server, count, *options):
        """Returns once all play. The server counts a bot a moment before that."""
        bots = self.start_bots(server, count, *options)
        bots.wait_for("all to play", lambda: f" {count}/{count} bots" in bots.output())
        return bots

    def start_tool(self, tool, *options):
        """One of the tests' own programs."""
        command = [self.programs.parent / "tests" / "bin" / tool, *options]
        return self.adopt(Process(command, self._log_path(tool)))

    def start_display(self, **options):
        display = Display(self._log_path("xvfb"), **options)
        self.addCleanup(display.stop)
        return display

    def preferences_path(self, user):
        return self.folder / f"{user}-data" / "arcfire" / "preferences.ini"

    def launch(self, user, *options, display=None, environment=None):
        """A window. Each user has a folder of preferences, which lasts for the test."""
        environment = {"XDG_DATA_HOME": str(self.preferences_path(user).parents[1]),
                       **(environment or {})}
        return self.adopt(Window([self.programs / "arcfire", *options], self._log_path(user),
                                 display or self.start_display(), environment))

    def open_window(self, address, name, *options, **surroundings):
        return self.launch(name, address, "--name", name, *options, **surroundings)

    def join(self, server, name, *options, **surroundings):
        window = self.open_window(server.address, name, *options, **surroundings)
        return window.wait_until_playing()

    def short_folder(self):
        """An empty folder whose path is short, wherever the project was cloned."""
        folder = tempfile.TemporaryDirectory(dir="/tmp")
        self.addCleanup(folder.cleanup)
        return Path(folder.name)

    def hold_port(self):
        """A port of loopback on which nothing answers, and which nothing else can take."""
        holder = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self.addCleanup(holder.close)
        holder.bind(("127.0.0.1", 0))
        return holder.getsockname()[1]

    def assert_near(self, point, expected, within):
        self.assertLessEqual(math.dist(point, expected), within, f"{point} is not at {expected}")

    def assert_fails(self, process, exit_code, cause, remedy):
        """It ends by itself with one line, which matches both patterns."""
        self.assertEqual(process.exit_code(), exit_code, process.output())
        self.assertRegex(process.output(), r"\Aarcfire(-server|-bots|-ctl)?: .*\n\Z")
        self.assertRegex(process.output(), cause)
        self.assertRegex(process.output(), remedy)


def main():
    if len(sys.argv) < 3:
        sys.exit(f"usage: {sys.argv[0]} PROGRAMS_FOLDER RESULTS_FOLDER [UNITTEST OPTIONS]")
    Case.programs, Case.results = (Path(folder).resolve() for folder in sys.argv[1:3])
    unittest.main(argv=[sys.argv[0], "--verbose", *sys.argv[3:]])
