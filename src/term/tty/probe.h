/* What kind of terminal this is: from the environment at first, and then from its own replies. */
#ifndef TERM_TTY_PROBE_H
#define TERM_TTY_PROBE_H

#include "term/bytes.h"

/* What is known so far. Replies are never waited for, so it may improve after the first frame. */
typedef struct {
    const char *entry; /* of terminfo */
    int columns, rows;
    int colours;
    bool utf8;
    bool blocks;  /* it shows half blocks, one cell wide */
    bool console; /* it is Linux's text console, whose usual fonts have only the full block */
    bool draws_sextants; /* it has named itself as one that does */
    bool answered;       /* every query that it is going to answer has been */
    bool claims_releases;
    bool releases;    /* and one has been seen */
    bool sees_player; /* if frames stop reaching the player, TERM_STALL or TERM_HIDDEN says so */
    bool stalled;     /* they have stopped getting through */
} TermCaps;

/* What the next report of the cursor's place gives the width of. */
typedef enum { MEASURING_NOTHING, MEASURING_LETTER, MEASURING_BLOCK } Measuring;

typedef struct {
    Measuring measuring;
    bool narrow_blocks;
    bool named_for_sextants;
    bool has_asked_name;
} Probe;

/* Guesses from the environment. */
Probe probe_guess(TermCaps *caps);

/* Whether the locale leaves so much open that blocks should not be drawn without asking. */
bool probe_is_needed(void);

/* Adds the queries that can improve on the guess. They write on the first cells of the screen. */
void probe_ask(Probe *probe, const TermCaps *caps, Bytes *out);

/* Takes the first field of its identity. True if that has added a query for its name. */
bool probe_take_identity(Probe *probe, int level, Bytes *out);

/* These two are true if they change which characters can be drawn. A name may be a TERM. */
bool probe_take_width(Probe *probe, TermCaps *caps, int columns);
bool probe_take_name(Probe *probe, TermCaps *caps, const char *name);

void probe_take_keyboard(TermCaps *caps, int kitty_flags);

#endif
