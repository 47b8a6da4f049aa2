"""Bots over WebSocket and IPv6, and what they say when that fails."""

import json
import socket

from harness import Case, main
from harness.network import free_port, wait_for_players
from websocket_support import canned_server, need_ipv6, port_of, tcp_port

FAILURE, USAGE = 1, 2


class Playing(Case):
    def run_bots(self, *options):
        path = self.folder / "report.json"
        bots = self.start("arcfire-bots", "--json", path, "--behavior", "bench", *options)
        self.assertEqual(bots.exit_code(), 0, bots.output())
        return json.loads(path.read_text(encoding="utf-8"))

    def assert_played(self, report, *targets):
        self.assertEqual([(target["address"], target["transport"])
                          for target in report["targets"]], list(targets))
        for target in report["targets"]:
            self.assertGreater(target["snapshots"]["received"], 0)
            self.assertGreater(target["bytes"]["down"], 52 * target["datagrams"]["down"])
            self.assertGreater(target["bytes"]["up"], 0)

    def test_each_target_is_played_over_the_transport_that_it_names(self):
        server = self.start_server("--web", "--preset", "bench")
        web = f"ws://{server.web_address}"
        named = f"ws://localhost:{port_of(server.web_address)}/behind/a/proxy"
        report = self.run_bots(f"{server.address},{web}", named,
                               f"HTTP://{server.web_address}/?room=a", "--bots", 8,
                               "--duration", 1, "--threads", 2)
        self.assert_played(report, (server.address, "udp"), (web, "websocket"),
                           (named, "websocket"), (web, "websocket"))

    def test_an_ipv6_address_gets_websocket_with_or_without_the_scheme(self):
        need_ipv6(self)
        address = f"[::1]:{port_of(self.start_server('--web').web_address)}"
        report = self.run_bots(address, f"ws://{address}", "--bots", 2, "--duration", 0.5)
        self.assert_played(report, (address, "websocket"), (f"ws://{address}", "websocket"))

    def test_a_bad_network_delays_a_stream_and_loses_nothing(self):
        server = self.start_server("--web", "--preset", "bench")
        report = self.run_bots(f"ws://{server.web_address}", "--bots", 4, "--duration", 2,
                               "--lag", 200, "--jitter", 30, "--loss", 2)
        self.assertGreater(report["rtt_ms"]["p50"], 120)
        self.assertEqual(report["snapshots"]["lost"], 0)

    def test_a_churning_bot_gives_its_place_up_and_dials_again(self):
        # A connection that was merely lost would hold the only place for longer than the test runs.
        server = self.start_server("--web", "--max-players", 1, "--resume-seconds", 3600)
        bots = self.start("arcfire-bots", f"ws://{server.web_address}", "--behavior", "churn",
                          "--stay", 0.1)
        bots.wait_for("a third visit", lambda: server.output().count(" joined ") >= 3)
        self.assertEqual(bots.stop(), 0, bots.output())

    def test_bots_come_back_to_a_server_that_was_killed(self):
        options = "--web", "--web-port", free_port(socket.SOCK_STREAM)
        server = self.start_server(*options)
        bots = self.start("arcfire-bots", f"ws://{server.web_address}", "--bots", 3)
        bots.wait_for("all to play", lambda: " 3/3 bots" in bots.output())
        self.kill(server)
        wait_for_players(self.start_server(*options, http=True), 3)


class Failures(Case):
    def test_each_failure_names_its_cause_and_its_remedy(self):
        web = self.start_server("--web", "--web-port", self.hold_port())
        switching = b"HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\n"
        answers = [
            (b"HTTP/1.1 200 OK\r\nContent-Length: 999\r\n\r\n", "HTTP 200", "passes upgrades on"),
            (b"HTTP/1.1 503 Busy\r\n\r\n", "HTTP 503", "Try again later"),
            (switching + b"Sec-WebSocket-Accept: x\r\n\r\n", "upgrade was wrong", "--web port"),
            (b"SSH-2.0-other\r\n", "does not speak plain HTTP", "--web port"),
            (b"", "hung up", "--web port"),
        ]
        cases = [
            (f"ws://127.0.0.1:{tcp_port(self)}", "was refused", "runs with --web"),
            (f"ws://127.0.0.1:{tcp_port(self, listens=True)}", "No answer", r"TCP port \d+ publ"),
            # WebSocket would get in here, but bots never fall back.
            (web.web_address, "No answer", "UDP port"),
            *((f"ws://127.0.0.1:{self.enter(canned_server(answer))}", cause, remedy)
              for answer, cause, remedy in answers),
        ]
        runs = [self.start("arcfire-bots", address) for address, _, _ in cases]
        for bots, (address, cause, remedy) in zip(runs, cases):
            with self.subTest(cause):
                self.assert_fails(bots, FAILURE, cause=f"{address}.*{cause}", remedy=remedy)

    def test_tls_is_left_to_a_browser(self):
        for scheme in "wss", "https":
            bots = self.start("arcfire-bots", f"{scheme}://localhost")
            self.assert_fails(bots, USAGE, cause="needs TLS", remedy="in a browser")

    def test_an_http_address_takes_neither_websocket_nor_ipv6(self):
        address = f"127.0.0.1:{self.hold_port()}"
        for text, cause, remedy in [(f"ws://{address}", "is a URL", "HOST:PORT"),
                                    ("[::1]:1", "IPv6", "use an IPv4 address")]:
            bots = self.start("arcfire-bots", address, "--metrics", text)
            self.assert_fails(bots, USAGE, cause=cause, remedy=remedy)
            ctl = self.start("arcfire-ctl", "--server", text, "status")
            self.assert_fails(ctl, FAILURE, cause=cause, remedy=remedy)


if __name__ == "__main__":
    main()
