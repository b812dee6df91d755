/*
 * Many kiosk games at once, each on an 80x24 pty with a player who steers from side to side.
 * With --duo they play Duos, two by two.
 * The terminals only answer queries, since real ones would be on other machines. Frames that are
 * read together count as one, and a frame in which nothing changed does not count.
 */
#include "base/text.h"
#include "net/person.h"
#include "support/pty.h"

#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

/* The first wave is in full swing after the warm-up, and no game is over by the end. */
#define WARM_UP_SECONDS 6.0
#define MEASURED_SECONDS 10.0
#define SEATING_SECONDS 0.15
#define TURN_SECONDS 0.8
/* Between looks at the terminals, so that looking does not take a core from the games. */
#define BREATH_SECONDS 0.002

/* Which gives them the writer that guests get. */
#define AS_OVER_SSH "SSH_CONNECTION=127.0.0.1 1 127.0.0.1 22"

enum { MOST_PLAYERS = 400, TAIL = 3 /* bytes: all but the last of the longest query */ };

typedef struct {
    Process game;
    int terminal;
    char tail[TAIL]; /* of the output so far, in case a query is cut in two */
    bool started, heads_left;
    double next_key;
    long frames, bytes;
    double cpu_seconds;
} Player;

static void type(const Player *player, const char *keys)
{
    must(write(player->terminal, keys, strlen(keys)) > 0, "pty");
}

static Player seat(const char *const *command, const char *home)
{
    Player player = {.terminal = posix_openpt(O_RDWR | O_NOCTTY)};
    must(player.terminal >= 0 && grantpt(player.terminal) == 0 && unlockpt(player.terminal) == 0,
         "pty");
    fcntl(player.terminal, F_SETFD, FD_CLOEXEC);
    ioctl(player.terminal, TIOCSWINSZ, &(struct winsize){.ws_row = 24, .ws_col = 80});
    const int tty = open(ptsname(player.terminal), O_RDWR | O_NOCTTY | O_CLOEXEC);
    must(tty >= 0, "pty");
    player.game = process_start(command, LIST(home, AS_OVER_SSH), tty);
    close(tty);
    return player;
}

static void take_output(Player *player)
{
    static const struct {
        const char *query, *answer;
    } TALK[] = {{"\033[5n", "\033[0n"}, {"\033[6n", "\033[1;2R"}, {"\033[c", "\033[?62c"}};
    char bytes[1 << 16];
    memcpy(bytes, player->tail, TAIL);
    const ssize_t size = read(player->terminal, bytes + TAIL, sizeof bytes - TAIL);
    must(size > 0, "a game has ended");
    ssize_t drawn = size;
    for (const char *end = bytes + TAIL + 1; end <= bytes + TAIL + size; end++)
        for (int i = 0; (end[-1] == 'n' || end[-1] == 'c') && i < COUNT(TALK); i++) {
            const size_t length = strlen(TALK[i].query);
            if (memcmp(end - length, TALK[i].query, length) == 0) {
                type(player, TALK[i].answer);
                drawn -= (ssize_t)length;
            }
        }
    memcpy(player->tail, bytes + size, TAIL);
    player->frames += drawn > 0;
    player->bytes += size;
}

static void steer(Player *player, double now)
{
    if (player->frames == 0 || now < player->next_key)
        return;
    type(player, !player->started ? "\r" : player->heads_left ? "a" : "d");
    player->started = true;
    player->heads_left = !player->heads_left;
    player->next_key = now + TURN_SECONDS;
}

static void serve(Player *players, int count, double seconds)
{
    struct pollfd terminals[MOST_PLAYERS];
    for (int i = 0; i < count; i++)
        terminals[i] = (struct pollfd){players[i].terminal, POLLIN, 0};
    const double end = clock_seconds() + seconds;
    while (clock_seconds() < end) {
        sleep_seconds(BREATH_SECONDS);
        poll(terminals, (nfds_t)count, 10);
        const double now = clock_seconds();
        for (int i = 0; i < count; i++) {
            if (terminals[i].revents)
                take_output(&players[i]);
            steer(&players[i], now);
        }
    }
}

