#include "server/data/maps/roles.h"

#include "common/base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* A bare "spawn" is not here, since people use it of both players and enemies. */
static const struct {
    const char *noun, *names;
} roles[ROLE_NONE] = {
    [ROLE_START] = {"a start", " start player playerstart playersstart playerspawn playersspawn "},
    [ROLE_ENEMY] = {"an enemy spawn", " enemy enemie enemyspawn enemiesspawn enemyspawner "
                                      "enemystart spawner monster monsterspawn "},
    [ROLE_PATROLLER] = {"a patroller spawn", " patroller patrollerspawn "},
    [ROLE_CHASER] = {"a chaser spawn", " chaser chaserspawn "},
    [ROLE_DODGER] = {"a dodger spawn", " dodger dodgerspawn "},
    [ROLE_BOSS] = {"a boss spawn", " bos bosse bossspawn "},
    [ROLE_WALL] = {"a wall", " wall "},
    [ROLE_CRATE] = {"a crate", " crate "},
    [ROLE_BOUNDS] = {"a patroller's bounds",
                     " bound patrol patrolbound patrollerbound patrollersbound "},
    [ROLE_LANE] = {"a dodger's lane", " lane dodgerlane dodgerslane "},
};

/* Words that add nothing at the end of a name. */
static const char *const endings[] = {"layer", "point", "position", "area",
                                      "zone",  "tile",  "object"};

static bool drop_ending(char *text, const char *ending)
{
    size_t length = strlen(text), size = strlen(ending);
    bool has_it = length > size && strcmp(text + length - size, ending) == 0;
    if (has_it)
        text[length - size] = '\0';
    return has_it;
}

PlainName plain_name(const char *name)
{
    char clean[sizeof(PlainName)];
    text_copy(clean, sizeof clean, name);
    text_trim(clean);
    PlainName plain = {""};
    char *end = plain.text;
    for (const unsigned char *at = (const unsigned char *)clean; *at; at++)
        if (isalpha(*at) || !isascii(*at))
            *end++ = (char)tolower(*at);
    drop_ending(plain.text, "s");
    return plain;
}

static bool is_among(PlainName plain, const char *list)
{
    char word[sizeof plain.text + 2];
    snprintf(word, sizeof word, " %s ", plain.text);
    return strstr(list, word);
}

bool name_is_among(const char *name, const char *list)
{
    return is_among(plain_name(name), list);
}

static MapRole role_of_plain(PlainName plain)
{
    MapRole role = 0;
    while (role < ROLE_NONE && !is_among(plain, roles[role].names))
        role++;
    return role;
}

/* An ending is dropped only from a name that means nothing with it: "player" ends in "layer". */
MapRole role_of_name(const char *name)
{
    PlainName plain = plain_name(name);
    MapRole role = role_of_plain(plain);
    for (size_t i = 0; role == ROLE_NONE && i < COUNT_OF(endings); i++) {
        if (!drop_ending(plain.text, endings[i]))
            continue;
        drop_ending(plain.text, "s");
        role = role_of_plain(plain);
    }
    return role;
}

/* A word also ends before a capital, as in "OuterWalls". */
static size_t word_length(const unsigned char *text)
{
    size_t length = 1;
    while (isalpha(text[length]) && !(isupper(text[length]) && islower(text[length - 1])))
        length++;
    return length;
}

MapRole role_of_any_word(const char *name)
{
    PlainName whole, word;
    text_copy(whole.text, sizeof whole.text, name);
    MapRole role = ROLE_NONE;
    for (const char *at = whole.text; *at && role == ROLE_NONE;) {
        size_t length = word_length((const unsigned char *)at);
        text_copy(word.text, length + 1, at);
        role = role_of_name(word.text);
        at += length;
    }
    return role;
}

const char *role_noun(MapRole role)
{
    return roles[role].noun;
}
