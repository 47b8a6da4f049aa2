#include "client/game/app/game.h"

int main(int argc, char **argv)
{
    LaunchSettings settings;
    ExitCode code;
    Platform *platform = platform_open(argc, argv, &settings, &code);
    if (platform)
        code = game_run(platform, &settings);
    return (int)code;
}
