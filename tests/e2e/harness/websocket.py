"""A bare WebSocket client, which can also break the rules, and a TCP relay that can stall."""

import contextlib
import select
import socket
import struct
import threading

from .process import PATIENCE_SECONDS

# The example of RFC 6455.
KEY, ACCEPT = "dGhlIHNhbXBsZSBub25jZQ==", "s3pPLMBiTxaQ9kYGzzhZRbK+xOo="
CONTINUATION, TEXT, BINARY, CLOSE, PING, PONG = 0, 1, 2, 8, 9, 10
HELLO = bytes([0, 1, *b"ARCF", 1, 1, 9]) + bytes(31)
KEYS, GOODBYE = 2, 3


def connect(address, source=None):
    host, port = address.rsplit(":", 1)
    return socket.create_connection((host.strip("[]"), int(port)), PATIENCE_SECONDS,
                                    source and (source, 0))


def upgrade_request(path="/", **changes):
    headers = {"Host": "game.test", "Upgrade": "websocket", "Connection": "keep-alive, Upgrade",
               "Sec-WebSocket-Key": KEY, "Sec-WebSocket-Version": "13"}
    headers |= {name.replace("_", "-"): value for name, value in changes.items()}
    lines = [f"{name}: {value}" for name, value in headers.items() if value is not None]
    return "\r\n".join([f"GET {path} HTTP/1.1", *lines, "", ""]).encode()


def frame(opcode, payload, final=True, masked=True):
    size = len(payload)
    length = bytes([size | masked << 7]) if size < 126 else struct.pack(
        ">BH", 126 | masked << 7, size)
    return bytes([final << 7 | opcode]) + length + bytes(4 * masked) + payload


def has_ended(connection):
    """Whether the other side has closed or reset it, whatever is still unread."""
    poller = select.poll()
    poller.register(connection, select.POLLRDHUP)
    return bool(poller.poll(0))


class WebSocket:
    def __init__(self, address, source=None, **request):
        self.socket = connect(address, source)
        self.socket.sendall(upgrade_request(**request))
        self._reader = self.socket.makefile("rb")
        self.head = "".join(line.decode() for line in iter(self._next_line, b"\r\n"))

    def _next_line(self):
        return self._reader.readline() or b"\r\n"

    def close(self):
        self._reader.close()
        self.socket.close()

    def send(self, *parts, **options):
        self.socket.sendall(frame(*parts, **options))

    def receive(self):
        first, size = self._reader.read(2)
        if size == 126:
            size, = struct.unpack(">H", self._reader.read(2))
        return first & 15, self._reader.read(size)

    def rest(self):
        return self._reader.read()


class Relay:
    """Passes connections on to a server. While `flowing` is clear it reads nothing from it."""

    def __init__(self, target, header=b""):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self._listener.getsockname()[1]}"
        self.flowing = threading.Event()
        self.flowing.set()
        self._sockets = [self._listener]
        threading.Thread(target=self._accept, args=(target, header), daemon=True).start()

    def _accept(self, target, header):
        with contextlib.suppress(OSError):
            while True:
                client, server = self._listener.accept()[0], connect(target)
                self._sockets += [client, server]
                for end in client, server:
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                server.sendall(client.recv(4096).replace(b"\r\n", b"\r\n" + header, 1))
                for ends in (client, server, None), (server, client, self.flowing):
                    threading.Thread(target=self._pump, args=ends, daemon=True).start()

    @staticmethod
    def _pump(source, sink, flowing):
        with contextlib.suppress(OSError):
            while (not flowing or flowing.wait()) and (data := source.recv(65536)):
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)

    def close(self):
        self.flowing.set()
        for end in self._sockets:
            with contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()
