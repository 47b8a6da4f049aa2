/* Lag compensation for harm to players: what a player saw miss them misses.
 *
 * A player sees themselves ahead of the server, among enemies that are behind it. So each step says
 * which tick was on the screen as it began, and each input says how far the screen has got. From
 * those the server rebuilds the picture that the player saw, tick by tick, and looks for contacts
 * in it. It waits for that news for no longer than the rule harm_rewind. A client that lies about
 * its screen therefore gains only what a slow link would give it. */
#pragma once

#include "server/sim/world/players.h"

/* A player is this much smaller on each side than they look, which covers the rounding of their
 * steps to whole ticks. */
enum { HARM_MARGIN = FIXED_ONE * 3 / 16 };

void harm_note_screen(World *world, const Player *player, uint16_t screen_tick);

/* Hurts a player now, and counts it in their tallies. Gives whether it did. */
bool harm_deal(World *world, Player *player, Damage damage);

void harm_judge(World *world);
/* Judges a player up to now without waiting, so that leaving escapes no hit. */
void harm_settle(World *world, Player *player);
