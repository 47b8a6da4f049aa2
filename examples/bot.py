#!/usr/bin/python3
"""An Arcfire player that wanders and shoots at the nearest enemy, following docs/protocol.md.

It needs Debian's python3-enet and python3-nacl. It does not predict, read the map or resume.
"""

import argparse
import contextlib
import hashlib
import io
import math
import random
import struct
import sys
import time
from dataclasses import dataclass

import enet  # type: ignore
import nacl.bindings as sodium
from nacl.exceptions import CryptoError

CONTROL, STATE = 0, 1
HELLO, KEYS, GOODBYE, JOIN, WELCOME, RULES, INPUT, SNAPSHOT = 1, 2, 3, 4, 5, 6, 15, 16
PLAYER, LOB, FIRST_ENEMY = 0, 2, 16
HIT, FIRE_LOB = 1, 24
TURN_TICKS = 12

seal = sodium.crypto_aead_chacha20poly1305_ietf_encrypt
unseal = sodium.crypto_aead_chacha20poly1305_ietf_decrypt


def widen(low: int, near: int) -> int:
    """The tick or counter nearest to `near` that has these low 16 bits."""
    return near + (low - near + 32768) % 65536 - 32768


def text(words: str) -> bytes:
    size = len(data := words.encode())
    return bytes([size] if size < 128 else [size & 127 | 128, size >> 7 & 127]) + data


class Reader(io.BytesIO):
    def fixed(self, layout: str) -> tuple[int, ...]:
        return struct.unpack("<" + layout, self.read(struct.calcsize("<" + layout)))

    def var(self) -> int:
        byte, = self.fixed("B")
        return byte if byte < 128 else byte & 127 | self.var() << 7

    def svar(self) -> int:
        return (value := self.var()) >> 1 ^ -(value & 1)

    def text(self) -> str:
        return self.read(self.var()).decode(errors="replace")

    def place(self, is_tile: int) -> complex:
        """Places are complex numbers, x + yj, for their arithmetic."""
        return complex(self.svar(), self.svar()) if is_tile else complex(*self.fixed("hh")) / 64


class Record:
    def __init__(self, message: Reader, tick: int) -> None:
        self.id = message.var()
        self.kind, flags, start = message.fixed("BBH")
        self.start = widen(start, tick)
        self.origin = message.place(flags & 4)
        self.to = message.place(flags & 4) if flags & 1 else self.origin
        self.ticks = message.var() if flags & 1 else 0
        self.lift = message.var() / 64 if flags & 2 else 0
        self.health, self.status = message.fixed("BB") if flags & 8 else (0, 0)
        self.member = message.var() if flags & 16 else 0
        self.command = message.fixed("B")[0] if flags & 32 else None
        self.end = message.fixed("B")[0] & 15 if flags & 64 else 0
        self.after = message.svar() if flags & 64 else 0
        message.read(message.var() if flags & 128 else 0)

    def position(self, tick: float) -> complex:
        p = min(max((tick - self.start) / max(self.ticks, 1), 0), 1)
        return self.origin + (self.to - self.origin) * p - 1j * self.lift * math.sin(math.pi * p)


@dataclass
class Snapshot:
    slots: dict[int, Record]
    score: int


class Connection:
    def __init__(self, host: str, port: int, loopback: bytes = b"127.0.0.1") -> None:
        address = enet.Address(host.encode(), port)
        local = enet.Address(loopback, 0) if address.host.startswith("127.") else None
        self.host = enet.Host(local, 1, 2, 0, 0)
        # The first try is turned away with a cookie, which the next one presents.
        self.peer, began = self.host.connect(address, 2, 0), time.monotonic()
        while (event := self.host.service(5000)).type != enet.EVENT_TYPE_CONNECT:
            if event.type != enet.EVENT_TYPE_DISCONNECT or not event.data >> 31:
                raise ConnectionError("no answer from the server")
            # If ENet repeated its request, more answers are on the way and would end the next try.
            self.host.service(round((time.monotonic() - began) * 1000))
            self.peer, began = self.host.connect(address, 2, event.data), time.monotonic()

        public, secret = sodium.crypto_kx_keypair()
        hello = bytes([HELLO, *b"ARCF", 1, 1, *public])
        self.peer.send(CONTROL, enet.Packet(hello, enet.PACKET_FLAG_RELIABLE))
        keys = self.next_packet()[1]
        if keys[0] == GOODBYE:
            raise ConnectionError(Reader(keys[2:]).text())
        rx1, tx1 = sodium.crypto_kx_client_session_keys(public, secret, keys[2:34])
        rx2, tx2 = sodium.crypto_kx_client_session_keys(public, secret, keys[34:66])
        self.handshake = hello + keys
        self.receive_key = hashlib.blake2b(self.handshake, key=rx1 + rx2, digest_size=32).digest()
        self.send_key = hashlib.blake2b(self.handshake, key=tx1 + tx2, digest_size=32).digest()
        self.sent, self.expected = [0, 0], [0, 0]

    def next_packet(self) -> tuple[int, bytes]:
        if (event := self.host.service(5000)).type != enet.EVENT_TYPE_RECEIVE:
            raise ConnectionError("the connection was lost")
        return event.channelID, event.packet.data

    def send(self, channel: int, message: bytes) -> None:
        nonce = struct.pack("<IQ", channel, self.sent[channel])
        self.sent[channel] += 1
        sealed = seal(message, b"", nonce, self.send_key)
        delivery = enet.PACKET_FLAG_UNSEQUENCED if channel else enet.PACKET_FLAG_RELIABLE
        self.peer.send(channel, enet.Packet(nonce[4:6] + sealed, delivery))
        self.host.flush()

    def receive(self) -> Reader:
        """Waits for a message. A late snapshot is of no use, so counters may only rise."""
        while True:
            channel, packet = self.next_packet()
            counter = widen(int.from_bytes(packet[:2], "little"), self.expected[channel])
            if counter == self.expected[channel] or (channel and counter > self.expected[channel]):
                nonce = struct.pack("<IQ", channel, counter)
                with contextlib.suppress(CryptoError):
                    message = unseal(packet[2:], b"", nonce, self.receive_key)
                    self.expected[channel] = counter + 1
                    return Reader(message)


