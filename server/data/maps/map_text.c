#include "server/data/maps/map_text.h"

#include "server/data/maps/properties.h"

enum { RULER_STEP = 10, VALUE_SIZE = 128 };

/* A tile shows the first that fits it. */
static const struct {
    int bit;
    char symbol;
    const char *meaning;
} symbols[] = {
    {SKETCH_FAULT, '!', "error"},
    {SKETCH_WALL, '#', "wall"},
    {SKETCH_CRATE, 'c', "crate"},
    {1 << MAP_MARK_START, 'S', "start"},
    {1 << MAP_MARK_BOSS, 'B', "boss"},
    {1 << MAP_MARK_PATROLLER, 'P', "patroller"},
    {1 << MAP_MARK_CHASER, 'C', "chaser"},
    {1 << MAP_MARK_DODGER, 'D', "dodger"},
    {1 << MAP_MARK_ENEMY, 'E', "enemy"},
    {SKETCH_UNREACHABLE, '?', "cannot be reached"},
    {0, '.', "floor"},
};

static void print_ruler(const Sketch *sketch, int margin, FILE *out)
{
    int column = -margin;
    for (int32_t x = 0; x < sketch->width; x++)
        if ((sketch->origin.x + x) % RULER_STEP == 0 && x > column)
            column += fprintf(out, "%*s%d", x - column, "", sketch->origin.x + x);
    fputc('\n', out);
}

static void print_grid(const Sketch *sketch, FILE *out)
{
    int digits = MAX(snprintf(NULL, 0, "%d", sketch->origin.y),
                     snprintf(NULL, 0, "%d", sketch->origin.y + sketch->height - 1));
    bool is_used[COUNT_OF(symbols)] = {false};
    print_ruler(sketch, digits + 1, out);
    for (int32_t y = 0; y < sketch->height; y++) {
        fprintf(out, "%*d ", digits, sketch->origin.y + y);
        for (int32_t x = 0; x < sketch->width; x++) {
            size_t kind = 0;
            while (symbols[kind].bit && !(sketch->tiles[y * sketch->width + x] & symbols[kind].bit))
                kind++;
            is_used[kind] = true;
            fputc(symbols[kind].symbol, out);
        }
        fputc('\n', out);
    }
    const char *gap = "\n";
    for (size_t kind = 0; kind < COUNT_OF(symbols); kind++) {
        if (!is_used[kind])
            continue;
        fprintf(out, "%s%c %s", gap, symbols[kind].symbol, symbols[kind].meaning);
        gap = "   ";
    }
    fputs("\n\n", out);
}

static void print_properties(const DrawnMap *map, FILE *out)
{
    fprintf(out, "Name: %s\n", map->caption.title);
    if (map->caption.author[0])
        fprintf(out, "Author: %s\n", map->caption.author);
    if (map->caption.look)
        fprintf(out, "Look: %s\n", map_look_name(map->caption.look));
    for (const MapRule *rule = map->rules; rule < map->rules + map->rule_count; rule++) {
        Rules rules = {0};
        char value[VALUE_SIZE];
        option_store(rule->option, &rules, rule->value);
        option_format(rule->option, &rules, value, sizeof value);
        fprintf(out, "Rule: %s = %s\n", rule->option->name, value);
    }
}

static void print_sketch(const Sketch *sketch, FILE *out)
{
    fprintf(out, "Size: %d by %d tiles\n", sketch->width, sketch->height);
    for (const SketchZone *zone = sketch->zones; zone < sketch->zones + sketch->zone_count; zone++)
        fprintf(out, "%s: %s\n", zone->role == ROLE_LANE ? "Dodger lane" : "Patroller bounds",
                sketch_place(sketch, zone->span).text);
    if (sketch->unused_layers.text[0])
        fprintf(out, "Other layers: %s\n", sketch->unused_layers.text);
    fputc('\n', out);
    print_grid(sketch, out);
}

static void print_faults(const MapReport *report, bool errors, FILE *out)
{
    for (const MapFault *fault = report->faults; fault < report->faults + report->kept; fault++)
        if (fault->is_error == errors)
            fprintf(out, "%s: %s\n", errors ? "Error" : "Warning", fault->problem.text);
}

void map_text_print(const MapFile *file, FILE *out)
{
    const MapReport *report = &file->report;
    if (file->map)
        print_properties(file->map, out);
    if (file->sketch.tiles)
        print_sketch(&file->sketch, out);
    print_faults(report, true, out);
    print_faults(report, false, out);
    if (report->errors + report->warnings > report->kept)
        fprintf(out, "And %u more.\n", report->errors + report->warnings - report->kept);
    if (file->map)
        fputs(report->warnings ? "The map can be played in spite of that.\n"
                               : "The map is ready to play.\n",
              out);
}
