/*
 * How effects look. On a small screen a pixel is the size of a shot, so sparks are punctuation,
 * which nobody could take for one; pixels are used only where they are small.
 */
#include "gfx/fx.h"

#include "base/text.h"

/* The height of a field, in pixels, that shows every particle, and one whose pixels are small. */
#define FULL_HEIGHT 220.0
#define FINE_HEIGHT 84
/* Any faster, and the field would blur just when the player needs to read it. */
#define JOLTS_PER_SECOND 12
#define POPUP_RISE 0.07 /* of the field's height */
#define POPUP_FADE 0.8  /* seconds */

enum { LANE = 1, POINTS_WIDTH = 6 }; /* in columns */

static int field_height(const Scene *scene)
{
    return scene->cells.h * scene->canvas->cell_h;
}

Vec fx_jolt(const Fx *fx, const Scene *scene)
{
    static const int SWING[] = {1, 0, -1, 0};
    if (!scene->decor.shake)
        return (Vec){0};
    const int shake = fx->shake < 1 ? 0 : imax(1, num_round(fx->shake * scene->scale.x));
    const int size = imax(shake, num_round(fx->tremor * scene->scale.x));
    return (Vec){size * SWING[num_floor(fx->clock * JOLTS_PER_SECOND) % COUNT(SWING)], 0};
}

/* Sparks that meet in a cell add up to a brighter one. */
static void draw_spark(const Scene *scene, Vec at, uint32_t mark, Ink ink)
{
    const Rect cell = scene_cell(scene, at);
    Canvas *canvas = scene->canvas;
    if (!rect_holds(canvas->clip, cell.x, cell.y))
        return;
    const Glyph there = canvas->glyphs[cell.y * canvas->columns + cell.x];
    const bool meets = ink_shade(glyph_ink(there)) >= SHADE_BASE;
    canvas_behind(canvas, cell.x, cell.y,
                  meets ? glyph_make('*', ink_shift(ink, 1)) : glyph_make(mark, ink));
}

static void draw_particle(const Scene *scene, const Particle *particle)
{
    const double spent = particle->age / particle->seconds;
    if (spent < 0.3 && field_height(scene) >= FINE_HEIGHT) {
        const Vec point = scene_point(scene, particle->at);
        canvas_light(scene->canvas, num_floor(point.x), num_floor(point.y),
                     INK(particle->hue, SHADE_BASE));
    } else {
        /* It fades by ever smaller marks. */
        draw_spark(scene, particle->at,
                   spent < 0.3    ? '*'
                   : spent < 0.55 ? '+'
                                  : '.',
                   INK(particle->hue, SHADE_BASE));
    }
}

static void draw_ring(const Scene *scene, const Ring *ring)
{
    /* It grows fast, and then slowly. */
    const double spent = ring->age / ring->seconds;
    const double radius = ring->radius * spent * (2 - spent);
    const Ink ink = INK(ring->hue, spent < 0.7 ? SHADE_MID : SHADE_DIM);
    const bool in_pixels = ring->radius * scene->scale.y >= 5;
    const int points = in_pixels ? num_round(radius * scene->scale.x * 2) * 4 + 8
                                 : 2 * num_round(2 + radius * scene->scale.x / 2);
    for (int i = 0; i < points; i++) {
        const double angle = 2 * NUM_PI * i / points;
        const Vec at = vec_add(ring->at, vec_scale((Vec){num_cos(angle), num_sin(angle)}, radius));
        const Vec point = scene_point(scene, at);
        const Rect cell = scene_cell(scene, at);
        if (in_pixels)
            canvas_pixel(scene->canvas, num_floor(point.x), num_floor(point.y), ink);
        else
            canvas_behind(scene->canvas, cell.x, cell.y, glyph_make(U'·', ink));
    }
}

static void draw_flash(const Scene *scene, const Ring *flash)
{
    const Rect cells = scene->cells;
    const Glyph light = glyph_make(U'░', INK(flash->hue, SHADE_MID));
    for (int row = cells.y; row < cells.y + cells.h; row++)
        for (int column = cells.x; column < cells.x + cells.w; column++)
            if (vec_length(vec_sub(scene_place(scene, column, row), flash->at)) < flash->radius)
                canvas_behind(scene->canvas, column, row, light);
}

