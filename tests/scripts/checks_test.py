"""The project's own lint checks reject what they should, and nothing else."""

import subprocess
import tempfile
import unittest
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parents[2] / "scripts"


def check_tree(script, files, arguments=()):
    """Runs a check in a tree of `files`, which maps each path to its text."""
    with tempfile.TemporaryDirectory() as root:
        for path, text in files.items():
            Path(root, path).parent.mkdir(parents=True, exist_ok=True)
            Path(root, path).write_text(text)
        return subprocess.run([SCRIPTS / script, *arguments], cwd=root, capture_output=True,
                              text=True, timeout=60)


def check(script, folder, line, arguments=None):
    """Runs a check in a tree whose one file has `line` as its second line."""
    path = f"{folder}/thing.c"
    return check_tree(script, {path: f"/* A thing. */\n{line}\n"},
                      [path] if arguments is None else arguments)


def check_includes(includes, arguments=()):
    """Runs check-includes in a tree where each file includes the one header given for it."""
    files = {path: f'#include "{header}"\n' if header else "" for path, header in includes.items()}
    return check_tree("check-includes", files, arguments)


class Includes(unittest.TestCase):
    def assert_rejected(self, folder, *headers):
        for header in headers:
            with self.subTest(folder=folder, header=header):
                result = check("check-includes", folder, f"#include {header}")
                self.assertEqual(result.returncode, 1)
                self.assertIn(f"{folder}/thing.c:2: cannot include {header[1:-1]}", result.stderr)

    def test_includes_that_point_the_right_way_pass(self):
        for folder, header in [
            ("server/core", '"server/sim/sim.h"'),
            ("server/sim/modes", '"server/sim/world/world.h"'),
            ("tests/sim", '"server/sim/world/world.h"'),
            ("tests/scenario", '"server/sim/sim.h"'),
            ("server/sim", '"common/base/grid.h"'),
            ("server/app", '"common/options/options.h"'),
            ("client/game/platform/desktop", '"common/options/options.h"'),
            ("client/game/platform/desktop", '"common/net/resolver.h"'),
            ("client/game/screens", '"common/net/endpoint.h"'),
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
        self.assert_rejected("client/core", '"server/sim/world/world.h"',
                             "<server/sim/world/world.h>", '"server/sim/sim.h"')
        self.assert_rejected("server/app", '"client/core/client.h"')

    def test_a_lower_layer_cannot_include_a_higher_one(self):
        self.assert_rejected("common/base", '"common/rules/map.h"')
        self.assert_rejected("server/sim", '"protocol/stream.h"')
        self.assert_rejected("server/core", '"common/net/enet/udp_server.h"',
                             '"tests/support/test.h"')

    def test_libraries_stay_in_their_folders(self):
        self.assert_rejected("server/app", "<enet/enet.h>")
        self.assert_rejected("client/bots", "<SDL.h>", "<SDL2/SDL_ttf.h>")
        self.assert_rejected("client/core", "<uv.h>")
        self.assert_rejected("server/core", "<uv.h>")

    def test_the_simulation_has_no_output_clock_or_floating_point(self):
        self.assert_rejected("server/sim", "<stdio.h>", "<time.h>", "<math.h>",
                             '"common/base/log.h"')

    def test_the_simulation_and_the_rules_read_no_options(self):
        for folder in "server/sim", "common/rules":
            self.assert_rejected(folder, '"common/options/options.h"')

    def test_only_the_simulation_and_its_tests_see_its_private_headers(self):
        for folder in "server/core/room", "server/app", "tests/scenario", "tests/simple":
            self.assert_rejected(folder, '"server/sim/world/world.h"', "<server/sim/other.h>")
        self.assert_rejected("tests/scenario", '"../../server/sim/world/world.h"')

    def test_only_the_desktop_platform_of_the_window_uses_sockets_and_options(self):
        for folder in "client/game", "client/game/app", "client/game/platform":
            self.assert_rejected(folder, '"common/options/options.h"', '"common/net/resolver.h"',
                                 '"common/net/a2s/client.h"')

    def test_a_relative_path_is_no_way_round(self):
        self.assert_rejected("client/core", '"client/core/../../server/sim/world/world.h"',
                             '"uv.h"')

    def test_a_new_folder_needs_a_rule(self):
        result = check("check-includes", "server/extra", "")
        self.assertEqual(result.returncode, 1)
        self.assertIn("has no rule", result.stderr)

    def test_with_no_arguments_the_whole_tree_is_checked(self):
        result = check("check-includes", "protocol", "#include <uv.h>", arguments=[])
        self.assertIn("protocol/thing.c:2:", result.stderr)


class Cycles(unittest.TestCase):
    FOLDERS = {
        "protocol/a/one.c": "protocol/b/two.h",
        "protocol/b/three.c": "protocol/c/four.h",
        "protocol/c/five.c": "protocol/a/six.h",
    }

    def test_a_cycle_between_folders_is_shown_with_its_includes(self):
        result = check_includes(self.FOLDERS)
        self.assertEqual(result.returncode, 1)
        self.assertIn("include cycle between folders: ", result.stderr)
        for source, target in "ab", "bc", "ca":
            self.assertIn(f"protocol/{source} -> protocol/{target}", result.stderr)
        for path, header in self.FOLDERS.items():
            self.assertIn(f"{path}:1: includes {header}", result.stderr)

    def test_a_folder_and_its_subfolder_can_form_a_cycle(self):
        result = check_includes({"protocol/a.c": "protocol/sub/b.h",
                                 "protocol/sub/c.c": "protocol/d.h"})
        self.assertEqual(result.returncode, 1)
        self.assertIn("protocol/sub -> protocol", result.stderr)

    def test_a_cycle_cannot_hide_in_a_deeper_folder(self):
        result = check_includes({"protocol/a/one.c": "protocol/b/two.h",
                                 "protocol/b/deep/three.c": "protocol/a/four.h"})
        self.assertEqual(result.returncode, 1)
        self.assertIn("protocol/b -> protocol/a", result.stderr)

    def test_a_header_and_its_source_are_one_module(self):
        result = check_includes({"protocol/a.c": "protocol/b.h", "protocol/b.h": "protocol/a.h"})
        self.assertEqual(result.returncode, 1)
        self.assertIn("include cycle between modules: ", result.stderr)
        self.assertIn("protocol/a.c:1: includes protocol/b.h", result.stderr)
        self.assertIn("protocol/b.h:1: includes protocol/a.h", result.stderr)

    def test_a_cycle_is_found_through_files_that_were_not_given(self):
        result = check_includes(self.FOLDERS, ["protocol/a/one.c"])
        self.assertEqual(result.returncode, 1)
        self.assertIn("protocol/c/five.c:1:", result.stderr)

    def test_separate_cycles_are_all_reported(self):
        result = check_includes({f"protocol/{source}.c": f"protocol/{target}.h"
                                 for source, target in ["ab", "ba", "cd", "dc"]})
        self.assertEqual(result.stderr.count("include cycle"), 2)

    def test_two_routes_to_one_header_are_no_cycle(self):
        result = check_includes({"protocol/a.c": "protocol/a.h", "protocol/a.h": "protocol/x/c.h",
                                 "protocol/b.c": "protocol/a.h", "protocol/b.h": "protocol/x/c.h"})
        self.assertEqual((result.returncode, result.stderr), (0, ""))


class FolderSize(unittest.TestCase):
    def test_a_product_folder_holds_at_most_30_source_files(self):
        files = {f"protocol/m{n}.{suffix}": None for n in range(15) for suffix in "ch"}
        files |= {"protocol/CMakeLists.txt": None, "protocol/sub/extra.c": None}
        self.assertEqual(check_includes(files).returncode, 0)
        result = check_includes(files | {"protocol/extra.c": None}, ["protocol/extra.c"])
        self.assertEqual(result.returncode, 1)
        self.assertIn("protocol: 31 source files", result.stderr)

    def test_a_folder_of_tests_may_hold_more(self):
        files = {f"tests/unit/m{n}_test.c": None for n in range(31)}
        self.assertEqual(check_includes(files).returncode, 0)


class TypeNames(unittest.TestCase):
    def check_beside_a_struct(self, text, path="server/core/b.c"):
        files = {"client/core/a.h": "typedef struct Thing {\n    int x;\n} Thing;\n", path: text}
        return check_tree("check-type-names", files, [path])

    def test_a_second_definition_is_rejected_with_both_places(self):
        for text in ["struct Thing { int x; };", "typedef enum Thing { A } Thing;",
                     "union Thing\n{ int x; };", "struct Outer { struct Thing { int x; } y; };",
                     "typedef struct { struct { int x; } y; } Thing;"]:
            with self.subTest(text=text):
                result = self.check_beside_a_struct(f"/* Two\n * lines. */\n{text}")
                self.assertEqual(result.returncode, 1)
                self.assertIn("Thing is defined in client/core/a.h:1 and server/core/b.c:3",
                              result.stderr)

    def test_each_platform_may_define_a_type_once(self):
        web, desktop = "client/game/platform/web", "client/game/platform/desktop"
        for second, status in (f"{desktop}/a.c", 0), (f"{web}/b.c", 1), ("client/core/a.c", 1):
            with self.subTest(second=second):
                files = dict.fromkeys([f"{web}/a.c", second], "struct Thing { int x; };")
                self.assertEqual(check_tree("check-type-names", files, []).returncode, status)

    def test_declarations_uses_comments_and_strings_pass(self):
        for text in ["typedef struct Thing Thing;", "struct Thing thing = {0};",
                     "/* struct Thing { */", 'char *text = "struct Thing {";',
                     "static struct { int x; } Thing;"]:
            with self.subTest(text=text):
                result = self.check_beside_a_struct(text)
                self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_a_test_may_reuse_a_name(self):
        result = self.check_beside_a_struct("struct Thing { int x; };", "tests/unit/b.c")
        self.assertEqual(result.returncode, 0)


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
