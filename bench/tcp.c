/*
 * The real program through real ssh on a slow TCP link: bare, in tmux and in GNU screen, all with
 * their defaults. It needs Linux and root. Usage: tcp [GAME [WAY]], where WAY is one of those
 * three.
 */
#include "base/text.h"
#include "support/meter.h"
#include "support/servers.h"
#include "term/link/network.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define START_SECONDS 3.0
#define SECONDS 12.0

static const struct {
    const char *name, *prefix;
} WAYS[] = {
    {"bare", ""},
    {"tmux", "tmux -u -S tmux.socket new-session"},
    {"screen", "SCREENDIR=$PWD/sockets screen -U -c screenrc"},
};

static const struct {
    int columns, rows;
    double kbit, rtt_ms;
} LINKS[] = {{80, 24, 64, 80}, {80, 24, 128, 80}, {170, 45, 200, 80}, {170, 45, 0, 80}};

static void measure(const char *game, int way, int link)
{
    Network *network = network_open(LINKS[link].kbit, LINKS[link].rtt_ms);
    must(network, "a network namespace");
    Process tmux = tmux_start("set -g status on", NULL);
    char command[1024];
    text_format(command, sizeof command, "%s %s %s --demo --sound=off --seed=7351 --wave=18",
                WAYS[way].prefix, GAME, game);
    Pty *pty =
        network_log_in(network, command, (PtyOptions){LINKS[link].columns, LINKS[link].rows});
    must(pty_wait_text(pty, "SCORE"), "the game");
    const Backlog start = network_measure(network, pty, START_SECONDS);
    const int first = pty_output(pty)->count;
    const Backlog later = network_measure(network, pty, SECONDS);
    const Figures figures = meter_read(pty, first, SECONDS);
    printf("%-7s %4dx%-3d %6.0f %6.1f %9.1f %7.0f %7.0f %7.0f %9.0f\n", WAYS[way].name,
           LINKS[link].columns, LINKS[link].rows, LINKS[link].kbit, figures.kb_per_second,
           figures.frames_per_second, figures.frame_gap_p99_ms, later.p95 * 1000,
           later.worst * 1000, start.worst * 1000);
    fflush(stdout);
    pty_close(pty);
    process_stop(&tmux);
    network_close(network);
}

int main(int argc, char **argv)
{
    char home[] = "/tmp/arcade-bench-XXXXXX";
    text_init();
    must(mkdtemp(home) && chdir(home) == 0 && setenv("HOME", home, 1) == 0, "a scratch folder");
    server_write("screenrc", "autodetach off\n"); /* so that it ends with its login */
    printf("way         size kbit/s   kB/s updates/s gap p99 lag p95   worst at start\n");
    for (int link = 0; link < COUNT(LINKS); link++)
        for (int way = 0; way < COUNT(WAYS); way++)
            if (argc < 3 || strcmp(argv[2], WAYS[way].name) == 0)
                measure(argc > 1 ? argv[1] : "astro", way, link);
    return process_run(LIST("rm", "-r", home), NULL, NULL, 0);
}
