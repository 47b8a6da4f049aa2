#include "client/game/screens/link_advice.h"

const char *link_advice_cause(Reason reason, const char *text)
{
    switch (reason) {
    case REASON_UNREACHABLE:
        return "No answer from the server.";
    case REASON_ROOM_FULL:
        return "That room is full.";
    case REASON_REPLACED:
        return "Your game has moved to another tab or window.";
    default:
        return text;
    }
}

const char *link_advice_remedy(Reason reason)
{
    switch (reason) {
    case REASON_UNREACHABLE:
    case REASON_TIMEOUT:
    case REASON_BACKLOG:
    case REASON_DAMAGED:
        return "Check your connection and try again, or ask the host whether the game is running.";
    case REASON_ROOM_FULL:
        return "Try again when someone has left, or play in another room.";
    case REASON_REPLACED:
        return "Carry on there, or join here as a new player.";
    case REASON_VERSION:
    case REASON_MALFORMED:
        return "Reload the page to get the server's own version of the game.";
    case REASON_SHUTDOWN:
    case REASON_DRAINING:
        return "Try again in a minute, or ask the host for a new link.";
    case REASON_KICKED:
    case REASON_BANNED:
        return "Ask the host before you try again.";
    case REASON_ADDRESS:
        return "Close any other tabs that have the game open, and try again.";
    default:
        return "";
    }
}
