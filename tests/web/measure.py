"""Measures the page's size, and the time from navigation to playing, on loopback.

Usage: python3 -B tests/web/measure.py build/release/bin build/measure-page

Each run is a first visit, in a new browser with an empty cache. It ends when the first frame with
the player in it has been drawn.
"""

import statistics

from browser import BrowserCase, Device, main

RUNS = 5

# A frame is traced before it is drawn, and a timer cannot run until the drawing is over.
NOTE_THE_TIME = """
    const debug = console.debug;
    console.debug = (line) => {
        if (JSON.parse(line).own?.health) setTimeout(() => window.playingMs ??= performance.now());
        debug(line);
    };
"""
BYTES_FETCHED = """
    [...new Map(performance.getEntries().map((file) => [file.name, file.encodedBodySize || 0]))]
        .reduce((sum, [name, size]) => sum + size, 0)
"""


class Measure(BrowserCase):
    def test_the_page(self):
        server = self.start_web_server()
        times = []
        for run in range(RUNS):
            self.start_browser()
            tab = self.new_tab(f"run-{run}", Device(1280, 720))
            tab.before_each_page(NOTE_THE_TIME)
            times.append(tab.open(server.url, name="Ada").wait_until("window.playingMs"))
            size = tab.evaluate(BYTES_FETCHED)
            self.browser.stop()
        print(f"\nfetched, compressed: {size:,} bytes")
        print(f"navigation to playing: median {statistics.median(times):.0f} ms, "
              f"from {min(times):.0f} to {max(times):.0f} ms in {RUNS} runs")


if __name__ == "__main__":
    main()
