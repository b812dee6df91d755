/* Where a move could end, as far as what is on the screen now can tell. */
#ifndef SIM_OUTLOOK_H
#define SIM_OUTLOOK_H

#include <stdbool.h>

enum { OUTLOOK_TICKS = 25 };

typedef struct {
    int count;                /* fewer than OUTLOOK_TICKS if the field ends sooner */
    bool safe[OUTLOOK_TICKS]; /* nothing hits a ship that moves for that many ticks and stops */
} Outlook;

#endif
