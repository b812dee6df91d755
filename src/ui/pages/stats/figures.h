/* Tallies and totals as readings, for the results page, the Statistics page and --stats alike. */
#ifndef UI_PAGES_STATS_FIGURES_H
#define UI_PAGES_STATS_FIGURES_H

#include "games/hud.h"
#include "store/history/statistics.h"

enum { GAME_FIGURES = 5 };

/* Without a game, as while it is being tallied, the labels stand alone. */
void figures_of_game(Hud *hud, const Played *played);

/* `game` is an index or ALL_GAMES, here and below. */
void figures_of_totals(Hud *hud, const Statistics *statistics, int game);

const char *figures_title(int game);
Hue figures_hue(int game);

/* A medal's mark differs in shape once it is won, for screens without colour. */
static inline uint32_t figures_medal_mark(bool won)
{
    return won ? U'◆' : U'·';
}

#endif
