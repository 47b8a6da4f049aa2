"""The web port: its files, its WebSocket upgrade, proxies in front of it, and its settings."""

import contextlib
import gzip
import http.client
import re
import socket
import struct

from harness import Case, main, wait_for
from harness import websocket as ws
from harness.network import free_port, metrics, request

TYPES = {"js": "text/javascript", "wasm": "application/wasm", "css": "text/css",
         "svg": "image/svg+xml", "png": "image/png", "txt": "text/plain"}


def fetch(address, path, method="GET", **headers):
    with contextlib.closing(http.client.HTTPConnection(address, timeout=60)) as connection:
        connection.request(method, path, headers={name.replace("_", "-"): value
                                                  for name, value in headers.items()})
        answer = connection.getresponse()
        return answer.status, answer.headers, answer.read()


def has_ipv6():
    with contextlib.suppress(OSError), socket.create_server(("::1", 0), family=socket.AF_INET6):
        return True
    return False


class WebPort(Case):
    def open(self, address, **options):
        return self.enter(contextlib.closing(ws.WebSocket(address, **options)))

    def test_it_is_off_unless_asked_for(self):
        server = self.start_server("--web-port", 1)
        self.assertIsNone(server.web_address)
        self.assertIn("web_port has no effect", server.output())

    def test_it_takes_the_games_port_number_in_both_ip_versions_and_logs_the_link(self):
        port = free_port(socket.SOCK_STREAM)
        server = self.start_server("--web", "--port", port)
        self.assertEqual(server.web_address, server.address)
        self.assertIn(f"link to share: http://127.0.0.1:{port}/", server.output())
        for host in ["127.0.0.1"] + ["[::1]"] * has_ipv6():
            self.assertEqual(fetch(f"{host}:{port}", "/?room=den&name=Ada")[0], 200)
            self.open(f"{host}:{port}").send(ws.BINARY, b"\0junk")
            server.wait_for("the refusal", lambda: f"refused {host}:" in server.output())

    def test_the_page_is_compressed_checked_each_time_and_locked_down(self):
        server = self.start_server("--web")
        status, headers, page = fetch(server.web_address, "/")
        self.assertEqual((status, headers["Content-Type"]), (200, "text/html; charset=utf-8"))
        self.assertEqual(headers["Cache-Control"], "no-cache")
        self.assertEqual(headers["X-Content-Type-Options"], "nosniff")
        policy = headers["Content-Security-Policy"]
        self.assertIn("default-src 'none'", policy)
        self.assertNotRegex(policy, r"'unsafe-|\*|http")
        _, zipped_headers, zipped = fetch(server.web_address, "/", Accept_Encoding="br, gzip")
        self.assertEqual((zipped_headers["Content-Encoding"], gzip.decompress(zipped)),
                         ("gzip", page))
        self.assertEqual(fetch(server.web_address, "/", If_None_Match=headers["ETag"])[::2],
                         (304, b""))
        self.assertEqual(fetch(server.web_address, "/", If_None_Match='W/"older"')[2], page)
        _, head, body = fetch(server.web_address, "/", "HEAD")
        self.assertEqual((int(head["Content-Length"]), body), (len(page), b""))

        if "built without the page" in server.output():
            self.assertIn(b"scripts/build --web", page)
            return
        names = set(re.findall(r'"([\w.-]+\.(?:js|wasm|css|svg|png|txt))"', page.decode()))
        self.assertTrue(names)
        for name in names:
            status, headers, _ = fetch(server.web_address, f"/{name}", Accept_Encoding="gzip")
            self.assertRegex(name, "[0-9a-f]{8}")
            self.assertEqual((status, headers["Content-Encoding"]), (200, "gzip"), name)
            self.assertEqual(headers.get_content_type(), TYPES[name.rsplit(".", 1)[1]])
            self.assertIn("immutable", headers["Cache-Control"])

    def test_nothing_else_is_served(self):
        server = self.start_server("--web", "--admin-token", "token", http=True)
        for path in ("/metrics", "/status", "/healthz", "/admin/players", "/admin/",
                     "/../../etc/passwd", "/%2e%2e/index.html", "/index.html/"):
            self.assertEqual(fetch(server.web_address, path, Authorization="Bearer token")[0], 404)
        self.assertEqual(fetch(server.web_address, "/admin/drain", "POST")[0], 405)
        self.assertEqual(fetch(server.web_address, "/", Cookie="x" * 15000)[0], 200)
        self.assertEqual(fetch(server.web_address, "/", Cookie="x" * 17000)[0], 400)

    def test_a_doubled_slash_changes_nothing(self):
        server = self.start_server("--web")
        index = fetch(server.web_address, "/")[2]
        for path in "//", "//?room=den", "//index.html":
            self.assertEqual(fetch(server.web_address, path)[2], index)
        self.assertEqual(fetch(server.web_address, "//missing.js")[0], 404)

    def test_the_log_warns_of_trusting_everyone_and_invents_no_port(self):
        output = self.start_server("--web", "--trusted-proxies", "0.0.0.0/0").output()
        self.assertRegex(output, "warning trusted_proxies takes in every address")
        self.assertIn("web_port = (none)", output)

    def test_a_prefix_may_be_stripped_by_the_proxy_or_left(self):
        server = self.start_server("--web", "--web-url", "https://game.test/play/arcfire")
        self.assertIn("link to share: https://game.test/play/arcfire/\n", server.output())
        for path in "/", "/play/arcfire/", "/play/arcfire/index.html":
            self.assertEqual(fetch(server.web_address, path)[0], 200)
            self.assertIn(" 101 ", self.open(server.web_address, path=path).head)
        status, headers, _ = fetch(server.web_address, "/play/arcfire?room=den")
        self.assertEqual((status, headers["Location"]), (302, "/play/arcfire/?room=den"))
        self.assertEqual(fetch(server.web_address, "/play/arcfireindex.html")[0], 404)

    def test_a_fragmented_hello_and_a_ping_are_answered_and_a_close_is_returned(self):
        server = self.start_server("--web", http=True)
        client = self.open(server.web_address)
        self.assertIn(f"Sec-WebSocket-Accept: {ws.ACCEPT}\r\n", client.head)
        client.send(ws.BINARY, ws.HELLO[:9], final=False)
        client.send(ws.PING, b"there?")
        self.assertEqual(client.receive(), (ws.PONG, b"there?"))
        client.send(ws.CONTINUATION, ws.HELLO[9:])
        opcode, keys = client.receive()
        self.assertEqual((opcode, keys[:3], len(keys)), (ws.BINARY, bytes([0, ws.KEYS, 1]), 67))
        self.assertEqual(metrics(server)["arcfire_websocket_connections"], 1)
        client.send(ws.CLOSE, struct.pack(">H", 1000))
        self.assertEqual((client.receive()[0], client.rest()), (ws.CLOSE, b""))
        self.assertEqual(metrics(server)["arcfire_websocket_connections"], 0)

    def test_a_bad_upgrade_is_told_its_cause(self):
        server = self.start_server("--web")
        for change, status, cause in [({"Upgrade": None}, 400, b"proxy"),
                                      ({"Connection": "close"}, 400, b"Connection: Upgrade"),
                                      ({"Sec_WebSocket_Version": "8"}, 426, b"version 13"),
                                      ({"Sec_WebSocket_Key": "c2hvcnQ="}, 400, b"16 bytes"),
                                      ({"Sec_WebSocket_Key": None}, 400, b"16 bytes")]:
            client = self.open(server.web_address, **change)
            self.assertIn(f" {status} ", client.head)
            self.assertIn(cause, client.rest())

    def test_a_bad_frame_ends_the_connection_with_its_code(self):
        server = self.start_server("--web", http=True)
        cases = [(ws.frame(ws.TEXT, b"hello"), 1003), (ws.frame(ws.BINARY, b""), 1003),
                 (ws.frame(ws.BINARY, b"\2x"), 1003), (ws.frame(ws.BINARY, bytes(1146)), 1009),
                 (ws.frame(ws.BINARY, bytes(600), final=False)
                  + ws.frame(ws.CONTINUATION, bytes(600)), 1009),
                 (bytes([0x82, 0xff]) + struct.pack(">Q", 1 << 40) + bytes(5), 1009),
                 (ws.frame(ws.BINARY, ws.HELLO, masked=False), 1002)]
        for sent, code in cases:
            client = self.open(server.web_address)
            client.socket.sendall(sent)
            opcode, reason = client.receive()
            self.assertEqual((opcode, reason[:2]), (ws.CLOSE, struct.pack(">H", code)), sent[:9])
        flooder = self.open(server.web_address)
        with contextlib.suppress(OSError):
            flooder.socket.sendall(ws.frame(ws.PING, b"") * 50000)
        wait_for("the flood to be cut off", lambda: ws.has_ended(flooder.socket))
        self.assertEqual(metrics(server)['arcfire_refusals_total{reason="malformed"}'],
                         len(cases) + 1)

    def test_a_forwarded_address_counts_only_from_a_listed_proxy(self):
        server = self.start_server("--web", "--trusted-proxies", "127.0.0.2/31", "--admin-token",
                                   "token", http=True)
        for address in "203.0.113.9", "2001:db8::9":
            self.assertEqual(request(server, "/admin/ban", {"address": address}, "token")[0], 200)
        for source, forwarded, answer in [("127.0.0.2", "203.0.113.9", ws.GOODBYE),
                                          ("127.0.0.3", "1.1.1.1, 203.0.113.9", ws.GOODBYE),
                                          ("127.0.0.2", "2001:db8::5:5", ws.GOODBYE),
                                          ("127.0.0.2", "203.0.113.9, 203.0.113.8", ws.KEYS),
                                          ("127.0.0.1", "203.0.113.9", ws.KEYS)]:
            client = self.open(server.web_address, source=source, X_Forwarded_For=forwarded)
            client.send(ws.BINARY, ws.HELLO)
            self.assertEqual(client.receive()[1][1], answer, forwarded)

    def test_bad_settings_name_their_cause(self):
        taken = self.enter(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
        for options, code, cause, remedy in [
                (["--web-port", taken], 1, "TCP 127.0.0.1:.*in use", "--web-port"),
                (["--web-port", 7778, "--http-port", 7778], 2, "both", "--http-port"),
                (["--web-bind", "127.0.0.1:80"], 2, "not an IP address", "no port"),
                (["--web-url", "game.test"], 2, "--web-url", "start with http://"),
                (["--trusted-proxies", "127.0.0.1, nginx"], 2, '"nginx"', "10.0.0.0/8")]:
            server = self.start("arcfire-server", "--web", "--bind", "127.0.0.1", "--port", 0,
                                "--http-port", 0, *options)
            self.assert_fails(server, code, cause, remedy)


if __name__ == "__main__":
    main()
