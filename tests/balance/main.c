/* Prints how bots fare in the campaign. docs/balance.md has the tables and says how to read them.
 */
#include "common/campaign/upgrade_stats.h"
#include "common/options/options.h"
#include "common/rules/preset.h"
#include "server/data/maps/map_file.h"
#include "tests/balance/runs.h"

#include "common/rules/entity.h"
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum { TEAMS = 1, HABITS = 2, UPGRADES_IN_RUNS = 4, UPGRADES_IN_WAVES = 8, WAVES = 16 };
static const char *const table_names[] = {"teams", "habits", "upgrades", "matchups", "waves", NULL};
static const char *const row_names[] = {"normal", "easy", "hard", "idle", NULL};
static const char *const size_names[] = {"1", "2", "4", "8", NULL};

typedef struct BalanceSettings {
    int32_t seeds, threads, fps, tables, rows, sizes;
    Rules rules;
    char map_path[PATH_MAX];
    const DrawnMap *map;
} BalanceSettings;

#define AT(field) .name = #field, .offset = offsetof(BalanceSettings, field)
static const Option own_options[] = {
    {AT(seeds), .type = OPTION_NUMBER, .min = 1, .max = 100000, .initial = "100", .unit = "N",
     .help = "Runs for each row."},
    {AT(threads), .type = OPTION_NUMBER, .min = 1, .max = 256, .initial = "2", .unit = "N",
     .help = "Runs to play at once."},
    {AT(fps), .type = OPTION_NUMBER, .min = 10, .max = 240, .initial = "60", .unit = "N",
     .help = "Frames a second on each bot's client."},
    {AT(tables), .type = OPTION_SET, .words = table_names, .unit = "LIST",
     .initial = "teams,habits,upgrades,matchups", .help = "The tables to print."},
    {AT(rows), .type = OPTION_SET, .words = row_names, .unit = "LIST",
     .initial = "normal,easy,hard,idle", .help = "The rows of the table of teams."},
    {AT(sizes), .type = OPTION_SET, .words = size_names, .unit = "LIST", .initial = "1,2,4,8",
     .help = "The sizes of team in that table."},
    {.name = "map",
     .offset = offsetof(BalanceSettings, map_path),
     .type = OPTION_TEXT,
     .size = PATH_MAX,
     .unit = "FILE",
     .help = "A map to play in place of generated arenas."},
};

