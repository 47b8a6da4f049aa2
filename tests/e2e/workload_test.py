"""A short run of the reference workload. It checks that nothing breaks, and times nothing."""

import json

from harness import Case, main


class Workload(Case):
    def test_64_bots_play_with_no_drop_and_no_decode_error(self):
        server = self.start_server("--preset", "bench")
        path = self.folder / "report.json"
        bots = self.start_bots(server, 64, "--behavior", "bench", "--duration", 5, "--json", path)

        self.assertEqual(bots.exit_code(), 0, bots.output())
        report = json.loads(path.read_text(encoding="utf-8"))
        self.assertEqual(report["bots"]["requested"], 64)
        self.assertEqual(report["bots"]["joined"], 64)
        self.assertEqual(report["bots"]["dropped"], 0)
        self.assertEqual(report["snapshots"]["decode_errors"], 0)
        self.assertGreater(report["snapshots"]["per_bot_second"], 0)
        self.assertGreater(report["shots"]["hit"], 0)
        self.assertGreater(report["shots"]["fired"], report["shots"]["hit"])
        self.assertEqual(server.stop(), 0, server.output())


if __name__ == "__main__":
    main()
