#include "gfx/sky.h"

#include <stdlib.h>

/* The cells of a field that has room for all its stars. */
#define LARGE_FIELD 5000.0
#define TWINKLE_SECONDS 0.4
#define CLOUD U'░'
#define DAYLIGHT U'▒'

static double lattice(int x, int y)
{
    Rng rng = {(uint64_t)x << 32 | (uint32_t)y};
    return rng_range(&rng, -1, 1);
}

/* Smooth noise, from -1 to 1, with features a unit apart. */
static double noise(double x, double y)
{
    const int left = num_floor(x), top = num_floor(y);
    double u = x - left, v = y - top;
    u = u * u * (3 - 2 * u);
    v = v * v * (3 - 2 * v);
    return (lattice(left, top) * (1 - u) + lattice(left + 1, top) * u) * (1 - v) +
           (lattice(left, top + 1) * (1 - u) + lattice(left + 1, top + 1) * u) * v;
}

static Glyph haze_at(const Sky *sky, int column, int row)
{
    const Vec at = {(column + 0.5) / sky->columns, (row + 0.5) / sky->rows};
    Glyph glyph = 0;
    double thickest = 0;
    for (const Nebula *nebula = sky->style->nebulae;
         nebula < sky->style->nebulae + SKY_NEBULAE && nebula->hue; nebula++) {
        Vec near = at;
        if (sky->style->drift > 0)
            near.y -= num_round(at.y - nebula->centre.y);
        const Vec off = {(near.x - nebula->centre.x) / nebula->radius.x,
                         (near.y - nebula->centre.y) / nebula->radius.y};
        if (vec_dot(off, off) > 2.6)
            continue;
        /* The shear draws the clouds out into slanting wisps. */
        const double wisps = 0.42 * noise(near.x * 5, near.y * 9 + near.x * 4) +
                             0.2 * noise(near.x * 13, near.y * 23 + near.x * 10);
        const double thickness = 1 - vec_length(off) + wisps;
        if (thickness <= thickest)
            continue;
        thickest = thickness;
        const Ink ink = INK(sky->tint ? sky->tint : nebula->hue, SHADE_FAINT);
        if (thickness > 0.24)
            glyph = glyph_make(CLOUD, ink);
        else
            glyph = glyph_make(thickness > 0.12 ? ':' : '.', ink);
    }
    return glyph ? glyph | GLYPH_SKY : 0;
}

/* The light is from the upper left. */
static Glyph world_at(const Sky *sky, int column, int row)
{
    const Planet *world = &sky->style->world;
    if (world->hue == HUE_NONE)
        return 0;
    /* A cell is twice as tall as it is wide. */
    const double radius = world->radius * sky->rows;
    const Vec at = {(column + 0.5 - world->centre.x * sky->columns) / (2 * radius),
                    (row + 0.5 - world->centre.y * sky->rows) / radius};
    if (vec_dot(at, at) >= 1)
        return 0;
    const bool belt = num_floor((at.y + 0.2 * at.x + 2) * world->belts) % 2;
    const double light = 0.45 * sqrt(1 - vec_dot(at, at)) - 0.6 * at.x - 0.65 * at.y - 0.25 * belt;
    const Ink ink = INK(sky->tint ? sky->tint : world->hue, SHADE_FAINT);
    return glyph_make(light > 0.45 ? DAYLIGHT : CLOUD, ink) | GLYPH_SKY;
}

static void draw_nebulae(Sky *sky, const Scene *scene, const SkyStyle *style, double seconds)
{
    const Rect cells = scene->cells;
    const Hue tint = theme_hue(scene->theme, ROLE_BACKGROUND, HUE_NONE);
    const int count = cells.w * cells.h;
    if (sky->style != style || sky->columns != cells.w || sky->rows != cells.h ||
        sky->tint != tint) {
        *sky = (Sky){xrealloc(sky->haze, 2 * (size_t)count, sizeof(Glyph)), style, cells.w, cells.h,
                     tint};
        for (int i = 0; i < count; i++) {
            sky->haze[i] = haze_at(sky, i % cells.w, i / cells.w);
            sky->haze[count + i] = world_at(sky, i % cells.w, i / cells.w);
        }
    }
    Canvas *canvas = scene->canvas;
    const Rect area = rect_meet(cells, canvas->clip);
    for (int column = area.x; column < area.x + area.w; column++) {
        /* Columns drop in turn, so that a cloud creeps and does not jump. */
        const int x = column - cells.x;
        const int fall = num_floor(seconds * style->drift * cells.h + (double)x / cells.w);
        int y = iwrap(area.y - cells.y - fall, cells.h);
        for (int row = area.y; row < area.y + area.h; row++, y = y + 1 < cells.h ? y + 1 : 0) {
            const Glyph world = sky->haze[count + (row - cells.y) * cells.w + x];
            canvas->glyphs[row * canvas->columns + column] =
                world ? world : sky->haze[y * cells.w + x];
        }
    }
}

/* A star has a black cell to itself, which would be a hole in a cloud; so clouds hide stars. */
static bool is_cloud(const Canvas *canvas, int column, int row)
{
    if (!rect_holds(canvas->clip, column, row))
        return false;
    const uint32_t character = canvas->glyphs[row * canvas->columns + column] & GLYPH_CHARACTER;
    return character == CLOUD || character == DAYLIGHT;
}

static void draw_stars(const Scene *scene, StarLayer layer, int depth, double seconds)
{
    static const Shade SHADES[SKY_LAYERS] = {SHADE_DIM, SHADE_DIM, SHADE_MID};
    static const uint32_t MARKS[SKY_LAYERS] = {'.', U'·', U'·'};
    const Rect cells = scene->cells;
    const int count = num_round(layer.count * num_min(1, sqrt(cells.w * cells.h / LARGE_FIELD)));
    Rng rng = {(uint64_t)depth};
    for (int i = 0; i < count; i++) {
        const uint64_t dice = rng_next(&rng);
        const double fall = (double)(dice & 0xFFFF) / 0x10000 + seconds * layer.speed;
        const int column = (int)((dice >> 16 & 0xFFFF) * (uint64_t)cells.w >> 16);
        const int row = num_floor((fall - num_floor(fall)) * cells.h);
        if (is_cloud(scene->canvas, cells.x + column, cells.y + row))
            continue;
        const int beat = num_floor(seconds / TWINKLE_SECONDS + (double)(dice >> 32 & 0xFFFF) / 256);
        const bool twinkles = beat % (17 + (int)(dice >> 60)) == 0;
        const Ink ink = scene_ink(scene, ROLE_STARS, HUE_STEEL, SHADES[depth]);
        canvas_behind(scene->canvas, cells.x + column, cells.y + row,
                      glyph_make(MARKS[depth], ink_shift(ink, twinkles ? 2 : 0)) | GLYPH_SKY);
    }
}

void sky_draw(Sky *sky, const Scene *scene, const SkyStyle *style, double seconds)
{
    if (scene->decor.glow && (style->nebulae[0].hue || style->world.hue))
        draw_nebulae(sky, scene, style, seconds);
    for (int depth = 0; scene->decor.stars && depth < SKY_LAYERS; depth++)
        draw_stars(scene, style->layers[depth], depth, seconds);
}

void sky_free(Sky *sky)
{
    free(sky->haze);
    *sky = (Sky){0};
}
