#include "client/game/bests/bests.h"

#include <jansson.h>
#include <stdio.h>

const char *const difficulty_titles[CAMPAIGN_DIFFICULTIES] = {"Easy", "Normal", "Hard"};

Best bests_find(const Bests *bests, uint32_t day, CampaignDifficulty difficulty)
{
    if (day == 0)
        return bests->campaign[difficulty];
    return day == bests->day ? bests->daily[difficulty] : (Best){0};
}

bool bests_record(Bests *bests, const CampaignStatus *run)
{
    Best best = bests_find(bests, run->day, run->difficulty);
    bool went_further = run->waves_cleared > best.waves;
    /* After endless waves, the time is no longer that of the win. */
    bool won_sooner = run->won && run->waves_cleared == CAMPAIGN_WAVES && run->seconds > 0 &&
                      (best.win_seconds == 0 || run->seconds < best.win_seconds);
    if (!went_further && !won_sooner)
        return false;
    if (went_further)
        best.waves = run->waves_cleared;
    if (won_sooner)
        best.win_seconds = run->seconds;
    for (int i = 0; run->day && run->day != bests->day && i < CAMPAIGN_DIFFICULTIES; i++)
        bests->daily[i] = (Best){0};
    if (run->day)
        bests->day = run->day;
    (run->day ? bests->daily : bests->campaign)[run->difficulty] = best;
    return true;
}

static bool read_count(const json_t *object, const char *key, uint32_t *count)
{
    const json_t *value = json_object_get(object, key);
    json_int_t number = json_is_integer(value) ? json_integer_value(value) : -1;
    *count = (uint32_t)number;
    return number >= 0 && number <= UINT32_MAX;
}

static bool read_table(const json_t *object, Best *table)
{
    for (int i = 0; i < CAMPAIGN_DIFFICULTIES; i++) {
        const json_t *row = json_object_get(object, difficulty_names[i]);
        if (!read_count(row, "waves", &table[i].waves) ||
            !read_count(row, "win_seconds", &table[i].win_seconds))
            return false;
    }
    return true;
}

bool bests_parse(const char *text, Bests *bests, Problem *problem)
{
    json_t *json = json_loads(text, 0, NULL);
    Bests read = {0};
    uint32_t version;
    bool has_version = read_count(json, "version", &version);
    bool valid = has_version && version == BESTS_VERSION && read_count(json, "day", &read.day) &&
                 read_table(json_object_get(json, "campaign"), read.campaign) &&
                 read_table(json_object_get(json, "daily"), read.daily);
    json_decref(json);
    if (!valid)
        return problem_set(problem, "%s",
                           has_version && version > BESTS_VERSION ? "from a newer Arcfire"
                                                                  : "damaged");
    *bests = read;
    return true;
}

static json_t *table_of(const Best *table)
{
    json_t *object = json_object();
    for (int i = 0; i < CAMPAIGN_DIFFICULTIES; i++)
        json_object_set_new(object, difficulty_names[i],
                            json_pack("{sI sI}", "waves", (json_int_t)table[i].waves, "win_seconds",
                                      (json_int_t)table[i].win_seconds));
    return object;
}

void bests_format(const Bests *bests, char text[BESTS_TEXT_SIZE])
{
    json_t *json =
        json_pack("{si so sI so}", "version", BESTS_VERSION, "campaign", table_of(bests->campaign),
                  "day", (json_int_t)bests->day, "daily", table_of(bests->daily));
    size_t length = json_dumpb(json, text, BESTS_TEXT_SIZE - 2, JSON_INDENT(2));
    json_decref(json);
    ASSERT(length > 0 && length <= BESTS_TEXT_SIZE - 2);
    text[length] = '\n';
    text[length + 1] = '\0';
}

BestText best_describe(Best best)
{
    BestText out;
    uint32_t minutes = best.win_seconds / 60, seconds = best.win_seconds % 60;
    if (best.win_seconds == 0)
        snprintf(out.text, sizeof out.text, "%u wave%s", best.waves, best.waves == 1 ? "" : "s");
    else if (best.waves <= CAMPAIGN_WAVES)
        snprintf(out.text, sizeof out.text, "won in %u:%02u", minutes, seconds);
    else
        snprintf(out.text, sizeof out.text, "%u waves, won in %u:%02u", best.waves, minutes,
                 seconds);
    return out;
}
