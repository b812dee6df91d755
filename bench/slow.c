/*
 * Every game on the two slow links, over many seeds and waves. The clock is simulated, so that
 * hours of play take a minute; link.c times the real program. Usage: slow [GAME [FIRST_SEED]].
 */
#include "base/text.h"
#include "games/rulebook.h"
#include "support/meter.h"
#include "term/link/remote.h"

#include <stdio.h>

enum { RUNS = 60, WAVES = 30, FIRST_SEED = 31000 };

static void sweep(Remote remote)
{
    double rates[RUNS], lags[RUNS], picture_lags[RUNS];
    const int last_wave = remote.game->rules->last_wave;
    int count = 0;
    for (int run = 0; run < RUNS; run++, remote.seed++) {
        Reception got;
        remote.wave = 1 + run % (last_wave > 1 ? imin(last_wave, WAVES) : RUNS);
        if (!remote_play(remote, &got))
            continue;
        rates[count] = got.frames_per_second;
        lags[count] = got.lag * 1000;
        picture_lags[count++] = got.picture_lag * 1000;
    }
    printf("%-8s %4dx%-3d %6.0f %-7s %4d %8.1f %6.1f %8.0f %6.0f %8.0f %6.0f\n",
           remote.game->rules->id, remote.columns, remote.rows, remote.link.rate / 125,
           remote.link.headerless ? "no" : "yes", count, meter_percentile(rates, count, 0.5),
           meter_percentile(rates, count, 0), meter_percentile(lags, count, 0.5),
           meter_percentile(lags, count, 1), meter_percentile(picture_lags, count, 0.5),
           meter_percentile(picture_lags, count, 1));
    fflush(stdout);
}

int main(int argc, char **argv)
{
    uint64_t seed = FIRST_SEED;
    text_init();
    if ((argc > 1 && rulebook_find(argv[1]) < 0) ||
        (argc > 2 && !text_number(argv[2], UINT32_MAX, &seed))) {
        fprintf(stderr, "usage: slow [GAME [FIRST_SEED]]\n");
        return 2;
    }
    printf(
        "game         size kbit/s headers runs frames/s  worst   lag ms  worst  picture  worst\n");
    for (int game = 0; game < rulebook_count(); game++) {
        if (argc > 1 && game != rulebook_find(argv[1]))
            continue;
        sweep((Remote){game_at(game), seed, .columns = 80, 24, {8000, 0.08, 0.002}});
        sweep((Remote){
            game_at(game), seed, .columns = 80, 24, {8000, 0.08, 0.002, .headerless = true}});
        sweep((Remote){game_at(game), seed, .columns = 200, 50, {32000, 0.08, 0.002}});
    }
    return 0;
}
