/* Prints the server's JSON answers for a person to read. Control characters are replaced, so a
 * player's name cannot control the terminal. */
#pragma once

#include <jansson.h>

void show_status(const json_t *answer);
void show_health(const json_t *answer);
void show_players(const json_t *answer);
void show_bans(const json_t *answer);
void show_kick(const json_t *answer);
void show_ban(const json_t *answer);
void show_unban(const json_t *answer);
void show_say(const json_t *answer);
void show_drain(const json_t *answer);
