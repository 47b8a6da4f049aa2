"""The example bot shares no code with the game, so it checks the server against the document."""

import re
from pathlib import Path

from harness import Case, main
from harness.process import Process
from harness.relay import SlowRelay

BOT = Path(__file__).resolve().parents[2] / "examples" / "bot.py"
# A crowd of slow and frail enemies, so that a few shots are enough on a slow machine.
EASY = ("--preset", "bench", "--enemy-health", 1, "--patroller-speed", 0.5, "--population", 200)


class Example(Case):
    def start_example(self, server, *options):
        return self.adopt(Process([BOT, server.address, *options], self._log_path("bot")))

    def test_bot_joins_scores_and_leaves(self):
        server = self.start_server(*EASY, "--password", "open sesame")
        bot = self.start_example(server, "--name", "Zoë", "--password", "open sesame",
                                 "--seconds", 2)
        self.assertEqual(bot.exit_code(), 0, bot.output())
        result = re.search(r"Zoë hit (\d+) times and scored (\d+)\.", bot.output())
        self.assertIsNotNone(result, bot.output())
        hits, score = map(int, result.groups())
        self.assertGreater(hits, 0)
        self.assertGreater(score, 0)
        server.wait_for("the goodbye", lambda: '"Zoë" left' in server.output())

    def test_bot_joins_over_a_link_so_slow_that_enet_asks_twice(self):
        bot = self.start_example(self.enter(SlowRelay(self.start_server(), 0.6)), "--seconds", 0.1)
        self.assertEqual(bot.exit_code(), 0, bot.output())
        self.assertIn("Joined room", bot.output())

    def test_bot_passes_on_a_refusal(self):
        server = self.start_server("--password", "open sesame")
        bot = self.start_example(server, "--password", "open barley")
        self.assertEqual(bot.exit_code(), 1, bot.output())
        self.assertRegex(bot.output(), r"\Abot\.py: .*password.*\n\Z")


if __name__ == "__main__":
    main()
