/* Vector's barriers: polygons that shots and aliens carve, and that can fall into pieces. */
#ifndef GAMES_VECTOR_BARRIER_H
#define GAMES_VECTOR_BARRIER_H

#include "games/vector/state.h"

/* What a whole barrier spans. Its posts and pieces are measured from this box's corner. */
Box vector_barrier_box(int index);

VectorBarrier vector_barrier_whole(void);

static inline bool vector_barrier_solid(const VectorBarrier *barrier, int post)
{
    return barrier->top[post] < barrier->bottom[post];
}

/* Visits each piece from the left: for (int post = 0; vector_barrier_piece(b, &post, &piece);) */
bool vector_barrier_piece(const VectorBarrier *barrier, int *post, Polygon *piece);

/* If a shot that has just moved hits a barrier, it takes a bite out of the face that it met. */
bool vector_barriers_stop(Vector *game, const Shot *shot);

/* Shaves the barriers down to the underside of each alien that reaches them. */
void vector_barriers_erode(Vector *game);

#endif
