"""The campaign in the real window, from the first wave to the results."""

import json

from harness import Case, main

# The waves are empty, and the first boss ends the run. The cards and the results wait for the
# player for longer than the test does.
SHORT_RUN = ["--preset", "campaign", "--first-wave", 0.1, "--rest-time", 1, "--first-wave-size", 0,
             "--wave-growth", 0, "--lives", 0, "--player-health", 1, "--boss-time", 10,
             "--arena-width", 21, "--arena-height", 21, "--pick-time", 120,
             "--scoreboard-time", 120]


def campaign(window, what, condition):
    return window.frame(what, lambda frame: "campaign" in frame
                        and condition(frame["campaign"]))["campaign"]


class Campaign(Case):
    def test_a_run_has_picks_results_and_a_best_that_solo_shows(self):
        ada = self.join(self.start_server(*SHORT_RUN), "Ada")
        offer = campaign(ada, "the cards", lambda run: run["dialog"] == "pick")["build"]["offer"]
        ada.screen("playing", armed=True)
        ada.press("playing", "card:2")
        ada.screenshot("pick")
        ada.press("playing", "bullet:5")
        build = campaign(ada, "the upgrade", lambda run: run["build"]["picks"] == 1)["build"]
        self.assertEqual(build["bullets"][4], {offer[1]: 1})

        campaign(ada, "more cards", lambda run: run["dialog"] == "pick" and run["build"]["picks"])
        ada.tap("1", "7")
        self.assertEqual(ada.event("upgrade", nth=2)["count"], 6)

        ada.screen("playing", note="New best: 4 waves", armed=True)
        ada.screenshot("results")
        bests = json.loads(self.preferences_path("Ada").with_name("bests.json").read_text())
        self.assertEqual(bests["campaign"]["normal"], {"waves": 4, "win_seconds": 0})
        ada.press("playing", "rematch")
        campaign(ada, "a new run", lambda run: run["waves_cleared"] < 4)

        again = self.launch("Ada")
        again.press("title", "solo")
        self.assertIn("Your best on Normal: 4 waves.", again.screen("setup")["note"])
        again.screenshot("setup")


if __name__ == "__main__":
    main()
