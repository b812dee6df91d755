/* The promises of the picture, for every game and for the flagship's fleet. */
#include "games/astro/art.h"
#include "games/rulebook.h"
#include "gfx/font.h"
#include "gfx/palette.h"
#include "gfx/props.h"
#include "support/offscreen.h"
#include "support/test.h"

static const int SIZES[][2] = {{50, 18},  {60, 20},  {80, 23},   {80, 24},  {100, 37}, {120, 30},
                               {160, 50}, {240, 70}, {500, 200}, {50, 200}, {500, 18}};

TEST(every_game_draws_its_field_and_score_at_every_size)
{
    Rng rng = {8};
    for (int game = 0; game < rulebook_count(); game++) {
        Offscreen *offscreen = offscreen_open(game_at(game), 3, 4);
        for (int round = 0; round < 300; round++) {
            for (int tick = 0; tick < 17; tick++)
                offscreen_tick(offscreen);
            const int columns = MIN_COLUMNS + rng_below(&rng, round % 8 ? 90 : 451);
            const int rows = MIN_ROWS + rng_below(&rng, round % 8 ? 30 : 183);
            offscreen_resize(offscreen, columns, rows, round % 3 ? &SHAPE_HALF : &SHAPE_SEXTANT);
            const Canvas *canvas = offscreen_draw(offscreen);
            const Layout *layout = &offscreen->stage.layout;
            const Rect field = layout->scene.cells, seen = rect_meet(field, canvas_area(canvas));
            const Rect readings = layout->panel.w ? layout->panel : layout->strip;
            ck_assert_msg(seen.w == field.w && seen.h == field.h && field.h >= 10,
                          "%dx%d cuts the field", columns, rows);
            ck_assert_int_eq(rect_meet(readings, canvas_area(canvas)).w, readings.w);
            ck_assert_int_eq(rect_meet(readings, field).w, 0);
        }
        offscreen_close(offscreen);
    }
}

static bool any_lit(const Canvas *canvas, Rect area)
{
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++)
            if (canvas->pixels[y * canvas->width + x])
                return true;
    return false;
}

/* The bands of lit rows, or of lit columns, that have darkness between them. */
static int count_bands(const Canvas *canvas, Rect area, bool of_rows)
{
    int bands = 0;
    bool was_lit = false;
    for (int i = 0; i < (of_rows ? area.h : area.w); i++) {
        const bool lit = any_lit(canvas, of_rows ? (Rect){area.x, area.y + i, area.w, 1}
                                                 : (Rect){area.x + i, area.y, 1, area.h});
        bands += lit && !was_lit;
        was_lit = lit;
    }
    return bands;
}

TEST_EACH(all_fifty_aliens_stand_apart, COUNT(SIZES) - 2)
{
    Offscreen *offscreen = offscreen_open(game_of(&astro_rules), 1, 1);
    Astro *game = offscreen->stage.match->state;
    offscreen_resize(offscreen, SIZES[_i][0], SIZES[_i][1], &SHAPE_HALF);
    game->banner = 0;
    for (int step = 0; step < 40; step++) {
        game->fleet.origin = vec_add(game->fleet.origin, (Vec){1.1, 1.3});
        game->frame = step % 2;
        const Canvas *canvas = offscreen_draw(offscreen);
        Rect upper = canvas_pixels_of(canvas, offscreen->stage.layout.scene.cells);
        upper.h = upper.h * 2 / 3;
        ck_assert_int_eq(count_bands(canvas, upper, true), ASTRO_ROWS);
        ck_assert_int_eq(count_bands(canvas, upper, false), ASTRO_COLUMNS);
    }
    offscreen_close(offscreen);
}

static void expect_sound_art(const Art *art)
{
    for (const Sprite *sprite = art->sizes; sprite < art->sizes + art->count; sprite++)
        for (int row = 0; row < SPRITE_MAX_ROWS && sprite->rows[row]; row++) {
            ck_assert_uint_eq(strlen(sprite->rows[row]), strlen(sprite->rows[0]));
            ck_assert_uint_eq(strspn(sprite->rows[row], ".#+*-=oO "), strlen(sprite->rows[0]));
        }
}

TEST(sprites_are_rectangles_of_known_marks_at_three_sizes_or_more)
{
    const Art *const arts[] = {&astro_ship_art, &astro_cannon_art, &astro_hull_art,
                               &astro_turret_art, &astro_core_art};
    for (int i = 0; i < COUNT(arts); i++) {
        expect_sound_art(arts[i]);
        ck_assert_int_ge(arts[i]->count, 3);
    }
    for (int index = 0; index < rulebook_count(); index++)
        for (int i = 0; i < game_at(index)->legend_count; i++)
            if (game_at(index)->legend[i].art)
                expect_sound_art(game_at(index)->legend[i].art);
}

TEST(the_three_aliens_differ_in_shape_on_a_small_screen)
{
    Canvas canvas = {0};
    canvas_resize(&canvas, 3, 1, 1, 2);
    Ink shapes[2 * ASTRO_ALIEN_KINDS][6];
    for (int i = 0; i < COUNT(shapes); i++) {
        canvas_clear(&canvas);
        figure_draw(&canvas, art_fit(&astro_alien_art[i / 2], 3, 2), i % 2, (Vec){1.5, 1},
                    (Paint){INK_TEXT});
        memcpy(shapes[i], canvas.pixels, sizeof shapes[i]);
        for (int other = 0; other < i; other++)
            ck_assert_mem_ne(shapes[i], shapes[other], sizeof shapes[i]);
    }
    canvas_free(&canvas);
}

