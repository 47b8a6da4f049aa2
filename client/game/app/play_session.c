#include "client/game/app/play_session.h"

void play_session_init(PlaySession *session, Platform *platform, PlayDesc play_desc)
{
    *session = (PlaySession){.platform = platform, .play_desc = play_desc};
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
}

static bool poll_connector(PlaySession *session, Micros now, Problem *problem)
{
    ClientLink link;
    ConnectorState state = connector_poll(session->connector, &link, problem);
    if (state == CONNECTOR_READY)
        session->play = play_create(&session->play_desc, &session->request, link, now);
    return state != CONNECTOR_FAILED;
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
