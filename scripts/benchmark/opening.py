"""How long one room waits while the largest rooms open and close as fast as the server allows."""

import json
import socket
from pathlib import Path
from typing import NamedTuple

from runs import PATIENCE_SECONDS, free_port, running, status_with

# With one player in each room, every join opens a room and every leave closes one.
LARGEST = ["--arena-width", "512", "--arena-height", "512", "--arena-walls", "25",
           "--arena-crates", "15", "--room-size", "1", "--max-rooms", "256"]
CHURNING_BOTS = 64


class Result(NamedTuple):
    rooms_per_second: float
    longest_gap_ms: float


def play(server: Path, bots: Path, seconds: int, churns: bool) -> Result:
    port, http_port = free_port(socket.SOCK_DGRAM), free_port(socket.SOCK_STREAM)
    common = [bots, f"127.0.0.1:{port}", "--duration", seconds, "--json", "-"]
    with running(server, "--bind", "127.0.0.1", "--port", port, "--http-port", http_port, *LARGEST,
                 quietly=True) as host:
        status_with(f"127.0.0.1:{http_port}", 0, host)
        with running(*common, "--bots", 1, "--behavior", "bench", quietly=True) as steady:
            status_with(f"127.0.0.1:{http_port}", 1, host)
            rate = 0.0
            if churns:
                with running(*common, "--bots", CHURNING_BOTS, "--behavior", "churn", "--stay", 0.1,
                             quietly=True) as churning:
                    churned = json.loads(churning.communicate(timeout=PATIENCE_SECONDS)[0])
                    rate = churned["bots"]["joins"] / churned["elapsed_seconds"]
            report = json.loads(steady.communicate(timeout=PATIENCE_SECONDS)[0])
            return Result(rate, report["snapshot_gap_ms"]["max"])
