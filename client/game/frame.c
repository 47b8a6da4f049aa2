#include "client/game/frame.h"

Frame frame_from(Client *client)
{
    return (Frame){
        .status = client_status(client),
        .lobby = client_lobby(client),
        .own = client_own(client),
        .sights = client_look(client),
        .countdown_seconds = client_countdown(client),
        .stats = client_stats(client),
    };
}
