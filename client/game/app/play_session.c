#include "client/game/app/play_session.h"

#include "common/base/text.h"

#include <string.h>

void play_session_init(PlaySession *session, Platform *platform, PlayDesc play_desc)
{
    *session = (PlaySession){.platform = platform,
                             .play_desc = play_desc,
                             .has_place = play_desc.settings->has_place,
                             .place = play_desc.settings->place};
}

void play_session_begin(PlaySession *session, const JoinRequest *request, Micros now)
{
    ASSERT(!session->connector);
    session->request = *request;
    session->connector = connector_create(session->platform, &request->server, now);
}

void play_session_end(PlaySession *session, Micros now)
{
    play_destroy(session->play, now);
    connector_destroy(session->connector);
    session->play = NULL;
    session->connector = NULL;
    if (session->has_place)
        platform_save_place(session->platform, NULL);
    session->has_place = false;
}

static bool poll_connector(PlaySession *session, Micros now, Problem *problem)
{
    ClientLink link;
    ConnectorState state = connector_poll(session->connector, &link, problem);
    if (state == CONNECTOR_READY)
        session->play = play_create(&session->play_desc, &session->request,
                                    session->has_place ? &session->place.ticket : NULL, link, now);
    return state != CONNECTOR_FAILED;
}

static void save_place(PlaySession *session)
{
    SavedPlace *place = &session->place;
    ResumeTicket ticket;
    if (!play_resume_ticket(session->play, &ticket) ||
        (session->has_place && memcmp(&ticket, &place->ticket, sizeof ticket) == 0))
        return;
    *place = (SavedPlace){.ticket = ticket, .spectate = session->request.spectate};
    text_copy(place->name, sizeof place->name, session->request.name);
    session->has_place = true;
    platform_save_place(session->platform, place);
}

bool play_session_update(PlaySession *session, Micros now, SessionFailure *failure)
{
    if (session->connector && !session->play && !poll_connector(session, now, &failure->problem)) {
        failure->reason = REASON_UNREACHABLE;
        return false;
    }
    if (!session->play)
        return true;
    play_update(session->play, now);
    save_place(session);
    const ClientStatus *status = play_status(session->play);
    if (status->phase != CLIENT_ENDED)
        return true;
    failure->reason = status->reason;
    return problem_set(&failure->problem, "%s", status->text);
}

const ClientStatus *play_session_status(const PlaySession *session)
{
    return session->play ? play_status(session->play) : NULL;
}
