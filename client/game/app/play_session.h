/* A play session follows one join request, from looking up the server's name until the player
 * leaves or is turned away. It creates the Play as soon as the platform has a link to the server.
 * It knows nothing of screens, and can be begun again after it has ended. */
#pragma once

#include "client/game/app/play.h"
#include "client/game/platform/connector.h"

typedef struct PlaySession {
    Platform *platform;
    PlayDesc play_desc;
    JoinRequest request;
    bool has_place; /* the platform holds `place` */
    SavedPlace place;
    Connector *connector; /* NULL between sessions */
    Play *play;           /* NULL until there is a link */
} PlaySession;

typedef struct SessionFailure {
    Reason reason;
    Problem problem;
} SessionFailure;

/* The first session resumes the place in the launch settings, if there is one. */
void play_session_init(PlaySession *session, Platform *platform, PlayDesc play_desc);

void play_session_begin(PlaySession *session, const JoinRequest *request, Micros now);

/* Leaves the server, and has the platform forget the place there. Between sessions it does
 * nothing. */
void play_session_end(PlaySession *session, Micros now);

/* Runs one frame's networking and prediction. If it returns false, it has set `failure`, and the
 * caller must end the session. */
bool play_session_update(PlaySession *session, Micros now, SessionFailure *failure);

/* NULL until there is a link. */
const ClientStatus *play_session_status(const PlaySession *session);