class Bot:
    def __init__(self) -> None:
        self.member = self.tick = self.arrived = self.score = self.next_turn = self.first = 0
        self.rules: dict[str, int] = {}
        self.history: dict[int, Snapshot] = {}
        self.commands: list[bytes] = []  # Not yet run. They are numbered from self.first.
        self.hits: set[tuple[int, int]] = set()

    def read_snapshot(self, message: Reader) -> None:
        flags, low, _, age = message.fixed("BHBB")
        tick = widen(low, self.tick) if self.history else low
        self.arrived += 1
        baseline = self.history.get(tick - age) if age else Snapshot({}, 0)
        if baseline is None or (self.history and tick <= self.tick):
            return
        message.read(3 if flags & 2 else 0)
        if flags & 4:
            next_to_run, _ = message.fixed("BB")
            message.place(is_tile=True)
            del self.commands[:(next_to_run - self.first) % 256]
            self.first = next_to_run
        self.score = message.var() if flags & 8 else baseline.score
        message.read(message.var() if flags & 128 else 0)
        removals, records = message.var(), message.var()
        slots, slot = dict(baseline.slots), -1
        for _ in range(removals):
            slot += message.var() + 1
            del slots[slot]
        for _ in range(records):
            record = Record(message, tick)
            slots[record.id >> 4] = record
            if (record.kind, record.member, record.end) == (LOB, self.member, HIT):
                self.hits.add((record.id, record.start))
        self.history = dict([*self.history.items(), (tick, Snapshot(slots, self.score))][-32:])
        self.tick = tick

    def take_turn(self) -> None:
        """Steps at random, and lobs at where the nearest enemy will be when the lob lands."""
        living = [thing for thing in self.history[self.tick].slots.values()
                  if thing.health and not thing.end]
        me = next((t for t in living if t.kind == PLAYER and t.member == self.member), None)
        if me is None or self.commands or self.tick < self.next_turn:
            return
        self.next_turn = self.tick + TURN_TICKS
        if enemies := [thing for thing in living if thing.kind >= FIRST_ENEMY]:
            here = me.position(self.tick)
            nearest = min(enemies, key=lambda enemy: abs(enemy.position(self.tick) - here))
            aim = nearest.position(self.tick + 60 * 1024 / self.rules["weapon_velocity"]) * 64
            self.commands.append(struct.pack("<BhhHB", FIRE_LOB, round(aim.real), round(aim.imag),
                                             self.tick % 65536, 255))
        self.commands.append(bytes([random.randrange(8)]))

    def play(self, server: Connection, seconds: float) -> None:
        """Counts time in snapshots, which come 30 times a second."""
        while self.arrived < seconds * 30:
            message = server.receive()
            kind, = message.fixed("B")
            if kind == GOODBYE:
                message.read(1)
                raise ConnectionError(message.text())
            if kind == WELCOME:
                self.member, _, room = message.var(), message.read(16), message.text()
                print(f"Joined room {room} on {message.text()}.", flush=True)
            elif kind == RULES:
                self.rules |= {message.text(): message.svar() for _ in range(message.var())}
            elif kind == SNAPSHOT and "weapon_velocity" in self.rules:
                self.read_snapshot(message)
                self.take_turn()
                header = struct.pack("<BBHBBB", INPUT, 1 | 8, self.tick % 65536, self.arrived % 256,
                                     self.first, len(self.commands))
                server.send(STATE, header + b"".join(self.commands))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("server", metavar="HOST:PORT")
    parser.add_argument("--name", default="Example")
    parser.add_argument("--password", default="")
    parser.add_argument("--seconds", type=float, default=30, help="how long to play (default: 30)")
    options = parser.parse_args()
    host, _, port = options.server.partition(":")
    bot = Bot()
    try:
        server = Connection(host, int(port or 7777))
        server.send(CONTROL, bytes([JOIN, 0, *text(options.name), 0, *text(options.password)]))
        with contextlib.suppress(KeyboardInterrupt):
            bot.play(server, options.seconds)
        server.send(CONTROL, bytes([GOODBYE, 0, 0]))
    except (OSError, ValueError) as error:
        sys.exit(f"bot.py: {options.server}: {error}")
    print(f"{options.name} hit {len(bot.hits)} times and scored {bot.score}.")


if __name__ == "__main__":
    main()
