/* Usage: fuzz_seeds FOLDER
 *
 * Writes each fuzz target's first inputs into a folder of its name. They follow the code, so they
 * reach deep into it even when the protocol has moved on from the corpus. */
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/seeds/seed.h"

#include <unistd.h>

int main(int argc, char **argv)
{
    if (argc != 2 || chdir(argv[1]) != 0) {
        fprintf(stderr, "Usage: fuzz_seeds FOLDER, which must exist\n");
        return EXIT_USAGE;
    }
    fuzz_reset();
    seeds_of_play();
    seeds_of_trouble();
    seeds_of_datagrams();
    seeds_of_maps();
    seeds_of_text();
    seeds_of_web();
    seeds_of_replays();
    return EXIT_OK;
}
