/* What the picture tells the player. */
#include "games/astro/stage.h"
#include "games/astro/view.h"
#include "support/picture.h"

#include <stdlib.h>

static const Rect SMALL = {0, 0, 56, 23}; /* the field's room on a screen of 80x23 */
static const Decor FULL = {true, true, true, true, true, true, true};

static Scene look(Rect room)
{
    return picture_take_with(game_of(&astro_rules), &game, room, FULL);
}

static Scene look_as(int player, const Theme *theme)
{
    Scene scene = look(SMALL);
    canvas_clear(scene.canvas);
    canvas_clip(scene.canvas, scene.cells);
    scene.player = player;
    scene.theme = theme;
    astro_draw(&scene, &game);
    return scene;
}

static Rect pixel_at(const Scene *scene, double x, double y)
{
    return rect_around(scene_point(scene, (Vec){x, y}), 1, 1);
}

static int count_pixels(const Scene *scene, Rect area, Hue hue)
{
    int count = 0;
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++)
            count += ink_hue(picture_ink(scene, x, y)) == hue;
    return count;
}

static Rect all_of(const Scene *scene)
{
    return canvas_pixels_of(scene->canvas, scene->cells);
}

/* How many cells hold a character, and the column of the last. */
static int count_glyphs(const Scene *scene, uint32_t character, int *column)
{
    const Canvas *canvas = scene->canvas;
    int count = 0;
    for (int cell = 0; cell < canvas->columns * canvas->rows; cell++) {
        if ((canvas->glyphs[cell] & GLYPH_CHARACTER) == character) {
            count++;
            *column = cell % canvas->columns;
        }
    }
    return count;
}

/* Puts out a pixel and all that are joined to it by lit ones. */
static void put_out(const Scene *scene, int x, int y)
{
    Canvas *canvas = scene->canvas;
    int *todo = xcalloc(4 * (size_t)(canvas->width * canvas->height) + 1, sizeof *todo), count = 0;
    for (todo[count++] = y * canvas->width + x; count > 0;) {
        const int pixel = todo[--count];
        if (pixel < 0 || !picture_ink(scene, pixel % canvas->width, pixel / canvas->width))
            continue;
        canvas->pixels[pixel] = INK_NONE;
        const int around[] = {pixel - 1, pixel + 1, pixel - canvas->width, pixel + canvas->width};
        for (int i = 0; i < COUNT(around); i++)
            todo[count++] = around[i];
    }
    free(todo);
}

TEST_EACH(a_beam_is_joined_to_the_boss_wherever_its_lane_lies, COUNT(PICTURE_ROOMS))
{
    for (int x = 40; x <= 440; x += 50) {
        begin_calm(5);
        ship->x = x;
        ship->invulnerable = NEVER;
        game.boss.attack_timer = 1;
        play_until(ASTRO_EVENT_BOSS_FIRES);
        game.enemy_shots.count = 0;
        const Scene scene = look(PICTURE_ROOMS[_i]);
        const Rect beam = pixel_at(&scene, x, 300), hull = pixel_at(&scene, game.boss.x, 115);
        ck_assert(picture_ink(&scene, hull.x, hull.y));
        put_out(&scene, beam.x, beam.y);
        ck_assert_msg(!picture_ink(&scene, hull.x, hull.y), "a beam at %d hangs in the air", x);
    }
}

TEST_EACH(the_bars_on_the_boss_shorten_with_its_health, COUNT(PICTURE_ROOMS))
{
    int column, lit[3];
    begin_calm(5);
    for (int i = 0; i < COUNT(lit); i++) {
        game.boss.parts[ASTRO_LEFT_TURRET].health =
            game.boss.parts[ASTRO_LEFT_TURRET].max_health * i / 2;
        const Scene scene = look(PICTURE_ROOMS[_i]);
        lit[i] = count_glyphs(&scene, U'━', &column);
    }
    ck_assert(lit[0] > 0 && lit[1] > lit[0] && lit[2] > lit[1]);
}

TEST(a_beaten_boss_is_on_the_screen_for_the_whole_clear)
{
    begin_calm(5);
    const Hue hue = astro_boss_hue(&THEMES[PALETTE_NEON], &game.boss);
    for (AstroPartId part = 0; part < ASTRO_PARTS; part++)
        astro_boss_damage(&game, ship, part, NEVER, &(Events){0});
    int shown = 0;
    for (play(1, 0); game.core.phase == PHASE_CLEAR; play(1, 0)) {
        const Scene scene = look(SMALL);
        shown += count_pixels(&scene, all_of(&scene), hue) > 5;
    }
    ck_assert_int_eq(shown, ASTRO_CLEAR_TICKS);
}

TEST(the_sky_changes_after_each_boss_and_only_then)
{
    for (int wave = 1; wave < 60; wave++) {
        begin(wave, 1);
        const SkyStyle *before = astro_sky(&game);
        begin(wave + 1, 1);
        ck_assert_int_eq(astro_sky(&game)->world.hue != before->world.hue, wave % 5 == 0);
    }
}

