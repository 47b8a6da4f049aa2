"""Child processes, and waiting."""

import contextlib
import os
import signal
import subprocess
import time
from pathlib import Path

PATIENCE_SECONDS = 60
POLL_SECONDS = 0.02


def wait_for(what, probe):
    """Gives the probe's first true result."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(POLL_SECONDS)
    return result


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except (FileNotFoundError, ProcessLookupError):
        return True


def clean_environment():
    """The user's own settings and desktop must not reach a test."""
    private = ("ARCFIRE_", "AGONES_", "SDL_", "DISPLAY", "WAYLAND_", "XMODIFIERS")
    return {name: value for name, value in os.environ.items() if not name.startswith(private)}


class Process:
    """A running program, whose output goes to a file."""

    def __init__(self, command, log_path, environment=None, pass_fds=()):
        self.name = log_path.stem
        self._log_path = log_path
        with open(log_path, "wb") as log:
            self._child = subprocess.Popen(
                [str(word) for word in command],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=clean_environment() | (environment or {}),
                pass_fds=pass_fds,
            )
        self.pid = self._child.pid
        self.killed = False

    def output(self):
        return self._log_path.read_text(encoding="utf-8", errors="replace")

    def is_running(self):
        return self._child.poll() is None

    def wait_for(self, what, probe):
        """As wait_for, but fails at once, with the output, if the program ends first."""

        def probe_while_running():
            was_running = self.is_running()
            result = probe()
            if not result and not was_running:
                raise AssertionError(f"{self.name} ended before {what}:\n{self.output()}")
            return result

        return wait_for(f"{what} ({self.name})", probe_while_running)

    def send(self, number):
        self._child.send_signal(number)

    @contextlib.contextmanager
    def frozen(self):
        self._child.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._child.send_signal(signal.SIGCONT)

    def exit_code(self):
        wait_for(f"{self.name} to end", lambda: not self.is_running())
        return self._child.returncode

    def stop(self):
        """Asks it to end, and gives its exit code."""
        self._child.terminate()
        try:
            return self.exit_code()
        finally:
            self._child.kill()
            self._child.wait()
