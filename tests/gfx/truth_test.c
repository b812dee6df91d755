/* In every game the picture is true: what can kill is where it is drawn, and like nothing else. */
#include "games/rulebook.h"
#include "gfx/cells.h"
#include "gfx/hostile.h"
#include "support/offscreen.h"
#include "support/picture.h"
#include "support/test.h"

enum { BUSY_WAVE = 17, TICKS = 500 };

static const Decor BARE = {0}, FULL = {true, true, true, true, true, true, true};

static const struct {
    int columns, rows;
    const CellShape *shape;
} SCREENS[] = {{50, 18, &SHAPE_HALF},    {80, 23, &SHAPE_HALF},  {80, 24, &SHAPE_SEXTANT},
               {120, 30, &SHAPE_HALF},   {200, 50, &SHAPE_HALF}, {50, 200, &SHAPE_HALF},
               {500, 18, &SHAPE_SEXTANT}};

static bool is_lit(const Scene *scene, Rect area, Shade least)
{
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++)
            if (picture_ink(scene, x, y) && ink_shade(picture_ink(scene, x, y)) >= least)
                return true;
    return false;
}

/* The pixel that holds each centre is lit, or one within a pixel sideways and `rise` upright. */
static void expect_shown(const Scene *scene, const TraceList *list, int rise, Shade least,
                         const char *what)
{
    const Rect inside = rect_grow(canvas_pixels_of(scene->canvas, scene->cells), -1, -1);
    for (int i = 0; i < list->count; i++) {
        const Vec point = scene_point(scene, list->at[i]);
        if (rect_holds(inside, num_floor(point.x), num_floor(point.y)) &&
            !is_lit(scene, rect_around(point, 3, 2 * rise + 1), least))
            ck_abort_msg("%dx%d shows no %s at %g, %g", scene->canvas->columns, scene->canvas->rows,
                         what, list->at[i].x, list->at[i].y);
    }
}

static bool has_label(const Canvas *canvas, Rect cells)
{
    const Rect area = rect_meet(cells, canvas_area(canvas));
    for (int row = area.y; row < area.y + area.h; row++)
        for (int column = area.x; column < area.x + area.w; column++)
            if (canvas->glyphs[row * canvas->columns + column] & GLYPH_INVERSE)
                return true;
    return false;
}

/* Warnings and capsules are kept whole, so the player's own shots pass behind them. */
static TraceList clear_of_labels(const Scene *scene, const TraceList *shots)
{
    TraceList rest = {0};
    for (int i = 0; i < shots->count; i++)
        if (!has_label(scene->canvas, rect_grow(scene_cell(scene, shots->at[i]), 1, 0)))
            trace_add(&rest, shots->at[i]);
    return rest;
}

static Trace trace_of(const Offscreen *offscreen)
{
    Trace trace = {0};
    offscreen->stage.match->rules->trace(offscreen->stage.match->state, &trace);
    return trace;
}

static bool is_playing(const Offscreen *offscreen)
{
    return match_core(offscreen->stage.match)->phase == PHASE_PLAY;
}

TEST_EACH(everything_is_drawn_where_it_is_on_every_tick_and_any_link, rulebook_count())
{
    int enemies = 0;
    for (int screen = 0; screen < COUNT(SCREENS); screen++) {
        Offscreen *offscreen = offscreen_open_busy(game_at(_i), (uint64_t)screen, BUSY_WAVE);
        offscreen->settings.shake = false;
        offscreen_resize(offscreen, SCREENS[screen].columns, SCREENS[screen].rows,
                         SCREENS[screen].shape);
        const Scene *scene = &offscreen->stage.layout.scene;
        for (int tick = 0; tick < TICKS && offscreen_tick(offscreen); tick++) {
            if (!is_playing(offscreen))
                continue;
            offscreen->app.detail = tick / 50 % 2 ? DETAIL_BARE : DETAIL_FULL;
            offscreen_draw(offscreen);
            const Trace trace = trace_of(offscreen);
            const TraceList uncovered = clear_of_labels(scene, &trace.shots);
            /* A fleet's rows are spread to whole pixels; a shot may be under its own ship. */
            expect_shown(scene, &trace.enemies, 2, SHADE_MID, "enemy");
            expect_shown(scene, &trace.enemy_shots, 1, SHADE_BASE, "enemy's shot");
            expect_shown(scene, &uncovered, 1, SHADE_DIM, "shot");
            expect_shown(scene, &(TraceList){1, {trace.ship}}, 1, SHADE_DIM, "ship");
            enemies += trace.enemies.count;
        }
        offscreen_close(offscreen);
    }
    ck_assert_int_gt(enemies, COUNT(SCREENS) * TICKS);
}

static Glyph glyph_under(const Canvas *canvas, int x, int y)
{
    return canvas->glyphs[y / canvas->cell_h * canvas->columns + x / canvas->cell_w];
}

/* The hue at the first hostile shot that is well inside the field and over nothing else. */
static Hue hue_of_hostile_shots(const Scene *scene, const TraceList *shots)
{
    for (int i = 0; i < shots->count; i++) {
        const Vec point = scene_point(scene, shots->at[i]);
        const Rect area = rect_around(point, 3, 3);
        for (int y = area.y; y < area.y + area.h; y++)
            for (int x = area.x; x < area.x + area.w; x++)
                if (ink_shade(picture_ink(scene, x, y)) == SHADE_HOT &&
                    (glyph_under(scene->canvas, x, y) & GLYPH_THREAT))
                    return ink_hue(picture_ink(scene, x, y));
    }
    return HUE_NONE;
}

