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
                if (ink_hue(picture_ink(&scene, x, y)) != ARENA_TANK_HUE)
                    continue;
                const double along = vec_dot(vec_sub((Vec){x + 0.5, y + 0.5}, centre), game.aim);
                ahead = num_max(ahead, along);
                behind = num_max(behind, -along);
            }
        ck_assert_double_eq_tol(ahead, vec_length(reach) * scene.scale.x, 1.2);
        ck_assert_double_gt(ahead, behind + 0.5);
    }
}

TEST_EACH(a_crowd_changes_nothing_in_how_an_enemy_is_drawn, COUNT(PICTURE_ROOMS))
{
    begin();
    ArenaEnemy *far = place_enemy(1100, 600, ARENA_RED);
    far->body.velocity = (Vec){8, 8};
    const Scene alone = picture_take(&arena_game, &game, PICTURE_ROOMS[_i]);
    const uint64_t exact = outline(&alone, far->body.at);
    while (game.enemy_count < ARENA_ENEMIES_MAX)
        place_enemy(100, 100, ARENA_RED);
    for (far->recolour = 1; far->recolour < 34; far->recolour++) {
        const Decor decor = {.trimmings = far->recolour % 2};
        const Scene crowded = picture_take_with(&arena_game, &game, PICTURE_ROOMS[_i], decor);
        ck_assert(outline(&crowded, far->body.at) == exact);
    }
}
