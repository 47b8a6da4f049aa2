"""What goes wrong with the server or the bots is told in one line, with a cause and a remedy."""

from harness import Case, main

FAILURE, USAGE = 1, 2


class Server(Case):
    def start_on_loopback(self, *options):
        return self.start("arcfire-server", "--bind", "127.0.0.1", "--http-port", 0, *options)

    def test_server_suggests_the_option_that_was_meant(self):
        server = self.start_on_loopback("--port", 0, "--room-sise", 4)
        self.assert_fails(server, USAGE, cause="--room-sise", remedy="--room-size")

    def test_server_gives_the_range_of_a_bad_value(self):
        server = self.start_on_loopback("--port", 70000)
        self.assert_fails(server, USAGE, cause="--port.*70000", remedy="0 to 65535")

    def test_server_names_a_port_that_is_in_use(self):
        port = self.hold_port()
        server = self.start_on_loopback("--port", port)
        self.assert_fails(server, FAILURE, cause=f"{port}.*in use", remedy="--port")


class Bots(Case):
    def test_bots_list_the_behaviours_after_a_bad_one(self):
        bots = self.start("arcfire-bots", f"127.0.0.1:{self.hold_port()}", "--behavior", "dance")
        self.assert_fails(bots, USAGE, cause="dance", remedy="play.*bench.*idle")

    def test_bots_give_up_on_an_unreachable_server(self):
        address = f"127.0.0.1:{self.hold_port()}"
        bots = self.start("arcfire-bots", address, "--bots", 2)
        self.assert_fails(bots, FAILURE, cause=f"{address}.*No answer", remedy="UDP port")

    def test_bots_need_the_right_password(self):
        server = self.start_server("--password", "open sesame")
        bots = self.start_bots(server, 1, "--password", "open barley")
        self.assert_fails(bots, FAILURE, cause="password is wrong", remedy="Ask the host")

        bots = self.start_bots(server, 1, "--password", "open sesame", "--duration", 0.1)
        self.assertEqual(bots.exit_code(), 0, bots.output())


if __name__ == "__main__":
    main()
