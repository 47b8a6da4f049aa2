"""WebSocket players beside idle, slow and stalled connections, and behind a relay."""

import contextlib
import json
import re
import socket

from harness import Case, main, wait_for
from harness import websocket as ws
from harness.network import metrics, request, wait_for_players

MEBIBYTE = 1 << 20


class WebLimits(Case):
    def own(self, connection):
        return self.enter(contextlib.closing(connection))

    def start_ws_bots(self, address, count, *options):
        return self.start("arcfire-bots", f"ws://{address}", "--bots", count, *options)

    def open_nuisances(self, server, each):
        """Connections that say nothing, that never finish a request, that never read their file,
        and that upgrade and then do nothing."""
        page = self.own(ws.connect(server.web_address))
        page.sendall(b"GET / HTTP/1.0\r\n\r\n")
        largest = re.search(rb"[\w.-]+\.wasm|$", page.makefile("rb").read())[0]
        openings = [b"", b"GET / HTTP/1.1\r\nX-Slow: ", b"GET /%s HTTP/1.1\r\n\r\n" % largest,
                    ws.upgrade_request()]
        connections = {opening: [] for opening in openings}
        for number in range(each):
            for opening in openings:
                connection = self.own(ws.connect(server.web_address, f"127.0.0.{1 + number % 2}"))
                connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
                connection.sendall(opening)
                connections[opening].append(connection)
        return list(connections.values())

    def test_500_nuisances_cost_little_keep_nobody_out_and_are_timed_out(self):
        server = self.start_server("--web", "--preset", "bench", http=True)
        report = self.folder / "report.json"
        players = self.start_ws_bots(server.web_address, 8, "--behavior", "bench", "--json", report)
        wait_for_players(server, 8)
        before = metrics(server)

        silent, slow, _, upgraded = self.open_nuisances(server, 125)
        for newcomer in (self.start_ws_bots(server.web_address, 1, "--duration", 1),
                         self.start_bots(server, 1, "--duration", 1)):
            self.assertEqual(newcomer.exit_code(), 0, newcomer.output())
        grown = (metrics(server)["process_resident_memory_bytes"]
                 - before["process_resident_memory_bytes"])
        print(f"memory grew by {grown / MEBIBYTE:.1f} MiB")

        def all_have_ended():
            for connection in slow:
                with contextlib.suppress(OSError):
                    connection.send(b"x")
            return all(map(ws.has_ended, silent + slow + upgraded))

        wait_for("the time limits", all_have_ended)
        self.assertEqual(metrics(server)["arcfire_websocket_connections"], 8)
        self.assertEqual(players.stop(), 0, players.output())
        figures = json.loads(report.read_text())
        print(f"{figures['snapshots']['per_bot_second']} snapshots a second")
        self.assertEqual((figures["bots"]["lost_connections"], figures["snapshots"]["lost"]),
                         (0, 0))

    def test_one_address_displaces_only_its_own_unjoined_connections(self):
        server = self.start_server("--web", http=True)
        players = self.start_ws_bots(server.web_address, 2, "--behavior", "idle")
        wait_for_players(server, 2)
        with server.frozen():
            neighbour = self.own(ws.connect(server.web_address, "127.0.0.2"))
            silent = [self.own(ws.connect(server.web_address)) for _ in range(300)]
        wait_for("the oldest to go", lambda: all(map(ws.has_ended, silent[:300 - 256])))
        self.assertFalse(any(map(ws.has_ended, [neighbour, *silent[300 - 256:]])))

        neighbour = self.own(ws.WebSocket(server.web_address, "127.0.0.2"))
        for _ in range(300):
            self.own(ws.WebSocket(server.web_address))
        wait_for("the oldest WebSockets to go", lambda: metrics(server)[
            "arcfire_displaced_connections_total"] == 300 - 256)
        self.assertFalse(ws.has_ended(neighbour.socket))
        self.assertEqual(metrics(server)["arcfire_websocket_connections"], 2 + 1 + 256)
        self.assertEqual(players.stop(), 0, players.output())

    def test_many_addresses_cannot_fill_the_port(self):
        server = self.start_server("--web", "--max-players", 4, http=True)
        for number in range(600):
            self.own(ws.WebSocket(server.web_address, f"127.0.1.{number % 200 + 1}"))
        newcomer = self.start_ws_bots(server.web_address, 1, "--duration", 1)
        self.assertEqual(newcomer.exit_code(), 0, newcomer.output())
        self.assertLessEqual(metrics(server)["arcfire_websocket_connections"], 4 + 512)

    def test_a_reader_who_stops_is_skipped_and_then_catches_up(self):
        server = self.start_server("--web", "--preset", "bench", http=True)
        relay = self.own(ws.Relay(server.web_address))
        bots = self.start_ws_bots(relay.address, 1, "--behavior", "bench")
        bots.wait_for("it to play", lambda: " 1/1 bots" in bots.output())
        skipped = metrics(server)["arcfire_snapshots_skipped_total"]
        relay.flowing.clear()
        wait_for("skips", lambda: metrics(server)["arcfire_snapshots_skipped_total"] > skipped + 15)
        relay.flowing.set()
        fired = metrics(server)["arcfire_shots_fired_total"]
        wait_for("more shots", lambda: metrics(server)["arcfire_shots_fired_total"] > fired + 3)
        self.assertEqual(bots.stop(), 0, bots.output())

    def test_players_behind_a_proxy_are_listed_limited_and_banned_by_their_own_addresses(self):
        server = self.start_server("--web", "--trusted-proxies", "127.0.0.1", "--max-per-address",
                                   1, "--admin-token", "token", http=True)

        def play_from(address):
            header = f"X-Forwarded-For: {address}\r\n".encode()
            relay = self.own(ws.Relay(server.web_address, header))
            return self.start_ws_bots(relay.address, 1, "--behavior", "idle")

        ada = play_from("2001:db8::1")
        wait_for_players(server, 1)
        play_from("203.0.113.9")
        self.start_bots(server, 1)
        wait_for_players(server, 3)
        listed = request(server, "/admin/players", token="token")[1]["players"]
        self.assertEqual({player["address"] for player in listed},
                         {"2001:db8::1", "203.0.113.9", "127.0.0.1"})
        self.assertEqual({player["room"] for player in listed}, {"room-1"})
        neighbour = play_from("2001:db8::2")
        self.assertEqual(neighbour.exit_code(), 1)
        self.assertIn("Too many players are connected from your address", neighbour.output())

        request(server, "/admin/ban", {"player": listed[0]["id"]}, "token")
        self.assertEqual(ada.exit_code(), 1)
        self.assertIn("banned", ada.output())
        wait_for_players(server, 2)


if __name__ == "__main__":
    main()
