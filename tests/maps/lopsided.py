"""One map that looks different if it is flipped, turned or moved by a tile, and the base of the
tests that check maps. Importing it puts the harness of tests/e2e on the path."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from tiled_writer import map_of, tile_layer

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests/e2e"))
from harness.community import CommunityCase  # noqa: E402

FIXTURES = ROOT / "tests/fixtures/formats/maps"
PICTURE = """
##############
#S...#.......#
#....#..cc...#
#.####.......#
#........E...#
#..c.........#
#..........#.#
#.........##.#
########..####
"""
ARENA = {"Name": "Lopsided", "Author": "Zoë", "Look": "garden", "Rule": "player_health = 3",
         "Size": "14 by 9 tiles", "Patroller bounds": [7, 1, 12, 3], "Dodger lane": [2, 6, 8, 6],
         "rows": PICTURE.split()}


def lopsided(width=32, height=32):
    """Its layers are the walls, the crates, and the start, enemy, bounds and lane as objects."""
    objects = [
        {"name": "start", "point": True, "x": 1.5 * width, "y": 1.5 * height},
        {"name": "enemy", "gid": 42, "x": 9 * width, "y": 5 * height, "width": width,
         "height": height},
        {"name": "bounds", "x": 7 * width, "y": height, "width": 6 * width, "height": 3 * height},
        {"name": "lane", "x": 2 * width, "y": 6.5 * height,
         "polyline": [{"x": 0, "y": 0}, {"x": 7 * width, "y": 0}]}]
    properties = [{"name": "name", "type": "string", "value": "Lopsided"},
                  {"name": "author", "type": "string", "value": "Zoë"},
                  {"name": "look", "type": "string", "value": "garden"},
                  {"name": "player_health", "type": "int", "value": 3}]
    return map_of([tile_layer("walls", PICTURE, "#", 9), tile_layer("crates", PICTURE, "c", 11),
                   {"type": "objectgroup", "name": "things", "objects": objects}],
                  tilewidth=width, tileheight=height, properties=properties)


def arena_in(report, origin=(0, 0)):
    """What --check-map printed, with places counted from the origin."""
    arena = dict(re.findall(r"^(?!Other layers)([A-Z][a-zA-Z ]+): (.*)$", report, re.MULTILINE))
    for zone in {"Patroller bounds", "Dodger lane"} & arena.keys():
        numbers = map(int, re.findall(r"-?\d+", arena[zone]))
        arena[zone] = [number - origin[i % 2] for i, number in enumerate(numbers)]
    return arena | {"rows": re.findall(r"^ *-?\d+ ([#.cSEPCDB?!]+)$", report, re.MULTILINE)}


class MapCase(CommunityCase):
    maxDiff = None

    def setUp(self):
        super().setUp()
        for name in "arcfire.tsx", "arcfire.png":
            shutil.copy(ROOT / "maps/template" / name, self.folder)

    def save(self, name, contents):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return path

    def check(self, path, code=0, **more):
        result = subprocess.run([self.programs / "arcfire-server", "--check-map", path],
                                capture_output=True, encoding="utf-8", timeout=120, **more)
        self.assertEqual(result.returncode, code, result.stdout + result.stderr)
        return result.stdout

    def resave(self, path, name, *options):
        """Has Tiled open a map and save it again, in the format that the new name calls for."""
        home = self.folder / "tiled"
        home.mkdir(mode=0o700, exist_ok=True)
        environment = {"QT_QPA_PLATFORM": "offscreen", "HOME": home, "XDG_RUNTIME_DIR": home}
        kind = "tmx" if name.endswith(".tmx") else "json"
        subprocess.run([shutil.which("tiled"), *options, "--export-map", kind, path,
                        self.folder / name], env=environment, check=True, timeout=60)
        return self.folder / name
