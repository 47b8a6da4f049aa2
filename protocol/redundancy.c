#include "protocol/redundancy.h"

#include "common/base/base.h"

#include <math.h>

enum {
    /* Until it has this many samples, a link is taken to be a bad one. */
    LEAST_SAMPLES = 20,
    /* The average is over about this many, which is 13 s of snapshots. */
    MOST_SAMPLES = 400,
    /* A longer run of losses is an outage, against which repeats do not help. */
    LONGEST_RUN = 3,
};

static const float repeats_per_root = 15, forgiven_repeats = 0.4F, heavy_loss = 0.33F;

static void add_sample(Redundancy *redundancy, float loss)
{
    if (redundancy->samples < MOST_SAMPLES)
        redundancy->samples++;
    redundancy->loss += (loss - redundancy->loss) / (float)redundancy->samples;
}

void redundancy_note_arrival(Redundancy *redundancy, uint32_t lost_before)
{
    for (uint32_t i = 0; i < MIN(lost_before, LONGEST_RUN); i++)
        add_sample(redundancy, 1);
    add_sample(redundancy, 0);
    /* Numbers very near zero are slow to compute with. */
    if (redundancy->loss < 1e-6F)
        redundancy->loss = 0;
}

uint32_t redundancy_take(Redundancy *redundancy)
{
    if (redundancy->samples < LEAST_SAMPLES)
        return MOST_REPEATS - 1;
    float wanted = repeats_per_root * sqrtf(redundancy->loss) - forgiven_repeats;
    /* Such loss may be the repeats' own doing, on a link that they have filled. */
    redundancy->carry += redundancy->loss > heavy_loss ? 1 : CLAMP(wanted, 0, MOST_REPEATS);
    uint32_t repeats = (uint32_t)redundancy->carry;
    redundancy->carry -= (float)repeats;
    return MIN(repeats, MOST_REPEATS);
}
