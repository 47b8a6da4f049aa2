/* Prints the answers about the records and backups, for a person to read. */
#pragma once

#include "server/ctl/settings.h"

#include <jansson.h>

void show_rounds(const json_t *answer, const CtlSettings *settings);
void show_top(const json_t *answer, const CtlSettings *settings);
void show_erase(const json_t *answer, const CtlSettings *settings);
void show_backup(const json_t *answer, const CtlSettings *settings);
void show_restore(const json_t *answer, const CtlSettings *settings);

/* Prints the players whom an erase could have meant, if there are any. */
void print_recorded_players(const json_t *answer);
