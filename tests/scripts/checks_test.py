"""The project's own lint checks reject what they should, and nothing else."""

import subprocess
import tempfile
import unittest
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parents[2] / "scripts"


def check(script, folder, line, arguments=None):
    """Runs a check in a tree whose one file has `line` as its second line."""
    with tempfile.TemporaryDirectory() as root:
        source = Path(root, folder, "thing.c")
        source.parent.mkdir(parents=True)
        source.write_text(f"/* A thing. */\n{line}\n")
        files = [f"{folder}/thing.c"] if arguments is None else arguments
        return subprocess.run([SCRIPTS / script, *files], cwd=root, capture_output=True,
                              text=True, timeout=60)


class Includes(unittest.TestCase):
    def assert_rejected(self, folder, *headers):
        for header in headers:
            with self.subTest(folder=folder, header=header):
                result = check("check-includes", folder, f"#include {header}")
                self.assertEqual(result.returncode, 1)
                self.assertIn(f"{folder}/thing.c:2: cannot include {header[1:-1]}", result.stderr)

    def test_includes_that_point_the_right_way_pass(self):
        for folder, header in [
            ("server/core", '"server/sim/world/world.h"'),
            ("server/sim", '"common/base/pool.h"'),
            ("server/sim", "<string.h>"),
            ("common/net", "<enet/enet.h>"),
            ("client/game", "<SDL.h>"),
            ("client/bots", "<uv.h>"),
            ("tests/scenario", '"server/core/server.h"'),
        ]:
            with self.subTest(folder=folder, header=header):
                result = check("check-includes", folder, f"#include {header}")
                self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_client_and_server_never_include_each_other(self):
        self.assert_rejected("client/core", '"server/sim/world/world.h"', "<server/sim/world/world.h>")
        self.assert_rejected("server/app", '"client/core/client.h"')

    def test_a_lower_layer_cannot_include_a_higher_one(self):
        self.assert_rejected("common/base", '"common/rules/map.h"')
        self.assert_rejected("server/sim", '"protocol/stream.h"')
        self.assert_rejected("server/core", '"common/net/enet/udp_server.h"', '"tests/support/test.h"')

    def test_libraries_stay_in_their_folders(self):
        self.assert_rejected("server/app", "<enet/enet.h>")
        self.assert_rejected("client/bots", "<SDL.h>", "<SDL2/SDL_ttf.h>")
        self.assert_rejected("client/core", "<uv.h>")
        self.assert_rejected("server/core", "<uv.h>")

    def test_the_simulation_has_no_output_clock_or_floating_point(self):
        self.assert_rejected("server/sim", "<stdio.h>", "<time.h>", "<math.h>",
                             '"common/base/log.h"')

    def test_a_relative_path_is_no_way_round(self):
        self.assert_rejected("client/core", '"client/core/../../server/sim/world/world.h"', '"uv.h"')

    def test_a_new_folder_needs_a_rule(self):
        result = check("check-includes", "server/extra", "")
        self.assertEqual(result.returncode, 1)
        self.assertIn("has no rule", result.stderr)

    def test_with_no_arguments_the_whole_tree_is_checked(self):
        result = check("check-includes", "protocol", "#include <uv.h>", arguments=[])
        self.assertIn("protocol/thing.c:2:", result.stderr)


class BannedFunctions(unittest.TestCase):
    def test_unbounded_string_functions_are_rejected(self):
        for line in ["strcpy(a, b);", "strcat(a, b);", "strncpy(a, b, n);", 'sprintf(a, "x");',
                     "gets(a);", 'sscanf(a, "%s", b);']:
            with self.subTest(line=line):
                result = check("check-banned", "protocol", line)
                self.assertEqual(result.returncode, 1)
                self.assertIn("protocol/thing.c:2:", result.stderr)

    def test_bounded_ones_pass(self):
        line = 'snprintf(a, n, "%s", b); fgets(a, n, f); memcpy(a, b, n); sscanf(a, "%9s", b);'
        self.assertEqual(check("check-banned", "protocol", line).returncode, 0)


if __name__ == "__main__":
    unittest.main()
