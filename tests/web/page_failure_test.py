"""Each way in which the page itself can fail says what happened and what to do."""

from browser import PHONE, PHONE_UPRIGHT, BrowserCase, main
from browser.case import QUIET

BLOCKED = "Failed to load resource"


class Failure(BrowserCase):
    def setUp(self):
        super().setUp()
        self.server = self.start_web_server(*QUIET)

    def test_no_webgl(self):
        self.start_browser("--disable-3d-apis")
        tab = self.open_page(self.server.url)
        self.assertRegex(tab.failure(), r"(?s)no WebGL.*graphics acceleration")
        tab.screenshot("desktop")
        for title, device in ("phone", PHONE), ("upright", PHONE_UPRIGHT):
            tab.become(device)
            tab.screenshot(title)

    def test_no_webassembly(self):
        tab = self.new_tab("page")
        tab.before_each_page("delete window.WebAssembly")
        self.assertRegex(tab.open(self.server.url).failure(), r"(?s)no WebAssembly.*Use a recent")

    def test_a_browser_that_refuses_to_compile_is_not_told_to_check_its_connection(self):
        tab = self.new_tab("page")
        tab.before_each_page("WebAssembly.compile = () => Promise.reject(new Error('blocked'))")
        self.assertRegex(tab.open(self.server.url).failure(), r"(?s)Use a recent.*blocked")

    def test_no_javascript(self):
        tab = self.new_tab("page")
        tab.call("Emulation.setScriptExecutionDisabled", value=True)
        tab.open(self.server.url)
        self.assertRegex(tab.evaluate("document.body.innerText"), r"(?s)turned off.*Allow")
        tab.screenshot("off")

    def test_a_slow_download_shows_its_progress(self):
        tab = self.new_tab("page")
        tab.before_each_page("""
            window.shares = [];
            new MutationObserver(() => shares.push(progress.value))
                .observe(document, {subtree: true, attributeFilter: ["value"]});""")
        tab.call("Network.enable")
        tab.call("Network.emulateNetworkConditions", offline=False, latency=0,
                 downloadThroughput=250_000, uploadThroughput=-1)
        tab.open(self.server.url)
        tab.wait_until("progress.value > 0.3")
        tab.screenshot("loading")

        tab.screen("form")
        shares = tab.evaluate("shares")
        self.assertEqual(shares, sorted(shares))
        self.assertEqual((shares[0], shares[-1]), (0, 1))
        self.assertTrue(tab.evaluate("overlay.hidden"))

    def test_a_failed_download_and_the_button_that_tries_again(self):
        tab = self.new_tab("page")
        tab.call("Network.enable")
        tab.call("Network.setBlockedURLs", urls=["*.wasm"])
        self.assertRegex(tab.open(self.server.url).failure(), r"(?s)not be downloaded.*Check")
        tab.screenshot("failed")

        tab.call("Network.setBlockedURLs", urls=[])
        tab.tap("Enter")
        tab.screen("form")
        tab.excuse_errors(BLOCKED)

    def test_a_script_that_never_arrives(self):
        tab = self.new_tab("page")
        tab.call("Network.enable")
        tab.call("Network.setBlockedURLs", urls=["*.js"])
        tab.open(self.server.url)

        tab.evaluate("document.getAnimations().forEach((wait) => wait.finish())")

        self.assertRegex(tab.evaluate("document.body.innerText"), "has not arrived. Check")
        tab.excuse_errors(BLOCKED)

    def test_a_lost_graphics_context_and_the_reload_that_resumes(self):
        tab = self.join_page(self.server.url, "Ada")

        tab.evaluate("canvas.getContext('webgl').getExtension('WEBGL_lose_context').loseContext()")

        self.assertRegex(tab.failure(), r"(?s)graphics away.*Reload")
        tab.tap("Enter")
        tab.event("joined", count=1)

    def test_a_crash_and_the_reload_that_resumes(self):
        tab = self.join_page(self.server.url, "Ada")

        tab.evaluate("WebSocket.prototype.send = () => { throw new Error('<b>on purpose</b>'); }")

        self.assertRegex(tab.failure(), r"(?s)crashed.*Reload.*<b>on purpose</b>")
        tab.screenshot("crash")
        tab.tap("Enter")
        tab.event("joined", count=1)
        tab.excuse_errors("on purpose")


if __name__ == "__main__":
    main()
