"""Whole matches: the real server, two real windows and fourteen bots in one room."""

from harness import Case, main
from harness.window import sights

ENEMY_HEALTH = 3
PIXEL = 1 / 32


class Match(Case):
    def fill_room(self, server, behaviour):
        ada, bob = self.join(server, "Ada"), self.join(server, "Bob")
        bots = self.start_bots(server, 14, "--behavior", behaviour)
        for window in ada, bob:
            window.frame("a full room", lambda frame: len(frame["room"]["members"]) == 16)
        return ada, bob, bots

    def test_three_clicks_kill_an_enemy_and_the_other_window_sees_it(self):
        # One enemy, which keeps still because every spot is within its reach. Nobody else fires,
        # and a slow release of the button cannot fire twice.
        server = self.start_server(
            "--preset", "classic", "--arena-width", 21, "--arena-height", 21, "--invulnerable",
            "--first-wave-size", 0, "--population", 1, "--enemy-drops", 0, "--shot-repeat", 10,
            "--patroller-bounds", 1, "--patroller-reach", 2, "--patroller-wait", 60)
        ada, bob, _ = self.fill_room(server, "idle")
        for window in ada, bob:
            walk_to_middle_row(window)
        enemy = standing_enemy(ada.frame("an enemy at rest", standing_enemy))
        ada.screenshot("before")
        self.assertTrue(shows_patroller(ada, enemy["at"]))

        # Off its centre, so that the shot's goal can have come only from the click.
        point = [enemy["at"][0] + 0.25, enemy["at"][1] - 0.125]
        for hit in range(1, ENEMY_HEALTH + 1):
            self.assertEqual(ada.lines("death") + bob.lines("death"), [])
            ada.click(point)
            ada.event("hurt", hit, id=enemy["id"], count=1)
            bob.event("hurt", hit, id=enemy["id"], count=1)
            if hit == ENEMY_HEALTH - 1:
                bob.screenshot("wounded")

        clicks = [frame for frame in ada.lines("frame") if frame["controls"]["clicked"] == "bolt"]
        self.assertEqual(len(clicks), ENEMY_HEALTH)
        for frame in clicks:
            self.assert_near(frame["controls"]["aim"], point, within=PIXEL)
            [bolt] = sights(frame, kind="bolt", own=True)
            self.assert_near(bolt["goal"], point, within=PIXEL)

        for window in ada, bob:
            death = window.event("death", id=enemy["id"])
            self.assertEqual(death["player"], ada.number)
            self.assert_near(death["at"], enemy["at"], within=PIXEL)
            self.assertEqual(len(window.lines("shot")), ENEMY_HEALTH)
            window.frame("the enemy gone", lambda frame: not sights(frame, id=enemy["id"]))
            window.frame("the score", lambda frame: scorers(frame) == ["Ada"])
            window.screenshot("after")

    def test_both_windows_see_the_bots_fight(self):
        server = self.start_server("--invulnerable", "--population", 24, "--chaser-first-wave", 1,
                                   "--dodger-first-wave", 1, "--dodger-share", 3)
        ada, bob, bots = self.fill_room(server, "play")

        for window in ada, bob:
            window.event("death", nth=5)
            window.frame("fire", lambda frame: sights(frame, kind="fire"))
            window.screenshot("fight")
        ada.wait_for("a kill that both saw", lambda: kills(ada) & kills(bob))
        ada.display.xdotool("keydown", "Tab")
        ada.frame("the scores", lambda frame: frame["view"]["scoreboard"] and scorers(frame))
        ada.screenshot("scoreboard")

        for window in ada, bob:
            self.assertEqual(window.frame()["network"]["decode_errors"], 0)
        self.assertEqual(bots.stop(), 0, bots.output())

    def test_a_downed_player_watches_and_the_scoreboard_ends_the_round(self):
        server = self.start_server("--player-health", 1, "--population", 30,
                                   "--chaser-first-wave", 1, "--scoreboard-time", 120)
        ada = self.join(server, "Ada")

        frame = ada.frame("the end", lambda frame: frame["room"]["over"] and is_down(frame))
        self.assertTrue(frame["view"]["watching"])
        self.assertTrue(frame["view"]["scoreboard"])
        ada.screenshot("round-over")


def walk_to_middle_row(window):
    """From there, the whole arena is in view."""
    while y := window.frame("a rest", lambda frame: not frame["own"]["busy"])["own"]["at"][1]:
        window.tap("w" if y > 0 else "s")
        window.frame("a step", lambda frame: abs(frame["own"]["at"][1] - y) >= 1)


def standing_enemy(frame):
    return next(iter(sights(frame, kind="patroller", velocity=[0, 0])), None)


def shows_patroller(window, at):
    """Whether the screen is red there. Text may be over a part of it."""
    offsets = [(-0.4, 0), (-0.2, 0), (0, 0.2), (0, 0.4), (0, -0.2), (0, -0.4)]
    colours = (window.colour_of([at[0] + x, at[1] + y]) for x, y in offsets)
    return any(red > 2 * max(green, blue) for red, green, blue in colours)


def scorers(frame):
    return [member["name"] for member in frame["room"]["members"] if member["score"]]


def kills(window):
    return {(death["id"], death["player"]) for death in window.lines("death") if death["player"]}


def is_down(frame):
    return frame["own"]["health"] == 0


if __name__ == "__main__":
    main()
