/*
 * How long the real program takes to show the statistics of a history of many games, and to tally a
 * very long one. Usage: stats [GAMES].
 */
#include "base/text.h"
#include "games/game.h"
#include "store/history/log.h"
#include "support/meter.h"
#include "support/pty.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum {
    GAMES = 50000,
    RUNS = 9,
    LONGEST_SAMPLE = 20000,
    SECONDS_APART = 1800,
    TWELVE_HOURS = 2592000
};

static Match *fly(int game, uint64_t seed, uint32_t ticks)
{
    const Setup setup = rules_setup(rulebook_at(game), seed);
    Match *match = match_new(rulebook_at(game), &setup, (Tape){0});
    while (match_core(match)->ticks < ticks &&
           match_play(match, game_at(game)->pilot(match->state)))
        ;
    return match;
}

static Tally tally_of(const Match *match)
{
    return tally_end(
        tally_begin(match->rules, &match->setup, match->tape, match_core(match)->ticks),
        &(Curve){0});
}

/* The autopilot's tallies, which have more medals and so longer lines than most players'. */
static void write_history(const char *path, int games)
{
    Played samples[GAMES_MAX];
    for (int game = 0; game < rulebook_count(); game++) {
        Match *match = fly(game, 1, LONGEST_SAMPLE);
        const Core *core = match_core(match);
        samples[game] = (Played){.game = game,
                                 .revision = match->setup.revision,
                                 .players = 1,
                                 .ranked = true,
                                 .score = core->score,
                                 .wave = core->wave,
                                 .ticks = core->ticks,
                                 .tally = tally_of(match)};
        match_free(match);
    }
    FILE *file = fopen(path, "w");
    must(file, path);
    Rng rng = {1};
    for (int i = 0; i < games; i++) {
        Played played = samples[rng_below(&rng, rulebook_count())];
        char line[PLAYED_LINE_SIZE];
        played.id = rng_next(&rng);
        played.date = time(NULL) - (int64_t)(games - i) * SECONDS_APART;
        played.daily = i % 4 ? 0 : day_of(played.date);
        played.score = rng_below(&rng, (int)played.score + 1);
        played_format(&played, NULL, line);
        fputs(line, file);
    }
    must(fclose(file) == 0, path);
}

static double time_page(void)
{
    Pty *pty = pty_start(LIST(GAME, "--data=.", "--sound=off"), (PtyOptions){.rows = 23});
    must(pty_wait_text(pty, "Statistics"), "the title");
    while (!pty_shows(pty, "▸ Statistics")) {
        pty_tap(pty, K_DOWN);
        pty_run(pty, 0.1);
    }
    const double start = clock_seconds();
    pty_tap(pty, K_ENTER);
    must(pty_wait_text(pty, "DAILY STREAK"), "the Statistics page");
    const double seconds = clock_seconds() - start;
    pty_close(pty);
    return seconds;
}

static double time_command(void)
{
    char output[16384];
    const double start = clock_seconds();
    must(process_run(LIST(GAME, "--data=.", "--stats"), NULL, output, sizeof output) == 0, output);
    return clock_seconds() - start;
}

static void report(const char *what, double (*measure)(void))
{
    double times[RUNS];
    for (int i = 0; i < RUNS; i++)
        times[i] = measure() * 1000;
    printf("%-20s median %.0f ms, worst %.0f ms\n", what, meter_percentile(times, RUNS, 0.5),
           meter_percentile(times, RUNS, 1));
}

static void time_long_tally(void)
{
    Match *match = fly(0, 7, TWELVE_HOURS / 12);
    const double start = clock_seconds();
    tally_of(match);
    printf("%-20s %.2f s for 12 hours, from %u ticks\n", "a tally of astro",
           (clock_seconds() - start) * TWELVE_HOURS / match_core(match)->ticks,
           (unsigned)match_core(match)->ticks);
    match_free(match);
}

int main(int argc, char **argv)
{
    char home[] = "/tmp/arcade-bench-XXXXXX", output[256];
    uint64_t games = GAMES;
    text_init();
    must(argc == 1 || text_number(argv[1], 1000000, &games), "a number of games");
    must(mkdtemp(home) && chdir(home) == 0 && setenv("HOME", home, 1) == 0, "a scratch folder");
    write_history("history.log", (int)games);
    printf("%d games\n", (int)games);
    report("the Statistics page", time_page);
    report("--stats", time_command);
    time_long_tally();
    return process_run(LIST("rm", "-r", home), NULL, output, sizeof output);
}
