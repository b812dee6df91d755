/* The rules of every game, with none of their looks or sounds. */
#ifndef GAMES_RULEBOOK_H
#define GAMES_RULEBOOK_H

#include "sim/rules.h"

/* Room for the tables that have an entry for each game. */
enum { GAMES_MAX = 12 };

int rulebook_count(void);
const Rules *rulebook_at(int index);

/* The index of the game with that id, in any letter case; -1 if there is none. */
int rulebook_find(const char *id);

#endif
