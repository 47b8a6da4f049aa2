"""What scripts/bench runs once it has built the programs."""

import argparse
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import chart
import gate
import opening
import records
from runs import Floor, Game, Programs, RunFailed, Setup

T = TypeVar("T")
USUAL_PLAYERS, WEB_PLAYERS, CAMPAIGN_PLAYERS, REPLAY_PLAYERS = [500, 2000], [1000], [400], [1000]
LINK_PLAYERS, LATENCY_PLAYERS, LATE_PLAYERS = 48, [48, 500], [128]
GATE_PLAYERS, TYPICAL_PLAYERS = [300], [1000]
LATE_WAVES = ["--preset", "survival", "--invulnerable", "--population", "512",
              "--chaser-first-wave", "1", "--dodger-first-wave", "1"]
LINKS = [(0, 0, 0), (40, 10, 0.5), (80, 10, 2), (150, 0, 0), (150, 20, 5)]
LAST_BOSS = ["--preset", "campaign", "--start-wave", "20", "--difficulty", "hard", "--invulnerable"]
MIXED_ENEMIES = [
    "--chaser-share", "3", "--dodger-share", "1", "--patroller-share", "4",
    "--chaser-first-wave", "1", "--dodger-first-wave", "1", "--arena-walls", "9",
    "--arena-crates", "3", "--enemy-pool-max", "12000", "--fire-pool", "4000",
]


def median(runs: Sequence[T], figure: Callable[[T], float]) -> float:
    return statistics.median(figure(run) for run in runs)


def row(label: str, runs: Sequence[T], figure: Callable[[T], float], digits: int = 0) -> None:
    values = sorted(figure(run) for run in runs)
    spread = f"  ({values[0]:,.{digits}f} to {values[-1]:,.{digits}f})" if len(runs) > 1 else ""
    print(f"  {label:<44}{statistics.median(values):>9,.{digits}f}{spread}", flush=True)


def print_game(games: Sequence[Game]) -> None:
    row("server CPU, us per player-second", games, lambda game: game.server_us)
    row("server CPU, % of a core", games, lambda game: game.server_us * game.players / 1e4, 1)
    row("bot CPU, us per player-second", games, lambda game: game.bot_us)
    row("memory, KB per added player", games, lambda game: game.bytes_per_player / 1000, 1)
    for label, field, digits in [
        ("down, bytes per player-second", "bytes.down_per_bot_second", 0),
        ("up, bytes per player-second", "bytes.up_per_bot_second", 0),
        ("snapshots per player-second", "snapshots.per_bot_second", 2),
        ("command latency p50, ms", "latency_ms.p50", 1),
        ("command latency p99, ms", "latency_ms.p99", 1),
        ("work in a tick, mean, ms", "server.tick_ms.mean", 2),
        ("room ticks begun late", "server.late_ticks", 0),
        ("room ticks skipped", "server.skipped_ticks", 0),
        ("players refused", "bots.refused", 0),
        ("players dropped", "bots.dropped", 0),
        ("generator saturated (1 is yes)", "generator.saturated", 0),
    ]:
        row(label, games, lambda game: game.figure(field), digits)


def measure_cost(programs: Programs, options: argparse.Namespace) -> None:
    """The three take turns, and each ratio is within one round, so that a busy spell cancels."""
    lines: dict[str, list[tuple[float, float]]] = {"Arcfire": [], "ENet": [], "UDP": []}
    for players in options.players or USUAL_PLAYERS:
        print(f"\n{players:,} players; medians of {options.rounds} rounds", flush=True)
        rounds: list[tuple[Floor, Game, Floor]] = [
            (programs.floor("enet", players, options.seconds),
             programs.game(Setup(players), options.seconds),
             programs.floor("udp", players, options.seconds)) for _ in range(options.rounds)]
        print_game([game for _, game, _ in rounds])
        row("floor enet, us per player-second", rounds, lambda r: r[0].server_us)
        row("floor udp, us per player-second", rounds, lambda r: r[2].server_us)
        row("floor enet's load, us per player-second", rounds, lambda r: r[0].load_us)
        row("least that a floor delivered, %", rounds,
            lambda r: 100 * min(r[0].delivered, r[2].delivered), 1)
        row("server / floor enet", rounds, lambda r: r[1].server_us / r[0].server_us, 2)
        row("server / floor udp", rounds, lambda r: r[1].server_us / r[2].server_us, 2)
        row("bot / floor enet's load", rounds, lambda r: r[1].bot_us / r[0].load_us, 2)
        lines["ENet"].append((players, median(rounds, lambda r: r[0].server_us)))
        lines["Arcfire"].append((players, median(rounds, lambda r: r[1].server_us)))
        lines["UDP"].append((players, median(rounds, lambda r: r[2].server_us)))
    if options.chart:
        options.chart.write_text(chart.draw({"Arcfire": lines["Arcfire"],
                                             "ENet, no game": lines["ENet"],
                                             "UDP, no game": lines["UDP"]}))


