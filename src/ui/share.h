/* A finished game in two lines, to pass on: its result, and the command that plays its seed. */
#ifndef UI_SHARE_H
#define UI_SHARE_H

#include "store/replay/replay.h"

typedef struct {
    char text[320];
} Share;

/* It has no newline at its end, so that pasting it at a prompt does not run the command. */
Share share_of(const Match *match, const Label *label);

#endif
