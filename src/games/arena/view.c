/* Draws Arena from back to front: floor, walls, bullets, enemies, tank. */
#include "games/arena/view.h"

#include "gfx/ghost.h"
#include "gfx/props.h"

enum {
    FLOOR_TILES = 5, /* from top to bottom */
    SIGHT_DOTS = 2,
    LOW_HEALTH = 1,
};

/* Tiles, laid out from the middle. */
static void draw_floor(const Scene *scene)
{
    const Ink ink = scene_ink(scene, ROLE_BACKGROUND, HUE_BLUE, SHADE_FAINT);
    const Rect field = scene->cells;
    const int tile = imax(1, field.h / FLOOR_TILES); /* in rows, and twice as many columns */
    for (int row = field.h / 2 % tile; row < field.h; row += tile)
        for (int column = 0; column < field.w; column++)
            prop_scenery(scene, field.x + column, field.y + row, glyph_make(U'─', ink));
    for (int column = field.w / 2 % (2 * tile); column < field.w; column += 2 * tile)
        for (int row = 0; row < field.h; row++)
            prop_scenery(scene, field.x + column, field.y + row,
                         glyph_make(row % tile == field.h / 2 % tile ? U'┼' : U'│', ink));
}

/* The player's eyes are on the field, so the walls give the warning of the last health. */
static void draw_walls(const Scene *scene, const Arena *game)
{
    const Rect area = rect_grow(scene_box(scene, arena_room(0)), 1, 1);
    const Rect wall = rect_meet(area, scene->canvas->pixel_clip);
    const Hue hue = game->core.lives <= LOW_HEALTH ? HUE_RED : game->konami ? HUE_PINK : HUE_BLUE;
    const Ink ink = INK(hue, SHADE_DIM);
    canvas_fill(scene->canvas, (Rect){wall.x, wall.y, wall.w, 1}, ink);
    canvas_fill(scene->canvas, (Rect){wall.x, wall.y + wall.h - 1, wall.w, 1}, ink);
    canvas_fill(scene->canvas, (Rect){wall.x, wall.y, 1, wall.h}, ink);
    canvas_fill(scene->canvas, (Rect){wall.x + wall.w - 1, wall.y, 1, wall.h}, ink);
}

/* The middle of a place's pixel. Round things centred there keep their shape as they move. */
static Vec snap(const Scene *scene, Vec at)
{
    const Vec point = scene_point(scene, at);
    return (Vec){floor(point.x) + 0.5, floor(point.y) + 0.5};
}

static void draw_bullets(const Scene *scene, const Shots *bullets)
{
    const Ink ink = scene_ink(scene, ROLE_SHOTS, HUE_WHITE, SHADE_BASE);
    for (int i = 0; i < bullets->count; i++)
        canvas_disc(scene->canvas, snap(scene, bullets->at[i].at),
                    vec_scale(scene->scale, ARENA_BULLET_RADIUS * 0.75), ink);
}

/* The commonest colour goes first, so that the rarer ones lie on top. */
static void draw_enemies(const Scene *scene, const Arena *game)
{
    Canvas *canvas = scene->canvas;
    const Vec size = vec_scale(scene->scale, 2 * ARENA_ENEMY_RADIUS);
    for (ArenaColour colour = 0; colour < ARENA_COLOUR_COUNT; colour++) {
        const Figure figure = art_fit(&arena_enemy_art[colour], size.x + 0.9, size.y + 0.9);
        const Paint paint = {scene_ink(scene, ROLE_ALIENS, arena_enemy_hues[colour], SHADE_BASE),
                             .flat = !scene->decor.trimmings};
        for (int i = 0; i < game->enemy_count; i++) {
            const Vec point = scene_point(scene, game->enemies[i].body.at);
            if (game->enemies[i].colour == colour)
                canvas_mark_urgent(canvas, figure_draw(canvas, figure, 0, point, paint));
        }
    }
}

static void draw_sight(const Scene *scene, const Arena *game)
{
    for (int dot = scene->decor.trimmings ? 1 : SIGHT_DOTS; dot <= SIGHT_DOTS; dot++) {
        const double distance = ARENA_TANK_RADIUS * (2 + 2.0 * dot);
        const Rect cell = scene_cell(scene, vec_add(game->tank.at, vec_scale(game->aim, distance)));
        prop_scenery(scene, cell.x, cell.y,
                     glyph_make(U'·', scene_ink(scene, ROLE_SHIP, ARENA_TANK_HUE, SHADE_LIGHT)));
    }
}

/* Each pixel is tested in the barrel's own axes, so that it looks alike at every angle. */
static void draw_tank(const Scene *scene, const Arena *game)
{
    /* In one ink, its shape still shows the aim. */
    const int relief = scene->decor.trimmings;
    const Ink hull = scene_ink(scene, ROLE_SHIP, ARENA_TANK_HUE, relief ? SHADE_MID : SHADE_LIGHT);
    const Vec centre = snap(scene, game->tank.at), aim = game->aim;
    const double radius = ARENA_TANK_RADIUS, pixel = 1 / scene->scale.y;
    const double half_barrel = num_max(0.55 * pixel, radius / 2 - 0.6 * pixel);
    /* A small tank is all turret: it has no pixels to spare for a darker rim. */
    const double turret = num_max(3 * pixel, radius - pixel);
    const double reach = 2 * radius + 0.5 * pixel;
    /* Any further past a whole number of pixels, and a small hull would fill out to a square. */
    const double rim = num_min(radius / pixel + 0.25, floor(radius / pixel) + 0.7) * pixel;
    const Rect area = rect_around(centre, num_floor(4 * radius * scene->scale.x) + 3,
                                  num_floor(4 * radius * scene->scale.y) + 3);
    canvas_mark_urgent(scene->canvas, area);
    const Vec step = {1 / scene->scale.x, pixel};
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++) {
            const Vec off = {(x + 0.5 - centre.x) * step.x, (y + 0.5 - centre.y) * step.y};
            const double along = vec_dot(off, aim), across = fabs(off.x * aim.y - off.y * aim.x);
            const double square = vec_dot(off, off);
            if (across <= half_barrel && along > -half_barrel && along <= reach)
                canvas_pixel(scene->canvas, x, y, ink_shift(hull, 3 * relief));
            else if (square <= rim * rim)
                canvas_pixel(scene->canvas, x, y,
                             ink_shift(hull, square > turret * turret ? -relief : 0));
        }
}

void arena_draw(const Scene *scene, const void *state)
{
    const Arena *game = state;
    if (scene->decor.stars)
        draw_floor(scene);
    draw_walls(scene, game);
    draw_bullets(scene, &game->bullets);
    draw_enemies(scene, game);
    if (!core_ended(&game->core)) {
        draw_sight(scene, game);
        draw_tank(scene, game);
    }
}

void arena_draw_ghost(const Scene *scene, const void *state)
{
    const Arena *game = state;
    ghost_draw_ring(scene, box_around(game->tank.at, 2 * ARENA_TANK_RADIUS, 2 * ARENA_TANK_RADIUS));
}
