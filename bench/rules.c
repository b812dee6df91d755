/* How fast each game's rules run with no terminal: replaying the autopilot's games. */
#include "games/game.h"
#include "games/rulebook.h"
#include "sim/match.h"

#include <stdio.h>

enum { TICKS = 1000000, LONGEST_GAME = 108000 };

int main(void)
{
    printf("game      ticks/s\n");
    for (int index = 0; index < rulebook_count(); index++) {
        const Game *game = game_at(index);
        double seconds = 0;
        uint32_t ticks = 0;
        for (uint64_t seed = 500; ticks < TICKS; seed++) {
            const Setup setup = rules_setup(game->rules, seed);
            Match *match = match_new(game->rules, &setup, (Tape){0});
            while (match_core(match)->ticks < LONGEST_GAME &&
                   match_play(match, game->pilot(match->state)))
                ;
            match_seek(match, 0);
            const double start = clock_seconds();
            while (match_step(match))
                ticks++;
            seconds += clock_seconds() - start;
            match_free(match);
        }
        printf("%-8s %8.0f\n", game->rules->id, ticks / seconds);
    }
    return 0;
}
