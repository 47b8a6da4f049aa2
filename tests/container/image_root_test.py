"""Runs the server in a chroot of the files that docker/gather gives the image, with no Docker.

Usage: image_root_test.py PROGRAMS_FOLDER
"""

import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SKIPPED = 77
CONFIG = "name = Zoë's den \U0001f525\r\nroom_size = 4\r\n"


def find_chroot():
    """The command that enters another root here, or None if this user is allowed none."""
    chroot = shutil.which("chroot") or shutil.which("chroot", path="/usr/sbin:/sbin")
    for command in [chroot], [shutil.which("unshare"), "--map-root-user", chroot]:
        if all(command):
            if subprocess.run([*command, "/", "true"], capture_output=True).returncode == 0:
                return command
    return None


class ImageRoot(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        subprocess.run([ROOT / "docker" / "gather", self.root, PROGRAMS / "arcfire-server"],
                       cwd=ROOT, check=True, timeout=60)

    def check_config(self, contents):
        (self.root / "server.ini").write_bytes(contents)
        return subprocess.run([*CHROOT, self.root, "/usr/local/bin/arcfire-server", "--config",
                               "/server.ini", "--check-config"],
                              env={}, capture_output=True, encoding="utf-8", timeout=30)

    def test_utf16_reads_as_utf8_does_in_either_byte_order_with_or_without_its_mark(self):
        expected = self.check_config(CONFIG.encode())
        self.assertIn("Zoë's den \U0001f525", expected.stdout)
        for encoding in "utf-16-le", "utf-16-be":
            for mark in "\ufeff", "":
                with self.subTest(encoding=encoding, mark=bool(mark)):
                    result = self.check_config((mark + CONFIG).encode(encoding))
                    self.assertEqual((result.returncode, result.stderr), (0, ""))
                    self.assertEqual(result.stdout, expected.stdout)

    def test_the_shipped_maps_are_read(self):
        result = self.check_config(b"maps = /usr/share/arcfire/maps\nmap = crossroads\n")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertIn(f"Maps that were read: {len(list(ROOT.glob('maps/*.tmx')))}", result.stdout)

    def test_without_the_converter_utf16_is_refused_with_a_remedy(self):
        [converter] = self.root.rglob("gconv/*.so")
        converter.unlink()
        result = self.check_config(CONFIG.encode("utf-16-le"))
        self.assertEqual(result.returncode, 2)
        self.assertIn("cannot convert; save it as UTF-8", result.stderr)


def skip(why):
    print(f"SKIPPED: {why}, so the image's files were NOT tested.")
    sys.exit(SKIPPED)


if __name__ == "__main__":
    PROGRAMS = Path(sys.argv[1]).resolve()
    CHROOT = find_chroot()
    if not shutil.which("dpkg-query"):
        skip("docker/gather needs Debian's dpkg-query")
    if not CHROOT:
        skip("neither chroot nor unshare --map-root-user is allowed here")
    unittest.main(argv=[sys.argv[0], "--verbose", *sys.argv[2:]])
