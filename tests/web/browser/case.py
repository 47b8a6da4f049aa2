"""The base of every test of the page."""

from harness import Case

from .chromium import HOST, Chromium
from .tab import DESKTOP, Tab

# An arena in which nothing moves or hurts unless a player does it.
QUIET = ["--preset", "classic", "--arena-width", 21, "--arena-height", 21, "--invulnerable",
         "--first-wave-size", 0, "--population", 0]


class BrowserCase(Case):
    def setUp(self):
        super().setUp()
        self.browser = None

    def start_web_server(self, *options):
        """The result has the `url` of its page."""
        server = self.start_server("--web", *options)
        server.url = f"http://{HOST}:{server.web_address.split(':')[1]}/"
        return server

    def start_browser(self, *flags):
        """Call it first to give flags, such as --ignore-certificate-errors."""
        self.browser = Chromium(self._log_path("chromium"), *flags)
        self.addCleanup(self.browser.stop)

    def new_tab(self, title, device=DESKTOP, target=None):
        if not self.browser:
            self.start_browser()
        tab = Tab(self.browser, self.folder / f"{title}.jsonl", device, target)
        self.addCleanup(lambda: self.assertEqual(tab.errors, [], f"the console of {title}"))
        return tab

    def open_page(self, url, device=DESKTOP, title="page", **parameters):
        return self.new_tab(title, device).open(url, **parameters)

    def join_page(self, url, name, device=DESKTOP, **parameters):
        return self.open_page(url, device, name=name, **parameters).wait_until_playing()


def wait_for_member(client, name, **fields):
    """Waits until a window or a tab lists this member of its room, and gives the row."""
    wanted = (fields | {"name": name}).items()
    frame = client.frame(f"{name} with {fields}",
                         lambda frame: wanted <= member(frame, name).items())
    return member(frame, name)


def member(frame, name):
    """The row of the room's member with this name, or an empty one."""
    return next((row for row in frame["room"]["members"] if row["name"] == name), {})
