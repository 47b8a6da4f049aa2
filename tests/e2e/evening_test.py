"""A host's evening, from the first room to the restore of a backup, against the real programs."""

import json

from harness import main, wait_for
from harness.community import QUICK_ROUNDS, CommunityCase
from harness.network import metrics

CALM = {"invulnerable": "on", "first_wave": 120}


class Evening(CommunityCase):
    def open_the_server(self):
        return self.serve("--config", self.folder / "server.ini", "--log-format", "json", "--web")

    def settings(self, **changes):
        self.write("server.ini",
                   {"room_types": self.folder / "types", "motd": "Be kind.\\nHave fun.",
                    **CALM, **changes})

    def play_two_types_at_once(self):
        self.ada = self.seat("Ada", "lounge", source="127.0.0.2")
        self.assertIn("needs a password", self.dial("Eve", "pit").goodbye())
        self.eve = self.seat("Eve", "pit", password="plum", source="127.0.0.5")
        self.ada.hear("Be kind.")
        self.ada.hear("Have fun.")
        self.eve.wait_for("its rules", lambda: self.eve.rules().get("player_health") == 1)
        self.assertEqual(self.ada.rules()["player_health"], 9)
        rooms = {room["name"]: room for room in self.ask("rooms")["rooms"]}
        self.assertEqual([(rooms[name]["title"], rooms[name]["players"], rooms[name]["max_players"])
                          for name in ("lounge", "pit")], [("The lounge", 1, 6), ("The pit", 1, 2)])

    def reload_under_load(self):
        bots = self.seat_bots(self.server, 200, "--json", self.folder / "bots.json")
        self.settings(name="Late show", port=1, enemy_health=4, max_rooms=99)
        self.write("types/pit.ini", self.pit | {"player_health": 2})
        said = self.ctl("reload")
        self.assertRegex(said, r"Changed now:\n  name: Arcfire -> Late show\n"
                               r"Waits for each room's next round:\n  enemy_health: 3 -> 4\n"
                               r"  player_health of the room type pit: 1 -> 2\n"
                               r"Needs a restart:\n  max_rooms: \(none\) -> 99\n")
        self.assertIn("port in the file has no effect, because --port is set", said)
        self.eve.wait_for("the next round", lambda: self.eve.rules()["player_health"] == 2)

        self.settings(name="Never", max_players="lots")
        self.assertRegex(self.ctl("reload", code=1),
                         r"server.ini:\d+: max_players cannot be \"lots")
        self.settings(name="Late show")
        self.assertEqual(self.ask("status")["name"], "Late show")
        self.assertEqual(self.ask("status")["players"], 202)
        counts = metrics(self.server)
        self.assertEqual(sum(count for name, count in counts.items() if "drops_total{" in name), 0)
        self.assertEqual(bots.stop(), 0, bots.output())
        self.assertEqual(json.loads((self.folder / "bots.json").read_text())["bots"]["joins"], 200)

    def hold_a_vote(self):
        bob = self.seat("Bob", "lounge", source="127.0.0.3")
        troll = self.seat("The Troll", "lounge", source="127.0.0.4")
        self.ada.say("/votekick the troll")
        bob.hear('"Ada" wants to remove "The Troll"')
        bob.say("/yes")
        self.assertIn("voted you out", troll.goodbye())
        self.assertIn("voted you out", self.dial("Other", "lounge", source="127.0.0.4").goodbye())
        self.seat("The Troll", source="127.0.0.4").leave()
        bob.leave()

    def check_sanctions_hold(self):
        bob = self.seat("Bobby", "lounge", key="Bob", source="127.0.0.6")
        bob.say("can you hear me")
        self.assertRegex(bob.hear("You are muted"), r"It ends in \d+ seconds?\. Reason: caps")
        bob.leave()
        self.assertRegex(self.dial("Nice", key="The Troll", source="127.0.0.7").goodbye(),
                         r"banned you\. It ends in \d+ seconds?\. Reason: spam")

    def sanction_and_restart(self):
        self.ctl("mute", "Bob", "--for", "10s", "--reason", "caps")
        self.ctl("ban", "The Troll", "--for", "10s", "--reason", "spam")
        self.check_sanctions_hold()
        self.kill(self.server)
        self.open_the_server()
        self.check_sanctions_hold()
        wait_for("both to expire", lambda: not self.admin("mutes")[1]["mutes"] +
                 self.admin("bans")[1]["bans"])
        troll = self.seat("The Troll", "lounge", source="127.0.0.4")
        self.seat("Bob", "lounge", source="127.0.0.3").say("at last")
        troll.hear("at last")

    def back_up_and_restore(self):
        self.ctl("ban", "203.0.113.0/24", "--reason", "a proxy")
        rounds = self.wait_for_rounds(1)
        backup = self.ask("backup")
        self.assertEqual(backup["rounds"], len(rounds))
        self.ctl("unban", "203.0.113.0/24")
        self.ctl("erase", "Eve")
        self.assertNotIn("Eve", self.ctl("rounds"))
        self.assertIn(f"{len(rounds)} round", self.ctl("restore", backup["file"]))
        self.assertEqual(self.ask("rounds", "--limit", 1000)["rounds"], rounds)
        self.assertRegex(self.ctl("bans"), r"203\.0\.113\.0/24 .* a proxy")
        self.assertRegex(self.ctl("top"), r'The pit \(pit\), normal, 1 player.*\n.*\n +1 .*"Eve"')
        self.assertIn("<bdi>Eve</bdi>", self.get_page("/leaderboard?room_type=pit")[1])
        self.assertEqual(self.ask("status")["players"], 2)

    def test_an_evening(self):
        self.pit = {"title": "The pit", "size": 2, "password": "plum", "always_open": "on",
                    **QUICK_ROUNDS}
        self.write("types/pit.ini", self.pit)
        self.write("types/lounge.ini", {"title": "The lounge", "size": 6, "always_open": "yes",
                                        "player_health": 9, **CALM})
        self.settings()
        self.open_the_server()
        self.play_two_types_at_once()
        self.reload_under_load()
        self.wait_for_rounds(2)
        self.hold_a_vote()
        self.sanction_and_restart()
        self.back_up_and_restore()

        audit = [(entry["action"], entry["by"].get("name"), entry.get("player"),
                  entry.get("reason"))
                 for entry in self.ask("audit")["audit"]]
        self.assertEqual(audit[:4], [("reload", None, None, None),
                                     ("vote", "Ada", "The Troll", "2 of 3 players voted yes"),
                                     ("mute", None, "Bob", "caps"),
                                     ("ban", None, "The Troll", "spam")])
        self.assertEqual([entry[0] for entry in audit[4:]],
                         ["ban", "backup", "unban", "erase", "restore"])
        lines = [json.loads(line) for line in self.server.output().splitlines()]
        self.assertIn(("join", "Bob", "lounge"),
                      [(line["event"], line.get("player"), line.get("room")) for line in lines])
        self.assertNotIn("at last", self.server.output())


if __name__ == "__main__":
    main()
