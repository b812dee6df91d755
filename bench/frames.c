/*
 * What a frame costs, in bytes and CPU, beside the same frames sent through plain curses: an upper
 * half block with both its colours in every cell. The autopilot plays, with every effect on.
 *
 * Usage: frames [GAME WAVE COLUMNS ROWS [DETAIL]].
 */
#include "base/text.h"
#include "games/rulebook.h"
#include "gfx/palette.h"
#include "support/offscreen.h"

#include <curses.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#define TERMINAL "xterm-256color"

enum { SECONDS = 20, SEEDS = 3, FIRST_SEED = 9001, BOSS_WAVE = 15 };

typedef struct {
    const Game *game;
    int wave, columns, rows;
    Detail detail;
} Trial;

typedef struct {
    double bytes, cpu, seconds;
    int frames;
} Cost;

/* Sends a canvas and returns the bytes that it took. */
typedef size_t Sender(const Canvas *canvas, void *context);

static double cpu_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static size_t send_ours(const Canvas *canvas, void *screen)
{
    static Bytes out;
    out.size = 0;
    screen_draw(screen, canvas, (Style){&SHAPE_HALF, PALETTE_NEON, true}, 0, &out);
    return out.size;
}

/* Looked up in a table, so that the baseline pays no more for them than it must. */
static short pairs[INK_COUNT][INK_COUNT];

static void put_plainly(const Canvas *canvas, int column, int row)
{
    const Ink *upper = &canvas->pixels[2 * row * canvas->width + column];
    const Glyph glyph = canvas->glyphs[row * canvas->columns + column];
    Cell cell = {U'▀', *upper, upper[canvas->width]};
    if (glyph && !cell.ink && !cell.paper)
        cell = glyph & GLYPH_INVERSE ? (Cell){glyph & GLYPH_CHARACTER, INK_NONE, glyph_ink(glyph)}
                                     : (Cell){glyph & GLYPH_CHARACTER, glyph_ink(glyph), INK_NONE};
    short *pair = &pairs[cell.ink][cell.paper];
    if (!*pair)
        *pair = (short)alloc_pair(palette_256(PALETTE_NEON, cell.ink),
                                  palette_256(PALETTE_NEON, cell.paper));
    cchar_t character;
    setcchar(&character, (wchar_t[]){(wchar_t)cell.character, 0}, A_NORMAL, *pair, NULL);
    mvadd_wch(row, column, &character);
}

static size_t send_plainly(const Canvas *canvas, void *file)
{
    for (int row = 0; row < canvas->rows; row++)
        for (int column = 0; column < canvas->columns; column++)
            put_plainly(canvas, column, row);
    refresh();
    const off_t size = lseek(fileno(file), 0, SEEK_CUR);
    lseek(fileno(file), 0, SEEK_SET);
    return (size_t)size;
}

static void play(Trial trial, uint64_t seed, Sender *send, void *context, Cost *cost)
{
    const Rules *rules = trial.game->rules;
    Offscreen *offscreen = offscreen_open_busy(trial.game, seed, trial.wave);
    offscreen->app.detail = trial.detail;
    offscreen_resize(offscreen, trial.columns, trial.rows, &SHAPE_HALF);
    for (int tick = 0; tick < SECONDS * rules->hz; tick++) {
        const Input input = trial.game->pilot(offscreen->stage.match->state);
        double start = cpu_clock();
        if (!offscreen_play(offscreen, input))
            break;
        const Canvas *canvas = offscreen_draw(offscreen);
        /* Plain curses is charged for its output alone. */
        start = send == send_plainly ? cpu_clock() : start;
        cost->bytes += (double)send(canvas, context);
        cost->cpu += cpu_clock() - start;
        cost->seconds += 1.0 / rules->hz;
        cost->frames++;
    }
    offscreen_close(offscreen);
}

static Cost measure_ours(Trial trial)
{
    Cost cost = {0};
    Error error;
    Screen *screen = screen_open(TERMINAL, &error);
    if (!screen)
        abort();
    for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++)
        play(trial, seed, send_ours, screen, &cost);
    screen_close(screen);
    return cost;
}

static Cost measure_plain(Trial trial)
{
    Cost cost = {0};
    FILE *file = tmpfile();
    SCREEN *screen = file ? newterm(TERMINAL, file, stdin) : NULL;
    if (!screen)
        abort();
    start_color();
    typeahead(-1);
    leaveok(stdscr, TRUE);
    resize_term(trial.rows, trial.columns);
    memset(pairs, 0, sizeof pairs);
    endwin(); /* see screen_open(): it spares the baseline a write for every cursor move too */
    refresh();
    for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++)
        play(trial, seed, send_plainly, file, &cost);
    endwin();
    delscreen(screen);
    fclose(file);
    return cost;
}

static void event(Trial trial)
{
    const Cost ours = measure_ours(trial), plain = measure_plain(trial);
    printf("%-8s %4d %4dx%-3d %8.1f %8.1f %6.3f %9.0f %8.0f %6.2f\n", trial.game->rules->id,
           trial.wave, trial.columns, trial.rows, ours.bytes / ours.seconds / 1000,
           plain.bytes / plain.seconds / 1000, ours.bytes / plain.bytes,
           ours.cpu / ours.frames * 1e6, plain.cpu / plain.frames * 1e6, ours.cpu / plain.cpu);
    fflush(stdout);
}

static int argument(const char *text, int most)
{
    uint64_t value;
    if (text_number(text, (uint64_t)most, &value))
        return (int)value;
    fprintf(stderr, "usage: frames [GAME WAVE COLUMNS ROWS [DETAIL]]\n");
    exit(2);
}

int main(int argc, char **argv)
{
    static const int SIZES[][2] = {{80, 24}, {200, 50}}, WAVES[] = {1, 17};
    text_init();
    printf("game     wave     size     kB/s    plain  ratio  us/frame    plain  ratio\n");
    if (argc > 4) {
        event((Trial){game_at(imax(rulebook_find(argv[1]), 0)), argument(argv[2], 999),
                      argument(argv[3], 1000), argument(argv[4], 500),
                      argc > 5 ? (Detail)argument(argv[5], DETAIL_BARE) : DETAIL_FULL});
        return 0;
    }
    for (int game = 0; game < rulebook_count(); game++)
        for (int size = 0; size < COUNT(SIZES); size++)
            for (int wave = 0; wave < COUNT(WAVES); wave++)
                event((Trial){game_at(game), WAVES[wave], SIZES[size][0], SIZES[size][1]});
    /* A boss's wave has nothing but scattered changes, which is plain curses at its best. */
    for (int size = 0; size < COUNT(SIZES); size++)
        event((Trial){game_at(rulebook_find("astro")), BOSS_WAVE, SIZES[size][0], SIZES[size][1]});
    return 0;
}
