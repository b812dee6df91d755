/* --stats: the player's statistics and medals, as text or as JSON. */
#ifndef CLI_STATS_H
#define CLI_STATS_H

#include "store/store.h"

/* `only` may be NULL, for every game. */
void stats_print(FILE *out, const Store *store, const Rules *only, bool json, Messages *messages);

#endif
