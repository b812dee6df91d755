#include "games/game.h"

#include "games/rulebook.h"

#define GAME(id) extern const Game id##_game;
#include "games.def"
#undef GAME

static const Game *const GAMES[] = {
#define GAME(id) &id##_game,
#include "games.def"
#undef GAME
};

const Game *game_at(int index)
{
    return GAMES[index];
}

const Game *game_of(const Rules *rules)
{
    return game_at(rulebook_find(rules->id));
}

bool game_rings_bell(const Game *game, const Event *event)
{
    return (game->bell_events & EVENT_BIT(event->type)) != 0;
}

const SkyStyle *game_sky(const Game *game, const void *state)
{
    return game->sky_of ? game->sky_of(state) : &game->sky;
}
