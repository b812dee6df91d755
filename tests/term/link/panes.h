/* tmux and GNU screen, each with its defaults, for tests that should hold in both. */
#ifndef TERM_LINK_PANES_H
#define TERM_LINK_PANES_H

#include "support/pty.h"

/* The first three are shell commands, for the current folder. */
typedef struct {
    const char *start; /* with %s for a program's command line */
    const char *attach;
    const char *capture;
    const char *new_window, *last_window, *detach; /* keys */
} Panes;

extern const Panes PANES[2];

/* False, after test_skip(), if this account cannot use it. */
bool panes_can_run(const Panes *panes);

/* Whatever `start` starts ends when this is stopped, or with the test. */
Process panes_serve(const Panes *panes);

/* A shell command that runs the game with those arguments. It lasts until the next call. */
const char *panes_game(const Panes *panes, const char *arguments);

/* Waits for a text in the first window, whether or not anybody can see it. */
void expect_in_pane(Pty *pty, const Panes *panes, const char *text);

#endif
