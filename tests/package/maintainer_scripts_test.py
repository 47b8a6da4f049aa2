"""The server package's scripts, run by dpkg with Debian's helpers in a chroot.

The packages hold only the unit and the example settings, so nothing has to be built. The chroot's
systemctl is a stand-in that records what it is asked.
"""

import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PATH = "/usr/sbin:/usr/bin:/sbin:/bin"
LINK = "etc/systemd/system/multi-user.target.wants/arcfire.service"
UNIT = "usr/lib/systemd/system/arcfire.service"
CONTENTS = {"arcfire.service": UNIT, "server.ini": "usr/share/arcfire/server.ini",
            **{f"debian/{name}": f"DEBIAN/{name}" for name in ("postinst", "prerm", "postrm")}}
SYSTEMCTL = f"""#!/bin/sh
echo "$*" >>/calls
case " $* " in *" disable "*) rm -f /{LINK} ;; esac
[ ! -e /systemctl-fails ]
"""


def output_of(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    path.chmod(0o755)


def build_package(folder, version, read):
    tree = folder / version
    for source, target in CONTENTS.items():
        write(tree / target, read(f"packaging/{source}"))
    write(tree / "DEBIAN/control", f"Package: arcfire-server\nVersion: {version}\n"
          "Architecture: all\nMaintainer: Arcfire\nDescription: the scripts alone\n")
    (tree / "DEBIAN").chmod(0o755)
    output_of("dpkg-deb", "--root-owner-group", "-Znone", "--build", tree, f"{tree}.deb")
    return f"{tree}.deb"


def build_system(root):
    """The few essential programs that the scripts and the helpers use."""
    programs = {name: shutil.which(name, path=PATH) for name in (
        "sh", "perl", "install", "rm", "rmdir", "deb-systemd-helper", "deb-systemd-invoke")}
    files = {f"/usr/bin/{name}": path for name, path in programs.items()}
    libraries = subprocess.run(["ldd", *programs.values()], capture_output=True, text=True).stdout
    files |= {path: path for path in re.findall(r"(/\S+) \(0x", libraries)}
    files |= {path: path for path in output_of("dpkg", "--listfiles", "perl-base").splitlines()
              if "/perl-base/" in path and "/unicore/" not in path and Path(path).is_file()}
    for target, source in files.items():
        (root / target[1:]).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, root / target[1:])
    (root / "bin").symlink_to("usr/bin")
    write(root / "usr/bin/systemctl", SYSTEMCTL)
    for name in "dev/null", "var/lib/dpkg/status", "calls":
        write(root / name, "")
    for name in "run/systemd/system", "var/lib/dpkg/updates", "etc/systemd/system":
        (root / name).mkdir(parents=True)


def find_root_prefix():
    """What to put before a command so that it may chroot."""
    for prefix in [], ["unshare", "--map-root-user"]:
        if subprocess.run([*prefix, "chroot", "/", "true"], env={"PATH": PATH},
                          capture_output=True).returncode == 0:
            return prefix
    raise unittest.SkipTest("this user may not chroot, so the scripts were NOT tested")


