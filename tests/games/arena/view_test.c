#include "games/arena/fixture.h"
#include "games/arena/view.h"
#include "support/picture.h"

/* A bit for each lit pixel of the 8 by 8 round a place. */
static uint64_t outline(const Scene *scene, Vec at)
{
    const Rect area = rect_around(scene_point(scene, at), 8, 8);
    uint64_t bits = 0;
    for (int i = 0; i < 64; i++)
        bits = bits << 1 | (picture_ink(scene, area.x + i % 8, area.y + i / 8) != INK_NONE);
    return bits;
}

TEST_EACH(the_three_colours_have_three_shapes, COUNT(PICTURE_ROOMS))
{
    uint64_t shapes[ARENA_COLOUR_COUNT];
    for (ArenaColour colour = 0; colour < ARENA_COLOUR_COUNT; colour++) {
        begin();
        const Vec at = place_enemy(250, 200, colour)->body.at;
        const Scene scene = picture_take(&arena_game, &game, PICTURE_ROOMS[_i]);
        assert_near(scene.scale.x, scene.scale.y);
        shapes[colour] = outline(&scene, at);
    }
    ck_assert(shapes[0] != shapes[1] && shapes[1] != shapes[2] && shapes[2] != shapes[0]);
}

TEST_EACH(the_barrel_sticks_out_toward_the_aim, COUNT(PICTURE_ROOMS))
{
    begin();
    for (int i = 0; i < 16; i++) {
        game.aim = (Vec){num_cos(i * NUM_PI / 8), num_sin(i * NUM_PI / 8)};
        const Scene scene = picture_take(&arena_game, &game, PICTURE_ROOMS[_i]);
        const Vec reach = vec_scale(game.aim, 2 * ARENA_TANK_RADIUS);
        const Vec centre = {floor(scene_point(&scene, game.tank.at).x) + 0.5,
                            floor(scene_point(&scene, game.tank.at).y) + 0.5};
        double ahead = 0, behind = 0;
        for (int y = 0; y < scene.canvas->height; y++)
            for (int x = 0; x < scene.canvas->width; x++) {
                if (ink_hue(picture_ink(&scene, x, y)) != HUE_GREEN)
                    continue;
                const double along = vec_dot(vec_sub((Vec){x + 0.5, y + 0.5}, centre), game.aim);
                ahead = num_max(ahead, along);
                behind = num_max(behind, -along);
            }
        ck_assert_double_eq_tol(ahead, vec_length(reach) * scene.scale.x, 1.2);
        ck_assert_double_gt(ahead, behind + 0.5);
    }
}

TEST(in_a_crowd_an_enemy_near_the_tank_is_drawn_exactly_where_it_is)
{
    begin();
    ArenaEnemy *near = place_enemy(640 + 120, 360, ARENA_RED);
    near->body.velocity = (Vec){8, 8};
    const Scene alone = picture_take(&arena_game, &game, PICTURE_ROOMS[4]);
    const uint64_t exact = outline(&alone, near->body.at);
    while (game.enemy_count < ARENA_ENEMIES_MAX)
        place_enemy(100, 100, ARENA_RED);
    for (near->recolour = 1; near->recolour < 10; near->recolour++) {
        const Scene crowded = picture_take(&arena_game, &game, PICTURE_ROOMS[4]);
        ck_assert(outline(&crowded, near->body.at) == exact);
    }
}

/* How far the middle of the red in a starved picture is from a place, in logical pixels. */
static double red_offset(const Scene *scene, Vec at)
{
    const Canvas *canvas = scene->canvas;
    Vec sum = {0};
    int count = 0;
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++) {
            const int cell = y / canvas->cell_h * canvas->columns + x;
            if (ink_hue(picture_ink(scene, x, y)) != HUE_RED &&
                ink_hue(glyph_ink(canvas->glyphs[cell])) != HUE_RED)
                continue;
            ck_assert(canvas->urgent[cell]);
            sum = vec_add(sum, (Vec){x + 0.5, y + 0.5});
            count++;
        }
    ck_assert_int_gt(count, 0);
    return vec_length(vec_sub(vec_scale(sum, 1.0 / count), scene_point(scene, at))) /
           scene->scale.x;
}

TEST_EACH(a_starved_crowd_loses_no_enemy_and_is_the_more_exact_the_nearer_the_tank,
          COUNT(PICTURE_ROOMS) - 1)
{
    begin();
    while (game.enemy_count < ARENA_ENEMIES_MAX - 1)
        place_enemy(1200, 40, ARENA_YELLOW);
    ArenaEnemy *enemy = place_enemy(640, 360, ARENA_RED);
    enemy->body.velocity = (Vec){7, -5};
    game.core.score = _i % 2 ? 9000 : 0;
    const double share = _i % 2 ? 1 / 2.0 : 1 / 3.0;
    for (int distance = 100; distance < 600; distance += 35)
        for (enemy->recolour = 1; enemy->recolour < 34; enemy->recolour += 3) {
            enemy->body.at.x = 640 - distance;
            const Scene scene =
                picture_take_with(&arena_game, &game, PICTURE_ROOMS[_i + 1], (Decor){0});
            const double rounding = 1.2 / scene.scale.x;
            ck_assert_double_le(red_offset(&scene, enemy->body.at),
                                imax(0, distance - 144) * share + rounding);
        }
}
