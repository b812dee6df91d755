/* What the controls need to know of the world. */
#ifndef UI_INPUT_CONTROL_CONTEXT_H
#define UI_INPUT_CONTROL_CONTEXT_H

#include "games/game.h"
#include "store/config/settings.h"

typedef struct {
    const Game *game;
    const Settings *settings;
    const Scene *scene; /* to tell where the mouse points */
    bool releases;      /* the terminal reports them */
    const void *state;  /* of the game, for smart steering to look at; may be NULL */
    int player;         /* whose ship is steered */
} ControlContext;

#endif
