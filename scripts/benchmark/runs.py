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
PATIENCE_SECONDS = 60


class RunFailed(Exception):
    pass


@dataclass
class Floor:
    server_us: float
    load_us: float
    delivered: float


@dataclass
class Game:
    players: int
    server_us: float
    bot_us: float
    bytes_per_player: float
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


def status_with(http: str, players: int, child: "subprocess.Popen[bytes]") -> Any:
    """Waits until the server has that many players."""
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    deadline = time.monotonic() + PATIENCE_SECONDS
    while child.poll() is None and time.monotonic() < deadline:
        with contextlib.suppress(OSError):
            with opener.open(f"http://{http}/status", timeout=5) as answer:
                status = json.load(answer)
            if status["players"] == players:
                return status
        time.sleep(0.1)
    raise RunFailed(f"the server never had {players} players; try fewer with --players")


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

    def game(self, players: int, seconds: int, rules: Sequence[str] = (),
             ramp_seconds: int = 0, server_program: Path | None = None) -> Game:
        port, http_port = free_port(socket.SOCK_DGRAM), free_port(socket.SOCK_STREAM)
        http = f"127.0.0.1:{http_port}"
        with contextlib.ExitStack() as stack:
            server = stack.enter_context(running(
                server_program or self.server,
                "--preset", "bench", "--bind", "127.0.0.1", "--port", port,
                "--http-port", http_port, "--max-players", players, "--seed", 1,
                "--log-level", "warning", *rules))
            empty = status_with(http, 0, server)
            # A second longer, so that the time measured here ends before they start to leave.
            bots = stack.enter_context(running(
                self.bots, f"127.0.0.1:{port}", "--bots", players, "--behavior", "bench",
                "--ramp", ramp_seconds,
                "--warmup", WARMUP_SECONDS, "--duration", seconds + 1, "--seed", 1,
                "--metrics", http, "--quiet", "--json", "-", quietly=True))
            status_with(http, players, bots)
            time.sleep(WARMUP_SECONDS)
            began, server_began, bots_began = time.monotonic(), cpu_us(server.pid), cpu_us(bots.pid)
            time.sleep(seconds)
            server_us, bot_us = cpu_us(server.pid) - server_began, cpu_us(bots.pid) - bots_began
            player_seconds = players * (time.monotonic() - began)
            report = json.loads(bots.communicate(timeout=PATIENCE_SECONDS)[0])
        added_bytes = report["server"]["resident_bytes"] - empty["resident_bytes"]
        return Game(players, server_us / player_seconds, bot_us / player_seconds,
                    added_bytes / players, report)
