/* Plays scripted matches, and prints digests of all that the server says in them. The output must
 * equal tests/fixtures/0.1.0/match-digests.txt, which release 0.1.0's server gave. The first line
 * that differs says which part of which match has changed. */
#include "common/base/log.h"
#include "common/base/text.h"
#include "common/rules/preset.h"
#include "server/core/admin.h"
#include "tests/digest/scripted_match.h"

#include <stdio.h>

static const Conditions perfect = {0};
static const Conditions nearby = {.delay = 20 * MILLISECOND};
static const Conditions lossy = {75 * MILLISECOND, 20 * MILLISECOND, .loss = 0.05};
static const Conditions narrow = {30 * MILLISECOND, .bytes_per_second = 1500, .queue = SECOND};

static void say(ScriptedMatch *match, uint32_t number, const char *text)
{
    Message message = {.type = MESSAGE_SAY};
    text_copy(message.say.text, sizeof message.say.text, text);
    scripted_client_send(&match->clients[number], &message, match->now);
}

static void leave(ScriptedMatch *match, uint32_t number)
{
    scripted_client_send(&match->clients[number], &(Message){.type = MESSAGE_GOODBYE}, match->now);
}

static void play(const char *title, Rules rules)
{
    printf("%s\n", title);
    ScriptedMatch *match = scripted_match_create(rules, 16);
    scripted_match_join(match, 0, "Ada", "", 0, perfect)->optimistic = true;
    scripted_match_join(match, 1, "Grace", "", 0, nearby);
    scripted_match_join(match, 2, "Edsger", "", 0, lossy);
    scripted_match_join(match, 3, "Watcher", "", JOIN_SPECTATE, lossy);
    scripted_match_run(match, "joining", 2);
    say(match, 1, "Behind you!");
    for (int minute = 0; minute < 5; minute++)
        scripted_match_run(match, "playing", 60);
    scripted_match_destroy(match);
}

static Rules friendly_fire_and_small_pools(void)
{
    Rules rules = preset_rules(PRESET_SURVIVAL);
    static const char *const changes[][2] = {
        {"bolt_hits", "walls,crates,players,enemies"},
        {"lob_hits", "players,chasers"},
        {"player_blocked_by", "walls,crates,players"},
        {"wave_interval", "3"},
        {"first_wave_size", "6"},
        {"dodger_first_wave", "1"},
        {"dodger_share", "3"},
        {"enemy_size", "1.5"},
        {"enemy_health", "2"},
        {"bullet_damage", "2"},
        {"enemy_drops", "60"},
        {"bullet_pool", "5"},
        {"bullet_pool_policy", "recycle"},
        {"enemy_pool_policy", "recycle"},
        {"fire_pool", "2"},
        /* Under "recycle", 0.1.0 took back fires before they landed. Dodgers now wait instead, so
         * the script keeps to the policy on which the two agree. */
        {"fire_pool_policy", "refuse"},
        {"pickup_pool", "2"},
        {"pickup_pool_policy", "recycle"},
    };
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        const Option *option = option_table_find(rules_options, rules_option_count, changes[i][0]);
        ASSERT(option_parse(option, &rules, changes[i][1], &(Problem){0}));
    }
    return rules;
}

static void come_and_go(void)
{
    printf("comings and goings\n");
    ScriptedMatch *match = scripted_match_create(preset_rules(PRESET_SURVIVAL), 3);
    scripted_match_join(match, 0, "Watcher", "attic", JOIN_SPECTATE, perfect);
    scripted_match_run(match, "only a spectator", 25);
    scripted_match_join(match, 1, "Ada", "attic", 0, perfect);
    scripted_match_join(match, 2, "ADA", "Attic", 0, nearby);
    scripted_match_join(match, 3, "Grace", "attic", 0, lossy);
    scripted_match_run(match, "players join it", 10);
    scripted_match_join(match, 4, "Late", "attic", 0, perfect);
    scripted_match_join(match, 5, " ", "", 0, perfect);
    for (uint32_t number = 6; number < 10; number++)
        scripted_match_join(match, number, "Anyone", "", 0, number == 9 ? narrow : perfect);
    scripted_match_run(match, "refusals, public rooms", 20);
    for (int line = 0; line < 8; line++)
        say(match, 2, "again");
    scripted_match_run(match, "too much chat", 1);
    match->clients[1].silent = true;
    scripted_match_run(match, "silence", 3);
    say(match, 3, "Ada is gone");
    scripted_match_run(match, "a timeout", 5);
    say(match, 3, "still gone");
    scripted_match_run(match, "a held place", 1);
    scripted_match_resume(match, 1);
    scripted_match_run(match, "a resume", 10);
    /* In 0.1.0 a hang-up protected a player at once, and now it does so no sooner than silence.
     * After 2 s of silence the player is away in both. */
    match->clients[6].silent = true;
    scripted_match_run(match, "silence before a hang-up", 2);
    scripted_match_cut(match, 6);
    scripted_match_run(match, "a place that expires", 35);
    leave(match, 2);
    scripted_match_run(match, "a goodbye", 5);
    admin_say(match->server, "attic", "A notice.");
    admin_kick(match->server, 1, NULL, match->now);
    scripted_match_run(match, "a notice and a kick", 5);
    admin_drain(match->server, match->now + 150 * SECOND);
    scripted_match_run(match, "a drain", 152);
    ASSERT(server_is_drained(match->server));
    scripted_match_destroy(match);
}

/* Snapshots overflow, the map takes many messages, and news goes out in turns. */
static void crowd(void)
{
    printf("a crowd in a large arena\n");
    Rules rules = preset_rules(PRESET_SURVIVAL);
    rules.arena_width = 200;
    rules.arena_height = 150;
    rules.arena_crate_percent = 10;
    rules.population = 300;
    rules.first_wave_size = 200;
    ScriptedMatch *match = scripted_match_create(rules, SCRIPTED_MAX_CLIENTS);
    for (uint32_t number = 0; number < SCRIPTED_MAX_CLIENTS; number++) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "player %u", number);
        scripted_match_join(match, number, name, "", 0, number % 4 ? nearby : lossy);
    }
    scripted_match_run(match, "joining", 3);
    scripted_match_run(match, "playing", 15);
    for (uint32_t number = 0; number < 20; number++)
        leave(match, number);
    scripted_match_run(match, "no longer a crowd", 10);
    server_shut_down(match->server, match->now);
    scripted_match_run(match, "a shutdown", 2);
    scripted_match_destroy(match);
}

int main(void)
{
    log_set_level(LOG_WARNING);
    play("survival", preset_rules(PRESET_SURVIVAL));
    play("classic", preset_rules(PRESET_CLASSIC));
    play("bench", preset_rules(PRESET_BENCH));
    play("friendly fire and small pools", friendly_fire_and_small_pools());
    come_and_go();
    crowd();
    return EXIT_OK;
}
