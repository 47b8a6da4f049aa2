"""A server with a data folder and an admin token, its arcfire-ctl, and players who chat."""

import http.client
import json
from pathlib import Path

from .case import Case
from .network import request
from .process import Process, wait_for

TOKEN = "a-token-for-the-tests"

# Anyone who stands still is down within a second or two.
QUICK_ROUNDS = {"player_health": 1, "player_safety": 0, "first_wave": 0.1, "scoreboard_time": 1,
                "first_wave_size": 60, "spawn_clearance": 1, "arena_width": 20, "arena_height": 20,
                "patroller_wait": 0.1}


def as_ini(settings):
    return "".join(f"{key} = {value}\n" for key, value in settings.items())


class Chatter(Process):
    def __init__(self, wish, log_path):
        self._script = log_path.with_suffix(".txt")
        self._script.write_text("")
        program = Path(__file__).with_name("chatter.py")
        super().__init__(["/usr/bin/python3", "-B", program, json.dumps(wish), self._script],
                         log_path)
        self.killed = True

    def told(self, field):
        whole = self.output().rpartition("\n")[0].splitlines()
        return [fields[field] for fields in map(json.loads, whole) if field in fields]

    def rules(self):
        return {name: value for some in self.told("rules") for name, value in some.items()}

    def say(self, line):
        with open(self._script, "a", encoding="utf-8") as script:
            script.write(line + "\n")

    def hear(self, part, times=1):
        def heard():
            lines = [line for line in self.told("line") if part in line]
            return len(lines) >= times and lines[-1]
        return self.wait_for(f"the line {part!r}", heard)

    def goodbye(self):
        return self.wait_for("a goodbye", lambda: self.told("goodbye"))[0]

    def leave(self):
        self.say("(leave)")
        self.goodbye()


class CommunityCase(Case):
    def setUp(self):
        super().setUp()
        self.data = self.folder / "data"

    def serve(self, *options, **more):
        self.server = self.start_server("--data-dir", self.data, "--admin-token", TOKEN, *options,
                                        http=True, **more)
        return self.server

    def write(self, name, settings):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(as_ini(settings) if isinstance(settings, dict) else settings)
        return path

    def ctl(self, *words, code=0):
        """As in the server's container, it is told only where the data is."""
        ctl = self.start("arcfire-ctl", *words, environment={"ARCFIRE_DATA_DIR": str(self.data)})
        self.assertEqual(ctl.exit_code(), code, ctl.output())
        return ctl.output()

    def ask(self, *words):
        return json.loads(self.ctl(*words, "--json"))

    def admin(self, route, body=None):
        return request(self.server, f"/admin/{route}", body, TOKEN)

    def wait_for_rounds(self, count, query=""):
        def recorded():
            rounds = self.admin(f"rounds?limit=1000{query}")[1].get("rounds", [])
            return len(rounds) >= count and rounds
        return wait_for(f"{count} rounds", recorded)

    def get_page(self, path):
        connection = http.client.HTTPConnection(self.server.web_address, timeout=30)
        self.addCleanup(connection.close)
        connection.request("GET", path)
        answer = connection.getresponse()
        return answer.status, answer.read().decode()

    def dial(self, name, room="", key=True, source="127.0.0.1", password="", spectate=False):
        """`key` is any text from which to make an identity; by default, the name."""
        wish = {"port": int(self.server.address.rpartition(":")[2]), "name": name, "room": room,
                "key": name if key is True else key, "source": source, "password": password,
                "spectate": spectate}
        chatter = Chatter(wish, self._log_path("chatter"))
        self.addCleanup(chatter.stop)
        return chatter

    def seat(self, name, *place, **how):
        chatter = self.dial(name, *place, **how)
        chatter.wait_for("a welcome", lambda: chatter.told("room"))
        return chatter

    def player(self, name):
        players = self.admin("players")[1]["players"]
        return next(player for player in players if player["name"] == name)
