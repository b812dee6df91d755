/* One finished game as the history keeps it, and its line in the file. See docs/statistics.md. */
#ifndef STORE_HISTORY_PLAYED_H
#define STORE_HISTORY_PLAYED_H

#include "games/tally.h"
#include "store/field.h"

typedef struct {
    uint64_t id;
    int game; /* its index in the rulebook */
    int revision, players;
    bool ranked;
    int64_t date;
    Day daily;
    int64_t score;
    int wave;
    uint32_t ticks;
    Tally tally;
} Played;

/* Only these compete for a player's best. */
static inline bool played_competes(const Played *played)
{
    return played->ranked && played->players == 1;
}

/* As files and JSON spell them. */
extern const char *const FATE_NAMES[FATE_COUNT];

/* A game is known by the name of its file, which it keeps from its first save to its score. */
uint64_t played_id(const char *path);

enum { PLAYED_LINE_SIZE = 2048 };

/* With its newline. `curve` may be NULL. */
void played_format(const Played *played, const Curve *curve, char line[PLAYED_LINE_SIZE]);

typedef enum { LINE_GAME, LINE_BLANK, LINE_NEWER, LINE_DAMAGED, LINE_KINDS } LineKind;

/* Takes the line apart in place. A curve of no ticks stands for none. */
LineKind played_parse(char *line, Played *played, Curve *curve);

#endif