TEST(there_are_at_most_three_flashes_a_second)
{
    static Fx fx;
    int flashes = 0;
    for (int tick = 0; tick < 600; tick++) {
        fx_clear(&fx);
        fx_flash(&fx, (Vec){0}, HUE_YELLOW, 100);
        flashes += fx.flash.seconds > 0;
        fx_advance(&fx, 1.0 / 60);
    }
    ck_assert(flashes > 20 && flashes <= 30);
}

TEST(lights_add_up)
{
    Canvas canvas = {0};
    canvas_resize(&canvas, 1, 1, 1, 2);
    canvas_light(&canvas, 0, 0, INK(HUE_RED, SHADE_DIM));
    canvas_light(&canvas, 0, 0, INK(HUE_CYAN, SHADE_BASE));
    ck_assert_int_eq(canvas.pixels[0], INK(HUE_CYAN, SHADE_LIGHT));
    canvas_free(&canvas);
}

TEST(a_headline_that_cannot_be_lettered_is_real_text)
{
    Canvas canvas = {0};
    canvas_resize(&canvas, 40, 5, 1, 2);
    font_headline(&canvas, canvas_area(&canvas), INK_TEXT, "一時停止");
    ck_assert(!any_lit(&canvas, (Rect){0, 0, 40, 10}));
    ck_assert_uint_eq(cell_compose(&SHAPE_HALF, &canvas, 16, 2, SHADE_FAINT).character, U'一');
    font_headline(&canvas, canvas_area(&canvas), INK_TEXT, "Wave 9");
    ck_assert_int_eq(count_bands(&canvas, (Rect){0, 0, 40, 10}, false), 5);
    canvas_free(&canvas);
}

TEST(a_heading_that_cannot_be_lettered_stands_under_its_english)
{
    Canvas canvas = {0};
    canvas_resize(&canvas, 40, HEADING_ROWS, 1, 2);
    font_heading(&canvas, canvas_area(&canvas), INK_TEXT, &(Heading){"PAUSED", "一時停止"});
    ck_assert_int_eq(count_bands(&canvas, (Rect){0, 0, 40, 6}, false), 6);
    const Glyph *last_row = &canvas.glyphs[(HEADING_ROWS - 1) * canvas.columns];
    ck_assert((last_row[16] & GLYPH_CHARACTER) == U'一' ||
              (last_row[17] & GLYPH_CHARACTER) == U'一');
    canvas_free(&canvas);
}

TEST(no_star_makes_a_hole_in_a_cloud)
{
    static const SkyStyle STYLE = {{{400, 0.1}}, {{{0.5, 0.5}, {0.5, 0.5}, HUE_BLUE}}};
    Canvas starless = {0}, starry = {0};
    Sky sky = {0};
    canvas_resize(&starless, 60, 20, 1, 2);
    canvas_resize(&starry, 60, 20, 1, 2);
    Scene scene = {&starless, canvas_area(&starless), .theme = THEMES, .decor.glow = true};
    sky_draw(&sky, &scene, &STYLE, 0);
    scene.canvas = &starry;
    scene.decor.stars = true;
    sky_draw(&sky, &scene, &STYLE, 0);
    int stars = 0, clouds = 0;
    for (int cell = 0; cell < 60 * 20; cell++) {
        const bool star = starry.glyphs[cell] != starless.glyphs[cell];
        const bool cloud = (starless.glyphs[cell] & GLYPH_CHARACTER) == U'░';
        ck_assert(!star || !cloud);
        stars += star;
        clouds += cloud;
    }
    ck_assert(stars > 10 && clouds > 100);
    sky_free(&sky);
    canvas_free(&starless);
    canvas_free(&starry);
}

TEST_EACH(a_dialog_leaves_a_games_own_walls_whole, COUNT(SIZES) - 3)
{
    Offscreen *offscreen = offscreen_open(game_at(rulebook_find("arena")), 1, 1);
    offscreen_resize(offscreen, SIZES[_i][0], SIZES[_i][1], &SHAPE_HALF);
    offscreen_draw(offscreen);
    Canvas *canvas = &offscreen->app.canvas;
    stage_dialog(&offscreen->stage, canvas, 20, 3, HUE_RED, heading_make("GAME OVER"));
    const Rect field = canvas_pixels_of(canvas, offscreen->stage.layout.scene.cells);
    ck_assert_int_eq(count_bands(canvas, (Rect){field.x, field.y, field.w / 20, field.h}, true), 1);
    offscreen_close(offscreen);
}

static int luminance(int colour)
{
    const int rgb = palette_rgb(colour);
    return 2 * (rgb >> 16) + 7 * (rgb >> 8 & 0xFF) + (rgb & 0xFF);
}

TEST_EACH(no_ramp_darkens_on_its_way_up_or_depends_on_the_terminal_theme, PALETTE_COUNT)
{
    for (int hue = HUE_WHITE; hue < HUE_COUNT; hue++)
        for (int shade = SHADE_DIM; shade < SHADE_COUNT; shade++) {
            const int colour = palette_256((Palette)_i, INK(hue, shade));
            ck_assert(colour > 16 && colour < 256);
            ck_assert_int_ge(luminance(colour),
                             luminance(palette_256((Palette)_i, INK(hue, shade - 1))));
            ck_assert_int_ne(palette_16((Palette)_i, INK(hue, shade)) % 8, 0);
        }
}
