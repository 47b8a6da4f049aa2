/* A server of release 0.1.0 knows no `target`, and answers in fewer words. These let kick, ban and
 * unban work on it all the same. */
#pragma once

#include "common/http/call.h"

/* The fields to send in place of those that such a server has just refused, or NULL if the answer
 * is not that refusal or it could not do what they ask. */
json_t *first_release_fields(const char *command, const json_t *fields, HttpAnswer answer);

/* Adds to its answer what a later server would have said. */
void first_release_complete(json_t *answer);
