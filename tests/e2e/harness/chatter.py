#!/usr/bin/python3
"""A player that stands still and chats. It says each line that is added to a file, and prints what
it is told as JSON lines. It offers no capability, like a client that was written for version 1."""

import hashlib
import json
import sys
import time
from pathlib import Path

import nacl.signing

sys.path.insert(0, str(Path(__file__).resolve().parents[3] / "examples"))
import bot  # noqa: E402

MAP, CELLS, SAY, LINE, SPECTATE, IDENTITY, MOST_SECONDS = 7, 8, 13, 14, 1, 4, 600


def show(**fields):
    print(json.dumps(fields), flush=True)


def join_message(server, wish):
    flags = SPECTATE * wish["spectate"] | IDENTITY * bool(wish["key"])
    join = bytes([bot.JOIN, flags]) + b"".join(
        bot.text(wish[field]) for field in ("name", "room", "password"))
    if wish["key"]:
        key = nacl.signing.SigningKey(hashlib.sha256(wish["key"].encode()).digest())
        binding = hashlib.blake2b(server.handshake, digest_size=32).digest()
        join += bytes(key.verify_key) + key.sign(b"arcfire player identity 1" + binding).signature
    return join


def play(wish, script):
    server = bot.Connection("127.0.0.1", wish["port"], wish["source"].encode())
    server.send(bot.CONTROL, join_message(server, wish))
    ends = time.monotonic() + MOST_SECONDS
    while time.monotonic() < ends:
        message = server.receive()
        kind, = message.fixed("B")
        if kind == bot.GOODBYE:
            message.fixed("B")
            raise ConnectionError(message.text())
        if kind == bot.WELCOME:
            message.var(), message.read(16)
            show(room=message.text(), server=message.text())
        elif kind == bot.RULES:
            show(rules={message.text(): message.svar() for _ in range(message.var())})
        elif kind == MAP:
            width, height, cells = message.svar(), message.svar(), ""
        elif kind == CELLS:
            for _ in range(message.var()):
                cells += ".#c"[message.fixed("B")[0] & 15] * message.var()
            if len(cells) == width * height:
                show(map=[cells[at:at + width] for at in range(0, len(cells), width)])
        elif kind == LINE:
            message.var(), message.fixed("B"), message.var()
            show(name=message.text(), line=message.text())
        elif kind == bot.SNAPSHOT:
            server.send(bot.STATE, bytes([bot.INPUT, 0]))
            if (said := script.readline().rstrip("\n")) == "(leave)":
                server.send(bot.CONTROL, bytes([bot.GOODBYE, 0, 0]))
            elif said:
                server.send(bot.CONTROL, bytes([SAY]) + bot.text(said))


if __name__ == "__main__":
    try:
        with open(sys.argv[2], encoding="utf-8") as lines:
            play(json.loads(sys.argv[1]), lines)
    except ConnectionError as goodbye:
        show(goodbye=str(goodbye))
