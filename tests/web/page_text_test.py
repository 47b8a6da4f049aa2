"""Names, passwords and chat: typed, pasted and composed, in any script, and always only text."""

from browser import BrowserCase, main
from browser.case import QUIET, wait_for_member
from browser.tab import CONTROL

STORED = "JSON.stringify([location.href, {...localStorage}, {...sessionStorage}])"


class Text(BrowserCase):
    def test_a_link_with_no_name_asks_for_one(self):
        server = self.start_web_server(*QUIET)
        tab = self.open_page(server.url, room="den")
        self.assertNotIn("address", tab.screen("form", focus="name")["items"])
        tab.screenshot("name")

        tab.tap("a", modifiers=CONTROL)
        tab.type("a")
        tab.press("form", "name")
        tab.type("dx")
        tab.tap("Backspace")
        tab.type("a\n")

        wait_for_member(tab, "ada")
        self.assertEqual(tab.frame()["room"]["name"], "den")

    def test_a_wrong_password_is_asked_for_again_and_the_right_one_is_never_stored(self):
        server = self.start_web_server(*QUIET, "--password", "sesame")
        tab = self.open_page(server.url, name="Ada")
        tab.screen("form", focus="password")
        self.assertEqual(tab.evaluate("document.activeElement.type"), "password")
        tab.screenshot("password")

        tab.type("barley\n")
        tab.event("ended", 2, reason="password")
        self.assertRegex(tab.screen("form", focus="password")["message"], "wrong")
        tab.screenshot("wrong")
        tab.tap("a", modifiers=CONTROL)
        tab.type("sesame\n")
        tab.wait_until_playing()

        tab.evaluate("dispatchEvent(new PageTransitionEvent('pagehide'))")
        stored = tab.evaluate(STORED)
        self.assertIn("arcfire.place", stored)
        for form in "sesame", ",".join(map(str, b"sesame")):
            self.assertNotIn(form, stored)
        tab.reload()
        tab.event("joined", count=1)

    def test_a_password_in_a_link_is_ignored(self):
        server = self.start_web_server(*QUIET, "--password", "sesame")
        tab = self.open_page(server.url, name="Ada", password="sesame")
        self.assertIs(tab.screen("form", focus="password")["items"]["password"]["value"], False)

    def test_markup_in_a_name_a_room_or_chat_stays_text(self):
        markup = "<img src=x>"
        server = self.start_web_server(*QUIET)
        bob = self.join(server, "<b>Bob", "--room", markup)
        tab = self.join_page(server.url, markup, room=markup)
        tab.tap("Enter")
        tab.commit("<script>alert(1)</script>")
        tab.tap("Enter")

        for client in bob, tab:
            client.event("line", kind="chat", name=markup, text="<script>alert(1)</script>")
        wait_for_member(tab, "<b>Bob")
        self.assertFalse(tab.evaluate("!!document.querySelector('b, [src=x], body script')"))
        tab.screenshot("markup")

    def test_names_in_other_scripts_are_drawn_with_the_browsers_fonts(self):
        server = self.start_web_server(*QUIET)
        tab = self.new_tab("page")
        tab.before_each_page("""
            window.inked = [];
            const fill = CanvasRenderingContext2D.prototype.fillText;
            CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
                fill.call(this, text, ...place);
                const {data} = this.getImageData(0, 0, this.canvas.width, this.canvas.height);
                if (data.some(Boolean)) inked.push(text);
            };""")
        tab.open(server.url, name="Ωμέγα مرحبا 😀").wait_until_playing()

        wait_for_member(tab, "Ωμέγα مرحبا 😀")
        tab.wait_until("['Ωμέγα', '\u202eمرحبا\u202c', '😀'].every((word) => inked.includes(word))")
        tab.screenshot("scripts")

    def test_a_long_composition_is_drawn_to_its_end(self):
        tab = self.new_tab("page")
        tab.before_each_page("""
            window.drawn = "";
            const fill = CanvasRenderingContext2D.prototype.fillText;
            CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
                fill.call(this, text, ...place);
                drawn += text;
            };""")
        tab.open(self.start_web_server(*QUIET).url, name="Ada").wait_until_playing()
        tab.tap("Enter")
        tab.compose("あいうえおかきくけこさしすせそ")
        tab.wait_until("drawn.includes('そ')")

    def test_pasted_and_composed_text_arrives_once_and_whole(self):
        pasted = "παράδειγμα longer than one of the events of SDL "
        tab = self.join_page(self.start_web_server(*QUIET).url, "Ada")
        tab.copy(pasted)

        tab.tap("Enter")
        tab.tap("v", modifiers=CONTROL)
        for draft in "n", "に", "にほ", "にほん":
            tab.compose(draft)
        tab.screenshot("composing")
        tab.commit("日本")
        tab.compose("dropped")
        tab.compose("")
        tab.type("x\n")

        self.assertEqual(tab.event("line", kind="chat")["text"], pasted + "日本x")


if __name__ == "__main__":
    main()