class MaintainerScripts(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.as_root = find_root_prefix()
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.scratch = Path(scratch.name)
        build_system(cls.scratch / "system")
        cls.package, cls.next_package = (
            build_package(cls.scratch, version, lambda path: (ROOT / path).read_text())
            for version in ("1", "2"))

    def setUp(self):
        self.root = self.scratch / self._testMethodName
        output_of("cp", "--archive", "--link", self.scratch / "system", self.root)
        # The other files stay as they are, so the tests can share them.
        for name in "calls", "var/lib/dpkg/status":
            (self.root / name).unlink()
            (self.root / name).touch()

    def dpkg(self, *options):
        """Returns what systemctl was asked to do."""
        (self.root / "calls").write_text("")
        result = subprocess.run([*self.as_root, "dpkg", f"--root={self.root}", "--log=/dev/null",
                                 "--force-unsafe-io", *options], env={"PATH": PATH},
                                capture_output=True, text=True, timeout=120)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return re.findall(r"^(?:--\S+ )*(\S+)", (self.root / "calls").read_text(), re.MULTILINE)

    def install(self):
        return self.dpkg("--install", self.package)

    def upgrade(self):
        return self.dpkg("--install", self.next_package)

    def remove(self):
        return self.dpkg("--remove", "arcfire-server")

    def purge(self):
        return self.dpkg("--purge", "arcfire-server")

    def install_first_release(self):
        commit = (ROOT / "tests/fixtures/0.1.0/commit.txt").read_text().strip()
        try:
            output_of("git", "-C", ROOT, "cat-file", "-e", commit)
        except subprocess.CalledProcessError:
            self.skipTest("release 0.1.0 is not in this copy's history")
        self.dpkg("--install", build_package(
            self.scratch, "0.1.0",
            lambda path: output_of("git", "-C", ROOT, "show", f"{commit}:{path}")))

    def enable(self):
        (self.root / LINK).parent.mkdir(exist_ok=True)
        (self.root / LINK).symlink_to(f"/{UNIT}")

    def is_enabled(self):
        return (self.root / LINK).is_symlink()

    def leftovers(self):
        return [str(path.relative_to(self.root)) for path in self.root.rglob("*arcfire*")]

    def test_first_install_neither_enables_nor_starts(self):
        self.assertEqual(self.install(), ["daemon-reload"])
        self.assertFalse(self.is_enabled())
        self.assertEqual((self.root / "etc/arcfire/server.ini").read_text(),
                         (ROOT / "packaging/server.ini").read_text())

    def test_upgrade_restarts_only_a_running_service_and_removal_stops_it(self):
        self.install()
        self.enable()
        self.assertEqual(self.upgrade(), ["daemon-reload", "try-restart"])
        self.assertTrue(self.is_enabled())
        self.assertEqual(self.remove(), ["stop", "daemon-reload"])

    def test_a_policy_that_forbids_leaves_the_service_alone(self):
        write(self.root / "usr/sbin/policy-rc.d", "#!/bin/sh\nexit 101\n")
        self.install()
        self.enable()
        self.assertEqual(set(self.upgrade() + self.remove() + self.install() + self.purge()),
                         {"daemon-reload"})

    def test_reinstall_keeps_start_at_boot_and_the_settings(self):
        self.install()
        self.enable()
        write(self.root / "etc/arcfire/server.ini", "name = Mine\n")
        self.remove()
        self.install()
        self.assertTrue(self.is_enabled())
        self.assertEqual((self.root / "etc/arcfire/server.ini").read_text(), "name = Mine\n")

    def test_a_disabled_service_stays_disabled(self):
        self.install()
        self.enable()
        self.install()
        (self.root / LINK).unlink()
        for step in self.upgrade, self.remove, self.install:
            self.assertLessEqual(set(step()), {"daemon-reload", "try-restart", "stop"})
            self.assertFalse(self.is_enabled())

    def test_a_masked_service_stays_masked(self):
        self.install()
        mask = self.root / "etc/systemd/system/arcfire.service"
        mask.symlink_to("/dev/null")
        for step in self.upgrade, self.remove, self.install:
            step()
            self.assertTrue(mask.is_symlink())

    def test_upgrade_from_the_first_release_keeps_an_enabled_service_until_a_purge(self):
        self.install_first_release()
        self.enable()
        self.assertEqual(self.install(), ["daemon-reload", "try-restart"])
        self.assertTrue(self.is_enabled())
        self.purge()
        self.assertEqual(self.leftovers(), [])

    def test_upgrade_from_the_first_release_does_not_enable(self):
        self.install_first_release()
        self.assertEqual(self.install(), ["daemon-reload", "try-restart"])
        self.assertFalse(self.is_enabled())

    def test_purge_forgets_that_the_service_was_enabled(self):
        self.install()
        self.enable()
        self.remove()
        self.purge()
        self.assertEqual(self.leftovers(), [])
        self.assertEqual(self.install(), ["daemon-reload"])
        self.assertFalse(self.is_enabled())

    def test_purge_keeps_the_key_and_the_administrators_own_files(self):
        self.install()
        kept = [self.root / "var/lib/arcfire/identity.json", self.root / "etc/arcfire/secrets.env"]
        for path in kept:
            write(path, "mine")
        self.purge()
        self.assertEqual([path.read_text() for path in kept], ["mine", "mine"])
        self.assertFalse((self.root / "etc/arcfire/server.ini").exists())

    def test_a_failing_systemctl_does_not_fail_dpkg(self):
        write(self.root / "systemctl-fails", "")
        for step in self.install, self.upgrade, self.remove, self.purge:
            step()

    def test_systemctl_is_not_called_where_systemd_does_not_run(self):
        (self.root / "run/systemd/system").rmdir()
        self.assertEqual(self.install() + self.upgrade() + self.purge(), [])


if __name__ == "__main__":
    unittest.main()
