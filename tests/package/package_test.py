"""What scripts/package made: the packages' contents, and a match played from the tarball.

It also runs the other tests in this folder, each of which can be run alone.
"""

import gzip
import http.client
import subprocess
import sys
import tarfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))
from harness import Case, main  # noqa: E402


def dpkg_deb(*options):
    return subprocess.run(["dpkg-deb", *options], check=True, capture_output=True, text=True).stdout


class Packages(Case):
    def package(self, pattern):
        (path,) = (Case.programs.parent / "packages").glob(pattern)
        return path

    def assert_holds(self, package, paths):
        listing = dpkg_deb("--contents", package)
        for path in paths:
            self.assertIn(f" ./usr/{path}\n", listing)

    def test_server_package_needs_no_sdl(self):
        package = self.package("arcfire-server_*.deb")
        programs = ("arcfire-server", "arcfire-ctl", "arcfire-bots")
        self.assert_holds(package, [*(f"bin/{name}" for name in programs),
                                    *(f"share/man/man1/{name}.1.gz" for name in programs),
                                    "lib/systemd/system/arcfire.service",
                                    "share/arcfire/server.ini"])
        depends = dpkg_deb("--field", package, "Depends")
        for library in ("libenet", "libuv1", "libsodium", "libevent", "libwslay", "libexpat1",
                        "zlib1g", "libzstd1"):
            self.assertIn(library, depends)
        self.assertIn("init-system-helpers", depends)
        self.assertNotIn("sdl", depends)

    def test_server_package_holds_the_example_room_types(self):
        examples = (Path(__file__).resolve().parents[2] / "room-types").glob("*.ini")
        self.assert_holds(self.package("arcfire-server_*.deb"),
                          ["share/arcfire/room-types/",
                           *(f"share/arcfire/room-types/{path.name}" for path in examples)])

    def test_server_package_holds_the_maps_and_their_template(self):
        self.assert_holds(self.package("arcfire-server_*.deb"),
                          [f"share/arcfire/maps/{name}" for name in (
                              "crossroads.tmx", "template/template.tmx", "template/arcfire.tsx",
                              "template/arcfire.png")])

    def test_client_package_has_a_desktop_entry(self):
        package = self.package("arcfire_*.deb")
        self.assert_holds(package, ["bin/arcfire", "share/man/man6/arcfire.6.gz",
                                    "share/applications/arcfire.desktop",
                                    "share/icons/hicolor/scalable/apps/arcfire.svg"])
        self.assertIn("libsdl2-ttf", dpkg_deb("--field", package, "Depends"))

    def test_client_package_brings_the_server_but_starts_no_service(self):
        server = self.package("arcfire-server_*.deb")
        version = dpkg_deb("--field", server, "Version").strip()
        self.assertIn(f"arcfire-server (= {version})",
                      dpkg_deb("--field", self.package("arcfire_*.deb"), "Depends"))
        self.assertNotRegex(dpkg_deb("--info", server, "postinst"),
                            r"(systemctl|deb-systemd-invoke) (enable|start|restart|preset)")

    def test_match_runs_from_the_tarball_with_the_example_settings(self):
        with tarfile.open(self.package("*.tar.gz")) as tarball:
            tarball.extractall(self.folder)
        (top,) = self.folder.iterdir()
        page = gzip.decompress((top / "share/man/man1/arcfire-ctl.1.gz").read_bytes()).decode()
        self.assertIn(".SH NAME\narcfire-ctl ", page)
        self.programs = top / "bin"
        server = self.start_server("--config", top / "share" / "arcfire" / "server.ini", "--web")
        browser = http.client.HTTPConnection(server.web_address, timeout=30)
        self.addCleanup(browser.close)
        browser.request("GET", "/")
        self.assertIn(b".wasm", browser.getresponse().read())
        bots = self.start_bots(server, 2, "--duration", 1)
        self.assertEqual(bots.exit_code(), 0, bots.output())


def load_tests(loader, tests, pattern):
    this = Path(__file__)
    others = sorted(path.stem for path in this.parent.glob("*_test.py") if path != this)
    tests.addTests(loader.loadTestsFromNames(others))
    return tests


if __name__ == "__main__":
    main()
