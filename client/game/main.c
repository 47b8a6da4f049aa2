#include "client/game/app/game.h"

int main(int argc, char **argv)
{
    LaunchSettings settings;
    ExitCode code;
    if (settings_read(&settings, argc, argv, &code))
        code = game_run(&settings);
    return (int)code;
}
