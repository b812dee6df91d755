/* Draws Vector from back to front, filling its polygons at the size that the screen gives them. */
#include "games/vector/view.h"

#include "base/i18n.h"
#include "games/vector/barrier.h"
#include "gfx/font.h"
#include "gfx/ghost.h"
#include "gfx/hostile.h"
#include "gfx/props.h"
#include "gfx/stencil.h"

enum {
    MIN_OUTLINE = 7,      /* pixels each way; anything smaller fills to a blob */
    MIN_SHIP_OUTLINE = 5, /* pixels tall */
    FLASH_TICKS = 6,
    NEAR_LANDING = 8 * VECTOR_DESCENT,
};

/* An odd width has a pixel on the axis, for an antenna or a spike. */
static int odd_within(int limit)
{
    return limit - (limit % 2 == 0);
}

/* Dark where the theme is light, or makes the bodies so. */
static Ink detail_ink(const Theme *theme, Hue body)
{
    const bool light = theme->hues[ROLE_BACKGROUND] == HUE_WHITE ||
                       theme->palette == PALETTE_MONO || body == HUE_WHITE;
    if (light)
        return INK(body, SHADE_DIM);
    /* White would be lost on a pale body. */
    const bool pale = body == HUE_YELLOW || body == HUE_LIME || body == HUE_ICE;
    return pale ? INK(HUE_BLUE, SHADE_LIGHT) : INK(HUE_WHITE, SHADE_HOT);
}

static void draw_details(Canvas *canvas, VectorKind kind, Rect area, Ink ink)
{
    const Vec size = vector_species[kind].size, scale = {area.w / size.x, area.h / size.y};
    for (int i = 0; i < VECTOR_DETAILS && vector_looks[kind].details[i].from; i++) {
        const VectorDetail *detail = &vector_looks[kind].details[i];
        if (area.w < detail->from)
            continue;
        const Vec middle = box_centre(detail->box);
        Rect spot = rect_around(
            (Vec){area.w / 2.0 + middle.x * scale.x, area.y + area.h / 2.0 + middle.y * scale.y},
            imax(1, num_round(detail->box.w * scale.x)),
            imax(1, num_round(detail->box.h * scale.y)));
        canvas_fill(canvas, (Rect){area.x + spot.x, spot.y, spot.w, spot.h}, ink);
        spot.x = area.x + area.w - spot.x - spot.w;
        canvas_fill(canvas, spot, ink);
    }
}

static void draw_row(const Scene *scene, const Fleet *fleet, Grid grid, int row)
{
    Canvas *canvas = scene->canvas;
    const VectorKind kind = vector_kind(row);
    const VectorSpecies *species = &vector_species[kind];
    const VectorLook *look = &vector_looks[kind];
    const int w = imin(grid.pitch_x - 1, num_floor(species->size.x * scene->scale.x + 1.2));
    const int h = imin(grid.pitch_y - 1, num_floor(species->size.y * scene->scale.y + 1));
    const bool outlined = w >= look->outline_from && h >= MIN_OUTLINE;
    const Ink ink = scene_ink(scene, ROLE_ALIENS, look->hue, SHADE_BASE);
    /* Without trimmings the eyes are holes. */
    const Ink eyes = scene->decor.trimmings ? detail_ink(scene->theme, ink_hue(ink)) : INK_NONE;
    const Paint paint = {ink, eyes, .banded = true};

    Stencil stencil;
    stencil_start(&stencil, odd_within(w), h);
    if (outlined)
        stencil_fill(&stencil, &species->outline,
                     box_around((Vec){0}, species->size.x, species->size.y));
    const Figure figure = art_fit(&look->stand_in, w, h);
    for (Slot slot = {0, row}; slot.column < fleet->columns; slot.column++) {
        if (!fleet_has(fleet, slot))
            continue;
        const Vec point = grid_point(grid, slot);
        const Rect area = outlined ? stencil_draw(canvas, &stencil, point, paint)
                                   : figure_draw(canvas, figure, 0, point, paint);
        if (outlined)
            draw_details(canvas, kind, area, paint.accent);
        /* On a smaller alien the glow would fill the gaps that give it its shape. */
        if (w >= MIN_OUTLINE)
            prop_glow(scene, area, 0, ink_hue(ink));
    }
}

static void draw_fleet(const Scene *scene, const Fleet *fleet)
{
    const Grid grid = scene_grid(scene, fleet);
    prop_clear_sky(scene, grid, fleet);
    for (int row = 0; row < fleet->rows; row++)
        draw_row(scene, fleet, grid, row);
}

