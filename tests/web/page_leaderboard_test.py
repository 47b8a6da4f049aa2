"""The leaderboard in a browser: in the game, and on the server's own page."""

from browser import PHONE, PHONE_UPRIGHT, BrowserCase, main

NAMES = ["<script>window.hacked=1</script>", "<img src=x onerror=hacked=1>",
         "'); DROP TABLE rounds;--", "שלום &amp; עולם", "W" * 48]


class Leaderboard(BrowserCase):
    def test_hostile_names_stay_text(self):
        server = self.start_web_server(
            "--data-dir", self.short_folder(), "--name", "<b>Ours</b>", "--preset", "survival",
            "--player-health", 1, "--first-wave-size", 30, "--spawn-clearance", 1,
            "--first-wave", 0.5, "--chaser-first-wave", 1, "--scoreboard-time", 60)
        for index, name in enumerate(NAMES[1:]):
            self.start_bots(server, 1, "--names", name, "--room", f"room{index}",
                            "--behavior", "idle")
        game = self.join_page(server.url, NAMES[0], PHONE, room="attic")
        game.frame("the record", lambda frame: "rank" in frame["community"]["record"])
        game.press("playing", "leaderboard")
        rows = game.screen("leaderboard", lambda screen: screen["rows"])["rows"]
        self.assertIn(NAMES[0], [player["name"] for row in rows for player in row["players"]])
        game.screenshot("in-game")

        server.wait_for("every round", lambda: server.output().count("recorded round") >= 5)
        page = self.open_page(server.url + "leaderboard", title="board")
        shown = page.evaluate("[...document.querySelectorAll('td bdi')].map(e => e.textContent)")
        self.assertLessEqual(set(NAMES), set(shown))
        self.assertEqual(page.evaluate("document.querySelector('h1 bdi').textContent"),
                         "<b>Ours</b>")
        self.assertEqual(page.evaluate("document.querySelectorAll('script, img, b').length"), 0)
        self.assertIsNone(page.evaluate("window.hacked"))
        page.screenshot("desktop")
        page.become(PHONE_UPRIGHT)
        page.screenshot("phone")
        self.assertEqual(page.evaluate("document.documentElement.scrollWidth"), PHONE_UPRIGHT.width)


if __name__ == "__main__":
    main()
