/* Puts the fingerprint of the player's identity on the clipboard, for sending to a host. */
#pragma once

#include "client/game/platform/clipboard.h"
#include "common/base/base.h"

/* Gives the words to show, which hold the fingerprint in case the copy has failed. */
static inline Problem identity_copy(const char *fingerprint)
{
    Problem words;
    problem_set(&words,
                clipboard_copy(fingerprint) ? "Copied your identity, %s."
                                            : "Cannot copy. Your identity is %s.",
                fingerprint);
    return words;
}
