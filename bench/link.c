/*
 * The real program from outside, on a pty behind simulated links: what a player gets, and what it
 * costs. Usage: link [rest] [GAME...], where "rest" is tmux, the quiet screens, start-up and keys.
 */
#include "base/text.h"
#include "games/rulebook.h"
#include "sim/rng.h"
#include "support/meter.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define WARM_UP 2.5
#define SECONDS 5.0

typedef struct {
    const char *name;
    PtyOptions options;
} Link;

static const Link LINKS[] = {
    {"80x24 local", {80, 24}},
    {"200x50 local", {200, 50}},
    {"80x24 64 kbit/s 80 ms", {80, 24, .kbit = 64, .rtt_ms = 80}},
    {"200x50 256 kbit/s 80 ms", {200, 50, .kbit = 256, .rtt_ms = 80}},
    {"80x24 fast 200 ms", {80, 24, .rtt_ms = 200}},
};

static void print_figures(const char *what, const char *link, Figures figures)
{
    printf("%-16s %-24s %6.1f %8.1f %7.0f %6.2f %8.1f %7ld\n", what, link, figures.kb_per_second,
           figures.frames_per_second, figures.lag_p95_ms, figures.cpu_percent,
           figures.wakeups_per_second, figures.peak_kb);
    fflush(stdout);
}

static void measure(const char *what, const char *link, Pty *pty, double warm_up, double seconds)
{
    pty_run(pty, warm_up);
    print_figures(what, link, meter_run(pty, seconds));
    pty_close(pty);
}

/* Busy waves. A game without waves is measured from its start: bench/slow has its crowds. */
static void measure_demo(const Rules *rules, const Link *link)
{
    static const char *const OVER_SSH[] = {"SSH_CLIENT=192.0.2.1 50000 22", NULL};
    char wave[16];
    text_format(wave, sizeof wave, "--wave=%d", imin(18, rules->last_wave));
    PtyOptions options = link->options;
    options.env = options.rtt_ms > 0 ? OVER_SSH : NULL;
    Pty *pty = pty_start(LIST(GAME, rules->id, "--demo", "--sound=off", "--seed=7351",
                              rules->last_wave > 1 ? wave : NULL),
                         options);
    measure(rules->id, link->name, pty, WARM_UP, SECONDS);
}

static void measure_quiet_screens(void)
{
    Pty *pty = pty_start(LIST(GAME, "astro", "--sound=off", "--seed=1"), LINKS[0].options);
    pty_send(pty, "\r");
    pty_run(pty, 1);
    pty_send(pty, "p");
    measure("paused", LINKS[0].name, pty, 1, SECONDS);

    pty = pty_start(LIST(GAME, "--sound=off"), LINKS[0].options);
    print_figures("title, minute 1", LINKS[0].name, meter_run(pty, 60));
    measure("title, later", LINKS[0].name, pty, 0, SECONDS);
}

/* The game under a tmux of its own, measured at tmux's client. */
static void measure_through_tmux(const char *bandwidth, const Link *link)
{
    Pty *pty = pty_start(LIST("tmux", "-u", "-S", "tmux.socket", "-f", "/dev/null", "new-session",
                              GAME, "astro", "--demo", "--sound=off", "--seed=7351", "--wave=18",
                              bandwidth, ";", "set", "destroy-unattached", "on"),
                         link->options);
    char what[32];
    measure(text_format(what, sizeof what, "tmux, %s kbit/s", strchr(bandwidth, '=') + 1),
            link->name, pty, WARM_UP, SECONDS);
}

static bool has_drawn(Pty *pty, const void *unused)
{
    (void)unused;
    return pty_shows(pty, "Settings");
}

static void measure_start(void)
{
    double times[21];
    for (int i = 0; i < COUNT(times); i++) {
        Pty *pty = pty_start(LIST(GAME), LINKS[0].options);
        must(pty_wait(pty, has_drawn, NULL, PATIENCE), "the title");
        times[i] = (clock_seconds() - pty_started(pty)) * 1000;
        pty_close(pty);
    }
    printf("first frame: median %.1f ms, worst of %d %.1f ms\n",
           meter_percentile(times, COUNT(times), 0.5), COUNT(times),
           meter_percentile(times, COUNT(times), 1));
}

/* Which pixels are lit in the row of the ship's exhaust, which only a key changes. */
static uint64_t exhaust(const Pty *pty)
{
    uint64_t lit = 0;
    for (int x = 1; x < 55; x++)
        lit = lit << 1 | (pty_pixel(pty, x, 46) == 208);
    return lit;
}

static bool exhaust_moved(Pty *pty, const void *before)
{
    return exhaust(pty) != *(const uint64_t *)before;
}

static void measure_keys(void)
{
    double times[100];
    Rng rng = {1};
    Pty *pty =
        pty_start(LIST(GAME, "astro", "--sound=off", "--seed=2"), (PtyOptions){.kitty = true});
    must(pty_wait_text(pty, "Play"), "the game's page");
    pty_tap(pty, K_ENTER);
    pty_run(pty, 0.5);
    for (int count = 0; count < COUNT(times); pty_run(pty, rng_range(&rng, 0.06, 0.1))) {
        const uint64_t before = exhaust(pty);
        const double start = clock_seconds();
        const Key key = count % 2 ? K_LEFT : K_RIGHT;
        if (!before)
            continue; /* the ship is dying */
        pty_press(pty, key);
        pty_wait(pty, exhaust_moved, &before, 1);
        times[count++] = (clock_seconds() - start) * 1000;
        pty_release(pty, key);
    }
    pty_close(pty);
    printf("key to screen: median %.1f ms, p95 %.1f ms\n",
           meter_percentile(times, COUNT(times), 0.5), meter_percentile(times, COUNT(times), 0.95));
}

static bool is_named(const char *name, char **words)
{
    while (*words && strcmp(*words, name) != 0)
        words++;
    return *words != NULL;
}

static void measure_links(char **words)
{
    printf("%-16s %-24s   kB/s frames/s  lag ms  CPU %% wakeup/s peak kB\n", "scene", "link");
    for (int game = 0; game < rulebook_count(); game++)
        if (!*words || is_named(rulebook_at(game)->id, words))
            for (int i = 0; i < COUNT(LINKS); i++)
                measure_demo(rulebook_at(game), &LINKS[i]);
    if (!*words || is_named("rest", words)) {
        measure_through_tmux("--bandwidth=0", &LINKS[0]);
        measure_through_tmux("--bandwidth=64", &LINKS[2]);
        measure_quiet_screens();
        measure_start();
        measure_keys();
    }
}

int main(int argc, char **argv)
{
    (void)argc;
    char home[] = "/tmp/arcade-bench-XXXXXX", output[256];
    text_init();
    must(mkdtemp(home) && chdir(home) == 0 && setenv("HOME", home, 1) == 0, "a scratch folder");
    measure_links(argv + 1);
    return process_run(LIST("rm", "-r", home), NULL, output, sizeof output);
}