TEST(the_exhaust_flickers_under_every_boss)
{
    for (int wave = 5; wave <= 30; wave += 5) {
        Spread lengths = {0};
        begin_calm(wave);
        for (int tick = 0; tick < 30; tick++, play(1, 0)) {
            const Scene scene = look(PICTURE_ROOMS[3]);
            spread_add(&lengths, count_pixels(&scene, rect_grow(pixel_at(&scene, 240, 600), 2, 4),
                                              HUE_ORANGE));
        }
        ck_assert(lengths.low > 0 && lengths.high > lengths.low);
    }
}

TEST_EACH(a_ship_is_drawn_no_more_than_a_pixel_wider_on_each_side_than_it_is, COUNT(PICTURE_ROOMS))
{
    with_two_ships();
    begin_calm(1);
    const Scene scene = look(PICTURE_ROOMS[_i]);
    for (int player = 0; player < PLAYERS_MAX; player++) {
        const Hue hue = astro_ship_hue(scene.theme, player);
        Spread columns = {0};
        for (int x = 0; x < scene.canvas->width; x++)
            if (count_pixels(&scene, (Rect){x, 0, 1, scene.canvas->height}, hue) > 0)
                spread_add(&columns, x);
        assert_between(columns.high - columns.low + 1, 3,
                       num_max(3, ASTRO_SHIP_W * scene.scale.x + 2));
    }
}

TEST(two_ships_differ_in_outline_and_the_viewers_own_is_marked)
{
    with_two_ships();
    begin_calm(1);
    ship->x = 130;
    partner->x = 130 + 6 * 36;
    for (int player = 0; player < PLAYERS_MAX; player++) {
        const Scene scene = look_as(player, &THEMES[PALETTE_MONO]);
        const Rect first = rect_grow(pixel_at(&scene, ship->x, 585), 2, 3);
        const int apart = pixel_at(&scene, partner->x, 0).x - pixel_at(&scene, ship->x, 0).x;
        int differences = 0, left = 0, right = 0;
        for (int y = first.y; y < first.y + first.h; y++)
            for (int x = first.x; x < first.x + first.w; x++)
                differences += !picture_ink(&scene, x, y) != !picture_ink(&scene, x + apart, y);
        ck_assert_int_ge(differences, 6);
        ck_assert(count_glyphs(&scene, U'▸', &left) == 1 &&
                  count_glyphs(&scene, U'◂', &right) == 1);
        ck_assert_int_eq((left + right) / 2, pixel_at(&scene, game.ships[player].x, 0).x);
    }
}

TEST(a_theme_cannot_give_both_ships_one_hue)
{
    for (Hue hue = HUE_NONE; hue < HUE_COUNT; hue++) {
        const Theme theme = {.hues[ROLE_SHIP] = hue};
        ck_assert_int_ne(astro_ship_hue(&theme, 0), astro_ship_hue(&theme, 1));
    }
}

static double fill_of(int player, const char *label)
{
    Hud hud = {.player = player};
    astro_hud(&hud, &game);
    for (int i = 0; i < hud.count; i++)
        if (hud.items[i].label && strcmp(hud.items[i].label, label) == 0)
            return hud.items[i].fill;
    return -1;
}

TEST(the_readings_are_the_viewers_own_beside_the_partners_gauge)
{
    with_two_ships();
    begin_calm(1);
    ship->laser.gauge = 25;
    partner->laser.gauge = 50;
    partner->wide = ASTRO_POWER_TICKS;
    ck_assert(fill_of(0, "LASER") == 0.25 && fill_of(0, "PARTNER") == 0.5 &&
              fill_of(0, "WIDE") == 0);
    ck_assert(fill_of(1, "LASER") == 0.5 && fill_of(1, "PARTNER") == 0.25 &&
              fill_of(1, "WIDE") == 1);
}

TEST(t_has_a_time_bar_only_where_the_rules_have_it)
{
    begin_calm(1);
    ck_assert(fill_of(0, "SLOW") == -1);
    with_rule(ASTRO_RULE_SLOW_CAPSULE, 1);
    begin_calm(1);
    catch_capsule(ASTRO_POWER_SLOW);
    play(150, 0);
    assert_near(fill_of(0, "SLOW"), 0.5);
}

TEST(laser_ready_names_the_key_and_only_on_its_owners_screen)
{
    static Fx fx = {.theme = &THEMES[PALETTE_NEON], .player = 1, .laser_key = "Z"};
    with_two_ships();
    begin_calm(1);
    astro_react(&fx, &game, &(Event){ASTRO_EVENT_LASER_READY, .player = 0});
    ck_assert_int_eq(fx.popup_count, 0);
    astro_react(&fx, &game, &(Event){ASTRO_EVENT_LASER_READY, .player = 1});
    ck_assert_str_eq(fx.popups[0].text, "LASER READY [Z]");
}
