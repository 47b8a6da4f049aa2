"""Rebinding in the real window, with a real keyboard's and mouse's events."""

from harness import Case, main
from harness.window import sights

MIDDLE = 2


def standing_enemy(frame):
    return next(iter(sights(frame, kind="patroller", velocity=[0, 0])), None)


class Controls(Case):
    def test_rebound_keys_play_from_the_title_to_a_kill_after_a_restart(self):
        ada = self.launch("Ada")
        ada.press("title", "settings")
        ada.press("settings", "keys")
        ada.shows("settings", key_up="W")
        for item, key in ("key_up", "t"), ("key_down", "g"), ("key_lob", "q"):
            ada.press("settings", item)
            ada.screen("settings", lambda screen: screen["message"].startswith("Press"))
            ada.tap(key)
            ada.shows("settings", **{item: key.upper()})
        ada.press("settings", "key_scores")
        ada.display.xdotool("click", MIDDLE)
        ada.shows("settings", key_scores="Middle click")
        ada.screenshot("keys")
        self.assertEqual((ada.stop(), ada.output()), (0, ""))
        lines = set(self.preferences_path("Ada").read_text(encoding="utf-8").splitlines())
        self.assertLessEqual({"key_up = t", "key_lob = q", "key_scores = mouse_middle"}, lines)

        # The one enemy keeps still, because every spot is within its reach.
        server = self.start_server(
            "--preset", "classic", "--arena-width", 21, "--arena-height", 21, "--invulnerable",
            "--arena-walls", 0, "--arena-crates", 0, "--first-wave-size", 0, "--population", 1,
            "--patroller-bounds", 1, "--patroller-reach", 2, "--patroller-wait", 60)
        ada = self.launch("Ada")
        ada.press("title", "play")
        ada.screen("form", focus="name")
        ada.type(f"Ada\t{server.address}\tattic\n")
        ada.wait_until_playing().screen("playing")

        ada.display.xdotool("keydown", "w", "mousedown", MIDDLE)
        frame = ada.frame("the scoreboard", lambda frame: frame["view"]["scoreboard"])
        self.assertEqual(frame["controls"]["held"], "none")
        ada.display.xdotool("keyup", "w", "mouseup", MIDDLE)

        # From the middle row, the whole arena is in view.
        while y := ada.frame("a rest", lambda frame: not frame["own"]["busy"])["own"]["at"][1]:
            ada.tap("t" if y > 0 else "g")
            ada.frame("a step", lambda frame, y=y: abs(frame["own"]["at"][1] - y) >= 1)
        enemy = standing_enemy(ada.frame("an enemy at rest", standing_enemy))
        ada.point_at(enemy["at"])
        ada.display.xdotool("keydown", "q")
        ada.event("death", id=enemy["id"])
        ada.display.xdotool("keyup", "q")
        self.assertEqual({shot["kind"] for shot in ada.lines("shot", player=ada.number)}, {"lob"})


if __name__ == "__main__":
    main()
