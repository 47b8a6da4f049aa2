/* What a member has been doing, judged from their inputs. It decides three things: whether their
 * player is away and so out of harm's way, how much longer their seat may be held, and how long
 * they have been idle. It belongs to the seat, so a new connection does not reset it.
 *
 * Nothing that a client can say protects its player sooner than saying nothing would. The one
 * exception is a player who is waiting for the map, and has not yet acted on it. */
#pragma once

#include "protocol/input.h"

/* All zeros but for activity_connect is ready. */
typedef struct Activity {
    Micros last_input;
    Micros last_present; /* the last input that was neither away nor waiting for the map */
    Micros steady_since; /* it has been connected and present ever since */
    Micros absence;      /* without a connection or without inputs, since it was last steady */
    Micros idle;         /* able to play or away, since the last command or line of chat */
    Micros checked;

    Tick loading_ends;
    Tick loading_claimed_by; /* from then on, an input without the flag ends the loading */
    bool may_load;           /* a map is on its way */
    bool has_sent_input;     /* on this connection */
    bool shielded;           /* loading protects it at once */
} Activity;

/* A connection has been attached. */
void activity_connect(Activity *activity, Micros now);

/* A map of this many bytes has begun to go out. `shielded` is for a player who cannot be using the
 * map to escape anything: one who has just been put in the arena, or was away already. */
void activity_expect_loading(Activity *activity, size_t map_bytes, bool shielded, Tick now);

typedef enum InputMeaning {
    INPUT_PRESENT,  /* the player is in play */
    INPUT_QUIET,    /* it counts as silence */
    INPUT_SHIELDED, /* the player is to be away from now */
} InputMeaning;

/* `commands` says whether the input brought any new ones. */
InputMeaning activity_take_input(Activity *activity, const InputMessage *input, bool commands,
                                 Tick tick, Micros now);

/* Call it a few times a second. `can_play` is false for a spectator, a downed player, and one who
 * is ready and waiting in a lobby. Those are idle only while they are away. */
void activity_update(Activity *activity, bool connected, bool can_play, Micros now);

bool activity_is_away(const Activity *activity, Micros now);

/* How long the seat may be held from now, if a full hold is this long. Absences add up until the
 * member has been present for a while, so that coming back hidden or for a moment renews nothing.
 */
Micros activity_hold_left(const Activity *activity, Micros full_hold);