static void draw_barrier(const Scene *scene, const VectorBarrier *barrier, Box box)
{
    const Rect area = scene_box(scene, box);
    Stencil stencil;
    Polygon piece;
    stencil_start(&stencil, area.w, area.h);
    for (int post = 0; vector_barrier_piece(barrier, &post, &piece);) {
        stencil_fill(&stencil, &piece, (Box){0, 0, box.w, box.h});
        if (area.h < MIN_OUTLINE)
            continue;
        const Box bounds = polygon_bounds(&piece);
        prop_glow(scene,
                  scene_box(scene, (Box){box.x + bounds.x, box.y + bounds.y, bounds.w, bounds.h}),
                  1, HUE_GREEN);
    }

    /* A sliver that is thinner than a pixel still stops a shot, so it shows, dimly. */
    for (int x = 0; x < area.w; x++) {
        const int post = num_round((x + 0.5) * (VECTOR_POSTS - 1) / area.w);
        const double middle = (barrier->top[post] + barrier->bottom[post]) / 2;
        if (vector_barrier_solid(barrier, post))
            canvas_pixel(scene->canvas, area.x + x, area.y + num_floor(middle * area.h / box.h),
                         INK(HUE_GREEN, SHADE_DIM));
    }
    stencil_draw(scene->canvas, &stencil, rect_centre(area),
                 (Paint){INK(HUE_GREEN, SHADE_BASE), .banded = true});
}

static void draw_ship(const Scene *scene, const Vector *game)
{
    const Box box = vector_ship_box(game);
    const Vec point = scene_point(scene, box_centre(box));
    const int w = num_floor(box.w * scene->scale.x + 1.2), h = scene_box(scene, box).h;
    const bool dark = game->invulnerable / FLASH_TICKS % 2;
    const Ink ink = scene_ink(scene, ROLE_SHIP, HUE_CYAN, dark ? SHADE_DIM : SHADE_BASE);
    const Paint paint = {ink, .banded = true};
    if (w < MIN_OUTLINE || h < MIN_SHIP_OUTLINE) {
        prop_ship(scene, &vector_ship_stand_in, box, paint);
        return;
    }
    canvas_mark_urgent(scene->canvas, rect_around(point, w, h));
    Stencil stencil;
    stencil_start(&stencil, odd_within(w), h);
    stencil_fill(&stencil, &vector_ship_outline, box_around((Vec){0}, box.w, box.h));
    prop_glow(scene, stencil_draw(scene->canvas, &stencil, point, paint), 1, ink_hue(ink));
}

static void draw_shots(const Scene *scene, const Vector *game)
{
    for (int i = 0; i < game->shots.count; i++)
        prop_shot(scene, vector_shot_box(&game->shots.at[i]), game->shots.at[i].velocity,
                  theme_hue(scene->theme, ROLE_SHOTS, HUE_CYAN));
    for (int i = 0; i < game->enemy_shots.count; i++)
        hostile_draw(scene, HOSTILE_BOLT, vector_shot_box(&game->enemy_shots.at[i]), HUE_PINK,
                     game->core.ticks);
}

/* The line that the fleet must not pass. It turns red as the fleet nears it. */
static void draw_landing_line(const Scene *scene, const Fleet *fleet)
{
    const bool near = fleet->count > 0 && vector_height(fleet) < NEAR_LANDING;
    const Glyph dash = glyph_make('-', near ? INK(HUE_RED, SHADE_MID) : INK(HUE_BLUE, SHADE_FAINT));
    const int row = scene_cell(scene, (Vec){0, VECTOR_LANDING_Y}).y;
    for (int column = 0; column < scene->cells.w; column += 2)
        prop_scenery(scene, scene->cells.x + column, row, dash);
}

/* Between the lowest row of a new fleet and the barriers. */
static void draw_banner(const Scene *scene, int round)
{
    static const Box ROOM = {16, 430, VECTOR_WIDTH - 32, 120};
    const Heading heading = heading_make(N_("ROUND %d"), round);
    Rect cells = canvas_cells_of(scene->canvas, scene_box(scene, ROOM));
    cells.h = imax(cells.h, HEADING_ROWS);
    font_heading(scene->canvas, cells, INK(HUE_CYAN, SHADE_BASE), &heading);
}

void vector_draw(const Scene *scene, const void *state)
{
    const Vector *game = state;
    draw_landing_line(scene, &game->fleet);
    if (game->banner > 0 && game->core.phase == PHASE_PLAY)
        draw_banner(scene, game->core.wave);
    for (int i = 0; i < VECTOR_BARRIERS; i++)
        draw_barrier(scene, &game->barriers[i], vector_barrier_box(i));
    if (game->core.lives > 0)
        draw_ship(scene, game);
    draw_fleet(scene, &game->fleet);
    draw_shots(scene, game);
}

void vector_draw_ghost(const Scene *scene, const void *state)
{
    ghost_draw_ship(scene, vector_ship_box(state));
}
