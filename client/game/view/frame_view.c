#include "client/game/view/frame_view.h"

FrameView frame_view_from(Client *client)
{
    return (FrameView){
        .lesson = LESSON_NONE,
        .status = client_status(client),
        .room = client_room(client),
        .own = client_own_player(client),
        .cylinder = client_cylinder(client),
        .entities = client_render_entities(client),
        .countdown_seconds = client_countdown(client),
        .stats = client_stats(client),
    };
}
