/* How long a frame takes on SDL's software renderer: with 1,000 entities in view, and in the
 * busiest boss fight of the campaign.
 *
 * The baseline is the least that any game would ask of SDL for the same picture: a screen of solid
 * tiles, and one blended sprite for each entity. The two take turns, so that a busy machine slows
 * both alike. */
#include "client/game/sprites/atlas.h"
#include "common/base/clock.h"
#include "tests/game/offscreen_game.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* At any moment some enemies are dying, or have yet to fit in a snapshot. */
enum { ENEMIES = 1150, FRAMES = 600 };

typedef enum Part { PART_UPDATE, PART_BUILD, PART_FILL, PART_WHOLE, PART_BASELINE, PARTS } Part;

static const char *const labels[PARTS] = {
    [PART_UPDATE] = "receive, predict and send",
    [PART_BUILD] = "build the frame",
    [PART_FILL] = "SDL fills the pixels",
    [PART_WHOLE] = "whole frame",
    [PART_BASELINE] = "baseline: bare tiles and sprites",
};

static Micros times[PARTS][FRAMES];

static void time_frame(OffscreenGame *game, int frame)
{
    Micros began = clock_now();
    offscreen_game_update(game);
    Micros updated = clock_now();
    offscreen_game_draw(game);
    Micros built = clock_now();
    SDL_RenderFlush(game->window.canvas.renderer);
    Micros filled = clock_now();
    times[PART_UPDATE][frame] = updated - began;
    times[PART_BUILD][frame] = built - updated;
    times[PART_FILL][frame] = filled - built;
    times[PART_WHOLE][frame] = filled - began;
}

static Micros time_baseline(OffscreenGame *game, const Atlas *atlas)
{
    RenderEntities entities = client_render_entities(brawl_client(game->brawl));
    Micros began = clock_now();
    canvas_clear(&game->window.canvas);
    for (int y = PIXELS_PER_UNIT / 2; y <= CANVAS_HEIGHT; y += PIXELS_PER_UNIT)
        for (int x = PIXELS_PER_UNIT / 2; x <= CANVAS_WIDTH; x += PIXELS_PER_UNIT)
            atlas_draw(atlas, SPRITE_FLOOR, (Pixel){x, y}, (Pose){0});
    for (const RenderEntity *entity = entities.items; entity < entities.items + entities.count;
         entity++)
        atlas_draw(atlas, sprite_of_kind(entity->kind), camera_to_canvas(&game->camera, entity->at),
                   (Pose){0});
    SDL_RenderFlush(game->window.canvas.renderer);
    return clock_now() - began;
}

static int compare(const void *a, const void *b)
{
    return (*(const Micros *)a > *(const Micros *)b) - (*(const Micros *)a < *(const Micros *)b);
}

static double milliseconds_at(Part part, int percentile)
{
    int rank = MIN(FRAMES * percentile / 100, FRAMES - 1);
    return (double)times[part][rank] / MILLISECOND;
}

static void print_times(void)
{
    for (Part part = 0; part < PARTS; part++)
        qsort(times[part], FRAMES, sizeof(Micros), compare);
    printf("%-34s %10s %10s %10s %12s\n", "", "median ms", "99th ms", "worst ms", "to baseline");
    for (Part part = 0; part < PARTS; part++)
        printf("%-34s %10.2f %10.2f %10.2f %12.2f\n", labels[part], milliseconds_at(part, 50),
               milliseconds_at(part, 99), milliseconds_at(part, 100),
               milliseconds_at(part, 50) / milliseconds_at(PART_BASELINE, 50));
}

static void measure(const char *scene, OffscreenGame *game)
{
    Atlas *atlas = atlas_create(&game->window.canvas);
    game->allocations = 0;
    size_t fewest = SIZE_MAX, most = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        brawl_advance(game->brawl);
        time_frame(game, frame);
        times[PART_BASELINE][frame] = time_baseline(game, atlas);
        size_t visible = offscreen_game_visible_count(game);
        fewest = MIN(fewest, visible);
        most = MAX(most, visible);
    }
    printf("%s: %d frames of %d by %d, with %zu to %zu entities in view\n\n", scene, FRAMES,
           CANVAS_WIDTH, CANVAS_HEIGHT, fewest, most);
    print_times();
    printf("\nAllocations in our code: %" PRIu64 "\n", game->allocations);
    atlas_destroy(atlas);
    offscreen_game_destroy(game);
}

int main(void)
{
    measure("Survival", offscreen_game_create(ENEMIES));
    printf("\n");
    measure("The last boss", offscreen_game_create_boss_fight());
    return 0;
}
