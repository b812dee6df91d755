/*
 * Arena's enemies. Each move of one costs bytes, and a crowd has dozens, so the bytes go where the
 * danger is: those near the tank are exact, and the farther one is, the larger its steps.
 */
#include "games/arena/view.h"

enum {
    CLOSE = 4 * ARENA_TANK_RADIUS,
    LONGEST_STRIDE = 32, /* in ticks */
    SMALLEST_SHAPE = 3,  /* in cells */
};

/* In a full field an enemy may be drawn out of place by this share of its distance beyond CLOSE. */
#define SLACK (1 / 8.0)
#define STARVED_SLACK (1 / 3.0)

/* Enemies get faster with the score, so past this one the slack grows too, by at most so much. */
#define LATE_SCORE 2500.0
#define LATE_GROWTH 1.5

/* On a starved link one whose slack hides the difference is drawn at this share of its size. */
#define SHRUNKEN 0.55

static double slack_of(const Scene *scene, const Arena *game, const ArenaEnemy *enemy)
{
    const double beyond = vec_length(vec_sub(enemy->body.at, game->tank.at)) - CLOSE;
    const double share = (scene->decor.trimmings ? SLACK : STARVED_SLACK) *
                         num_clamp((double)game->core.score / LATE_SCORE, 1, LATE_GROWTH);
    return num_max(0, beyond) * share * game->enemy_count / ARENA_ENEMIES_MAX;
}

/* It stands for some ticks where it is in the middle of them. Its own timer staggers it. */
static Vec shown_place(const ArenaEnemy *enemy, double slack)
{
    const ArenaBody *body = &enemy->body;
    const double speed = vec_length(body->velocity);
    int stride = 1;
    while (stride < LONGEST_STRIDE && speed * (stride - 0.5) < slack)
        stride *= 2;
    const double ahead = enemy->recolour % stride - (stride - 1) / 2.0;
    return arena_place_ahead(body->at, body->velocity, ahead, ARENA_ENEMY_RADIUS);
}

/* It fills whole cells, and is two characters where too small a sprite would have no shape. */
static void draw_shrunken(Canvas *canvas, Figure figure, const char *mark, Vec point, Paint paint)
{
    const bool marked = figure.w < SMALLEST_SHAPE * canvas->cell_w;
    const Vec middle = {point.x / canvas->cell_w, point.y / canvas->cell_h};
    const Rect cells = marked ? rect_around(middle, 2, 1)
                              : rect_around(middle, (figure.w - 1) / canvas->cell_w + 1,
                                            (figure.h - 1) / canvas->cell_h + 1);
    const Rect pixels = canvas_pixels_of(canvas, cells);
    if (marked)
        canvas_text(canvas, cells.x, cells.y, paint.body, mark);
    else
        figure_draw(canvas, figure, 0, rect_centre(pixels), paint);
    canvas_urge(canvas, pixels);
}

void arena_draw_enemies(const Scene *scene, const Arena *game)
{
    Canvas *canvas = scene->canvas;
    const Vec size = vec_scale(scene->scale, 2 * ARENA_ENEMY_RADIUS);
    for (ArenaColour colour = 0; colour < ARENA_COLOUR_COUNT; colour++) {
        const Figure figure = art_fit(&arena_enemy_art[colour], size.x + 0.9, size.y + 0.9);
        const Paint paint = {scene_ink(scene, ROLE_ALIENS, arena_enemy_hues[colour], SHADE_BASE)};
        const Figure small =
            art_fit(&arena_enemy_art[colour], size.x * SHRUNKEN + 0.9, size.y * SHRUNKEN + 0.9);
        for (const ArenaEnemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count;
             enemy++) {
            if (enemy->colour != colour)
                continue;
            const double slack = slack_of(scene, game, enemy);
            const Vec point = scene_point(scene, shown_place(enemy, slack));
            if (!scene->decor.trimmings && slack > ARENA_ENEMY_RADIUS / 2.0)
                draw_shrunken(canvas, small, arena_enemy_marks[colour], point, paint);
            else
                canvas_urge(canvas, figure_draw(canvas, figure, 0, point, paint));
        }
    }
}
