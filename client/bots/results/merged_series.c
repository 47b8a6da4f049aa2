#include "client/bots/results/merged_series.h"

#include "client/bots/results/series.h"
#include "client/bots/stats/field.h"
#include "client/bots/stats/figures.h"
#include "client/bots/stats/stored.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A point ends a little after its second. */
#define LATENESS_SECONDS 0.05

typedef struct Slot {
    const char *phase; /* NULL while it is empty */
    Headcount headcount;
    Digest digest;
    PollMaxima maxima;
} Slot;

/* Leaves in `amount` only what it has beyond `most`. */
static void keep_excess(uint64_t *amount, uint64_t most)
{
    *amount -= MIN(*amount, most);
}

void merge_prepare_counters(const Counters *sum, PollMaxima *maxima, Counters *one, size_t poll_set)
{
    keep_excess(&one->sums[SUM_SPAN_US], sum->sums[SUM_SPAN_US]);
    keep_excess(&one->sums[SUM_SILENT_US], sum->sums[SUM_SILENT_US]);
    if (maxima->set != poll_set)
        *maxima = (PollMaxima){.set = poll_set};
    for (int i = SUM_POLLS; i < SUM_KINDS; i++) {
        keep_excess(&one->sums[i], maxima->sums[i]);
        maxima->sums[i] += one->sums[i];
    }
}

static double end_of(const MergeInput *input, const json_t *point)
{
    return (double)input->offset_seconds + field_number(point, "at_seconds");
}

/* The seconds in each slot: no fewer than in any input's points, and enough for all to fit. */
static double choose_step(const MergeInput *inputs, size_t count)
{
    double step = 1;
    for (const MergeInput *input = inputs; input < inputs + count; input++) {
        size_t points = field_length(input->report, "series");
        const json_t *last = field_item(input->report, "series", points - 1);
        step = fmax(step, round(field_number(last, "at_seconds") / (double)points));
        step = fmax(step, ceil(end_of(input, last) / SERIES_MOST_POINTS));
    }
    return fmin(step, INT32_MAX);
}

static void add_to_slot(Slot *slot, Slot *own, const MergeInput *input)
{
    if (!own->phase)
        return;
    if (!slot->phase || strcmp(slot->phase, phase_name(PHASE_LEAVE)) == 0)
        slot->phase = own->phase;
    headcount_add(&slot->headcount, own->headcount);
    merge_prepare_counters(&slot->digest.counts, &slot->maxima, &own->digest.counts,
                           input->poll_set);
    digest_merge(&slot->digest, &own->digest);
    *own = (Slot){0};
}

static void add_input(Slot *slots, double step, const MergeInput *input)
{
    Slot own = {0};
    size_t position = 0;
    for (size_t i = 0; i < MIN(field_length(input->report, "series"), SERIES_MOST_POINTS); i++) {
        const json_t *point = field_item(input->report, "series", i);
        double slot = ceil((end_of(input, point) - LATENESS_SECONDS) / step) - 1;
        size_t next = (size_t)fmin(fmax(slot, 0), SERIES_MOST_POINTS - 1);
        if (next != position)
            add_to_slot(&slots[position], &own, input);
        position = next;
        own.phase = field_text(point, "phase");
        own.headcount = (Headcount){.wanted = (uint32_t)stored_count(point, "bots.requested"),
                                    .admitted = (uint32_t)stored_count(point, "bots.joined"),
                                    .connected = (uint32_t)stored_count(point, "bots.playing")};
        Digest digest = stored_read_digest(point);
        digest_merge(&own.digest, &digest);
    }
    add_to_slot(&slots[position], &own, input);
}

json_t *merged_series(const MergeInput *inputs, size_t count, bool has_server)
{
    Slot *slots = allocate(SERIES_MOST_POINTS, sizeof *slots);
    double step = choose_step(inputs, count);
    for (size_t i = 0; i < count; i++)
        add_input(slots, step, &inputs[i]);
    json_t *series = json_array();
    for (int i = 0; i < SERIES_MOST_POINTS; i++)
        if (slots[i].phase)
            json_array_append_new(series, figures_of_point((i + 1) * (Micros)step * SECOND,
                                                           slots[i].phase, slots[i].headcount,
                                                           &slots[i].digest, has_server));
    free(slots);
    return series;
}
