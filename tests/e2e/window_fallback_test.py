"""The window turns to WebSocket by itself when UDP gets no answer."""

import socket

from harness import Case, main
from harness.network import free_port


class FallingBack(Case):
    def test_a_window_falls_back_at_every_connection_until_udp_works(self):
        port = free_port(socket.SOCK_STREAM)
        silent_udp = self.enter(socket.socket(socket.AF_INET, socket.SOCK_DGRAM))
        silent_udp.bind(("127.0.0.1", port))
        server = self.start_server("--web", "--web-port", port)
        ada = self.open_window(f"localhost:{port}", "Ada").wait_until_playing()
        self.assertIn("connected over WebSocket", ada.output())

        self.kill(server)
        server = self.start_server("--web", "--web-port", port)
        ada.event("joined", nth=2)
        self.assertEqual(ada.output().count("connected over WebSocket"), 2)

        self.kill(server)
        silent_udp.close()
        self.start_server("--port", port)
        ada.event("joined", nth=3)
        self.assertIn("connected over UDP", ada.output())


if __name__ == "__main__":
    main()
