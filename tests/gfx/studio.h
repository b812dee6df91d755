/* A game on a canvas, as the player would see it, with no terminal. The autopilot plays. */
#ifndef TESTS_GFX_STUDIO_H
#define TESTS_GFX_STUDIO_H

#include "ui/stage.h"

typedef struct {
    Settings settings;
    Store store;
    App app;
    Stage stage;
    Caption caption;
} Studio;

Studio *studio_open(const Game *game, uint64_t seed, int wave);

/* The same, but a game without waves, which gets busy with time, is played on for each. */
Studio *studio_open_busy(const Game *game, uint64_t seed, int wave);

void studio_close(Studio *studio);
void studio_resize(Studio *studio, int columns, int rows, const CellShape *shape);

/* One tick, by the autopilot or with some input. False once the game is over. */
bool studio_tick(Studio *studio);
bool studio_play(Studio *studio, Input input);

const Canvas *studio_draw(Studio *studio);

#endif
