/*
 * Asks tmux or GNU screen who is looking at the game. The questions go by their own commands, not
 * through the terminal, so they change no option and no answer can land in another pane.
 */
#ifndef TERM_LINK_MULTIPLEXER_H
#define TERM_LINK_MULTIPLEXER_H

#include "term/link/errand.h"

typedef enum {
    MULTIPLEXER_NONE,
    MULTIPLEXER_TMUX,
    MULTIPLEXER_SCREEN,
    MULTIPLEXER_BEYOND, /* one of them is on the way, but not where it can be asked */
} Multiplexer;

typedef enum {
    PANE_UNKNOWN,
    PANE_DETACHED,
    PANE_ASIDE,    /* the player is in another pane or window, or in copy mode */
    PANE_IN_FRONT, /* it is on show, and gets the keys */
} PaneState;

enum { TERMINAL_NAME_SIZE = 64 };

typedef struct {
    PaneState state;
    pid_t client; /* the one last used, of those nearest to the pane; 0 or less if none is known */
    char terminal[TERMINAL_NAME_SIZE]; /* what that client's terminal calls itself, if known */
    uint64_t drawn, passed_on;         /* bytes, by the game and by screen, when last compared */
} Sighting;

/* `host` is the process that made this terminal, or 0; `named` is whether TERM names either. */
Multiplexer multiplexer_find(pid_t host, bool named);

/* Starts the question, and reads the errand's output once it has ended. `drawn` counts all the
 * bytes of the game's frames so far. */
bool multiplexer_ask(Multiplexer multiplexer, Errand *errand);
Sighting multiplexer_read(Multiplexer multiplexer, const char *answer, const Sighting *last,
                          uint64_t drawn);

#endif
