"""Replays in the real window: watching a file, and recording one's own game."""

import os
from pathlib import Path

from harness import Case, main

FIXTURE = Path(__file__).resolve().parents[1] / "fixtures" / "formats" / "version-1.arcreplay"


def replay(window, condition=lambda replay: True, **fields):
    """Waits for the viewer to be in such a state, and gives it."""
    return window.screen("replay", lambda screen: fields.items() <= screen["replay"].items()
                         and condition(screen["replay"]))["replay"]


def toast(window, words):
    return window.screen("playing", lambda screen: words in screen["toast"])["toast"]


class Replay(Case):
    def test_a_file_is_watched_with_the_keys_and_the_mouse(self):
        window = self.launch("ada", "--replay", FIXTURE)
        length = replay(window, lambda replay: replay["tick"] > 0, followed="bot-1")["length"]
        window.tap("space", "Home", "Right", "period", "period", "comma", "Up", "e")
        replay(window, tick=301, paused=True, speed=2, followed="bot-2", wave=4)

        window.press("replay", "timeline", across=0.75)
        late = replay(window, lambda replay: replay["tick"] != 301, wave=5)
        self.assertAlmostEqual(late["tick"] / length, 0.75, delta=0.02)
        window.screenshot("boss")
        window.press("replay", "previous_mark")
        start = replay(window, lambda replay: replay["tick"] < late["tick"], wave=5)

        window.display.xdotool("mousemove", 640, 300, "mousedown", 1, "mousemove", 576, 300,
                               "mouseup", 1)
        free = replay(window, followed=None)
        self.assert_near(free["centre"], (start["centre"][0] + 2, start["centre"][1]), 0.01)
        window.tap("Escape")
        window.press("replay_menu", "leave")
        window.screen("title")

    def test_a_file_that_does_not_play_fails_with_its_cause_and_needs_no_display(self):
        whole = FIXTURE.read_bytes()
        for cause, content in {"is empty": b"", "is not an Arcfire replay": b"Dear diary",
                               "is damaged: it ends too soon": whole[:100],
                               "needs a newer Arcfire": whole[:10] + b"\2" + whole[11:]}.items():
            path = self.folder / "bad.arcreplay"
            path.write_bytes(content)
            self.assert_fails(self.start("arcfire", "--replay", path), 1, "bad.arcreplay", cause)
        os.mkfifo(self.folder / "pipe")
        for name, cause in {"pipe": "is a pipe", "gone": "No such file"}.items():
            self.assert_fails(self.start("arcfire", "--replay", self.folder / name), 1, name, cause)
        self.assert_fails(self.start("arcfire", "127.0.0.1", "--replay", FIXTURE), 2,
                          "joins no server", "leave out")

    def test_a_solo_game_is_recorded_and_found_from_the_title(self):
        window = self.launch("ada", "--name", "Ada")
        folder = self.preferences_path("ada").with_name("replays")
        window.press("title", "solo")
        window.press("setup", "start")
        window.wait_until_playing().screen("playing")

        def record():
            window.tap("F9")
            window.screen("playing", recording=True)
            window.event("snapshot", nth=len(window.lines("snapshot")) + 30)
            window.screenshot("recording")
            window.tap("F9")

        folder.write_text("in the way")
        window.tap("F9")
        toast(window, "Not a directory")
        folder.unlink()
        record()
        message = toast(window, "Saved as")
        [saved] = folder.iterdir()
        self.assertIn(saved.name, message)
        window.screenshot("saved")

        window.pause()
        window.press("pause", "leave")
        window.press("title", "replays")
        window.shows("replay_list", **{"replay:1": saved.stem})
        window.screenshot("list")
        window.tap("Return")
        replay(window, lambda replay: replay["tick"] == replay["length"] > 0, followed="Ada",
               fault=None)
        window.tap("Escape")
        window.press("replay_menu", "leave")
        window.screen("replay_list")


if __name__ == "__main__":
    main()
