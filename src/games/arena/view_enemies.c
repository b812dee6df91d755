/*
 * Arena's enemies. Each move of one costs bytes, and a crowd has dozens, so the bytes go where the
 * danger is: those near the tank are exact, and the others move in strides of several ticks.
 */
#include "games/arena/view.h"

enum {
    CLOSE = 4 * ARENA_TANK_RADIUS,
    ENEMIES_PER_SKIPPED_TICK = 10,
    LONGEST_STRIDE = 32,
    SMALLEST_SHAPE = 3, /* in cells */
};

/*
 * In a full field on a starved link, an enemy may be out of place by a share of its distance beyond
 * CLOSE. Enemies get faster with the score, and the share follows that for a while.
 */
#define LEAST_SLACK (1 / 3.0)
#define MOST_SLACK (1 / 2.0)
#define SCORE_FOR_ALL 7500.0

/* One whose slack hides the difference is drawn at this share of its size. */
#define SHRUNKEN 0.55

typedef struct {
    int stride;
    bool shrunken;
} Economy;

static Economy economy_of(const Scene *scene, const Arena *game, const ArenaBody *body)
{
    const double beyond = vec_length(vec_sub(body->at, game->tank.at)) - CLOSE;
    if (beyond < 0)
        return (Economy){1};
    if (scene->decor.trimmings) {
        const int skipped = game->enemy_count / ENEMIES_PER_SKIPPED_TICK;
        /* In a real crowd, the farthest skip more still. */
        return (Economy){1 + skipped + (beyond > CLOSE ? imax(0, skipped - 2) : 0)};
    }

    const double share =
        num_clamp((double)game->core.score / SCORE_FOR_ALL, LEAST_SLACK, MOST_SLACK);
    const double slack = beyond * share * game->enemy_count / ARENA_ENEMIES_MAX;
    /* It only doubles, since each change of stride is one more move. */
    int stride = 1;
    while (stride < LONGEST_STRIDE && vec_length(body->velocity) * (stride - 0.5) < slack)
        stride *= 2;
    return (Economy){stride, slack > ARENA_ENEMY_RADIUS / 2.0};
}

/* It stands where it is in the middle of the stride. Its own timer staggers it against the rest. */
static Vec shown_place(const ArenaEnemy *enemy, int stride)
{
    const double ahead = enemy->recolour % stride - (stride - 1) / 2.0;
    return arena_place_ahead(enemy->body.at, enemy->body.velocity, ahead, ARENA_ENEMY_RADIUS);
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
    canvas_mark_urgent(canvas, pixels);
}

static Figure fit(const Scene *scene, ArenaColour colour, double share)
{
    const Vec size = vec_scale(scene->scale, 2 * ARENA_ENEMY_RADIUS * share);
    return art_fit(&arena_enemy_art[colour], size.x + 0.9, size.y + 0.9);
}

void arena_draw_enemies(const Scene *scene, const Arena *game)
{
    Canvas *canvas = scene->canvas;
    for (ArenaColour colour = 0; colour < ARENA_COLOUR_COUNT; colour++) {
        const Figure figure = fit(scene, colour, 1);
        const Figure small = scene->decor.trimmings ? figure : fit(scene, colour, SHRUNKEN);
        const Paint paint = {scene_ink(scene, ROLE_ALIENS, arena_enemy_hues[colour], SHADE_BASE)};
        for (const ArenaEnemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count;
             enemy++) {
            if (enemy->colour != colour)
                continue;
            const Economy economy = economy_of(scene, game, &enemy->body);
            const Vec point = scene_point(scene, shown_place(enemy, economy.stride));
            if (economy.shrunken)
                draw_shrunken(canvas, small, arena_enemy_marks[colour], point, paint);
            else
                canvas_mark_urgent(canvas, figure_draw(canvas, figure, 0, point, paint));
        }
    }
}
