"""Bad links for UDP clients."""

import contextlib
import select
import socket
import threading

ACKNOWLEDGE, SEND_RELIABLE = 1, 6


def control_number(datagram):
    """The sequence number of the datagram's first control packet, or None."""
    at = 4 if datagram[0] & 0x80 else 2
    while at < len(datagram) and datagram[at] & 0xF == ACKNOWLEDGE:
        at += 8
    is_control = at < len(datagram) and datagram[at] & 0xF == SEND_RELIABLE
    return datagram[at + 2:at + 4] if is_control else None


def loopback_socket():
    opened = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    opened.bind(("127.0.0.1", 0))
    return opened


class Relay:
    """It loses the first copy of each control packet that a client sends or, with `reorders`, lets
    the client's next datagram overtake it."""

    def __init__(self, server, reorders=False):
        host, port = server.address.split(":")
        self._server = (host, int(port))
        self._reorders = reorders
        self._front = loopback_socket()
        self._backs, self._held, self._seen = {}, {}, set()
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run)
        self.address = f"127.0.0.1:{self._front.getsockname()[1]}"

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._stopping.set()
        self._thread.join()
        for opened in self._front, *self._backs.values():
            opened.close()

    def _pass_up(self, datagram, client):
        overtaken = self._held.pop(client, None)
        number = control_number(datagram)
        if number is None or (client, number) in self._seen:
            self._backs[client].sendto(datagram, self._server)
        elif self._reorders:
            self._held[client] = datagram
        self._seen.add((client, number))
        if overtaken:
            self._backs[client].sendto(overtaken, self._server)

    def _run(self):
        while not self._stopping.is_set():
            clients = {back: client for client, back in self._backs.items()}
            for ready in select.select([self._front, *clients], [], [], 0.05)[0]:
                datagram, sender = ready.recvfrom(2048)
                if ready is self._front:
                    if sender not in self._backs:
                        self._backs[sender] = loopback_socket()
                    self._pass_up(datagram, sender)
                else:
                    self._front.sendto(datagram, clients[ready])


class SlowRelay(Relay):
    """It loses nothing, and adds that many seconds to the round trip."""

    def __init__(self, server, seconds):
        super().__init__(server)
        self._seconds = seconds

    def _pass_up(self, datagram, client):
        def send():
            # The relay may have closed by now.
            with contextlib.suppress(OSError):
                self._backs[client].sendto(datagram, self._server)

        threading.Timer(self._seconds, send).start()
