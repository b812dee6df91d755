/*
 * What a frame costs through each writer, in bytes and CPU. The autopilot plays, with every effect
 * on and a link that has room. The time covers the tick, the drawing and the writer.
 *
 * Usage: frames [GAME WAVE COLUMNS ROWS [WRITER [SEED]]], where WRITER is curses, compact, or
 * crowded: the compact writer with the least detail. Only that one is then measured.
 */
#include "base/text.h"
#include "games/rulebook.h"
#include "support/offscreen.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { SECONDS = 20, SEEDS = 3, FIRST_SEED = 9001 };
enum { CALM_WAVE = 1, BUSY_WAVE = 17, BOSS_WAVE = 15 };

typedef enum { BY_CURSES, BY_COMPACT, BY_CROWDED, WAY_COUNT } Way;
static const char *const WAY_NAMES[WAY_COUNT] = {"curses", "compact", "crowded"};

typedef struct {
    const Game *game;
    int wave, columns, rows;
    int first_seed;
} Trial;

typedef struct {
    double bytes, cpu, seconds;
    int frames;
} Cost;

static double cpu_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void play(Trial trial, int seed, Way way, Screen *screen, Cost *cost)
{
    const Rules *rules = trial.game->rules;
    const Delivery delivery = {way == BY_CURSES ? WRITER_CURSES : WRITER_COMPACT,
                               way == BY_CROWDED};
    Bytes out = {0};
    Offscreen *offscreen = offscreen_open_busy(trial.game, (uint64_t)seed, trial.wave);
    offscreen->app.detail = way == BY_CROWDED ? DETAIL_BARE : DETAIL_FULL;
    offscreen_resize(offscreen, trial.columns, trial.rows, &SHAPE_HALF);
    for (int tick = 0; tick < SECONDS * rules->hz; tick++) {
        const Input input = trial.game->pilot(offscreen->stage.match->state);
        const double start = cpu_clock();
        if (!offscreen_play(offscreen, input))
            break;
        out.size = 0;
        screen_write(screen, offscreen_draw(offscreen), (Style){&SHAPE_HALF, PALETTE_NEON, true},
                     delivery, &out);
        cost->cpu += cpu_clock() - start;
        cost->bytes += (double)out.size;
        cost->seconds += 1.0 / rules->hz;
        cost->frames++;
    }
    offscreen_close(offscreen);
    free(out.data);
}

/* Prints a column, and returns its kB/s. */
static double measure(Trial trial, Way way)
{
    Cost cost = {0};
    Error error;
    Screen *screen = screen_open("xterm-256color", &error);
    if (!screen) {
        fprintf(stderr, "frames: %s\n", error.text);
        exit(1);
    }
    for (int seed = trial.first_seed; seed < trial.first_seed + SEEDS; seed++)
        play(trial, seed, way, screen, &cost);
    screen_close(screen);
    const double rate = cost.bytes / cost.seconds / 1000;
    printf("  %8.1f %6.1f", rate, cost.cpu / cost.frames * 1e6);
    return rate;
}

/* Prints a row, and returns the compact writer's kB/s. */
static double measure_ways(Trial trial, Way first, Way last)
{
    double rates[WAY_COUNT] = {0};
    printf("%-8s %4d %4dx%-3d", trial.game->rules->id, trial.wave, trial.columns, trial.rows);
    for (Way way = first; way <= last; way++)
        rates[way] = measure(trial, way);
    printf("\n");
    fflush(stdout);
    return rates[BY_COMPACT];
}

static void print_heading(Way first, Way last)
{
    printf("%22s", "");
    for (Way way = first; way <= last; way++)
        printf("%17s", WAY_NAMES[way]);
    printf("\ngame     wave     size");
    for (Way way = first; way <= last; way++)
        printf("      kB/s  us/fr");
    printf("\n");
}

static void measure_size(int columns, int rows, double astro_target, double arena_target)
{
    static const int WAVES[] = {CALM_WAVE, BUSY_WAVE, BOSS_WAVE};
    double astro = 0, arena = 0;
    for (int game = 0; game < rulebook_count(); game++) {
        const bool is_astro = game == rulebook_find("astro");
        for (int i = 0; i < COUNT(WAVES) - !is_astro; i++) {
            const Trial trial = {game_at(game), WAVES[i], columns, rows, FIRST_SEED};
            const double rate = measure_ways(trial, 0, WAY_COUNT - 1);
            astro += is_astro ? rate / COUNT(WAVES) : 0;
            arena = game == rulebook_find("arena") ? rate : arena;
        }
    }
    printf("Compact, astro's mean of calm, busy and boss: %.1f kB/s (target %.1f)\n", astro,
           astro_target);
    printf("Compact, crowded Arena: %.1f kB/s (target %.0f)\n\n", arena, arena_target);
}

static _Noreturn void usage(void)
{
    fprintf(stderr, "usage: frames [GAME WAVE COLUMNS ROWS [curses|compact|crowded [SEED]]]\n");
    exit(2);
}

static int argument(const char *text, int most)
{
    uint64_t value;
    if (!text_number(text, (uint64_t)most, &value) || value == 0)
        usage();
    return (int)value;
}

int main(int argc, char **argv)
{
    text_init();
    if (argc == 1) {
        print_heading(0, WAY_COUNT - 1);
        measure_size(80, 24, 8.5, 38);
        measure_size(200, 50, 22, 150);
        return 0;
    }
    Way first = 0;
    while (argc > 5 && first < WAY_COUNT && strcmp(argv[5], WAY_NAMES[first]) != 0)
        first++;
    if (argc < 5 || argc > 7 || first == WAY_COUNT || rulebook_find(argv[1]) < 0)
        usage();
    const Way last = argc > 5 ? first : WAY_COUNT - 1;
    const Trial trial = {game_at(rulebook_find(argv[1])), argument(argv[2], 999),
                         argument(argv[3], 1000), argument(argv[4], 500),
                         argc > 6 ? argument(argv[6], 999999) : FIRST_SEED};
    print_heading(first, last);
    measure_ways(trial, first, last);
    return 0;
}
