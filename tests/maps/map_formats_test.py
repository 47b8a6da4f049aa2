"""One lopsided map gives the same arena in every form: as the format's reference describes it, and
as Tiled itself then saves it."""

import ctypes
import os
import shutil

from lopsided import ARENA, FIXTURES, PICTURE, ROOT, MapCase, arena_in, lopsided
from harness import main
from tiled_writer import ENCODINGS, as_tmj, as_tmx, cut_into_chunks, tile_layer

FLIPS = [0x80000000, 0x40000000, 0x20000000, 0xE0000000, 0x10000000]
IN_OPEN = 0x20


def points(*pairs):
    return [{"x": 32 * x, "y": 32 * y} for x, y in pairs]


class Formats(MapCase):
    def assert_loads(self, path, origin=(0, 0)):
        self.assertEqual(arena_in(self.check(path), origin), ARENA, path.name)

    def assert_same(self, tree, encoding="csv", origin=(0, 0), tiled=True):
        """`tiled` is off for what only another version than Debian's reads."""
        paths = [self.save("ours.tmx", as_tmx(tree, encoding)),
                 self.save("ours.tmj", as_tmj(tree, encoding))]
        if tiled:
            paths += [self.resave(paths[0], name) for name in ("tiled.tmx", "tiled.tmj")]
        for path in paths:
            self.assert_loads(path, origin)

    def test_the_fixtures_still_load(self):
        for name in "lopsided.tmx", "lopsided.tmj":
            self.assert_loads(FIXTURES / name)

    def test_every_encoding(self):
        for encoding in ENCODINGS:
            with self.subTest(encoding):
                self.assert_same(lopsided(), encoding)
                if encoding in ("gzip", "zlib", "zstd"):
                    self.assertIn(f'"{encoding}"', (self.folder / "tiled.tmx").read_text("utf-8"))

    def test_an_infinite_map_in_chunks_on_either_side_of_the_origin(self):
        for encoding, origin in zip(ENCODINGS, [(-7, -5), (-40, -33), (11, 12), (0, 0)] * 2):
            tree = lopsided() | {"infinite": True, "width": 30, "height": 20}
            tree["layers"].append({"type": "tilelayer", "name": "walls 2", "chunks": [],
                                   "width": 30, "height": 20})
            for layer in tree["layers"][:2]:
                cut_into_chunks(layer, *origin)
            for thing in tree["layers"][2]["objects"]:
                thing["x"] += 32 * origin[0]
                thing["y"] += 32 * origin[1]
            with self.subTest(encoding):
                self.assert_same(tree, encoding, origin)

    def test_groups_add_their_offsets_and_hidden_layers_count(self):
        tree = lopsided()
        walls, crates, things = tree["layers"]
        walls |= {"offsetx": -64, "offsety": 32, "visible": False, "opacity": 0.5}
        crates |= {"data": crates["data"][1:] + [0], "offsetx": -30.5, "offsety": 32}
        for thing in things["objects"]:
            thing |= {"x": thing["x"] - 64, "y": thing["y"] + 32, "visible": False}
        inner = {"type": "group", "name": "inner", "offsetx": 96, "layers": [things, crates, walls]}
        tree["layers"] = [{"type": "imagelayer", "name": "backdrop"},
                          {"type": "group", "name": "Level", "offsetx": -32, "offsety": -32,
                           "visible": False, "layers": [inner]}]
        self.assert_same(tree)

    def test_flipped_tiles_and_every_render_order(self):
        for encoding, order in zip(ENCODINGS, ["right-up", "left-down", "left-up"] * 2):
            tree = lopsided() | {"renderorder": order}
            walls = tree["layers"][0]
            walls["data"] = [gid and gid | FLIPS[i % 5] for i, gid in enumerate(walls["data"])]
            tree["layers"][2]["objects"][1]["gid"] |= FLIPS[0]
            with self.subTest(order):
                self.assert_same(tree, encoding)

    def test_tiles_of_any_size_and_shape(self):
        for size in (8, 8), (24, 50), (70, 16):
            with self.subTest(size):
                self.assert_same(lopsided(*size))

    def test_objects_of_every_shape_and_turned_any_way(self):
        for start, enemy, bounds, lane in [
            ({"x": 32, "y": 32},
             {"x": 290, "y": 130, "width": 20, "height": 20, "ellipse": True},
             {"x": 224, "y": 32, "polygon": points((0, 0), (6, 0), (6, 3), (0, 1))},
             {"x": 64, "y": 192, "width": 224, "height": 32}),
            ({"x": 35, "y": 34, "width": 6, "height": 7},
             {"gid": 42, "x": 288, "y": 128, "width": 32, "height": 32, "rotation": 90},
             {"x": 416, "y": 32, "width": 96, "height": 192, "rotation": 90},
             {"x": 288, "y": 200, "polyline": points((0, 0), (7, 0)), "rotation": 180}),
            ({"x": 48, "y": 26, "width": 32, "height": 32, "rotation": 45},
             {"gid": 42, "x": 288, "y": 160},
             {"x": 224, "y": 32, "width": 192, "height": 96, "ellipse": True},
             {"x": 64, "y": 195, "width": 224, "height": 4}),
        ]:
            tree = lopsided()
            tree["layers"][2]["objects"] = [
                start | {"name": "start"}, enemy | {"name": "enemy"}, bounds | {"name": "bounds"},
                lane | {"name": "lane"}, {"x": 0, "y": 0, "text": {"text": "A note <to> self"}}]
            with self.subTest(start):
                self.assert_same(tree)

    def test_marks_can_be_tiles_and_crates_can_be_objects(self):
        tree = lopsided()
        del tree["layers"][2]["objects"][:2]
        tree["layers"][1] = {"type": "objectgroup", "name": "crates", "objects": [
            {"x": 256, "y": 64, "width": 64, "height": 32}, {"gid": 3, "x": 96, "y": 192}]}
        tree["layers"][:0] = [tile_layer("starts", PICTURE, "S"), tile_layer("floor", PICTURE, "."),
                              tile_layer("enemies", PICTURE, "E")]
        self.assert_same(tree)

    def test_a_role_is_an_objects_type_or_since_1_9_its_class(self):
        for key in "type", "class":
            tree = lopsided()
            for thing in tree["layers"][2]["objects"]:
                thing |= {key: thing["name"], "name": "Fred"}
            if key == "class":
                tree["layers"][0] |= {"name": "Tile Layer 1", "class": "walls"}
            self.assert_same(tree, tiled=key == "type")

    def test_an_embedded_tileset_gives_a_tile_its_class_and_its_anchor(self):
        tree = lopsided()
        tree["tilesets"].append({"firstgid": 100, "name": "marks", "tilewidth": 32,
                                 "tileheight": 32, "objectalignment": "center",
                                 "tiles": [{"id": 0, "type": "torch"}, {"id": 2, "type": "Enemy"}]})
        tree["layers"][2]["objects"][1] |= {"name": "", "gid": 102, "x": 304, "y": 140}
        self.assert_same(tree)
        ours = self.save("plain.tmx", as_tmx(lopsided()))
        for name in "embedded.tmx", "embedded.tmj":
            self.assert_loads(self.resave(ours, name, "--embed-tilesets", "--minimize"))

    def test_names_as_people_type_them(self):
        for layers, things, properties in [
            (["Walls", "CRATES"], ["Player Start", "Enemy spawn 1", "Patrol area", "Dodger Lanes"],
             ["Name", "AUTHOR", "Look ", "Player Health"]),
            ([" wall ", "Crate layer"], ["player_spawn", "Enemies", "patroller", "dodger"],
             ["title", "Authors", "theme", "player-health"]),
            (["WALLS 2", "crates\u00a0"],
             ["StartPoint", "enemy-spawns", "Patroller's bounds", "LANE"],
             ["Map name", "by", "look", "rules.playerHealth"]),
        ]:
            tree = lopsided()
            nodes = tree["layers"][:2] + tree["layers"][2]["objects"] + tree["properties"]
            for node, name in zip(nodes, layers + things + properties):
                node["name"] = name
            tree["properties"][2]["value"] = "Garden "
            with self.subTest(layers):
                self.assert_same(tree)

    def test_properties_of_every_type(self):
        tree = lopsided()
        tree["properties"][0]["value"] = "\nLopsided\n"
        tree["properties"][3] |= {"type": "float"}
        tree["properties"].append({"name": "description", "type": "color", "value": "#ff00ff00"})
        self.assert_same(tree)
        tree["properties"][3] = {"name": "rules", "type": "class", "propertytype": "Rules",
                                 "value": {"player_health": 3}}
        self.assert_same(tree, tiled=False)

    def test_the_forms_of_early_versions(self):
        tree = lopsided() | {"version": 1}
        doctype = '?>\n<!DOCTYPE map SYSTEM "map.dtd">'
        self.assert_loads(self.save("old.tmx", as_tmx(tree, "gzip").replace("?>", doctype)))
        del tree["type"], tree["infinite"]
        tree["propertytypes"] = {item["name"]: item["type"] for item in tree["properties"]}
        tree["properties"] = {item["name"]: str(item["value"]) for item in tree["properties"]}
        tree["tilesets"] = [{"firstgid": 1, "tiles": {"41": {"type": "enemy"}}}]
        tree["layers"][2]["objects"][1] |= {"name": "", "type": "", "width": 0, "height": 0}
        self.assert_loads(self.save("old.json", as_tmj(tree)))

    def test_files_as_windows_and_editors_save_them(self):
        for text in as_tmx(lopsided(), "zlib"), as_tmx(lopsided()), as_tmj(lopsided()):
            self.assert_loads(self.save("My Map.TMX", "\ufeff" + text.replace("\n", "\r\n")))
        for encoding in "UTF-16", "ISO-8859-1":
            text = as_tmx(lopsided()).replace("UTF-8", encoding)
            self.assert_loads(self.save("other.tmx", text.encode(encoding)))

    def test_no_tileset_template_or_dtd_is_opened(self):
        template = self.save("start.tx", '<template><object name="boss"/></template>')
        tree = lopsided()
        tree["layers"][2]["objects"][0] = {"template": "start.tx", "x": 48, "y": 48}
        text = as_tmx(tree).replace("?>", '?>\n<!DOCTYPE map SYSTEM "map.dtd">')
        paths = [self.save("a.tmx", text), self.save("a.tmj", as_tmj(tree))]
        libc = ctypes.CDLL(None)
        opens = libc.inotify_init1(os.O_NONBLOCK)
        self.addCleanup(os.close, opens)
        for path in template, self.folder / "arcfire.tsx", self.save("map.dtd", ""):
            self.assertGreater(libc.inotify_add_watch(opens, bytes(path), IN_OPEN), 0)
        for path in paths:
            arena = arena_in(self.check(path, cwd=self.folder))
            self.assertRegex(arena.pop("Warning"), "at 1, 1 .* from a template.*choose Detach")
            self.assertEqual(arena, ARENA)
        self.assertRaises(BlockingIOError, os.read, opens, 4096)
        detached = self.check(self.resave(paths[0], "detached.tmx", "--detach-templates"))
        self.assertEqual(arena_in(detached)["rows"][1], "#B...#.......#")
        self.assertTrue(os.read(opens, 4096))

    def test_each_shipped_map_is_ready_and_stays_the_same_when_tiled_saves_it(self):
        paths = sorted(shutil.copytree(ROOT / "maps", self.folder / "maps").rglob("*.tmx"))
        self.assertGreaterEqual(len(paths), 5)
        for path in paths:
            report = self.check(path)
            self.assertTrue(report.endswith("\nThe map is ready to play.\n"), report)
            for name in "again.tmx", "again.tmj":
                self.assertEqual(self.check(self.resave(path, name)), report)


if __name__ == "__main__":
    main()
