#include "server/ctl/show_moderation.h"

#include "common/base/text.h"
#include "server/ctl/printable.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static size_t count_of(const json_t *answer, const char *key)
{
    return json_array_size(json_object_get(answer, key));
}

/* Names come last: their widths on a terminal are anyone's guess. */
void print_members(const json_t *answer, const char *key)
{
    if (count_of(answer, key) > 0)
        printf("%6s  %-15s  %-10s  %7s  %8s  %-19s  %-12s  %s\n", "ID", "ADDRESS", "STATE", "SCORE",
               "TIME", "IDENTITY", "ROOM", "NAME");
    const json_t *player;
    ITEMS_EACH (player, answer, key)
        printf("%6.0f  %-15s  %-10s  %7.0f  %8s  %-19s  %-12s  %s\n", number_of(player, "id"),
               text_of(player, "address").text, text_of(player, "state").text,
               number_of(player, "score"), span_of(player, "seconds").text,
               text_or(player, "identity", "-").text, text_of(player, "room").text,
               text_of(player, "name").text);
}

void show_players(const json_t *answer, const CtlSettings *settings)
{
    const char *key = settings->left ? "left" : "players";
    if (count_of(answer, key) == 0)
        puts(settings->left ? "Nobody has left in the last hour." : "Nobody is here.");
    print_members(answer, key);
}

static void print_entry_rows(const json_t *answer, const char *key)
{
    const json_t *entry;
    ITEMS_EACH (entry, answer, key)
        printf("%-18s  %-19s  %-20s  %-20s  %-16s  %s%s\n", text_or(entry, "address", "-").text,
               text_or(entry, "identity", "-").text, text_of(entry, "since").text,
               text_or(entry, "expires", "-").text, text_of(entry, "name").text,
               json_object_get(entry, "only_name") ? "(only this name at the address) " : "",
               text_of(entry, "reason").text);
}

static void print_entry_heading(void)
{
    printf("%-18s  %-19s  %-20s  %-20s  %-16s  %s\n", "ADDRESS", "IDENTITY", "SINCE", "UNTIL",
           "NAME", "REASON");
}

void print_entries(const json_t *answer, const char *key)
{
    if (count_of(answer, key) > 0)
        print_entry_heading();
    print_entry_rows(answer, key);
}

static void warn_if_list_is_off(const json_t *answer)
{
    if (json_is_false(json_object_get(answer, "allow_list")))
        puts("allow_list is off, so anyone may join: set it to on, and reload.");
}

void show_list(const json_t *answer, const CtlSettings *settings)
{
    (void)settings;
    static const char *const lists[][2] = {{"bans", "Nobody is banned."},
                                           {"mutes", "Nobody is muted."},
                                           {"allowed", "Nobody is on the allow-list."},
                                           {"moderators", "Nobody is a moderator."}};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        if (!json_object_get(answer, lists[i][0]))
            continue;
        if (count_of(answer, lists[i][0]) + count_of(answer, "identity_bans") == 0)
            puts(lists[i][1]);
        else
            print_entry_heading();
        print_entry_rows(answer, lists[i][0]);
        print_entry_rows(answer, "identity_bans");
    }
    warn_if_list_is_off(answer);
}

/* As in: "Ada" (the identity 0123-4567-89ab-cdef and the address 203.0.113.9). */
static void print_subject(const json_t *entry)
{
    bool has_name = text_of(entry, "name").text[0],
         has_identity = text_of(entry, "identity").text[0];
    bool has_address = text_of(entry, "address").text[0];
    if (has_name)
        printf("%s (", name_of(entry, "name").text);
    if (has_identity)
        printf("the identity %s%s", text_of(entry, "identity").text, has_address ? " and " : "");
    PrintableText address = text_of(entry, "address");
    bool is_single_v6 = strchr(address.text, ':') && !strchr(address.text, '/');
    if (has_address)
        printf("%s %s %s", json_object_get(entry, "only_name") ? "that name" : "everyone",
               is_single_v6 ? "in the /64 of" : "at", address.text);
    if (has_name)
        putchar(')');
}

static void print_expiry(const json_t *entry)
{
    if (json_object_get(entry, "expires"))
        printf(" until %s", text_of(entry, "expires").text);
    else
        printf(" for good");
}

/* The first key of such an answer says what was done, as "banned" does. */
static PrintableText verb_of(const json_t *answer)
{
    PrintableText verb;
    const char *key = json_object_iter_key(json_object_iter((json_t *)answer));
    text_copy_clean(verb.text, sizeof verb.text, key ? key : "");
    verb.text[0] = (char)toupper((unsigned char)verb.text[0]);
    return verb;
}

void show_kick(const json_t *answer, const CtlSettings *settings)
{
    (void)settings;
    const json_t *entry = json_object_get(answer, "entry");
    printf("Kicked %s", text_of(json_object_get(answer, "kicked"), "name").text);
    for (size_t i = 1; i < count_of(answer, "players"); i++)
        printf(" and %s",
               text_of(json_array_get(json_object_get(answer, "players"), i), "name").text);
    if (entry) {
        printf(", who is banned");
        print_expiry(entry);
    }
    puts(".");
}

void show_added(const json_t *answer, const CtlSettings *settings)
{
    (void)settings;
    const json_t *entry = json_object_get(answer, "entry");
    printf("%s ", verb_of(answer).text);
    print_subject(entry);
    bool may_expire = json_object_get(answer, "banned") || json_object_get(answer, "muted");
    if (may_expire)
        print_expiry(entry);
    size_t covered = count_of(answer, "players");
    if (json_object_get(answer, "banned"))
        printf(", which removed %zu player%s", covered, plural((double)covered));
    puts(".");
    const json_t *replaced = json_object_get(answer, "replaced");
    if (may_expire && replaced) {
        printf("This replaces one that was to last");
        print_expiry(replaced);
        puts(".");
    }
    if (!is_true(answer, "saved"))
        puts("The server has no data folder, so this ends when it stops.");
    warn_if_list_is_off(answer);
}

void show_removed(const json_t *answer, const CtlSettings *settings)
{
    (void)settings;
    const json_t *entry;
    ITEMS_EACH (entry, answer, "entries") {
        printf("%s ", verb_of(answer).text);
        print_subject(entry);
        puts(".");
    }
}

static void print_field(const json_t *entry, const char *key, const char *lead, bool quoted)
{
    if (json_object_get(entry, key))
        printf("%s%s", lead, quoted ? name_of(entry, key).text : text_of(entry, key).text);
}

void show_audit(const json_t *answer, const CtlSettings *settings)
{
    (void)settings;
    if (count_of(answer, "audit") == 0)
        puts("Nothing has been done yet.");
    const json_t *entry;
    ITEMS_EACH (entry, answer, "audit") {
        const json_t *by = json_object_get(entry, "by");
        printf("%s  %s", text_of(entry, "time").text, text_of(by, "role").text);
        print_field(by, "name", " ", true);
        printf(": %s", text_of(entry, "action").text);
        print_field(entry, "player", " ", true);
        print_field(entry, "identity", " ", false);
        print_field(entry, "address", " ", false);
        print_field(entry, "room", " in ", true);
        print_field(entry, "expires", " until ", false);
        print_field(entry, "reason", "; reason: ", false);
        print_field(entry, "detail", "; ", false);
        putchar('\n');
    }
}