def in_turn(programs: Programs, setups: Sequence[Setup],
            options: argparse.Namespace) -> list[list[Game]]:
    """Rounds of one game for each setup. They take turns at going first."""
    orders = (-1 if number % 2 else 1 for number in range(options.rounds))
    return [[programs.game(setup, options.seconds) for setup in setups[::order]][::order]
            for order in orders]


def side_by_side(programs: Programs, setups: Sequence[Setup],
                 options: argparse.Namespace) -> list[list[Game]]:
    """As in_turn, but the games of a round run at once, so that a busy machine slows all alike."""
    orders = (-1 if number % 2 else 1 for number in range(options.rounds))
    return [programs.games(setups[::order], options.seconds)[::order] for order in orders]


def released_server(options: argparse.Namespace) -> Path:
    builder = Path(__file__).parents[1] / "build-release"
    folder = subprocess.check_output([builder, options.release], text=True).strip()
    return Path(folder) / "arcfire-server"


def measure_against_release(programs: Programs, options: argparse.Namespace) -> None:
    """The same bots play on both servers."""
    servers = [programs.server, released_server(options)]
    for players in options.players or USUAL_PLAYERS:
        print(f"\n{players:,} players, this tree / {options.release}; medians of {options.rounds} "
              "rounds", flush=True)
        rounds = in_turn(programs, [Setup(players, program=server) for server in servers], options)
        row("server CPU", rounds, lambda r: r[0].server_us / r[1].server_us, 3)
        row("memory per player", rounds, lambda r: r[0].bytes_per_player / r[1].bytes_per_player, 3)
        for way in "down", "up":
            field = f"bytes.{way}_per_bot_second"
            row(f"bytes {way}", rounds, lambda r: r[0].figure(field) / r[1].figure(field), 3)
        halves = [Setup(max(players // 2, 1), program=server) for server in servers]
        row(f"server CPU side by side, {halves[0].players:,} each",
            side_by_side(programs, halves, options), lambda r: r[0].server_us / r[1].server_us, 3)


def measure_links(programs: Programs, options: argparse.Namespace) -> None:
    """The server counts, so what a link loses is counted too."""
    servers = [programs.server, released_server(options)]
    print(f"\n{LINK_PLAYERS} players on each link; medians of {options.rounds} rounds", flush=True)
    print(f"  {'round trip, jitter, loss each way':<36}{'bytes down':>11}{options.release:>8}"
          f"{'ratio':>7}{'snapshots':>11}{'bytes up':>10}")
    for lag, jitter, loss in LINKS:
        link = ["--lag", str(lag), "--jitter", str(jitter), "--loss", str(loss)]
        rounds = side_by_side(programs, [Setup(LINK_PLAYERS, program=server, bot_options=link)
                                         for server in servers], options)
        print(f"  {f'{lag} ms, {jitter} ms, {loss}%':<36}"
              f"{median(rounds, lambda r: r[0].sent_bytes):>11,.0f}"
              f"{median(rounds, lambda r: r[1].sent_bytes):>8,.0f}"
              f"{median(rounds, lambda r: r[0].sent_bytes / r[1].sent_bytes):>7.2f}"
              f"{median(rounds, lambda r: r[0].sent_snapshots):>11.1f}"
              f"{median(rounds, lambda r: r[0].figure('bytes.up_per_bot_second')):>10,.0f}",
              flush=True)


def measure_latency(programs: Programs, options: argparse.Namespace) -> None:
    for players in options.players or LATENCY_PLAYERS:
        rounds = in_turn(programs, [Setup(players), Setup(players, ["--snapshot-rate", "60"])],
                         options)
        print(f"\n{players:,} players; medians of {options.rounds} rounds", flush=True)
        for nth, rate in enumerate([30, 60]):
            for figure in "p50", "p99":
                row(f"command latency {figure} at {rate} a second, ms", rounds,
                    lambda r: r[nth].figure(f"latency_ms.{figure}"), 1)
        row("server CPU at 60 / at 30", rounds, lambda r: r[1].server_us / r[0].server_us, 2)
        row("bytes down at 60 / at 30", rounds, lambda r: r[1].sent_bytes / r[0].sent_bytes, 2)


def measure_typical_link(programs: Programs, options: argparse.Namespace) -> None:
    link = ["--lag", "40", "--jitter", "10", "--loss", "0.5"]
    for players in options.players or TYPICAL_PLAYERS:
        rounds = in_turn(programs, [Setup(players, bot_options=link), Setup(players)], options)
        print(f"\n{players:,} players with {' '.join(link)}; medians of {options.rounds} rounds",
              flush=True)
        print_game([games[0] for games in rounds])
        row("server CPU / on a perfect link", rounds, lambda r: r[0].server_us / r[1].server_us, 2)


def measure_late_waves(programs: Programs, options: argparse.Namespace) -> None:
    servers = [programs.server, released_server(options)]
    for players in options.players or LATE_PLAYERS:
        print(f"\n{players:,} players in late waves; medians of {options.rounds} rounds",
              flush=True)
        rounds = in_turn(programs, [Setup(players, LATE_WAVES, program=server)
                                    for server in servers], options)
        print_game([games[0] for games in rounds])
        row(f"server CPU / {options.release}'s", rounds,
            lambda r: r[0].server_us / r[1].server_us, 2)
        row(f"bytes down / {options.release}'s", rounds,
            lambda r: r[0].sent_bytes / r[1].sent_bytes, 2)


def measure_web(programs: Programs, options: argparse.Namespace) -> None:
    """The server has --web for both, so that only the players' transport differs."""
    for players in options.players or WEB_PLAYERS:
        rounds = in_turn(programs, [Setup(players, web=True, websocket=True),
                                    Setup(players, web=True)], options)
        for nth, transport in enumerate(["WebSocket", "UDP"]):
            print(f"\n{players:,} players over {transport}; medians of {options.rounds} rounds")
            print_game([games[nth] for games in rounds])
        print("\nWebSocket / UDP, within each round")
        row("server CPU", rounds, lambda r: r[0].server_us / r[1].server_us, 2)
        row("memory per player", rounds, lambda r: r[0].bytes_per_player / r[1].bytes_per_player, 2)


def measure_campaign(programs: Programs, options: argparse.Namespace) -> None:
    for players in options.players or CAMPAIGN_PLAYERS:
        rounds = in_turn(programs, [Setup(players, LAST_BOSS, behavior="play"), Setup(players)],
                         options)
        print(f"\n{players:,} players at the last boss; medians of {options.rounds} rounds")
        print_game([boss for boss, _ in rounds])
        row("server CPU / the reference workload's", rounds,
            lambda r: r[0].server_us / r[1].server_us, 2)


def measure_hold(programs: Programs, options: argparse.Namespace) -> None:
    players = max(options.players or USUAL_PLAYERS)
    print(f"\n{players:,} players for five minutes", flush=True)
    print_game([programs.game(Setup(players), 300)])


def one_room(programs: Programs, players: int, side: int, seconds: int) -> Game:
    rules = [*MIXED_ENEMIES, "--room-size", str(players), "--population", str(10 * players),
             "--arena-width", str(side), "--arena-height", str(side)]
    return programs.game(Setup(players, rules, ramp_seconds=30), seconds)


def measure_big(programs: Programs, options: argparse.Namespace) -> None:
    rounds = [(one_room(programs, 100, 162, options.seconds),
               one_room(programs, 1000, 512, options.seconds)) for _ in range(options.rounds)]
    print(f"\nOne room of 1,000 players and 10,000 enemies; medians of {options.rounds} rounds")
    print_game([big for _, big in rounds])
    row("its CPU / that of a tenth of it", rounds,
        lambda r: 10 * r[1].server_us / r[0].server_us, 2)


def dodgers_room(players: int, side: int) -> Setup:
    return Setup(players, [*MIXED_ENEMIES, "--chaser-share", "0", "--patroller-share", "0",
                           "--room-size", str(players), "--population", str(10 * players),
                           "--arena-width", str(side), "--arena-height", str(side)],
                 ramp_seconds=3)


def measure_dodgers(programs: Programs, options: argparse.Namespace) -> None:
    """The threats are the players' bolts and the dodgers' own fires."""
    rounds = in_turn(programs, [dodgers_room(30, 70), dodgers_room(300, 221)], options)
    print(f"\n3,000 dodgers and 300 players; medians of {options.rounds} rounds")
    row("its CPU / that of a tenth of it", rounds,
        lambda r: 10 * r[1].server_us / r[0].server_us, 2)


def measure_opening(programs: Programs, options: argparse.Namespace) -> None:
    rounds = [[opening.play(programs.server, programs.bots, options.seconds, churns)
               for churns in (False, True)] for _ in range(options.rounds)]
    print(f"\nOne room while the largest open and close; medians of {options.rounds} rounds")
    row("rooms opened a second", rounds, lambda r: r[1].rooms_per_second, 1)
    row("longest gap between snapshots, ms", rounds, lambda r: r[1].longest_gap_ms, 1)
    row("and with no rooms opening", rounds, lambda r: r[0].longest_gap_ms, 1)


def measure_cores(programs: Programs, _: argparse.Namespace) -> None:
    programs.show("room_bench")
    programs.show("pool_bench")


def measure_records(programs: Programs, options: argparse.Namespace) -> None:
    records.show(programs.server, programs.bots, options.seconds)


def measure_replays(programs: Programs, options: argparse.Namespace) -> None:
    """Both servers have a data folder, so that only the recording differs."""
    programs.show("replay_bench")
    for players in options.players or REPLAY_PLAYERS:
        with tempfile.TemporaryDirectory() as folder:
            def setups(each: int) -> list[Setup]:
                return [Setup(each, ["--data-dir", f"{folder}/on", "--record"]),
                        Setup(each, ["--data-dir", f"{folder}/off"])]
            print(f"\n{players:,} players, with --record / without; medians of {options.rounds} "
                  "rounds", flush=True)
            rounds = in_turn(programs, setups(players), options)
            row("server CPU", rounds, lambda r: r[0].server_us / r[1].server_us, 3)
            row("memory per player", rounds,
                lambda r: r[0].bytes_per_player / r[1].bytes_per_player, 3)
            row("room ticks begun late, with --record", rounds,
                lambda r: r[0].figure("server.late_ticks"))
            row("server CPU side by side, with half each",
                side_by_side(programs, setups(max(players // 2, 1)), options),
                lambda r: r[0].server_us / r[1].server_us, 3)


def measure_frame(programs: Programs, _: argparse.Namespace) -> None:
    programs.show("frame_bench")


def measure_gate(programs: Programs, options: argparse.Namespace) -> None:
    for players in options.players or GATE_PLAYERS:
        gate.show(programs, players, options.seconds, options.rounds)


MEASURES = {"cost": measure_cost, "hold": measure_hold, "big": measure_big, "cores": measure_cores,
            "frame": measure_frame, "release": measure_against_release, "web": measure_web,
            "opening": measure_opening, "campaign": measure_campaign, "records": measure_records,
            "replays": measure_replays, "links": measure_links, "latency": measure_latency,
            "late": measure_late_waves, "dodgers": measure_dodgers, "gate": measure_gate,
            "typical": measure_typical_link}


def whole_number(most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.isdigit() or not 1 <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"{text!r} is not a number from 1 to {most}")
        return int(text)
    return read


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", add_help=False,
                                     usage="see scripts/bench --help")
    parser.add_argument("build", type=Path)
    parser.add_argument("measures", nargs="*")
    parser.add_argument("--players",
                        type=lambda text: [whole_number(4000)(n) for n in text.split(",")])
    parser.add_argument("--seconds", type=whole_number(600), default=10)
    parser.add_argument("--rounds", type=whole_number(99), default=3)
    parser.add_argument("--chart", type=Path)
    parser.add_argument("--release", default="0.1.0")
    options = parser.parse_intermixed_args()
    for name in options.measures:
        if name not in MEASURES:
            parser.error(f"there is no measure {name!r}: choose from {', '.join(MEASURES)}")
    if options.chart and not options.chart.parent.is_dir():
        parser.error(f"there is no folder {options.chart.parent} for the chart")
    try:
        for name in options.measures or ["cost", "cores"]:
            MEASURES[name](Programs(options.build), options)
    except (RunFailed, subprocess.SubprocessError) as failure:
        sys.exit(f"scripts/bench: {failure}")
    except KeyboardInterrupt:
        sys.exit("scripts/bench: interrupted")


main()
