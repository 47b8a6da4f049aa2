"""A screen, a keyboard and a mouse that exist only for one test."""

import os
import select
import struct
import subprocess
import tempfile
import zlib
from pathlib import Path

from .process import PATIENCE_SECONDS, Process, clean_environment

WIDTH, HEIGHT = 1280, 720


class Display:
    """An Xvfb that picks its own free number, and keeps its pixels in a file."""

    def __init__(self, log_path):
        self._folder = tempfile.TemporaryDirectory()
        reader, writer = os.pipe()
        self._process = Process(
            ["Xvfb", "-displayfd", writer, "-screen", 0, f"{WIDTH}x{HEIGHT}x24"]
            + ["-fbdir", self._folder.name, "-nolisten", "tcp", "-noreset", "-nocursor"],
            log_path,
            pass_fds=[writer],
        )
        os.close(writer)
        with open(reader, encoding="ascii") as pipe:
            ready = select.select([pipe], [], [], PATIENCE_SECONDS)[0]
            number = pipe.readline().strip() if ready else ""
        if not number:
            self.stop()
            raise AssertionError(f"Xvfb did not start:\n{self._process.output()}")
        self.name = f":{number}"

    def stop(self):
        self._process.stop()
        self._folder.cleanup()

    def xdotool(self, *words):
        return subprocess.run(
            ["xdotool", *map(str, words)],
            env=clean_environment() | {"DISPLAY": self.name, "LC_ALL": "C.UTF-8"},
            stdout=subprocess.PIPE,
            text=True,
            timeout=PATIENCE_SECONDS,
            check=True,
        ).stdout.strip()

    def _pixels(self):
        """Blue, green, red and a spare byte for each pixel: the end of an XWD file."""
        return Path(self._folder.name, "Xvfb_screen0").read_bytes()[-WIDTH * HEIGHT * 4:]

    def colour_at(self, x, y):
        start = (y * WIDTH + x) * 4
        blue, green, red = self._pixels()[start:start + 3]
        return red, green, blue

    def save_png(self, path):
        pixels = self._pixels()
        rgb = bytearray(WIDTH * HEIGHT * 3)
        rgb[0::3], rgb[1::3], rgb[2::3] = pixels[2::4], pixels[1::4], pixels[0::4]
        rows = b"".join(b"\0" + rgb[y * WIDTH * 3:(y + 1) * WIDTH * 3] for y in range(HEIGHT))
        path.write_bytes(
            b"\x89PNG\r\n\x1a\n"
            + _png_chunk(b"IHDR", struct.pack(">IIBBBBB", WIDTH, HEIGHT, 8, 2, 0, 0, 0))
            + _png_chunk(b"IDAT", zlib.compress(rows))
            + _png_chunk(b"IEND", b"")
        )


def _png_chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
