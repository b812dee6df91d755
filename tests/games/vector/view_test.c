#include "games/vector/fixture.h"
#include "games/vector/view.h"
#include "gfx/stencil.h"
#include "support/picture.h"

static const Rect LARGEST = {0, 0, 215, 70};

TEST_EACH(fifteen_columns_stay_countable_wherever_the_fleet_is, COUNT(PICTURE_ROOMS))
{
    begin_calm(9);
    for (int tick = 0; tick < 150; tick += 5) {
        const Scene scene = picture_take(&vector_game, &game, PICTURE_ROOMS[_i]);
        for (int kind = 0; kind < VECTOR_KINDS; kind++)
            if (kind != VECTOR_CRAB) /* its hue is also the humanoid's eyes' */
                ck_assert_int_eq(picture_columns(&scene, vector_looks[kind].hue), 15);
        play(0, 5);
    }
}

TEST_EACH(an_alien_is_drawn_where_it_is_at_any_speed, COUNT(PICTURE_ROOMS))
{
    for (int round = 4; round < 40; round += 5) {
        begin_calm(round);
        leave_one(0, 300 + round, 300 + round);
        const Scene scene = picture_take(&vector_game, &game, PICTURE_ROOMS[_i]);
        ck_assert_double_lt(picture_distance(&scene, game.fleet.origin, HUE_RED), 1.6);
    }
}

static int leftmost(const Scene *scene, Hue hue)
{
    for (int x = 0; x < scene->canvas->width; x++)
        for (int y = 0; y < scene->canvas->height; y++)
            if (ink_hue(picture_ink(scene, x, y)) == hue)
                return x;
    return -1;
}

TEST(a_fast_fleet_moves_in_single_steps_and_keeps_its_glow)
{
    begin_calm(17);
    leave_one(0, 300, 300);
    int before = -1, steps = 0;
    for (int tick = 0; tick < 30; tick++, play(0, 1)) {
        const Scene scene = picture_take_with(&vector_game, &game, LARGEST, (Decor){.glow = true});
        const int left = leftmost(&scene, HUE_RED);
        ck_assert(before < 0 || left == before || left == before + 1);
        steps += left != before;
        before = left;
        const Rect cell = scene_cell(&scene, game.fleet.origin);
        ck_assert_int_eq(glyph_ink(scene.canvas->glyphs[cell.y * LARGEST.w + cell.x]),
                         INK(HUE_RED, SHADE_FAINT));
    }
    ck_assert_int_gt(steps, 15);
}

TEST(a_large_alien_shows_the_gap_between_its_legs)
{
    begin_calm(1);
    leave_one(2, 300, 300);
    const Scene scene = picture_take(&vector_game, &game, LARGEST);
    const Vec point = grid_point(scene_grid(&scene, &game.fleet), (Slot){0, 2});
    const int x = num_floor(point.x), y = num_floor(point.y + 21 * scene.scale.y);
    ck_assert_int_eq(picture_ink(&scene, x, y), INK_NONE);
    ck_assert_int_eq(ink_hue(picture_ink(&scene, x - 2, y)), HUE_YELLOW);
    ck_assert_int_eq(ink_hue(picture_ink(&scene, x + 2, y)), HUE_YELLOW);
}

TEST(details_are_light_on_a_dark_theme_dark_on_a_light_one_and_absent_when_small)
{
    begin_calm(1);
    leave_one(0, 300, 300);
    Scene scene = picture_take(&vector_game, &game, PICTURE_ROOMS[1]);
    ck_assert_int_eq(picture_columns(&scene, HUE_WHITE), 0);
    scene = picture_take(&vector_game, &game, LARGEST);
    ck_assert_int_eq(picture_columns(&scene, HUE_WHITE), 2);
    scene.theme = &(Theme){.hues[ROLE_BACKGROUND] = HUE_WHITE};
    vector_draw(&scene, &game);
    ck_assert_int_eq(picture_columns(&scene, HUE_WHITE), 0);
}

TEST_EACH(a_sliver_of_barrier_shows, COUNT(PICTURE_ROOMS))
{
    begin_calm(1);
    for (int post = 0; post < VECTOR_POSTS; post++)
        game.barriers[0].top[post] = game.barriers[0].bottom[post] - 0.01;
    const Scene scene = picture_take(&vector_game, &game, PICTURE_ROOMS[_i]);
    ck_assert_int_eq(picture_columns(&scene, HUE_GREEN), 4);
}

TEST(a_stencil_lights_the_pixels_whose_centres_are_inside)
{
    static const char *const WANTED[] = {"..#..", ".###.", "#####"};
    Stencil stencil;
    stencil_start(&stencil, 5, 3);
    stencil_fill(&stencil, &(Polygon){3, {{10, 0}, {21, 30}, {-1, 30}}}, (Box){0, 0, 20, 30});
    for (int y = 0; y < 3; y++)
        for (int x = 0; x < 5; x++)
            ck_assert_int_eq(stencil.lit[y][x], WANTED[y][x] == '#');
    stencil_start(&stencil, 0, 10000);
    ck_assert(stencil.w == 1 && stencil.h == STENCIL_MAX);
}

TEST(a_kill_shakes_by_3_and_a_death_by_8_decaying_exponentially)
{
    static Fx fx;
    fx.theme = &THEMES[PALETTE_NEON];
    vector_game.react(&fx, &game, &(Event){VECTOR_EVENT_KILL, .value = 100});
    ck_assert_str_eq(fx.popups[0].text, "+100");
    ck_assert(fx.popups[0].hue == HUE_RED && fx.particle_count > 0 && fx.tremor == 3);
    vector_game.react(&fx, &game, &(Event){VECTOR_EVENT_DEATH});
    ck_assert_double_eq(fx_jolt(&fx, &(Scene){.scale = {1, 1}, .decor.shake = true}).x, 8);
    for (int halvings = 1; halvings <= 3; halvings++) {
        fx_advance(&fx, 0.15);
        assert_near(fx.tremor, 8 >> halvings);
    }
}