static void print_heading(const char *first)
{
    printf("\n| %s | Players | Won | Minutes of a won run, median (range) | Waves cleared, mean "
           "(most) | Never ended |\n|---|---|---|---|---|---|\n",
           first);
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_waves(const RunOutcome *outcomes, int32_t seeds, int32_t players)
{
    for (uint32_t wave = 1; wave <= CAMPAIGN_WAVES; wave++) {
        double reached = 0, harm = 0, ticks = 0, lost = 0;
        for (const RunOutcome *run = outcomes; run < outcomes + seeds; run++) {
            reached += run->ticks[wave] > 0;
            harm += run->harm[wave];
            ticks += run->ticks[wave];
            lost += !run->won && run->waves_cleared + 1 == wave;
        }
        if (reached > 0)
            printf("    wave %2u: %3.0f s, %4.1f harm each, %2.0f runs lost\n", wave,
                   ticks / reached / TICK_HZ, harm / reached / players, lost);
    }
}

static void print_row(const BalanceSettings *settings, const char *title, const RunDesc *desc)
{
    RunOutcome *outcomes = runs_play(desc, settings->seeds, settings->threads);
    double *minutes = allocate((size_t)settings->seeds, sizeof(double)), waves = 0;
    uint32_t won = 0, unended = 0, most_waves = 0;
    for (const RunOutcome *run = outcomes; run < outcomes + settings->seeds; run++) {
        if (run->won)
            minutes[won++] = run->seconds / 60;
        unended += !run->ended;
        waves += run->waves_cleared;
        most_waves = MAX(most_waves, run->waves_cleared);
    }
    qsort(minutes, won, sizeof(double), ascending);
    printf("| %s | %d | %.0f%% | ", title, desc->players, 100.0 * won / settings->seeds);
    if (won > 0)
        printf("%.1f (%.1f to %.1f) ", minutes[won / 2], minutes[0], minutes[won - 1]);
    printf("| %.1f (%u) | %u |\n", waves / settings->seeds, most_waves, unended);
    if (settings->tables & WAVES)
        print_waves(outcomes, settings->seeds, desc->players);
    fflush(stdout);
    free(minutes);
    free(outcomes);
}

static RunDesc usual_run(const BalanceSettings *settings, int32_t players)
{
    return (RunDesc){.rules = settings->rules,
                     .map = settings->map,
                     .players = players,
                     .frames_per_second = settings->fps,
                     .style.skill = SKILL_AVERAGE};
}

static void print_teams(const BalanceSettings *settings)
{
    static const struct {
        const char *title;
        CampaignDifficulty difficulty;
        Skill skill;
        bool idle;
    } rows[] = {{"Normal, average bots", CAMPAIGN_NORMAL, SKILL_AVERAGE, false},
                {"Easy, average bots", CAMPAIGN_EASY, SKILL_AVERAGE, false},
                {"Hard, expert bots", CAMPAIGN_HARD, SKILL_EXPERT, false},
                {"Easy, idle players", CAMPAIGN_EASY, SKILL_AVERAGE, true}};
    print_heading("Team");
    for (size_t row = 0; row < COUNT_OF(rows); row++) {
        for (int size = 0; size_names[size]; size++) {
            RunDesc desc = usual_run(settings, 1 << size);
            desc.rules.campaign.difficulty = rows[row].difficulty;
            desc.style.skill = rows[row].skill;
            desc.idle = rows[row].idle;
            if (settings->rows >> row & 1 && settings->sizes >> size & 1)
                print_row(settings, rows[row].title, &desc);
        }
    }
}

static void print_habits(const BalanceSettings *settings)
{
    static const char *const titles[] = {"Both buttons, and revives", "Never lobs", "Never revives",
                                         "Neither"};
    print_heading("Habits");
    for (size_t i = 0; i < COUNT_OF(titles); i++) {
        RunDesc desc = usual_run(settings, 4);
        desc.style.never_lobs = i & 1;
        desc.style.never_revives = i & 2;
        print_row(settings, titles[i], &desc);
    }
}

/* Gives the row's title. With UPGRADE_COUNT there are no upgrades at all. */
static const char *offer_only(Rules *rules, Upgrade only)
{
    for (Upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++)
        rules->campaign.upgrade_shares[upgrade] = upgrade == only;
    return only < UPGRADE_COUNT ? upgrade_name(only) : "none";
}

static void print_upgrades(const BalanceSettings *settings)
{
    print_heading("Only upgrade");
    for (Upgrade upgrade = 0; upgrade <= UPGRADE_COUNT; upgrade++) {
        RunDesc desc = usual_run(settings, 1);
        print_row(settings, offer_only(&desc.rules, upgrade), &desc);
    }
}

/* A boss comes in its own wave, and any other kind has wave 14 to itself. The player cannot fall,
 * and the wave does not end by time. */
static double seconds_to_clear(const BalanceSettings *settings, RunDesc desc, EnemyKind only)
{
    enum { ORDINARY_WAVE = 14, SPINNER_WAVE = 10, LONG_TICKS = 300 * TICK_HZ };
    int32_t wave = only == ENEMY_SPINNER ? SPINNER_WAVE : ORDINARY_WAVE;
    for (EnemyKind kind = 0; kind < ENEMY_KIND_COUNT; kind++)
        desc.rules.kinds[kind].share = kind == only && wave == ORDINARY_WAVE;
    desc.rules.campaign.start_wave = wave;
    desc.rules.wave_ticks = desc.rules.campaign.boss_ticks = LONG_TICKS;
    desc.rules.invulnerable = desc.one_wave = true;
    RunOutcome *outcomes = runs_play(&desc, settings->seeds, settings->threads);
    double ticks = 0;
    for (int32_t i = 0; i < settings->seeds; i++)
        ticks += outcomes[i].ticks[wave];
    free(outcomes);
    return ticks / settings->seeds / TICK_HZ;
}

static void print_matchups(const BalanceSettings *settings)
{
    static const EnemyKind kinds[] = {ENEMY_PATROLLER, ENEMY_CHASER,   ENEMY_DODGER,
                                      ENEMY_SPLITTER,  ENEMY_SHIELDER, ENEMY_SPINNER};
    printf("\n| Seconds to clear |");
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        printf(" %s |", entity_kind_name(ENTITY_ENEMY + (int)kinds[i]));
    printf("\n|---|---|---|---|---|---|---|\n");
    for (Upgrade upgrade = 0; upgrade <= UPGRADE_COUNT; upgrade++) {
        RunDesc desc = usual_run(settings, 1);
        printf("| %s |", offer_only(&desc.rules, upgrade));
        for (size_t i = 0; i < COUNT_OF(kinds); i++)
            printf(" %.1f |", seconds_to_clear(settings, desc, kinds[i]));
        printf("\n");
        fflush(stdout);
    }
}

int main(int argc, char **argv)
{
    static BalanceSettings settings;
    static Options options;
    OptionGroup groups[] = {{"Tables", own_options, COUNT_OF(own_options), &settings},
                            {"Rules", rules_options, rules_option_count, &settings.rules}};
    OptionsDesc desc = {.program = "scripts/balance",
                        .summary = "Plays the campaign with bots, and prints how they fare.",
                        .groups = groups,
                        .group_count = COUNT_OF(groups)};
    ExitCode code;
    if (!options_start(&options, desc, argc, argv, &code))
        return (int)code;
    Rules preset = preset_rules(PRESET_CAMPAIGN);
    for (const Option *rule = rules_options; rule < rules_options + rules_option_count; rule++)
        if (options_source(&options, rule->name) == SOURCE_INITIAL)
            option_store(rule, &settings.rules, option_load(rule, &preset));

    MapFile *file = settings.map_path[0] ? map_file_read(settings.map_path) : NULL;
    if (file && !(settings.map = file->map)) {
        fprintf(stderr, "scripts/balance: %s\n", map_report_first_error(&file->report));
        return EXIT_USAGE;
    }

    printf("Each row is %d seeds.\n", settings.seeds);
    if (settings.tables & TEAMS)
        print_teams(&settings);
    if (settings.tables & HABITS)
        print_habits(&settings);
    if (settings.tables & UPGRADES_IN_RUNS)
        print_upgrades(&settings);
    if (settings.tables & UPGRADES_IN_WAVES)
        print_matchups(&settings);
    if (file)
        map_file_destroy(file);
    return 0;
}
