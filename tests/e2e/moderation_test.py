"""Whom a host's or a moderator's command hits, and whom it spares."""

import json

from harness import main
from harness.community import CommunityCase


class ModerationCase(CommunityCase):
    def setUp(self):
        super().setUp()
        self.serve("--preset", "bench", "--config", self.write("server.ini", {}))

    def names(self):
        return sorted(player["name"] for player in self.ask("players")["players"])

    def reload(self, **settings):
        self.write("server.ini", settings)
        return self.ctl("reload")


class Targets(ModerationCase):
    def test_text_that_could_mean_two_players_hits_neither(self):
        self.seat("Ada")
        self.seat("1")
        self.seat("203.0.113.9")
        self.seat("Bob", "east")
        self.seat("B\N{CYRILLIC SMALL LETTER O}b", "west")
        self.seat(self.player("Ada")["identity"])
        for command in "kick", "ban", "mute", "promote":
            for who in "1", "203.0.113.9", "bob", self.player("Ada")["identity"]:
                self.assertRegex(self.ctl(command, who, code=1), r"NAME\n(.|\n)*see --as")
        self.assertEqual(len(self.names()), 6)
        self.assertEqual(self.ctl("kick", 1, "--as", "name"), "Kicked 1.\n")
        self.assertIn("everyone at 203.0.113.9", self.ctl("ban", "203.0.113.9", "--as", "address"))
        self.assertEqual(self.ctl("kick", 4, "--as", "id"), "Kicked Bob.\n")
        self.assertEqual(len(self.names()), 4)

    def test_a_name_is_not_taken_for_the_newcomer_who_has_it_now(self):
        self.seat("Bob", key="the rude one").leave()
        self.seat("Bob", key="another")
        self.assertRegex(self.ctl("ban", "Bob", code=1), r"playing(.|\n)*left")
        self.assertRegex(self.ctl("players", "--left"), r"\n +1 .* left .* Bob\n")
        self.ctl("ban", 1)
        self.assertIn("banned you", self.dial("Bo", key="the rude one").goodbye())
        self.assertEqual(self.names(), ["Bob"])

    def test_a_time_needs_its_unit(self):
        for time in "10", "0s", "5 parsecs", "99999w", "-1h", "1M":
            self.assertIn("with its unit", self.ctl("ban", "192.0.2.1", "--for", time, code=2))
        self.assertIn("large part of the internet", self.ctl("ban", "10.0.0.0/2", code=1))
        self.assertEqual(self.ask("bans")["bans"], [])

    def test_an_address_may_have_its_port_and_the_answer_says_what_it_covers(self):
        self.assertIn("at 198.51.100.1 for good", self.ctl("ban", "198.51.100.1:7777"))
        self.assertIn("replaces one that was to last for good",
                      self.ctl("ban", "198.51.100.1", "--for", "1h"))
        self.assertIn("in the /64 of 2001:db8:6::1 ", self.ctl("ban", "[2001:db8:6::1]:7777"))
        self.assertIn("without /128", self.ctl("ban", "2001:db8:7::1/128", code=1))
        for wrong in "198.51.100.2:", "198.51.100.2:x", "198.51.100.0/24:1", "[::1", "[]:1", ":1":
            self.assertIn("no address", self.ctl("ban", wrong, code=1))
        self.assertEqual(len(self.ask("bans")["bans"]), 2)

    def test_a_kick_takes_every_window_of_an_identity_and_one_of_a_name(self):
        # In one room, a window that stalled would be taken for the newcomer's own, crashed.
        for name, room in ("Ada", "east"), ("Bob", "west"), ("Cy", "north"):
            self.seat(name, room, key="shared")
        self.seat("Di")
        self.assertEqual(self.ctl("kick", "Bob"), "Kicked Bob.\n")
        self.assertEqual(self.ctl("kick", self.player("Ada")["identity"]), "Kicked Ada and Cy.\n")
        self.assertEqual(self.names(), ["Di"])


