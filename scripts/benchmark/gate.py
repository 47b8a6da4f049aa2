"""Whether `arcfire-bots --baseline` tells a server that is 30% slower from an unchanged one."""

import json
import socket
import tempfile
from pathlib import Path

from runs import PATIENCE_SECONDS, WARMUP_SECONDS, Programs, free_port, running, status_with

RERUNS = 10


def play(programs: Programs, players: int, seconds: int, slower: bool, *options: object) -> int:
    """Gives the bots' exit code."""
    port, http_port = free_port(socket.SOCK_DGRAM), free_port(socket.SOCK_STREAM)
    preload = ["env", f"LD_PRELOAD={programs.tools.resolve()}/libslowdown.so"] if slower else []
    with running(*preload, programs.server, "--preset", "bench", "--bind", "127.0.0.1",
                 "--port", port, "--http-port", http_port, "--max-players", players,
                 quietly=True) as server:
        status_with(f"127.0.0.1:{http_port}", 0, server)
        with running(programs.bots, f"127.0.0.1:{port}", "--behavior", "bench", "--bots", players,
                     "--warmup", WARMUP_SECONDS, "--duration", seconds, "--quiet", "--no-summary",
                     "--metrics", f"127.0.0.1:{http_port}", *options) as bots:
            return bots.wait(seconds + PATIENCE_SECONDS)


def show(programs: Programs, players: int, seconds: int, slower_runs: int) -> None:
    print(f"\n{players} players for {seconds} s, against a first run; changes in percent")
    print(f"  {'server':<12}{'exit code':>10}{'relative CPU':>14}{'CPU':>8}{'latency':>9}")
    with tempfile.TemporaryDirectory() as folder:
        baseline, path = Path(folder, "baseline.json"), Path(folder, "report.json")
        play(programs, players, seconds, False, "--json", baseline)
        for slower in [False] * RERUNS + [True] * slower_runs:
            code = play(programs, players, seconds, slower, "--baseline", baseline, "--json", path)
            changes = json.loads(path.read_text(encoding="utf-8"))["baseline"]["changes"]
            print(f"  {'30% slower' if slower else 'unchanged':<12}{code:>10}"
                  f"{changes['server']['relative_cpu']['percent']:>+14.1f}"
                  f"{changes['server']['cpu_us_per_bot_second']['percent']:>+8.1f}"
                  f"{changes['latency_ms']['mean']['percent']:>+9.1f}", flush=True)
