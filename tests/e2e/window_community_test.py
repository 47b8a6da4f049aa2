"""A window on a server that has room types, records and a moderator."""

from pathlib import Path

from harness import Case, main

ROOM_TYPES = Path(__file__).resolve().parents[2] / "room-types"
TOKEN = "a-token-for-the-tests"
BRIEF_ROUNDS = ["--preset", "survival", "--player-health", 1, "--first-wave-size", 30,
                "--spawn-clearance", 1, "--first-wave", 0.5, "--chaser-first-wave", 1,
                "--scoreboard-time", 60]


class Community(Case):
    def serve(self, *options):
        self.server = self.start_server("--data-dir", self.short_folder(), "--admin-token", TOKEN,
                                        "--room-types", ROOM_TYPES, *options, http=True)

    def control(self, *words):
        ctl = self.start("arcfire-ctl", *words, "--server", self.server.http_address,
                         environment={"ARCFIRE_ADMIN_TOKEN": TOKEN})
        self.assertEqual(ctl.exit_code(), 0, ctl.output())
        return ctl.output()

    def test_a_round_is_recorded_and_its_player_is_on_the_leaderboard(self):
        self.serve(*BRIEF_ROUNDS, "--web", "--record")
        name = "'); DROP TABLE rounds;--"
        window = self.launch("ada", self.server.address, "--name", name).wait_until_playing()
        window.frame("the record", lambda frame: "rank 1" in frame["community"]["record"])
        window.screenshot("recorded")
        window.press("playing", "leaderboard")
        [row] = window.screen("leaderboard", lambda screen: screen["rows"])["rows"]
        self.assertEqual(row["players"],
                         [{"name": name, "own": True, "bot": False, "erased": False}])
        window.screenshot("leaderboard")

        # This one comes over UDP and enters no room, so only the board can tell it the web port.
        visitor = self.launch("bob")
        visitor.open_form()
        visitor.press("form", "address")
        visitor.type(self.server.address + "\n")
        visitor.press("room_list", "leaderboard")
        visitor.screen("leaderboard", lambda screen: "replay:1" in screen["items"])
        visitor.screenshot("leaderboard")

    def test_a_moderator_bans_a_player_with_the_keys_alone(self):
        self.serve("--invulnerable", "--motd", r"Welcome.\nBe kind.", "--chat-log")
        window = self.join(self.server, "Ada")
        self.control("promote", "Ada")
        self.seat_bots(self.server, 1)
        window.frame("the bot, and the promotion", lambda frame: frame["community"]["moderator"]
                     and len(frame["room"]["members"]) == 2)
        window.screenshot("greeting")
        window.pause()
        window.press("pause", "room")
        window.screen("players", focus="back")
        window.tap("Tab", "Tab", "Return")
        window.screen("moderation", focus="action")
        window.tap("Right", "Right", "Right", "Tab")
        window.screen("moderation", focus="reason")
        window.type("camping\n")
        window.shows("moderation", action="Ban", confirm="SURE?")
        window.screenshot("ban")
        window.tap("Return")
        window.frame("the bot to go", lambda frame: len(frame["room"]["members"]) == 1)
        self.assertIn("camping", self.control("bans"))


if __name__ == "__main__":
    main()