class Reach(ModerationCase):
    def test_a_ban_behind_a_shared_address_spares_the_others(self):
        rude, sister = self.seat("Rude"), self.seat("Sister")
        self.assertRegex(self.ctl("ban", "Rude"), r'"Rude" \(the identity .* which removed 1 pl')
        self.assertIn("banned you", rude.goodbye())
        sister.leave()
        self.seat("Sister")
        self.seat("Brother", key="")
        self.assertIn("banned you", self.dial("Polite", key="Rude", source="127.0.0.9").goodbye())
        self.assertEqual([ban["only_name"] for ban in self.ask("bans")["bans"]], ["Rude"])
        self.ctl("ban", "0123-4567-89ab-cdef")
        self.assertEqual(len(self.ask("bans")["identity_bans"]), 1)
        self.ctl("unban", "rude")
        self.seat("Rude")

    def test_a_ban_of_someone_alone_at_an_address_outlasts_a_new_identity(self):
        self.seat("Rude", source="127.0.0.2").leave()
        self.assertEqual(self.ask("ban", "Rude")["banned"], "127.0.0.2")
        self.assertIn("banned", self.dial("New", source="127.0.0.2").goodbye())
        self.ctl("unban", "127.0.0.2")
        self.seat("Rude", source="127.0.0.2")

    def test_a_forced_ban_keeps_its_name_and_a_second_keeps_its_reason(self):
        self.seat("Ada", key="")
        self.seat("Bob", key="")
        self.ctl("ban", "Bob", "--force", "--reason", "spam")
        self.ctl("ban", "127.0.0.1")
        (ban,) = json.loads((self.data / "bans.json").read_text())["bans"]
        self.assertEqual((ban["name"], ban["reason"]), ("Bob", "spam"))

    def test_a_range_removes_those_inside_it(self):
        inside, _ = self.seat("In", source="127.0.5.9"), self.seat("Out", source="127.0.6.9")
        self.ctl("ban", "127.0.5.0/24")
        self.assertIn("banned your address", inside.goodbye())
        self.assertIn("banned", self.dial("New", source="127.0.5.200").goodbye())
        self.assertEqual(self.names(), ["Out"])
        self.assertIn("with all of 127.0.5.0/24", self.ctl("unban", "127.0.5.9", code=1))

    def test_a_mute_and_a_timed_kick_hold_one_player_who_has_no_identity(self):
        ada, bob = self.seat("Ada", key=""), self.seat("Bob", key="")
        self.ctl("mute", "Bob")
        bob.leave()
        bob = self.seat("bob", key="")
        bob.say("shh")
        bob.hear("You are muted.")
        ada.say("I can talk")
        bob.hear("I can talk")
        self.ctl("unmute", "Bob")
        bob.hear("no longer muted")
        bob.say("back")
        ada.hear("back")
        self.assertNotIn("shh", ada.told("line"))
        self.ctl("kick", self.player("bob")["id"], "--for", "1h 30m", "--reason", "cool off")
        self.assertIn("for 1 hour 30 minutes. Reason: cool off", bob.goodbye())
        self.assertIn("It ends in 1 hour", self.dial("Bob", key="").goodbye())
        self.seat("Cy", key="")

    def test_the_allow_list_keeps_strangers_out_and_tells_them_what_to_send(self):
        self.seat("Early")
        self.reload(allow_list="on")
        identity = self.dial("Ada").goodbye().rstrip(".").rpartition(" ")[2]
        self.assertEqual(self.names(), ["Early"])
        self.ctl("allow", identity.upper())
        self.ctl("allow", "127.0.8.0/24")
        ada = self.seat("Ada")
        self.seat("Club", key="", source="127.0.8.8")
        self.assertIn("your address", self.dial("Other", key="").goodbye())
        self.ctl("disallow", "Ada")
        self.assertIn("private", ada.goodbye())


