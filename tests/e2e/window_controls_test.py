"""The keyboard and the mouse, from X to the server and on to a second window."""

import math

from harness import Case, main
from harness.window import LEFT, RIGHT, sights

# An empty arena that fits in the view from anywhere near its middle.
QUIET = ["--preset", "classic", "--first-wave-size", 0, "--invulnerable",
         "--arena-width", 21, "--arena-height", 21]
# On a busy machine a release can come late. With this, it is still one shot.
NO_REPEATS = ["--shot-repeat", 10]
# X's numbers for the keys where a US keyboard has W, A, S and D, and the step that each makes.
WASD_KEYCODES = {25: (0, -1), 38: (-1, 0), 39: (0, 1), 40: (1, 0)}


class Controls(Case):
    def wait_until_seen_at(self, window, player, point):
        """`window` shows `player` standing there, which it can know only from the server."""
        window.frame(f"{player.name} at {point}", lambda frame: sights(
            frame, kind="player", player=player.number, at=point, velocity=[0, 0]))

    def test_each_key_steps_one_tile(self):
        server = self.start_server(*QUIET)
        ada, bob = self.join(server, "Ada"), self.join(server, "Bob")
        x, y = ada.frame()["own"]["at"]

        for key, right, down in [("d", 1, 0), ("s", 0, 1), ("a", -1, 0), ("w", 0, -1),
                                 ("Up", 0, -1), ("Left", -1, 0), ("Down", 0, 1), ("Right", 1, 0)]:
            tap_within_a_frame(ada, key)
            x, y = x + right, y + down
            self.wait_until_seen_at(bob, ada, [x, y])
            self.assertEqual(ada.frame("a rest", is_at_rest)["view"]["centre"], [x, y])

    def test_the_same_four_keys_move_on_azerty_and_russian_layouts(self):
        server = self.start_server(*QUIET)
        for layout, letters in ("fr", "zqsd"), ("ru", "цфыв"):
            display = self.start_display()
            display.use_layout(layout)
            ada = self.join(server, layout, display=display)
            for key, step in WASD_KEYCODES.items():
                goal = beside(ada, *step)
                tap_within_a_frame(ada, key)
                ada.frame(f"a step to {goal}",
                          lambda frame: frame["own"]["at"] == goal and is_at_rest(frame))

            # The same keys type the layout's own letters, which shows that it is in force.
            start_typing(ada)
            ada.tap(*WASD_KEYCODES, "Return")
            self.assertEqual(ada.event("line", kind="chat", name=layout)["text"], letters)
            ada.stop()

    def test_a_tap_and_a_click_between_two_frames_both_count(self):
        ada = self.join(self.start_server(*QUIET, *NO_REPEATS), "Ada")
        goal = beside(ada, 1, 0)
        ada.point_at(beside(ada, 3, 2))
        # While it is frozen there is no frame, however slowly the presses come.
        with ada.frozen():
            ada.tap("d")
            ada.display.xdotool("mousedown", LEFT, "mouseup", LEFT)
        ada.event("shot", kind="bolt")
        ada.frame("the step", lambda frame: frame["own"]["at"] == goal)

    def test_a_held_key_walks_to_the_edge_of_the_arena(self):
        ada = self.join(self.start_server(*QUIET), "Ada")
        y = ada.frame()["own"]["at"][1]

        ada.display.xdotool("keydown", "d")
        ada.frame("the edge", lambda frame: frame["own"]["at"][0] == 10)
        self.assertEqual(ada.frame()["own"]["at"], [10, y])
        ada.screenshot("edge")

    def test_a_held_button_repeats_until_the_window_loses_focus(self):
        ada = self.join(self.start_server(*QUIET), "Ada")
        ada.point_at(beside(ada, 4, 2))
        ada.display.xdotool("keydown", "Tab", "keydown", "d", "mousedown", LEFT)
        ada.event("shot", nth=3, kind="bolt")
        frame = ada.frame()
        self.assertEqual(frame["controls"]["held"], "east")
        self.assertTrue(frame["view"]["scoreboard"])

        ada.lose_focus()
        frame = ada.frame("the release", lambda frame: frame["controls"]["firing"] == "none")
        self.assertEqual(frame["controls"]["held"], "none")
        self.assertFalse(frame["view"]["scoreboard"])

    def test_a_click_lands_on_the_same_point_at_any_size_of_window(self):
        server = self.start_server(*QUIET, *NO_REPEATS)
        ada, bob = self.join(server, "Ada"), self.join(server, "Bob")
        target = beside(ada, 5.25, -3.5)

        for nth, (width, height) in enumerate([(1280, 720), (640, 700), (1200, 450)], start=1):
            ada.resize(width, height)
            for button, kind in [(LEFT, "bolt"), (RIGHT, "lob")]:
                ada.click(target, button)
                arrival = bob.event("impact", nth, kind=kind, player=ada.number)
                self.assert_near(arrival["at"], target, within=1 / 16)
            ada.screenshot(f"{width}x{height}")

    def test_a_click_lands_on_the_same_point_in_full_screen(self):
        display = self.start_display(size=(1440, 1080))
        display.start_window_manager()
        ada = self.join(self.start_server(*QUIET, *NO_REPEATS), "Ada", display=display)
        target = beside(ada, 5.25, -3.5)

        for nth, key in enumerate(["F11", "alt+Return"], start=1):
            ada.tap(key)
            ada.wait_for_size(*display.size)
            ada.click(target)
            self.assert_near(ada.event("impact", nth, kind="bolt")["at"], target, within=1 / 16)
            ada.screenshot("full-screen")
            self.assertEqual(display.colour_at(720, 60), (0, 0, 0), "there is no bar")
            ada.tap(key)
            ada.wait_for_size(1280, 720)
        self.assertFalse(any(frame["view"]["typing"] for frame in ada.lines("frame")))

    def test_the_aim_holds_still_while_blows_shake_the_screen(self):
        server = self.start_server("--player-health", 100, "--population", 30,
                                   "--chaser-first-wave", 1)
        ada = self.join(server, "Ada")
        ada.display.xdotool("mousemove", 640 + 96, 360 - 64)
        ada.frame("the aim", lambda frame: math.dist(aim_offset(frame), [3, -2]) < 0.001)
        first = len(ada.lines("frame"))
        ada.event("hurt", nth=len(ada.lines("hurt", kind="player")) + 2, kind="player")
        ada.frame()
        for frame in ada.lines("frame")[first:]:
            self.assertTrue(frame["view"]["shakes"])
            self.assert_near(aim_offset(frame), [3, -2], within=0.001)

    def test_chat_reaches_the_other_window_and_typing_neither_moves_nor_fires(self):
        server = self.start_server(*QUIET)
        ada, bob = self.join(server, "Ada"), self.join(server, "Bob")
        start = ada.frame()["own"]["at"]

        start_typing(ada)
        ada.type("never sent")
        ada.tap("Escape")
        ada.frame("the end of typing", lambda frame: not frame["view"]["typing"])
        ada.screen("playing")
        start_typing(ada)
        ada.type("we stand as onex")
        ada.tap("BackSpace")
        ada.click(beside(ada, 3, 0))
        ada.screenshot("typing")
        ada.tap("Return")

        line = bob.event("line", kind="chat")
        self.assertEqual((line["name"], line["text"]), ("Ada", "we stand as one"))
        bob.screenshot("chat")
        for frame in ada.lines("frame", phase="playing"):
            self.assertEqual(frame["own"]["at"], start)
        self.assertEqual(ada.lines("shot"), [])

    def test_a_spectator_follows_a_player_or_looks_around(self):
        server = self.start_server(*QUIET)
        ada, eve = self.join(server, "Ada"), self.join(server, "Eve", "--spectate")

        ada.display.xdotool("keydown", "d")
        frame = eve.frame("Ada at the edge", lambda frame: frame["view"]["centre"][0] > 9.9)
        self.assertEqual(frame["view"]["followed"], ada.number)
        self.assertNotIn("own", frame)
        eve.screenshot("following")

        eve.display.xdotool("keydown", "a")
        eve.frame("the far edge", lambda frame: frame["view"]["centre"][0] == -10)
        eve.display.xdotool("keyup", "a")
        eve.click([-10, frame["view"]["centre"][1]])
        eve.frame("Ada again", lambda frame: frame["view"]["centre"][0] > 9.9)


def is_at_rest(frame):
    return not frame["own"]["busy"]


def aim_offset(frame):
    return [aim - centre for aim, centre in zip(frame["controls"]["aim"], frame["view"]["centre"])]


def beside(window, right, down):
    x, y = window.frame()["own"]["at"]
    return [x + right, y + down]


def tap_within_a_frame(window, key):
    """So that it is one step, however late a busy machine makes the release."""
    with window.frozen():
        window.tap(key)


def start_typing(window):
    window.tap("Return")
    window.frame("the chat line", lambda frame: frame["view"]["typing"])


if __name__ == "__main__":
    main()