static double game_figure(const Player *player, const char *name, const char *label)
{
    char folder[32];
    text_format(folder, sizeof folder, "/proc/%d", (int)player->game.pid);
    return (double)proc_number(folder, name, label);
}

static void measure(Player *players, int count)
{
    for (Player *player = players; player < players + count; player++) {
        player->frames = player->bytes = 0;
        player->cpu_seconds = game_figure(player, "schedstat", "") / 1e9;
    }
    const clock_t before = clock();
    serve(players, count, MEASURED_SECONDS);
    const double own_cpu = (double)(clock() - before) / CLOCKS_PER_SEC;
    double frames = 0, fewest = INFINITY, cpu = 0, bytes = 0, resident = 0, share = 0;
    for (const Player *player = players; player < players + count; player++) {
        cpu += game_figure(player, "schedstat", "") / 1e9 - player->cpu_seconds;
        frames += (double)player->frames;
        fewest = fmin(fewest, (double)player->frames);
        bytes += (double)player->bytes;
    }
    for (const Player *player = players; player < players + count; player++) {
        resident += game_figure(player, "smaps_rollup", "Rss:");
        share += game_figure(player, "smaps_rollup", "Pss:");
    }
    const double each = MEASURED_SECONDS * count;
    printf("%7d %9.1f %8.1f %10.2f %7.1f %7.1f %6.1f %21.0f\n", count, frames / each,
           fewest / MEASURED_SECONDS, 100 * cpu / each, resident / count / 1024,
           share / count / 1024, bytes / each / 1000, 100 * own_cpu / MEASURED_SECONDS);
}

/* Every second player joins the one before, who then starts the game. */
static void seat_for_duo(Player *players, int i, const char *home)
{
    char host[NAME_SIZE + 16];
    const bool joins = i % 2;
    text_format(host, sizeof host, "%s:%d", person_self(false).name,
                (int)players[i - joins].game.pid);
    players[i] =
        seat(LIST(GAME, "--sound", "off", joins ? "--join" : "--duo", joins ? host : NULL), home);
    players[i].started = true;
    players[i].next_key = INFINITY;
    while (players[i].frames == 0)
        serve(players, i + 1, 0.01);
    serve(players, i + 1, SEATING_SECONDS);
    if (joins) {
        players[i - 1].started = false;
        players[i - 1].next_key = players[i].next_key = 0;
    }
}

static void run_crowd(int count, bool duos, const char *home)
{
    static Player players[MOST_PLAYERS];
    char seats[16];
    text_format(seats, sizeof seats, "%d", MOST_PLAYERS);
    for (int i = 0; i < count; i++) {
        if (duos)
            seat_for_duo(players, i, home);
        else
            players[i] = seat(LIST(GAME, "--kiosk", "--kiosk-max", seats), home);
        serve(players, i + 1, 0.01);
    }
    serve(players, count, WARM_UP_SECONDS);
    measure(players, count);
    for (int i = 0; i < count; i++) {
        process_stop(&players[i].game);
        close(players[i].terminal);
    }
}

int main(int argc, char **argv)
{
    uint64_t count;
    const bool duos = argc == 3 && strcmp(argv[2], "--duo") == 0;
    if (argc != 2 + duos || !text_number(argv[1], MOST_PLAYERS, &count) || count == 0) {
        fprintf(stderr, "usage: crowd PLAYERS (1-%d) [--duo]\n", MOST_PLAYERS);
        return EXIT_FAILURE;
    }
    char home[] = "HOME=/tmp/arcade-crowd-XXXXXX", *folder = strchr(home, '/');
    must(mkdtemp(folder), folder);
    puts("For each player, but for the last column:");
    puts("players  frames/s  slowest  % of core  RSS MB  PSS MB   kB/s  terminals, % of core");
    run_crowd(1 + duos, duos, home);
    run_crowd((int)count, duos, home);
    return process_run(LIST("rm", "-r", folder), NULL, NULL, 0);
}