class InGame(ModerationCase):
    def test_only_a_moderator_kicks_mutes_and_bans_from_the_chat(self):
        mo, ada, ada_l = self.seat("Mo"), self.seat("Ada"), self.seat("Ada L")
        mo.say("/ban Ada")
        mo.hear("Only a moderator")
        self.ctl("promote", "Mo")
        mo.hear("You are a moderator")
        mo.say("/ban Ada L 1d spam")
        mo.hear('#2 for "Ada", #3 for "Ada L"')
        mo.say("/ban #3 10 spam")
        mo.hear("Write the time like")
        mo.say('/mute "Ada" 5 minutes too loud')
        ada.hear("Reason: too loud")
        ada_l.hear('The moderator "Mo" muted "Ada" for 5 minutes.')
        mo.say("/ban #3 1d spam")
        self.assertIn("Reason: spam", ada_l.goodbye())
        mo.say('/unmute "ada"')
        ada.hear("no longer muted")
        mo.say("/kick #2")
        self.assertIn("A moderator removed you", ada.goodbye())
        mo.hear('kicked "Ada"')
        self.assertRegex(self.ctl("audit"),
                         r'moderator "Mo": ban "Ada L" .* until .*; reason: spam')
        self.ctl("demote", "Mo")
        mo.hear("no longer a moderator")

    def test_a_misplaced_time_is_never_taken_for_a_reason(self):
        mo, _ = self.seat("Mo"), self.seat("Cy")
        self.ctl("promote", "Mo")
        for count, words in enumerate(["spam 10m", "-1h", "for an hour"], 1):
            mo.say(f"/ban Cy {words}")
            mo.hear("right after the name", times=count)
        for words, span in [("for 10m", "10 minutes"), ("--for 2h spam", "2 hours"),
                            ('"rule 3"', "good")]:
            mo.say(f"/mute Cy {words}")
            mo.hear(f'muted "Cy" for {span}.')
        self.assertEqual(self.ask("mutes")["mutes"][0]["reason"], "rule 3")
        self.assertEqual(self.names(), ["Cy", "Mo"])

    def test_a_moderator_can_only_lengthen_what_the_host_has_entered(self):
        mo, _ = self.seat("Mo"), self.seat("Ed", source="127.0.0.2")
        self.ctl("promote", "Mo")
        self.ctl("ban", "Ed", "--for", "1h", "--reason", "cheating")
        mo.say("/ban Ed lol")
        mo.hear('banned "Ed" for good.')
        mo.say("/ban Ed 1s")
        mo.hear("That player is already banned for good.")
        (ban,) = self.ask("bans")["bans"]
        self.assertEqual((ban["reason"], ban.get("by"), ban.get("expires")),
                         ("cheating", None, None))

    def test_a_player_without_an_identity_cannot_be_a_moderator(self):
        self.seat("Mo", key="")
        self.assertIn("takes an identity", self.ctl("promote", "Mo", code=1))
        self.assertIn("takes an identity", self.ctl("promote", "127.0.0.1", code=1))

    def test_chat_is_logged_only_while_players_have_been_told(self):
        ada = self.seat("Ada")
        ada.say("before")
        ada.hear("before")
        self.reload(chat_log="on")
        ada.hear("Chat on this server is logged.")
        self.seat("Bob").hear("Chat on this server is logged.")
        ada.say("after")
        self.server.wait_for("it",
                             lambda: '"Ada" in room "room-1" said: after' in self.server.output())
        self.assertNotIn("said: before", self.server.output())

    def test_spectators_have_a_limit_of_their_own(self):
        self.reload(max_spectators=1, max_players=3)
        self.seat("Fan", spectate=True)
        self.assertIn("another spectator", self.dial("Fan 2", spectate=True).goodbye())
        self.seat("Ada")
        self.seat("Bob")
        self.assertIn("is full", self.dial("Cy").goodbye())


if __name__ == "__main__":
    main()