static bool has_boss(const Offscreen *offscreen)
{
    const Game *game = offscreen->stage.game;
    const Match *match = offscreen->stage.match;
    return game->is_boss_wave && game->is_boss_wave(&match->setup, match_core(match)->wave);
}

TEST_EACH(nothing_else_has_the_hue_of_hostile_shots, rulebook_count())
{
    Offscreen *offscreen = offscreen_open(game_at(_i), 1, 3);
    int votes[HUE_COUNT] = {0};
    bool elsewhere[HUE_COUNT] = {0};
    for (int tick = 0; tick < 6 * TICKS && offscreen_tick(offscreen); tick++) {
        /* A boss's beam is hostile fire too, and shares the hue. */
        if (tick % 7 || !is_playing(offscreen) || has_boss(offscreen))
            continue;
        const Scene scene =
            picture_take_with(game_at(_i), offscreen->stage.match->state, PICTURE_ROOMS[1], FULL);
        const Trace trace = trace_of(offscreen);
        votes[hue_of_hostile_shots(&scene, &trace.enemy_shots)]++;
        for (int y = 0; y < scene.canvas->height; y++)
            for (int x = 0; x < scene.canvas->width; x++)
                if (!(glyph_under(scene.canvas, x, y) & GLYPH_THREAT))
                    elsewhere[ink_hue(picture_ink(&scene, x, y))] = true;
    }
    Hue hostile = HUE_WHITE;
    for (Hue hue = HUE_WHITE; hue < HUE_COUNT; hue++)
        hostile = votes[hue] > votes[hostile] ? hue : hostile;
    /* Only a game in which the player is hunted by the enemies themselves has no such shots. */
    if (game_at(_i)->scheme == SCHEME_LINE)
        ck_assert_msg(votes[hostile] > 20 && !elsewhere[hostile], "%s, in %s", HUE_NAMES[hostile],
                      game_at(_i)->title);
    offscreen_close(offscreen);
}

TEST(a_theme_that_gives_their_hue_away_moves_hostile_shots_to_another)
{
    const Theme theme = {
        .hues = {[ROLE_SHIP] = HUE_RED, [ROLE_SHOTS] = HUE_VIOLET, [ROLE_ALIENS] = HUE_PINK}};
    ck_assert_int_eq(hostile_hue(&theme, HUE_PINK), HUE_ORANGE);
    ck_assert_int_eq(hostile_hue(&(Theme){.hues[ROLE_ENEMY_SHOTS] = HUE_LIME}, HUE_RED), HUE_LIME);
}

TEST(a_hostile_shot_pulses_in_shape_and_is_marked_in_ascii)
{
    Canvas canvas = {0};
    canvas_resize(&canvas, 6, 4, 1, 2);
    const Scene scene = {&canvas, canvas_area(&canvas), {1, 1}, .theme = &THEMES[PALETTE_MONO]};
    int pulses = 0;
    bool was_lit = true;
    for (uint32_t tick = 0; tick < 60; tick++) {
        canvas_clear(&canvas);
        hostile_draw(&scene, HOSTILE_BOLT, box_around((Vec){3, 5.5}, 0.5, 1), HUE_RED, tick);
        const bool lit = picture_ink(&scene, 2, 5) != INK_NONE;
        pulses += lit && !was_lit;
        was_lit = lit;
        ck_assert_uint_eq(
            cell_compose(&SHAPE_ASCII, &canvas, lit ? 2 : 3, 2, SHADE_FAINT).character, '@');
    }
    ck_assert_int_eq(pulses, 3);
    canvas_free(&canvas);
}

TEST_EACH(a_ghost_is_a_faint_outline_that_covers_nothing, rulebook_count())
{
    const Game *game = game_at(_i);
    Offscreen *own = offscreen_open(game, 1, 3), *other = offscreen_open(game, 2, 3);
    Canvas before = {0};
    int marks = 0;
    for (int tick = 0; tick < TICKS && offscreen_tick(own) && offscreen_tick(other); tick++) {
        const Scene scene =
            picture_take_with(game, own->stage.match->state, PICTURE_ROOMS[1], BARE);
        const Canvas *after = scene.canvas;
        canvas_resize(&before, after->columns, after->rows, after->cell_w, after->cell_h);
        const size_t pixels = (size_t)after->width * (size_t)after->height;
        memcpy(before.pixels, after->pixels, pixels);
        memcpy(before.glyphs, after->glyphs, sizeof(Glyph) * after->columns * after->rows);
        game->draw_ghost(&scene, other->stage.match->state);
        ck_assert(memcmp(before.pixels, after->pixels, pixels) == 0);
        for (int cell = 0; cell < after->columns * after->rows; cell++) {
            if (before.glyphs[cell] == after->glyphs[cell])
                continue;
            marks++;
            if ((before.glyphs[cell] & GLYPH_THREAT) ||
                ink_shade(glyph_ink(after->glyphs[cell])) >= SHADE_BASE)
                ck_abort_msg("%s, tick %d: the ghost is bright, or on a shot", game->title, tick);
        }
    }
    ck_assert_int_gt(marks, TICKS);
    canvas_free(&before);
    offscreen_close(own);
    offscreen_close(other);
}
