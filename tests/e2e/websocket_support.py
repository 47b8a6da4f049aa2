"""What the tests of the desktop's and the bots' WebSocket share: ports that fail in set ways."""

import contextlib
import socket
import socketserver
import threading


def port_of(address):
    return int(address.rpartition(":")[2])


def need_ipv6(case):
    try:
        with socket.socket(socket.AF_INET6) as probe:
            probe.bind(("::1", 0))
    except OSError as error:
        case.skipTest(f"IPV6 IS NOT TESTED: this machine has no IPv6 loopback ({error})")


def tcp_port(case, listens=False):
    """A port of loopback that refuses connections, or else takes them and stays silent."""
    holder = case.enter(socket.socket())
    holder.bind(("127.0.0.1", 0))
    if listens:
        holder.listen()
    return holder.getsockname()[1]


@contextlib.contextmanager
def canned_server(answer):
    """Gives a port of loopback that reads each request, sends these bytes and hangs up."""

    class Handler(socketserver.StreamRequestHandler):
        def handle(self):
            with contextlib.suppress(ConnectionError):
                while self.rfile.readline().strip():
                    pass
                self.wfile.write(answer)

    with socketserver.TCPServer(("127.0.0.1", 0), Handler) as server:
        thread = threading.Thread(target=server.serve_forever, args=[0.02])
        thread.start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()
            thread.join()
