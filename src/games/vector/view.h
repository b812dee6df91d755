/* What the files that present Vector share. */
#ifndef GAMES_VECTOR_VIEW_H
#define GAMES_VECTOR_VIEW_H

#include "games/game.h"
#include "games/vector/state.h"

/* A spot inside an outline, mirrored across its axis. */
typedef struct {
    Box box;  /* from the centre of the outline */
    int from; /* the width in pixels that an alien needs to hold it */
} VectorDetail;

enum { VECTOR_DETAILS = 3 };

typedef struct {
    Hue hue;
    Art stand_in;                         /* for sizes at which the outline would fill to a blob */
    int outline_from;                     /* the width in pixels that its thinnest limb needs */
    VectorDetail details[VECTOR_DETAILS]; /* up to the first with no width */
} VectorLook;

extern const VectorLook vector_looks[VECTOR_KINDS];
extern const Polygon vector_ship_outline;
extern const Art vector_ship_stand_in;

extern const Game vector_game;

void vector_draw(const Scene *scene, const void *state);
void vector_draw_ghost(const Scene *scene, const void *state);

#endif
