"""The window on a drawn map, and the tileset that is made from its art."""

import struct
import subprocess
import zlib

from lopsided import FIXTURES, ROOT, MapCase
from harness import main

LEFT, TOP = -7, -4


def pixels_of(png):
    """The tileset has one chunk of pixels. Versions of zlib may pack them differently."""
    at = png.index(b"IDAT")
    return zlib.decompress(png[at + 4:at + 4 + struct.unpack(">I", png[at - 4:at])[0]])


class WindowMaps(MapCase):
    def test_the_map_is_named_and_is_the_same_way_up_as_in_tiled(self):
        window = self.join(self.start_server("--map", FIXTURES / "lopsided.tmx", "--first-wave",
                                             120), "Ada")
        frame = window.frame("the player", lambda frame: "own" in frame)
        self.assertEqual(frame["room"]["map"],
                         {"title": "Lopsided", "author": "Zoë", "look": "garden"})
        self.assertEqual(frame["own"]["at"], [LEFT + 1, TOP + 1])
        window.screenshot("lopsided")
        # The only way out of the start's corner is toward the bottom of the screen.
        window.display.xdotool("keydown", "Down")
        window.frame("the far wall", lambda frame: frame["own"]["at"] == [LEFT + 1, TOP + 7])
        window.display.xdotool("keyup", "Down")

    def test_the_tileset_is_what_the_games_art_makes(self):
        made = subprocess.run([self.programs.parent / "tests/bin/print_tileset"], check=True,
                              capture_output=True).stdout
        kept = (ROOT / "maps/template/arcfire.png").read_bytes()
        self.assertTrue(pixels_of(made) == pixels_of(kept), "run scripts/update-docs")


if __name__ == "__main__":
    main()
