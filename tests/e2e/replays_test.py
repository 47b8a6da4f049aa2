"""The server's replays on disk and at the web port."""

import json
import os
import resource
import struct
import urllib.error
import urllib.request
import zlib

from harness import main, wait_for
from harness.community import QUICK_ROUNDS, CommunityCase
from harness.network import metrics


def varints(data, at, count):
    values = []
    for _ in range(count):
        value = shift = 0
        while True:
            value |= (data[at] & 127) << shift
            at, shift = at + 1, shift + 7
            if data[at - 1] < 128:
                break
        values.append(value)
    return values, at


def seconds_in(data):
    """Reads the whole blocks of a replay as docs/replays.md describes them."""
    assert data[:12] == b"ARCREPLAY\n\x01\x00"
    at, end, is_header = 12, 0, True
    while at + 8 <= len(data):
        size, checksum = struct.unpack_from("<II", data, at)
        body = data[at + 8:at + 8 + size]
        if len(body) < size:
            break
        assert zlib.crc32(body) == checksum
        if not is_header:
            (_, end, unpacked, marks), packed = varints(body, 1, 4)
            _, packed = varints(body, packed, 3 * marks)
            assert len(zlib.decompress(body[packed:])) == unpacked
        at, is_header = at + 8 + size, False
    return end / 60


class Replays(CommunityCase):
    def replays(self):
        return sorted((self.data / "replays").glob("*.arcreplay"))

    def serve_quickly(self, **settings):
        config = self.write("server.ini", QUICK_ROUNDS | {"record": "on"} | settings)
        return self.serve("--config", config, "--web")

    def download(self, name):
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            with opener.open(f"http://{self.server.web_address}/replays/{name}", timeout=30) as got:
                return got.read()
        except urllib.error.HTTPError as refusal:
            return refusal.code

    def test_a_kill_in_mid_round_loses_at_most_five_seconds(self):
        self.serve("--record", "--invulnerable")
        self.seat("Ada")
        began = metrics(self.server)["arcfire_ticks_total"]

        def played():
            seconds = (metrics(self.server)["arcfire_ticks_total"] - began) / 60
            return seconds > 7.5 and seconds
        seconds = wait_for("the end of a second block to be near", played)
        self.kill(self.server)
        [replay] = self.replays()
        self.assertGreater(seconds_in(replay.read_bytes()), seconds - 5)

    def test_only_a_public_rooms_replay_is_listed_and_erasing_a_player_removes_theirs(self):
        self.serve_quickly()
        for chatter in self.seat("Ada"), self.seat("Bob", "attic"):
            chatter.wait_for("a round", lambda: self.ask("rounds", "--player", "Ada")["rounds"]
                             and self.ask("rounds", "--player", "Bob")["rounds"])
            chatter.leave()
        names = {round["players"][0]["name"]: round["replay"]
                 for round in self.ask("rounds")["rounds"]}
        self.assertIn(names["Bob"], self.ctl("rounds"))
        page, board = (self.get_page(path)[1] for path in ("/leaderboard", "/leaderboard.json"))
        self.assertIn(f'href="./?replay={names["Ada"]}"', page)
        self.assertNotIn(names["Bob"], page + board)
        self.assertIn(None, [round["replay"] for round in json.loads(board)["rounds"]])
        for name in names.values():
            self.assertGreater(seconds_in(self.download(f"{name}.arcreplay")), 0)
        for wrong in "", names["Ada"], "../identity.json", names["Ada"][:-1] + "g.arcreplay":
            self.assertEqual(self.download(wrong), 404)

        self.ctl("erase", "Ada")
        self.assertEqual(self.download(f"{names['Ada']}.arcreplay"), 404)
        (self.data / "replays" / f"{names['Bob']}.arcreplay").unlink()
        self.assertNotIn(names["Bob"], self.ctl("rounds"))

    def test_the_oldest_replays_go_past_the_limit_and_a_renamed_one_stays(self):
        folder = self.data / "replays"
        folder.mkdir(parents=True)
        old = [folder / f"2026010{day}-000000-{'0' * 32}.arcreplay" for day in (1, 2, 3)]
        for age, path in enumerate([folder / "the-best-run.arcreplay", *old]):
            path.write_bytes(bytes(400_000))
            os.utime(path, (age, age))
        self.serve_quickly(keep_replays_mb=1)
        self.seat("Ada")
        wait_for("the oldest to go", lambda: not old[0].exists())
        self.assertTrue(old[1].exists() and (folder / "the-best-run.arcreplay").exists())

    def test_a_full_disk_costs_a_warning_and_the_replay_and_recording_goes_on_after(self):
        # The limit holds for the log too, so the replay has to be the larger.
        self.serve("--record", "--preset", "bench", "--population", 400)
        unlimited = resource.prlimit(self.server.pid, resource.RLIMIT_FSIZE)
        ada = self.seat("Ada")
        wait_for("a block", lambda: metrics(self.server)["arcfire_replay_bytes_total"])
        [first] = self.replays()
        full = first.stat().st_size + 100
        resource.prlimit(self.server.pid, resource.RLIMIT_FSIZE, (full, unlimited[1]))
        self.server.wait_for("a warning", lambda: "ends early" in self.server.output())
        resource.prlimit(self.server.pid, resource.RLIMIT_FSIZE, unlimited)
        self.seat("Bob", "attic")
        ada.say("still here")
        ada.hear("still here")
        self.assertEqual(metrics(self.server)["arcfire_replays_cut_short_total"], 1)
        self.assertGreaterEqual(seconds_in(first.read_bytes()), 4)
        wait_for("another replay", lambda: len(self.replays()) == 2)

    def test_recording_needs_a_data_folder_and_a_reload_can_turn_it_on(self):
        refused = self.start("arcfire-server", "--record", "--check-config")
        self.assertEqual(refused.exit_code(), 2)
        self.assertIn("--data-dir", refused.output())
        self.serve_quickly(record="off")
        self.seat("Ada")
        self.assertIsNone(self.wait_for_rounds(1)[0]["replay"])
        self.write("server.ini", QUICK_ROUNDS | {"record": "on"})
        self.ctl("reload")
        wait_for("a replay", self.replays)


if __name__ == "__main__":
    main()
