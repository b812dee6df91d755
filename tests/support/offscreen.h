/* A game on a canvas, as the player would see it, with no terminal. The autopilot plays. */
#ifndef SUPPORT_OFFSCREEN_H
#define SUPPORT_OFFSCREEN_H

#include "ui/stage.h"

typedef struct {
    Settings settings;
    Store store;
    App app;
    Stage stage;
    Caption caption;
} Offscreen;

Offscreen *offscreen_open(const Game *game, uint64_t seed, int wave);

/* The same, but a game without waves, which gets busy with time, is played on for each. */
Offscreen *offscreen_open_busy(const Game *game, uint64_t seed, int wave);

void offscreen_close(Offscreen *offscreen);
void offscreen_resize(Offscreen *offscreen, int columns, int rows, const CellShape *shape);

/* One tick, by the autopilot or with some input. False once the game is over. */
bool offscreen_tick(Offscreen *offscreen);
bool offscreen_play(Offscreen *offscreen, Input input);

const Canvas *offscreen_draw(Offscreen *offscreen);

#endif
