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

    def __init__(self, log_path, size=(WIDTH, HEIGHT)):
        self.size = size
        self._log_path = log_path
        self._helpers = []
        self._folder = tempfile.TemporaryDirectory()
        reader, writer = os.pipe()
        self._process = Process(
            ["Xvfb", "-displayfd", writer, "-screen", 0, "{}x{}x24".format(*size)]
            + ["-fbdir", self._folder.name, "-nolisten", "tcp", "-noreset", "-nocursor"]
            # A stall between a key's press and its release must not type it twice.
            + ["-ardelay", PATIENCE_SECONDS * 1000],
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
        for helper in self._helpers:
            helper.stop()
        self._process.stop()
        self._folder.cleanup()

    def _environment(self):
        home = self._folder.name
        return {"DISPLAY": self.name, "LC_ALL": "C.UTF-8", "HOME": home, "XDG_CONFIG_HOME": home,
                "XDG_CACHE_HOME": home, "XDG_DATA_HOME": home}

    def run(self, *command, check=True):
        return subprocess.run(
            list(map(str, command)),
            env=clean_environment() | self._environment(),
            stdout=subprocess.PIPE,
            stderr=None if check else subprocess.DEVNULL,
            encoding="utf-8",
            timeout=PATIENCE_SECONDS,
            check=check,
        ).stdout.strip()

    def xdotool(self, *words):
        return self.run("xdotool", *words)

    def _start_helper(self, *command):
        log_path = self._log_path.with_suffix(f".{command[0]}{len(self._helpers)}.txt")
        self._helpers.append(Process(command, log_path, self._environment()))
        return self._helpers[-1]

    def start_window_manager(self):
        """Going to full screen and minimising are requests, which need one to grant them."""
        ready = Path(self._folder.name, "managed")
        manager = self._start_helper("openbox", "--sm-disable", "--startup", f"touch {ready}")
        manager.wait_for("its start", ready.exists)

    def copy(self, text):
        """Puts text on the clipboard, from another program."""
        path = Path(self._folder.name, "clipboard")
        path.write_text(text, encoding="utf-8")
        owner = self._start_helper("xclip", "-quiet", "-selection", "clipboard", path)
        owner.wait_for("the clipboard", lambda: text.strip() == self.run(
            "xclip", "-out", "-selection", "clipboard", check=False))

    def use_layout(self, layout):
        # X gives xdotool's keyboard a fresh layout on its first key, so that comes first.
        self.xdotool("key", "Shift_L")
        self.run("setxkbmap", layout)

    def _pixels(self):
        """Blue, green, red and a spare byte for each pixel: the end of an XWD file."""
        width, height = self.size
        return Path(self._folder.name, "Xvfb_screen0").read_bytes()[-width * height * 4:]

    def colour_at(self, x, y):
        start = (y * self.size[0] + x) * 4
        blue, green, red = self._pixels()[start:start + 3]
        return red, green, blue

    def save_png(self, path):
        pixels = self._pixels()
        width, height = self.size
        rgb = bytearray(width * height * 3)
        rgb[0::3], rgb[1::3], rgb[2::3] = pixels[2::4], pixels[1::4], pixels[0::4]
        rows = b"".join(b"\0" + rgb[y * width * 3:(y + 1) * width * 3] for y in range(height))
        path.write_bytes(
            b"\x89PNG\r\n\x1a\n"
            + _png_chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
            + _png_chunk(b"IDAT", zlib.compress(rows))
            + _png_chunk(b"IEND", b"")
        )


def _png_chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
