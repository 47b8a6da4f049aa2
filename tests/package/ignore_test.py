"""Secrets and stored data that are made inside the tree reach neither a commit nor an image."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NAMES = (".env", ".env.local", ".env~", "secrets.env", "prod.env", "secrets.env.old",
         "identity.json", "identity.json.tmp-a1B2c3", "running.json", "bans.json",
         "player-key.json", "bans.json.backup", "server.ini.backup", "arcfire.db",
         "arcfire.db-wal", "arcfire.sqlite", "arcfire.sqlite3-shm", "privkey.pem", "site.key")
FOLDERS = ("", "docker/", "docker/monitoring/", "data/", "server/data/", "tests/e2e/", "a/b/c/")
PRIVATE = {folder + name for folder in FOLDERS for name in NAMES}
SOURCES = {"docker/compose.yaml", "packaging/server.ini", "server/data/identity.c",
           "common/base/env.c", "client/page/eslintrc.json", "room-types/duel.ini"}


def ignored_by_git(paths):
    """Asks in an empty repository, so that only the project's own rules count."""
    with tempfile.TemporaryDirectory() as tree:
        subprocess.run(["git", "init", "--quiet", "--template=", tree], check=True)
        Path(tree, ".gitignore").write_text((ROOT / ".gitignore").read_text())
        answer = subprocess.run(["git", "-c", "core.excludesFile=", "check-ignore", "--stdin"],
                                cwd=tree, input="\n".join(paths), stdout=subprocess.PIPE, text=True)
    assert answer.returncode in (0, 1)
    return set(answer.stdout.splitlines())


def ignored_by_docker(paths):
    """Unlike git's, Docker's patterns all start at the top of the tree. The last match decides."""
    wildcards = {"**/": "(.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]", ".": r"\."}
    ignored = set()
    for line in (ROOT / ".dockerignore").read_text().splitlines():
        if line and not line.startswith("#"):
            pattern = re.sub(r"\*\*/|\*\*|[*?.]", lambda found: wildcards[found[0]],
                             line.lstrip("!").strip("/"))
            matches = {path for path in paths if re.fullmatch(f"{pattern}(/.*)?", path)}
            ignored = ignored - matches if line.startswith("!") else ignored | matches
    return ignored


class IgnoredFiles(unittest.TestCase):
    def test_git_ignores_private_files_in_any_folder_but_no_sources(self):
        self.assertEqual(ignored_by_git(PRIVATE | SOURCES), PRIVATE)

    def test_docker_ignores_private_files_in_any_folder_but_no_sources(self):
        self.assertEqual(ignored_by_docker(PRIVATE | SOURCES), PRIVATE)

    def test_a_new_release_can_add_its_data_folder_to_the_fixtures(self):
        fixtures = {f"tests/fixtures/9.0.0/data/{name}" for name in NAMES}
        self.assertEqual(ignored_by_git(fixtures), set())


if __name__ == "__main__":
    unittest.main()
