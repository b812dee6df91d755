#include "games/vector/barrier.h"

enum { SHOULDER_W = 28, SHOULDER_DROP = 26, ARCH_HALF_W = 32, ARCH_ROOF_HALF_W = 16, ARCH_H = 24 };

/* How deep a shot bites at the nearest post, and at each further one on either side. */
static const double BITE[] = {20, 20, 13, 6};

_Static_assert(2 * VECTOR_POSTS <= POLYGON_MAX, "a whole barrier is one polygon");

Box vector_barrier_box(int index)
{
    const double x = VECTOR_WIDTH * (index + 1.0) / (VECTOR_BARRIERS + 1);
    return (Box){x - VECTOR_BARRIER_W / 2.0, VECTOR_BARRIER_Y, VECTOR_BARRIER_W, VECTOR_BARRIER_H};
}

/* 0 up to `from`, rising evenly to 1 at `to`. */
static double ramp(double value, double from, double to)
{
    return num_clamp((value - from) / (to - from), 0, 1);
}

VectorBarrier vector_barrier_whole(void)
{
    const double half = VECTOR_BARRIER_W / 2.0;
    VectorBarrier barrier;
    for (int post = 0; post < VECTOR_POSTS; post++) {
        const double out = fabs(post * VECTOR_POST_GAP - half);
        barrier.top[post] = SHOULDER_DROP * ramp(out, half - SHOULDER_W, half);
        barrier.bottom[post] = VECTOR_BARRIER_H - ARCH_H * ramp(out, ARCH_HALF_W, ARCH_ROOF_HALF_W);
    }
    return barrier;
}

bool vector_barrier_piece(const VectorBarrier *barrier, int *post, Polygon *piece)
{
    while (*post < VECTOR_POSTS && !vector_barrier_solid(barrier, *post))
        ++*post;
    if (*post == VECTOR_POSTS)
        return false;
    const int first = *post;
    while (*post < VECTOR_POSTS && vector_barrier_solid(barrier, *post))
        ++*post;

    /* The top face reaches the cut posts on either side, where the piece comes to a point. */
    piece->count = 0;
    for (int i = imax(0, first - 1); i <= imin(*post, VECTOR_POSTS - 1); i++)
        piece->at[piece->count++] = (Vec){i * VECTOR_POST_GAP, barrier->top[i]};
    for (int i = *post - 1; i >= first; i--)
        piece->at[piece->count++] = (Vec){i * VECTOR_POST_GAP, barrier->bottom[i]};
    return true;
}

static void lower_top(VectorBarrier *barrier, int post, double y)
{
    barrier->top[post] = num_clamp(y, barrier->top[post], barrier->bottom[post]);
}

static void bite(VectorBarrier *barrier, double x, bool from_above)
{
    const int nearest = num_round(x / VECTOR_POST_GAP), reach = COUNT(BITE) - 1;
    for (int i = imax(0, nearest - reach); i <= imin(nearest + reach, VECTOR_POSTS - 1); i++) {
        const double depth = BITE[imax(i - nearest, nearest - i)];
        if (from_above)
            lower_top(barrier, i, barrier->top[i] + depth);
        else
            barrier->bottom[i] = num_max(barrier->top[i], barrier->bottom[i] - depth);
    }
}

bool vector_barriers_stop(Vector *game, const Shot *shot)
{
    for (int i = 0; i < VECTOR_BARRIERS; i++) {
        const Box box = vector_barrier_box(i);
        const Vec to = vec_sub(shot->at, (Vec){box.x, box.y}), from = vec_sub(to, shot->velocity);
        if (to.x < 0 || to.x > box.w || num_max(from.y, to.y) < 0 || num_min(from.y, to.y) > box.h)
            continue;
        Polygon piece;
        for (int post = 0; vector_barrier_piece(&game->barriers[i], &post, &piece);) {
            if (polygon_holds(&piece, to) || polygon_crosses(&piece, from, to)) {
                bite(&game->barriers[i], to.x, shot->velocity.y > 0);
                return true;
            }
        }
    }
    return false;
}

static void shave(VectorBarrier *barrier, const VectorSpecies *species, Vec centre)
{
    for (int post = 0; post < VECTOR_POSTS; post++) {
        const double x = post * VECTOR_POST_GAP - centre.x;
        if (fabs(x) <= species->size.x / 2 && vector_barrier_solid(barrier, post))
            lower_top(barrier, post, centre.y + polygon_underside(&species->outline, x));
    }
}

void vector_barriers_erode(Vector *game)
{
    const Fleet *fleet = &game->fleet;
    for (Slot slot = {0, fleet->rows - 1};
         slot.row >= 0 && fleet_centre(fleet, slot).y + VECTOR_CELL_H / 2.0 > VECTOR_BARRIER_Y;
         slot.row--) {
        for (slot.column = 0; slot.column < fleet->columns; slot.column++) {
            for (int i = 0; i < VECTOR_BARRIERS && fleet_has(fleet, slot); i++) {
                const Box box = vector_barrier_box(i);
                if (box_overlaps(vector_alien_box(fleet, slot), box))
                    shave(&game->barriers[i], &vector_species[vector_kind(slot.row)],
                          vec_sub(fleet_centre(fleet, slot), (Vec){box.x, box.y}));
            }
        }
    }
}
