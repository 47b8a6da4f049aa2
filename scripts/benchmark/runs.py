"""One run of the game or of a baseline, on loopback."""

import contextlib
import json
import os
import socket
import subprocess
import time
import urllib.request
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

WARMUP_SECONDS = 3
SKEW_SECONDS = 3
PATIENCE_SECONDS = 60


class RunFailed(Exception):
    pass


@dataclass
class Floor:
    server_us: float
    load_us: float
    delivered: float


@dataclass
class Setup:
    """One server and its bots."""
    players: int
    options: Sequence[str] = ()
    ramp_seconds: int = 0
    program: Path | None = None  # the server, if not this tree's
    web: bool = False  # the server has --web
    websocket: bool = False  # and the bots use it
    behavior: str = "bench"
    bot_options: Sequence[str] = ()


@dataclass
class Game:
    players: int
    server_us: float
    bot_us: float
    bytes_per_player: float
    sent_bytes: float  # per player and second, with those that were then lost
    sent_snapshots: float
    report: dict[str, Any]

    def figure(self, field: str) -> float:
        value: Any = self.report
        for key in field.split("."):
            value = value[key]
        return float(value)


def cpu_us(pid: int) -> float:
    """Of all its threads, in the kernel and out of it."""
    tasks = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1000


def free_port(kind: int) -> int:
    with socket.socket(socket.AF_INET, kind) as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


@contextlib.contextmanager
def running(*command: object, quietly: bool = False) -> Iterator["subprocess.Popen[bytes]"]:
    environment = {name: value for name, value in os.environ.items()
                   if not name.startswith(("ARCFIRE_", "AGONES_"))}
    with subprocess.Popen([str(word) for word in command], stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL if quietly else None, env=environment) as child:
        try:
            yield child
        finally:
            child.terminate()


def fetch(http: str, path: str) -> bytes:
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with opener.open(f"http://{http}{path}", timeout=5) as answer:
        return bytes(answer.read())


def status_with(http: str, players: int, child: "subprocess.Popen[bytes]") -> Any:
    """Waits until the server has that many players."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while child.poll() is None and time.monotonic() < deadline:
        with contextlib.suppress(OSError):
            status = json.loads(fetch(http, "/status"))
            if status["players"] == players:
                return status
        time.sleep(0.1)
    raise RunFailed(f"the server never had {players} players; try fewer with --players")


@dataclass
class Running:
    players: int
    http: str
    server: "subprocess.Popen[bytes]"
    bots: "subprocess.Popen[bytes]"
    empty_bytes: int

    def totals(self) -> list[float]:
        """Each one's CPU, and what the server has sent."""
        lines = fetch(self.http, "/metrics").decode().splitlines()
        sent = [sum(float(line.split()[-1]) for line in lines if line.startswith(name))
                for name in ('arcfire_network_bytes_total{direction="out"}',
                             "arcfire_snapshots_total")]
        return [cpu_us(self.server.pid), cpu_us(self.bots.pid), *sent]

    def finish(self, before: list[float], after: list[float], seconds: float) -> Game:
        report = json.loads(self.bots.communicate(timeout=PATIENCE_SECONDS)[0])
        added_bytes = report["server"]["resident_bytes"] - self.empty_bytes
        server_us, bot_us, sent_bytes, snapshots = (
            (end - start) / self.players / seconds for start, end in zip(before, after))
        return Game(self.players, server_us, bot_us, added_bytes / self.players, sent_bytes,
                    snapshots, report)


class Programs:
    def __init__(self, build: Path) -> None:
        self.server = build / "bin" / "arcfire-server"
        self.bots = build / "bin" / "arcfire-bots"
        self.tools = build / "tests" / "bin"

    def show(self, tool: str) -> None:
        print(flush=True)
        subprocess.run([self.tools / tool], check=True)

    def floor(self, mode: str, players: int, seconds: int) -> Floor:
        result = json.loads(subprocess.check_output(
            [self.tools / "floor", mode, str(players), str(seconds)]))
        return Floor(result["cpu_us_per_player_second"], result["load_cpu_us_per_player_second"],
                     min(result["delivered_up"], result["delivered_down"]))

    def _start(self, stack: contextlib.ExitStack, setup: Setup, seconds: int) -> Running:
        port, http_port = free_port(socket.SOCK_DGRAM), free_port(socket.SOCK_STREAM)
        web_port = free_port(socket.SOCK_STREAM)
        while web_port == http_port:
            web_port = free_port(socket.SOCK_STREAM)
        http = f"127.0.0.1:{http_port}"
        address = f"ws://127.0.0.1:{web_port}" if setup.websocket else f"127.0.0.1:{port}"
        web = ["--web", "--web-port", web_port] if setup.web else []
        server = stack.enter_context(running(
            setup.program or self.server,
            "--preset", "bench", "--bind", "127.0.0.1", "--port", port,
            "--http-port", http_port, "--max-players", setup.players, "--seed", 1,
            "--log-level", "warning", *web, *setup.options))
        empty = status_with(http, 0, server)
        # A second longer, so that the time measured here ends before they start to leave.
        bots = stack.enter_context(running(
            self.bots, address, "--bots", setup.players,
            "--behavior", setup.behavior, "--ramp", setup.ramp_seconds,
            "--warmup", WARMUP_SECONDS, "--duration", seconds + 1, "--seed", 1,
            "--metrics", http, "--quiet", "--json", "-", *setup.bot_options, quietly=True))
        return Running(setup.players, http, server, bots, empty["resident_bytes"])

    def games(self, setups: Sequence[Setup], seconds: int) -> list[Game]:
        """They run at the same time, and are measured over the same seconds."""
        with contextlib.ExitStack() as stack:
            # Each must also outlast the wait for the others to fill.
            runs = [self._start(stack, setup, seconds + SKEW_SECONDS * (len(setups) - 1))
                    for setup in setups]
            for run in runs:
                status_with(run.http, run.players, run.bots)
            time.sleep(WARMUP_SECONDS)
            began, before = time.monotonic(), [run.totals() for run in runs]
            time.sleep(seconds)
            elapsed, after = time.monotonic() - began, [run.totals() for run in runs]
            games = [run.finish(start, end, elapsed)
                     for run, start, end in zip(runs, before, after)]
        return games

    def game(self, setup: Setup, seconds: int) -> Game:
        return self.games([setup], seconds)[0]
