#include "client/game/game.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    Settings settings;
    ExitCode code;
    if (!settings_read(&settings, argc, argv, &code))
        return (int)code;

    Problem problem;
    if (game_run(&settings, &problem))
        return EXIT_OK;
    fprintf(stderr, "arcfire: %s\n", problem.text);
    return EXIT_FAILED;
}
