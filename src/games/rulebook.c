#include "games/rulebook.h"

#include <strings.h>

#define GAME(id) extern const Rules id##_rules;
#include "games.def"
#undef GAME

static const Rules *const RULES[] = {
#define GAME(id) &id##_rules,
#include "games.def"
#undef GAME
    NULL};

_Static_assert(COUNT(RULES) - 1 <= GAMES_MAX, "GAMES_MAX is too small");

int rulebook_count(void)
{
    return COUNT(RULES) - 1;
}

const Rules *rulebook_at(int index)
{
    return RULES[index];
}

int rulebook_find(const char *id)
{
    for (int i = 0; RULES[i]; i++)
        if (strcasecmp(RULES[i]->id, id) == 0)
            return i;
    return -1;
}
