/* The limits that several messages share. */
#pragma once

enum {
    /* Sizes of texts in bytes, with the terminator. */
    NAME_SIZE = 48 + 1,
    PASSWORD_SIZE = 128 + 1,
    CHAT_SIZE = 240 + 1,
    SENTENCE_SIZE = 255 + 1,
    RULE_NAME_SIZE = 47 + 1,
    LABEL_SIZE = 28 + 1,
    DESCRIPTION_SIZE = 160 + 1,
    REASON_SIZE = 160 + 1,
    WEB_URL_SIZE = 511 + 1,
    REPLAY_NAME_SIZE = 48 + 1,

    PLAYER_MAX_NUMBER = 4095,
};
