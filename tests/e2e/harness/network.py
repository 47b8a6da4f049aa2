"""Ports, and the server's HTTP routes."""

import contextlib
import http.client
import json
import random
import socket


def free_port(kind):
    """One below those that Linux hands out unasked, so that nothing takes it by chance."""
    while True:
        port = random.randrange(20000, 30000)
        with socket.socket(socket.AF_INET, kind) as probe:
            try:
                probe.bind(("127.0.0.1", port))
                return port
            except OSError:
                continue


def free_game_port():
    """One that is free for both UDP and TCP."""
    while True:
        port = free_port(socket.SOCK_DGRAM)
        with socket.socket() as probe, contextlib.suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port


def request(server, path, body=None, token=None, method=None):
    """Gives the status, and the answer as text or as parsed JSON."""
    connection = http.client.HTTPConnection(server.http_address, timeout=30)
    try:
        connection.request(method or ("GET" if body is None else "POST"), path,
                           json.dumps(body) if isinstance(body, dict) else body,
                           {} if token is None else {"Authorization": f"Bearer {token}"})
        answer = connection.getresponse()
        text = answer.read().decode()
    finally:
        connection.close()
    is_json = answer.getheader("Content-Type") == "application/json"
    return answer.status, json.loads(text) if is_json else text


def metrics(server):
    """By the name and labels as they are printed."""
    lines = request(server, "/metrics")[1].splitlines()
    pairs = (line.rsplit(" ", 1) for line in lines if not line.startswith("#"))
    return {name: float(value) for name, value in pairs}


def wait_for_players(server, count):
    server.wait_for(f"{count} players", lambda: request(server, "/status")[1]["players"] == count)
