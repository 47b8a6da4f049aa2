"""The page behind nginx, with TLS and a path prefix, set up as docs/hosting.md says."""

import re
import shutil
import socket
import subprocess
from pathlib import Path

from browser import BrowserCase, main
from browser.case import QUIET
from browser.chromium import HOST
from harness.network import free_port, request
from harness.process import Process

HOSTING = (Path(__file__).resolve().parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
TOKEN = "a-token-for-the-tests"
# nginx dials from here, so that its address and the browser's differ.
PROXY_ADDRESS = "127.0.0.2"


class Proxy(BrowserCase):
    def start_nginx(self, server):
        """Gives the page's URL."""
        port = free_port(socket.SOCK_STREAM)
        subprocess.run(["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj",
                        f"/CN={HOST}", "-keyout", "privkey.pem", "-out", "fullchain.pem"],
                       cwd=self.folder, check=True, capture_output=True)
        site = re.search(r"```nginx\n(.*?)```", HOSTING, re.S)[1]
        for documented, ours in (("listen 443", f"listen 127.0.0.1:{port}"),
                                 ("/etc/ssl/example.com", str(self.folder)),
                                 ("127.0.0.1:7777", server.web_address)):
            self.assertIn(documented, site)
            site = site.replace(documented, ours)
        scratch = "".join(f"{kind}_temp_path scratch;"
                          for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        config = self.folder / "nginx.conf"
        config.write_text("daemon off; master_process off; pid nginx.pid; events {}\n"
                          f"http {{ access_log off; proxy_bind {PROXY_ADDRESS}; {scratch}\n"
                          f"{site}}}")
        nginx = Process([shutil.which("nginx") or "/usr/sbin/nginx", "-e", "stderr", "-p",
                         self.folder, "-c", config], self._log_path("nginx"))
        self.addCleanup(nginx.stop)
        nginx.wait_for("nginx to listen", (self.folder / "nginx.pid").exists)
        return f"https://{HOST}:{port}/arcfire/"

    def test_a_browser_plays_through_it_under_its_own_address(self):
        options = re.search(r"^arcfire-server --web (.*--trusted-proxies) \S+ (.*)$", HOSTING, re.M)
        server = self.start_server("--web", *options[1].split(), PROXY_ADDRESS, *options[2].split(),
                                   *QUIET, "--admin-token", TOKEN, http=True)
        bob = self.join(server, "Bob")
        self.start_browser("--ignore-certificate-errors")
        ada = self.join_page(self.start_nginx(server), "Ada")

        self.assertTrue(ada.evaluate("isSecureContext"))
        ada.type("\nthrough the proxy\n")
        bob.event("line", kind="chat", name="Ada", text="through the proxy")
        players = request(server, "/admin/players", token=TOKEN)[1]["players"]
        self.assertEqual({player["address"].split(":")[0] for player in players}, {"127.0.0.1"})
        ada.screenshot("proxied")


if __name__ == "__main__":
    main()
