"""How long a leaderboard takes with many rounds recorded, and what a flood does to the ticks."""

import contextlib
import http.client
import json
import socket
import sqlite3
import statistics
import tempfile
import threading
import time
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from runs import RunFailed, free_port, running, status_with

TOKEN = "a-token-for-the-benchmark"
PLAYERS, FLOODERS, ANSWERS = 200, 8, 60

# Nine rounds in ten are on the board that is asked for, each with four players.
FILL = """
WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {rounds})
INSERT INTO rounds (id, uid, started, ended, room, room_type, preset, mode, difficulty, map,
                    changed_rules, board, team_size, size_class, outcome, won, wave, score, seconds)
SELECT n, hex(randomblob(8)), 1790000000 + n, 1790000600 + n, 'room-1', 'survival', 'survival',
       'survival', 'normal', '', 0, '/survival/0/normal/0/', 4, iif(n % 10, 4, n % 7 + 1), 'lost',
       0, abs(random()) % 40, abs(random()) % 90000, 600 FROM numbers;
INSERT INTO players (round, place, name, identity, bot, last_wave, score, kills, downs)
SELECT id, column1, 'Player ' || (id * column1 % 5000), NULL, 0, wave, score / 4, 50, 3
FROM rounds CROSS JOIN (VALUES (1), (2), (3), (4));
"""


class Result(NamedTuple):
    page_ms: list[float]
    admin_ms: list[float]
    calm_late_ticks: int
    flooded_late_ticks: int
    flood_statuses: Counter[int]
    megabytes: float


def get(port: int, path: str, source: str = "127.0.0.1") -> tuple[int, bytes]:
    connection = http.client.HTTPConnection("127.0.0.1", port, 10, (source, 0))
    with contextlib.closing(connection):
        connection.request("GET", path, headers={"Authorization": f"Bearer {TOKEN}"})
        answer = connection.getresponse()
        return answer.status, answer.read()


def time_answers(port: int, path: str) -> list[float]:
    times = []
    for _ in range(ANSWERS):
        began = time.monotonic()
        status, body = get(port, path)
        times.append((time.monotonic() - began) * 1000)
        if status != 200 or b"Player " not in body:
            raise RunFailed(f"{path} answered {status} with no rounds")
    return times


def flood(web_port: int, http_port: int, seconds: int) -> Counter[int]:
    """Each flooder has a loopback address, and so an allowance, of its own. One uses the admin API,
    which has no limit."""
    statuses: list[int] = []
    ends = time.monotonic() + seconds

    def keep_asking(port: int, path: str, source: str) -> None:
        while time.monotonic() < ends:
            statuses.append(get(port, path, source)[0])

    asks = [(web_port, "/leaderboard?team_size=4", f"127.0.1.{n + 1}") for n in range(FLOODERS)]
    threads = [threading.Thread(target=keep_asking, args=ask)
               for ask in [*asks, (http_port, "/admin/top", "127.0.0.1")]]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    return Counter(statuses)


def late_ticks(http_port: int) -> int:
    return int(json.loads(get(http_port, "/status")[1])["late_ticks"])


def play(server: Path, bots: Path, rounds: int, seconds: int) -> Result:
    port, http_port, web_port = (free_port(kind) for kind in (socket.SOCK_DGRAM, socket.SOCK_STREAM,
                                                              socket.SOCK_STREAM))
    with tempfile.TemporaryDirectory() as folder:
        command = [server, "--bind", "127.0.0.1", "--port", port, "--http-port", http_port, "--web",
                   "--web-port", web_port, "--data-dir", folder, "--admin-token", TOKEN]
        with running(*command, quietly=True) as host:
            status_with(f"127.0.0.1:{http_port}", 0, host)
        path = Path(folder) / "records.db"
        with contextlib.closing(sqlite3.connect(path)) as database:
            database.executescript(FILL.format(rounds=rounds))
        with running(*command, quietly=True) as host:
            status_with(f"127.0.0.1:{http_port}", 0, host)
            with running(bots, f"127.0.0.1:{port}", "--bots", PLAYERS, "--behavior", "bench",
                         "--json", "-", quietly=True):
                status_with(f"127.0.0.1:{http_port}", PLAYERS, host)
                before = late_ticks(http_port)
                page_ms = time_answers(web_port, "/leaderboard?team_size=4")
                admin_ms = time_answers(http_port, "/admin/top")
                time.sleep(seconds)
                calm = late_ticks(http_port)
                statuses = flood(web_port, http_port, seconds)
                return Result(page_ms, admin_ms, calm - before, late_ticks(http_port) - calm,
                              statuses,
                              path.stat().st_size / 1e6)


def show(server: Path, bots: Path, seconds: int) -> None:
    few, many = (play(server, bots, rounds, seconds) for rounds in (1000, 1_000_000))
    for label, result in ("1,000", few), ("1,000,000", many):
        print(f"\n{label} recorded rounds ({result.megabytes:,.1f} MB), while {PLAYERS} bots play")
        for name, times in ("one board as a page", result.page_ms), ("every board",
                                                                     result.admin_ms):
            print(f"  {name}: median {statistics.median(times):.1f} ms, most {max(times):.1f} ms")
        answers = ", ".join(f"{count:,} of {status}" for status,
                            count in result.flood_statuses.items())
        print(f"  late ticks in {seconds} s: {result.calm_late_ticks} when calm, "
              f"{result.flooded_late_ticks} under a flood ({answers})")
    ratio = statistics.median(many.page_ms) / statistics.median(few.page_ms)
    print(f"\nThe page takes {ratio:.2f} times as long with a million rounds.")
