/* Prints the answers about players and the lists, for a person to read. */
#pragma once

#include "server/ctl/settings.h"

#include <jansson.h>

void show_players(const json_t *answer, const CtlSettings *settings);
void show_kick(const json_t *answer, const CtlSettings *settings);
void show_added(const json_t *answer, const CtlSettings *settings);
void show_removed(const json_t *answer, const CtlSettings *settings);
void show_list(const json_t *answer, const CtlSettings *settings);
void show_audit(const json_t *answer, const CtlSettings *settings);

/* Each prints the array under `key` as a table, unless it is empty. */
void print_members(const json_t *answer, const char *key);
void print_entries(const json_t *answer, const char *key);
