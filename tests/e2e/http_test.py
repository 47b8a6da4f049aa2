"""The server's metrics, status and health checks."""

import json
import select
import socket

from harness import Case, main
from harness.network import free_port, metrics, request

MOST_CONNECTIONS = 256


class Routes(Case):
    def test_metrics_and_status_tell_what_the_bots_did(self):
        name = 'The "<b>den</b>" \\ 요새'
        server = self.start_server("--preset", "bench", "--room-size", 4, "--max-players", 8,
                                   "--name", name, http=True)
        series = set(metrics(server))
        report = self.folder / "report.json"
        bots = self.seat_bots(server, 8, "--behavior", "bench", "--json", report)
        self.assertEqual(self.start_bots(server, 1).exit_code(), 1)
        server.wait_for("a hit", lambda: metrics(server)["arcfire_shots_hit_total"] > 0)

        busy = metrics(server)
        self.assertEqual(set(busy), series, "a player or a room has brought a series with it")
        self.assertEqual(busy["arcfire_players"], 8)
        self.assertEqual(busy["arcfire_rooms"], 2)
        self.assertEqual(busy['arcfire_refusals_total{reason="full"}'], 1)
        self.assertEqual(busy['arcfire_pool_high_water{pool="enemies"}'], 64)
        for phase in "receive", "simulate", "replicate", "send":
            self.assertGreater(busy[f'arcfire_tick_duration_seconds_sum{{phase="{phase}"}}'], 0)
        status = request(server, "/status")[1]
        self.assertEqual((status["name"], status["rooms"], status["max_players"]), (name, 2, 8))

        self.assertEqual(bots.stop(), 0, bots.output())
        server.wait_for("no rooms", lambda: metrics(server)["arcfire_rooms"] == 0)
        after = metrics(server)
        self.assertEqual(after['arcfire_pool_in_use{pool="enemies"}'], 0)
        self.assertEqual(after['arcfire_pool_high_water{pool="enemies"}'], 64)
        self.assertEqual(after['arcfire_disconnects_total{reason="left"}'], 8)
        self.assertEqual(after["arcfire_shots_fired_total"],
                         json.loads(report.read_text())["shots"]["fired"])

    def test_bad_requests_are_refused_with_a_cause(self):
        server = self.start_server(http=True)
        self.assertEqual(request(server, "/nothing")[0], 404)
        self.assertEqual(request(server, "/status", {}), (405, {"error": "/status takes GET"}))
        self.assertEqual(request(server, "/healthz", method="HEAD"), (200, ""))
        self.assertEqual(request(server, "/readyz?probe=1"), (200, "ok\n"))

    def test_stuck_clients_neither_pile_up_nor_shut_out_a_health_check(self):
        server = self.start_server("--preset", "bench", http=True)
        bots = self.seat_bots(server, 4, "--behavior", "bench")
        files = metrics(server)["process_open_fds"]
        host, port = server.http_address.split(":")
        for number in range(2 * MOST_CONNECTIONS):
            stuck = self.enter(socket.create_connection((host, int(port))))
            stuck.send([b"GET /metrics HTTP/1.1\r\nHost: ", b"GET /metrics HTTP/1.1\r\n\r\n",
                        b"POST /admin/say HTTP/1.1\r\nContent-Length: 99\r\n\r\n{"][number % 3])

        self.assertEqual(request(server, "/healthz"), (200, "ok\n"))
        during = metrics(server)
        self.assertLessEqual(during["process_open_fds"], files + MOST_CONNECTIONS + 1)
        server.wait_for("more ticks", lambda: metrics(server)["arcfire_ticks_total"]
                        > during["arcfire_ticks_total"] + 30)
        self.assertEqual(bots.stop(), 0, bots.output())

    def test_an_endless_chunk_size_is_cut_off(self):
        server = self.start_server(http=True)
        host, port = server.http_address.split(":")
        endless = self.enter(socket.create_connection((host, int(port)), timeout=30))
        endless.sendall(b"POST /status HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n")
        for _ in range(1000):
            try:
                endless.sendall(b"0" * 2048)
            except ConnectionError:
                break
            if select.select([endless], [], [], 0.01)[0]:
                break
        else:
            self.fail("the server took 2 MB of one line")
        self.assertEqual(request(server, "/healthz"), (200, "ok\n"))

    def test_an_http_port_in_use_is_named(self):
        port = free_port(socket.SOCK_STREAM)
        self.enter(socket.create_server(("127.0.0.1", port)))
        server = self.start("arcfire-server", "--bind", "127.0.0.1", "--port", 0,
                            "--http-port", port)
        self.assert_fails(server, 1, cause=f"TCP.*{port}.*in use", remedy="--http-port")


if __name__ == "__main__":
    main()
