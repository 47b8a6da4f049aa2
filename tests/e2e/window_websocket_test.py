"""The window with ws://, udp:// and IPv6 addresses."""

import socket

from harness import Case, main
from harness.network import free_port
from websocket_support import canned_server, need_ipv6, port_of, tcp_port

FAILURE, USAGE = 1, 2


class Addresses(Case):
    def test_a_window_plays_over_websocket_and_comes_back_after_a_restart(self):
        options = "--invulnerable", "--web", "--web-port", free_port(socket.SOCK_STREAM)
        server = self.start_server(*options)
        ada = self.open_window(f"ws://{server.web_address}", "Ada").wait_until_playing()
        ada.click(ada.frame()["own"]["at"])
        ada.event("shot", player=ada.number)
        server.stop()
        self.start_server(*options)
        ada.event("joined", nth=2)
        self.assertEqual((ada.stop(), ada.output()), (0, ""))

    def test_a_pages_link_is_remembered_as_a_link_and_can_be_picked(self):
        server = self.start_server("--invulnerable", "--web", "--web-port", self.hold_port())
        ada = self.launch("Ada")
        ada.open_form()
        ada.tap("Tab")
        ada.type(f"http://{server.web_address}/\n")
        ada.quick_play().stop()

        ada = self.launch("Ada")
        ada.open_form()
        ada.shows("form", address=f"http://{server.web_address}")
        ada.screen("form", lambda form:
                   form["items"]["server_1"]["server"]["answer"] == "not_expected")
        ada.press("form", "server_1")
        ada.tap("Return")
        ada.quick_play()

    def test_an_ipv6_address_gets_websocket(self):
        need_ipv6(self)
        port = port_of(self.start_server("--web").web_address)
        ada = self.open_window(f"[::1]:{port}", "Ada").wait_until_playing()
        self.assertIn("connected over WebSocket", ada.output())

    def test_each_failure_names_its_cause_and_its_remedy(self):
        display = self.start_display()
        not_found = self.enter(canned_server(b"HTTP/1.1 404 Not Found\r\n\r\n"))
        web = self.start_server("--web", "--web-port", self.hold_port())
        for address, code, cause, remedy in [
            (f"ws://127.0.0.1:{tcp_port(self)}", FAILURE, "was refused", "runs with --web"),
            (f"ws://127.0.0.1:{tcp_port(self, listens=True)}", FAILURE, "No answer", "TCP port"),
            (f"ws://127.0.0.1:{not_found}", FAILURE, "HTTP 404", "--web port"),
            (f"udp://{web.web_address}", FAILURE, "No answer", "UDP port"),
            ("wss://localhost", USAGE, "needs TLS", "in a browser"),
        ]:
            with self.subTest(address):
                window = self.open_window(address, "Ada", "--exit-on-error", display=display)
                self.assert_fails(window, code, cause=cause, remedy=remedy)


if __name__ == "__main__":
    main()
