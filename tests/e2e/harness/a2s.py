"""Asks a server about itself, as a server browser does."""

import socket

ASK_INFO = b"\xff\xff\xff\xffTSource Engine Query\0"


def ask_info(host, port):
    """Gives its players, its places, and the addresses from which its two answers came."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as asker:
        asker.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
        asker.bind(("127.0.0.1", 0))
        asker.settimeout(30)
        asker.sendto(ASK_INFO, (host, port))
        challenge, (first, _) = asker.recvfrom(2048)
        asker.sendto(ASK_INFO + challenge[5:], (host, port))
        info, (second, _) = asker.recvfrom(2048)
    numbers = info[6:].split(b"\0", 4)[4]
    return numbers[2], numbers[3], {first, second}
