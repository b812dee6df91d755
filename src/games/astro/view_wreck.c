/*
 * The death of a boss, which fills the clear after it: the hull shudders and sinks under a chain
 * of fireballs, and then a last blast throws it apart. All of it follows from the wreck's age.
 */
#include "games/astro/view.h"

enum {
    FIREBALL_EVERY = 5,
    FIREBALL_TICKS = 16,
    FIREBALL_RADIUS = 30,
    SHUDDER_TICKS = 4,
    SINK = 26,
    BLAST_RADIUS = 170,
    SHARDS = 7,
    SHARD_FLIGHT = 150,
};

int astro_wreck_age(const Astro *game)
{
    const bool dying = game->core.phase == PHASE_CLEAR && game->boss.level > 0;
    return dying ? ASTRO_CLEAR_TICKS - game->phase_ticks : -1;
}

static Vec in_pixels(const Scene *scene, double x, double y)
{
    return (Vec){x * scene->scale.x, y * scene->scale.y};
}

static void draw_disc(const Scene *scene, Vec at, double radius, Ink ink)
{
    canvas_disc(scene->canvas, scene_point(scene, at), in_pixels(scene, radius, radius), ink);
}

static void draw_fireballs(const Scene *scene, const AstroBoss *boss, int age)
{
    for (int born = 0; born <= age; born += FIREBALL_EVERY) {
        const double spent = (double)(age - born) / FIREBALL_TICKS;
        if (spent >= 1)
            continue;
        /* The golden angle puts each far from the last. */
        const Vec at = {boss->x + 0.45 * ASTRO_BOSS_W * num_sin(2.4 * born / FIREBALL_EVERY),
                        ASTRO_BOSS_Y + 10 + 22 * num_cos(born) +
                            SINK * age / (double)ASTRO_BURN_TICKS};
        const double radius = FIREBALL_RADIUS * num_sin(NUM_PI * (0.2 + 0.75 * spent));
        draw_disc(scene, at, radius, INK(HUE_ORANGE, spent < 0.6 ? SHADE_BASE : SHADE_MID));
        draw_disc(scene, at, radius * 0.8 * (1 - spent),
                  INK(HUE_YELLOW, spent < 0.3 ? SHADE_HOT : SHADE_LIGHT));
    }
}

/* A ball of light that hollows out into a ring. `spent` runs from 0 to 1. */
static void draw_blast(const Scene *scene, const AstroBoss *boss, double spent)
{
    const Vec at = {boss->x, ASTRO_BOSS_Y + SINK};
    const double radius = BLAST_RADIUS * (0.3 + 0.7 * spent * (2 - spent));
    const double hollow = scene->decor.flashes ? num_min(0.94, 2.4 * spent) : 0.9;
    const int fade = -num_floor(3.5 * spent);
    draw_disc(scene, at, radius, ink_shift(INK(HUE_ORANGE, SHADE_LIGHT), fade));
    draw_disc(scene, at, radius * (1 + hollow) / 2, ink_shift(INK(HUE_YELLOW, SHADE_HOT), fade));
    if (hollow > 0.1)
        draw_disc(scene, at, radius * hollow, INK_NONE);
}

/* Each shard is an upright strip of the hull, seen through a clip that flies with it. */
static void draw_shards(const Scene *scene, const AstroBoss *boss, Paint paint, double spent)
{
    Canvas *canvas = scene->canvas;
    const Rect field = canvas->clip;
    const int width = 1 + num_floor(ASTRO_BOSS_W * scene->scale.x / canvas->cell_w / SHARDS);
    const int left = scene_cell(scene, (Vec){boss->x, 0}).x - width * SHARDS / 2;
    for (int shard = 0; shard < SHARDS; shard++) {
        const double side = 2.0 * shard / (SHARDS - 1) - 1, toss = num_sin(2.4 * shard);
        const Vec flight = in_pixels(scene, SHARD_FLIGHT * side * spent,
                                     SINK + SHARD_FLIGHT * (0.6 * toss + 0.7 * spent) * spent);
        const int columns = num_round(flight.x / canvas->cell_w);
        canvas_clip(canvas, rect_meet(field, (Rect){left + shard * width + columns, field.y, width,
                                                    field.h}));
        astro_draw_hull(scene, boss, (Vec){columns * canvas->cell_w, flight.y}, paint);
    }
    canvas_clip(canvas, field);
}

void astro_draw_wreck(const Scene *scene, const Astro *game)
{
    const AstroBoss *boss = &game->boss;
    const int age = astro_wreck_age(game);
    Paint paint = {INK(astro_boss_hue(scene->theme, boss), SHADE_MID), INK(HUE_ORANGE, SHADE_BASE)};
    if (age < ASTRO_BURN_TICKS) {
        Vec shift = in_pixels(scene, 0, SINK * age / (double)ASTRO_BURN_TICKS);
        shift.x = scene->decor.shake ? age / SHUDDER_TICKS % 2 : 0;
        astro_draw_hull(scene, boss, shift, paint);
        if (scene->decor.particles)
            draw_fireballs(scene, boss, age);
        return;
    }
    const double spent = (double)(age - ASTRO_BURN_TICKS) / (ASTRO_CLEAR_TICKS - ASTRO_BURN_TICKS);
    if (scene->decor.particles)
        draw_blast(scene, boss, spent);
    paint.body = ink_shift(paint.body, -(spent > 0.6));
    draw_shards(scene, boss, paint, spent);
}
