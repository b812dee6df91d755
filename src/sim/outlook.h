/* Where a move could end, as far as what is on the screen now can tell. */
#ifndef SIM_OUTLOOK_H
#define SIM_OUTLOOK_H

enum { OUTLOOK_TICKS = 25 };

typedef struct {
    int count; /* fewer than OUTLOOK_TICKS if the field ends sooner */
    /* To a ship that moves for that many ticks and stops: 0 if it is clear, 1 or more for a hit. */
    double risk[OUTLOOK_TICKS];
} Outlook;

#endif
