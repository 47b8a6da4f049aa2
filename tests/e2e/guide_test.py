"""Every arcfire-ctl command in the host's pages works, in the order given, with their settings."""

import re
import shlex
from pathlib import Path

from harness import main
from harness.community import QUICK_ROUNDS, CommunityCase, as_ini

DOCS = Path(__file__).resolve().parents[2] / "docs"
GUIDE = "".join((DOCS / page).read_text(encoding="utf-8")
                for page in ("hosting.md", "community.md"))


class Guide(CommunityCase):
    def test_each_command_succeeds(self):
        settings, room_type = re.findall(r"```ini\n(.*?)```", GUIDE, re.DOTALL)
        self.serve("--config", self.write("server.ini", settings + as_ini(QUICK_ROUNDS)),
                   "--room-types", self.write("types/pit.ini", room_type).parent)
        self.seat("Ada").hear("Be kind.")
        self.seat("Bob", "den", source="127.0.0.2")
        self.wait_for_rounds(1, "&player=Bob")
        commands = re.findall(r"^arcfire-ctl (.*)$", GUIDE, re.MULTILINE)
        self.assertGreater(len(commands), 30)
        for command in commands:
            self.ctl(*(self.folder / word if word.endswith(".backup") else word
                       for word in shlex.split(command)))
        self.assertNotIn("Z warning", self.server.output())


if __name__ == "__main__":
    main()