static bool is_taken(const Canvas *canvas, int column, int row)
{
    const Glyph glyph = canvas->glyphs[row * canvas->columns + column];
    const Ink *pixel =
        &canvas->pixels[row * canvas->cell_h * canvas->width + column * canvas->cell_w];
    for (int y = 0; y < canvas->cell_h; y++, pixel += canvas->width)
        if (pixel[0] || pixel[canvas->cell_w - 1])
            return true;
    /* Sparks and trails give way. */
    const uint32_t character = glyph & GLYPH_CHARACTER;
    const bool gives_way = character == '*' || character == U'│';
    return (glyph & GLYPH_INVERSE) || (!gives_way && ink_shade(glyph_ink(glyph)) >= SHADE_LIGHT);
}

/* With a cell to spare at each end: a text that touches something looks cut short by it. */
static bool has_room(const Canvas *canvas, Rect line, const Rect *others, int count)
{
    const Rect around = rect_meet(rect_grow(line, 1, 0), canvas->clip);
    for (int i = 0; i < count; i++)
        if (rect_meet(around, others[i]).w > 0)
            return false;
    for (int column = around.x; column < around.x + around.w; column++)
        if (is_taken(canvas, column, line.y))
            return false;
    return rect_meet(line, canvas->clip).w == line.w;
}

/* The first place that has room for the whole text; none if there is no such place. */
static Rect place_popup(const Scene *scene, const Popup *popup, const Rect *earlier, int count)
{
    const Rect field = scene->cells, start = scene_cell(scene, popup->at);
    const int w = text_width(popup->text);
    const int top = start.y - num_round(popup->age / FX_POPUP_SECONDS * POPUP_RISE * field.h);
    /* The next shots come up the lane in which points were won, so points stand beside it. */
    const int right = start.x + LANE + 1, left = start.x - LANE - w, centred = start.x - w / 2;
    const int columns[] = {w > POINTS_WIDTH ? centred : right, right, left, centred};
    for (int row = imax(top, field.y); row <= start.y + 1; row++)
        for (int i = 0; i < COUNT(columns); i++) {
            const Rect line = {imax(field.x, imin(columns[i], field.x + field.w - w)), row, w, 1};
            if (has_room(scene->canvas, line, earlier, count))
                return line;
        }
    return (Rect){0};
}

static void draw_popup(Canvas *canvas, const Popup *popup, Rect line)
{
    /* A spark or a trail at either end would read as part of it. */
    const Rect around = rect_meet(rect_grow(line, 1, 0), canvas->clip);
    for (int column = around.x; column < around.x + around.w; column++) {
        Glyph *glyph = &canvas->glyphs[line.y * canvas->columns + column];
        if (ink_shade(glyph_ink(*glyph)) > SHADE_FAINT)
            *glyph = 0;
    }
    canvas_text(canvas, line.x, line.y,
                INK(popup->hue, popup->age < POPUP_FADE ? SHADE_LIGHT : SHADE_MID), popup->text);
}

void fx_draw_popups(const Fx *fx, const Scene *scene)
{
    Rect taken[FX_POPUPS];
    for (int i = 0; scene->decor.popups && i < fx->popup_count; i++) {
        taken[i] = place_popup(scene, &fx->popups[i], taken, i);
        if (taken[i].w > 0)
            draw_popup(scene->canvas, &fx->popups[i], taken[i]);
    }
}

void fx_draw(const Fx *fx, const Scene *scene)
{
    if (scene->decor.flashes && fx->flash.age < fx->flash.seconds)
        draw_flash(scene, &fx->flash);
    if (scene->decor.particles) {
        for (int i = 0; i < fx->ring_count; i++)
            draw_ring(scene, &fx->rings[i]);
        for (int i = 0; i < fx->particle_count; i++)
            if (fx->particles[i].age >= 0 &&
                fx->particles[i].rank * FULL_HEIGHT < field_height(scene))
                draw_particle(scene, &fx->particles[i]);
    }
}
