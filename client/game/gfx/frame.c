#include "client/game/gfx/frame.h"

Frame frame_from(Client *client)
{
    return (Frame){
        .status = client_status(client),
        .room = client_room(client),
        .own = client_own_player(client),
        .entities = client_render_entities(client),
        .countdown_seconds = client_countdown(client),
        .stats = client_stats(client),
    };
}
