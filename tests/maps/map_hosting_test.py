"""A real server with maps: what it sends, what a reload does, and what it records."""

import re
import shlex
import shutil

from lopsided import FIXTURES, PICTURE, ROOT, MapCase, lopsided
from harness import main
from harness.community import QUICK_ROUNDS
from harness.network import request
from tiled_writer import as_tmx

CELLS = re.sub("[SE]", ".", PICTURE).split()
MARKUP = "<script>'); DROP TABLE x;--"
GUIDE = (ROOT / "docs/maps.md").read_text(encoding="utf-8")


def edited(title="Lopsided", crates=True):
    tree = lopsided()
    tree["properties"][0]["value"] = title
    del tree["layers"][2]["objects"][1:]
    if not crates:
        del tree["layers"][1]
    return as_tmx(tree)


class Hosting(MapCase):
    def map_of(self, player):
        return player.wait_for("a map", lambda: player.told("map"))[-1]

    def map_names(self):
        return [item["name"] for item in self.ask("rooms")["maps"]]

    def test_a_version_1_client_is_sent_the_map_the_same_way_up_and_its_rules(self):
        self.serve("--map", FIXTURES / "lopsided.tmj")
        ada = self.seat("Ada")
        self.assertEqual(self.map_of(ada), CELLS)
        self.assertEqual(ada.rules()["player_health"], 3)
        self.assertEqual(self.ask("rooms")["rooms"][0]["map"], "lopsided")

    def test_a_type_names_a_map_by_its_path_name_or_title_and_its_own_rules_win(self):
        self.save("types/pit.tmx", edited())
        for name, choice in ("a", "pit.tmx"), ("b", "Hedge-Maze"), ("c", "the gallery, generated"):
            self.write(f"types/{name}.ini",
                       {"map": choice, "always_open": "on", "player_health": 9})
        self.serve("--room-types", self.folder / "types", "--maps", ROOT / "maps")
        self.assertEqual([item["maps"] for item in self.ask("rooms")["room_types"]],
                         [[], ["pit"], ["hedge-maze"], ["gallery", "generated"]])
        ada = self.seat("Ada", "a")
        self.assertEqual(self.map_of(ada), CELLS)
        self.assertEqual(ada.rules()["player_health"], 9)
        self.assertNotIn("Z warning", self.server.output())

    def test_a_map_that_cannot_be_played_stops_the_start_with_the_cause(self):
        broken = self.save("broken.tmx", edited().replace('"walls"', '"stones"'))
        for options, cause, remedy in [
            (["--map", broken], 'broken.tmx .* only "stones", "crates"', "give that name"),
            (["--map", "keep.tmx"], 'no map or file called "keep.tmx"', "give a file's path"),
            (["--maps", ROOT / "maps", "--map", "calder"], '"calder"', "one of caldera, cross"),
            (["--maps", broken], "cannot list the maps", "or --map one file"),
        ]:
            self.assert_fails(self.start("arcfire-server", "--check-config", *options), 2, cause,
                              remedy)

    def test_a_reload_picks_up_new_maps_and_a_bad_one_changes_nothing(self):
        folder = self.save("maps/old.tmx", edited()).parent
        self.serve("--maps", folder, "--map", "old", "--invulnerable")
        ada = self.seat("Ada")
        self.save("maps/new.tmx", edited(MARKUP))
        self.save("maps/old.tmx", edited(crates=False))
        self.save("maps/tiles.json", '{"type": "tileset"}')
        self.save("maps/._new.tmx", b"\0\5\26\7")
        bad = self.save("maps/zed.tmx", edited()[:300])
        self.assertRegex(self.ctl("reload", code=1), "zed.tmx cannot be played: its XML is broken")
        self.assertEqual(self.map_names(), ["old"])
        self.assertEqual(self.map_of(self.seat("Bob", "before")), CELLS)

        bad.unlink()
        changes = self.ask("reload")
        self.assertEqual([[(item["setting"], item["to"]) for item in changes[time]]
                          for time in ("changed", "next_round")],
                         [[("maps.new", "on")], [("maps.old", "edited")]])
        self.assertEqual(self.map_names(), ["new", "old"])
        self.assertEqual(self.map_of(self.seat("Cy", "after")),
                         [row.replace("c", ".") for row in CELLS])
        self.assertEqual((ada.told("map"), ada.told("goodbye")), ([CELLS], []))

    def test_each_map_has_boards_of_its_own_and_its_title_stays_text(self):
        folder = self.save("maps/a&b.tmx", edited(MARKUP)).parent
        self.serve("--web", "--maps", folder, "--map", "a&b, generated",
                   "--config", self.write("server.ini", QUICK_ROUNDS))
        ada = self.seat("Ada")
        first, second = self.wait_for_rounds(2)[::-1][:2]
        ada.leave()
        self.assertEqual((first["map"], second["map"]), ("a&b", None))
        for name, played in ("a&b", "a&b"), ("generated", None):
            [board] = self.ask("top", "--map", name)["boards"]
            self.assertEqual({item["map"] for item in board["rounds"]}, {played})
        self.assertIn(f" on {MARKUP}, ", self.ctl("top"))
        status, page = self.get_page("/leaderboard?map=a%26b")
        self.assertEqual(status, 200)
        self.assertIn("&lt;script&gt;", page)
        self.assertIn("map=a%26b", page)
        self.assertNotIn("<script>", page)
        self.assertEqual(self.get_page("/leaderboard?map=nowhere")[0], 404)

        self.save("maps/a&b.tmx", edited("A new title"))
        self.ctl("reload")
        self.assertEqual(len(self.ask("top", "--map", "a&b")["boards"]), 1)
        self.save("maps/a&b.tmx", edited(crates=False))
        self.ctl("reload")
        self.assertEqual(self.ask("top", "--map", "a&b")["boards"], [])

    def test_bots_fight_on_each_shipped_map(self):
        runs = []
        for path in (ROOT / "maps").rglob("*.tmx"):
            server = self.start_server("--map", path, "--first-wave", 0.1, "--population", 30,
                                       "--invulnerable", "--patroller-speed", 15, http=True)
            runs.append((server, self.start_bots(server, 3)))
        for server, bots in runs:
            bots.wait_for("a hit", lambda: request(server, "/status")[1]["shots"]["hit"])
            self.assertEqual(bots.stop(), 0, bots.output())

    def test_the_guide_takes_the_template_to_a_server(self):
        shutil.copytree(ROOT / "maps/template", self.folder / "my-maps")
        (self.folder / "my-maps/template.tmx").rename(self.folder / "my-maps/keep.tmx")
        self.write("types/tour.ini", re.search(r"```ini\n(.*?)```", GUIDE, re.DOTALL)[1])
        places = {"my-maps": self.folder / "my-maps", "types": self.folder / "types",
                  "my-maps/keep.tmx": self.folder / "my-maps/keep.tmx", "maps": ROOT / "maps"}
        commands = re.findall(r"^arcfire-server (.*)$", GUIDE, re.MULTILINE)
        self.assertGreaterEqual(len(commands), 4)
        for command in commands:
            words = [places.get(word, word) for word in shlex.split(command)]
            server = self.start("arcfire-server", *words, "--check-config")
            self.assertEqual(server.exit_code(), 0, server.output())
            self.assertNotRegex(server.output(), "(?im)^(arcfire-server: )?warning|Z warning")


if __name__ == "__main__":
    main()
