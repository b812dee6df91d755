/*
 * Watching and playing together. Players and watchers are the real program on a pty, with nothing
 * on the field that the rules did not put there. Crowds are real sockets without screens.
 */
#include "base/text.h"
#include "games/game.h"
#include "net/station.h"
#include "net/survey.h"
#include "support/meter.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define SLICE_SECONDS 0.0005
#define MEASURED_SECONDS 8.0
#define ARCADE(...) LIST(GAME, "--config", "config.ini", "--data", "data", __VA_ARGS__)

enum { FIELD_COLUMNS = 54, ROWS = 23, MOST_SAMPLES = 2000, HOUR_TICKS = 3600 * 60 };
enum { WATCHERS = 50, STOPPED = 10, GAMES = 200, PRESSES = 40 };

static Pty *ptys[2];

static void serve(void)
{
    for (int i = 0; i < COUNT(ptys); i++)
        if (ptys[i])
            pty_run(ptys[i], SLICE_SECONDS);
}

static void serve_for(double seconds)
{
    for (const double until = clock_seconds() + seconds; clock_seconds() < until;)
        serve();
}

static void await(Pty *pty, const char *text)
{
    for (const double until = clock_seconds() + PATIENCE; !pty_shows(pty, text); serve())
        must(clock_seconds() < until, text);
}

static void close_all(void)
{
    for (int i = 0; i < COUNT(ptys); i++) {
        if (ptys[i])
            pty_close(ptys[i]);
        ptys[i] = NULL;
    }
    process_run(LIST("rm", "-rf", "data"), NULL, NULL, 0);
}

static Pty *play(void)
{
    Pty *pty = ptys[0] = pty_start(ARCADE("astro", "--seed", "5"), (PtyOptions){.rows = ROWS});
    await(pty, "Q quit");
    pty_send(pty, "\r");
    await(pty, "sound off");
    return pty;
}

static Pty *start_beside(const char *option, int rows)
{
    return ptys[1] = pty_start(ARCADE(option, person_self(false).name), (PtyOptions){.rows = rows});
}

static uint64_t picture_of(const Pty *pty)
{
    Hash hash = {0};
    for (int y = 0; y < 2 * ROWS; y++)
        for (int x = 1; x < FIELD_COLUMNS; x++)
            hash_int(&hash, pty_pixel(pty, x, y));
    return hash.value;
}

/* From a picture's showing on the player's screen to its showing on the watcher's. */
static void measure_delay(void)
{
    static uint64_t pictures[MOST_SAMPLES];
    static double times[MOST_SAMPLES], delays[MOST_SAMPLES];
    Pty *player = play(), *watcher = start_beside("--watch", ROWS + 1);
    serve_for(3);
    int shown = 0, matched = 0;
    uint64_t last = 0;
    for (const double until = clock_seconds() + MEASURED_SECONDS;
         clock_seconds() < until && shown < MOST_SAMPLES && matched < MOST_SAMPLES; serve()) {
        const uint64_t own = picture_of(player), watched = picture_of(watcher);
        if (shown == 0 || own != pictures[shown - 1]) {
            pictures[shown] = own;
            times[shown++] = clock_seconds();
        }
        int i = shown - 1;
        while (i >= 0 && pictures[i] != watched)
            i--;
        if (watched != last && i >= 0)
            delays[matched++] = 1000 * (clock_seconds() - times[i]);
        last = watched;
    }
    printf("A watcher is behind by %.0f ms (median), %.0f ms (99%%), over %d of %d pictures\n",
           meter_percentile(delays, matched, 0.5), meter_percentile(delays, matched, 0.99), matched,
           shown);
    close_all();
}

/* A process with nothing but a station. It plays on if `moving`. */
static pid_t broadcast(Match *match, bool moving)
{
    const pid_t parent = getpid(), child = fork();
    must(child >= 0, "fork");
    if (child > 0)
        return child;
    Station *station = station_open(false);
    const Programme programme = {{match, &(Label){0}, 1, ACTIVITY_PLAYING}, .open = true};
    PollSet set = {0};
    for (double next = clock_seconds(); getppid() == parent; station_collect(station, &set)) {
        while (next <= clock_seconds()) {
            next += moving ? 1.0 / match->rules->hz : 1;
            if (moving)
                match_play(match, (Input){BUTTON_FIRE});
        }
        poll_set_clear(&set);
        poll_set_until(&set, next);
        station_prepare(station, &programme, &set);
        poll_set_sleep(&set);
    }
    _exit(EXIT_SUCCESS);
}

static void end_process(pid_t child)
{
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
}

static Match *new_match(void)
{
    const Rules *rules = game_at(0)->rules;
    const Setup setup = rules_setup(rules, 1);
    return match_new(rules, &setup, (Tape){0});
}

/* The longest tape for its time: the pointer, which the keys overrule, moves on every tick. */
static void measure_joining(void)
{
    Match *match = new_match();
    for (int tick = 0; tick < HOUR_TICKS; tick++) {
        Input input = game_at(0)->pilot(match->state);
        if (input.buttons & (BUTTON_LEFT | BUTTON_RIGHT))
            input = (Input){input.buttons, true, (int16_t)(tick % 480), 580};
        must(match_play(match, input), "the autopilot did not last an hour");
    }
    const pid_t player = broadcast(match, false);
    sleep_seconds(0.2);
    Pty *watcher = start_beside("--watch", ROWS);
    await(watcher, "1:00:00 / 1:00:00");
    printf("Joining an hour-long game of %zu lines takes %.2f s, from the command on (%.2f s of "
           "CPU)\n",
           match->tape.count, clock_seconds() - pty_started(watcher),
           process_usage(pty_process(watcher)).cpu_seconds);
    end_process(player);
    match_free(match);
    close_all();
}

static pid_t start_watchers(void)
{
    Presence player;
    Error error;
    must(survey_find(false, person_self(false).name, false, &player, &error), "no player");
    const pid_t parent = getpid(), child = fork();
    must(child >= 0, "fork");
    if (child > 0)
        return child;
    struct pollfd readers[WATCHERS];
    for (int i = 0; i < WATCHERS; i++)
        readers[i] = (struct pollfd){channel_call(&player.address, false, "watch")->fd, POLLIN, 0};
    while (getppid() == parent && poll(readers, WATCHERS - STOPPED, 1000) >= 0)
        for (int i = 0; i < WATCHERS - STOPPED; i++)
            if (readers[i].revents && read(readers[i].fd, (char[4096]){0}, 4096) <= 0)
                _exit(EXIT_SUCCESS);
    _exit(EXIT_SUCCESS);
}

static void measure_audience(bool watched)
{
    Pty *player = play();
    const pid_t watchers = watched ? start_watchers() : 0;
    serve_for(3);
    must(!watched || pty_shows(player, "50 watching"), "the watchers did not come");
    const Figures figures = meter_run(player, MEASURED_SECONDS);
    printf("With %2d watchers the player uses %.2f%% of a core, and gets %d frames in %.0f s\n",
           watched ? WATCHERS : 0, figures.cpu_percent, figures.frames, MEASURED_SECONDS);
    if (watched)
        end_process(watchers);
    close_all();
}

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static void measure_listing(void)
{
    pid_t players[GAMES];
    Match *match = new_match();
    for (int i = 0; i < GAMES; i++)
        players[i] = broadcast(match, true);
    Pty *pty = ptys[0] = pty_start(ARCADE("--sound", "off"), (PtyOptions){.rows = ROWS});
    await(pty, "Live");
    for (int i = 0; i < 20 && !pty_shows(pty, "▸ Live"); i++) {
        pty_tap(pty, K_DOWN);
        serve_for(0.1);
    }
    const double began = clock_seconds();
    pty_send(pty, "\r");
    while (count_of(pty_text(pty), "playing ") < 15 && clock_seconds() < began + PATIENCE)
        serve();
    const double opened = clock_seconds();
    Survey survey = {0};
    survey_wait(&survey);
    int count;
    free(survey_list(&survey, &count));
    printf("The Live page is full after %.3f s; hearing from all %d games takes %.3f s\n",
           opened - began, count, clock_seconds() - opened);
    survey_free(&survey);
    for (int i = 0; i < GAMES; i++)
        end_process(players[i]);
    match_free(match);
    close_all();
}

/* The right edge of what stands in the ships' row: in a Duo, of the guest's ship. */
static int ship_edge(const Pty *pty)
{
    int x = FIELD_COLUMNS - 1;
    while (x > 1 && pty_pixel(pty, x, 2 * ROWS - 3) == pty_pixel(pty, FIELD_COLUMNS, 2 * ROWS - 3))
        x--;
    return x;
}

static void measure_steering(const char *who, Pty *pty)
{
    double delays[PRESSES];
    Rng rng = {1};
    for (int i = -2; i < PRESSES; i++) {
        serve_for(0.2 + rng_range(&rng, 0, 0.02));
        const int before = ship_edge(pty);
        const double began = clock_seconds();
        pty_send(pty, i % 2 ? "\033[C" : "\033[D");
        while (ship_edge(pty) == before && clock_seconds() < began + 1)
            serve();
        delays[imax(i, 0)] = 1000 * (clock_seconds() - began);
        pty_send(pty, "\033[B");
    }
    printf("%s key moves the ship after %.1f ms (median)\n", who,
           meter_percentile(delays, PRESSES, 0.5));
}

static void measure_duo(void)
{
    Pty *alone = play();
    serve_for(3);
    measure_steering("Alone, a", alone);
    close_all();

    Pty *host = ptys[0] = pty_start(ARCADE("--duo"), (PtyOptions){.rows = ROWS});
    await(host, "--join");
    Pty *guest = start_beside("--join", ROWS);
    await(host, "Start");
    pty_send(host, "\r");
    serve_for(4.5);
    measure_steering("A guest's", guest);
    close_all();
}

int main(void)
{
    char home[] = "/tmp/arcade-company-XXXXXX";
    text_init();
    must(mkdtemp(home) && chdir(home) == 0, home);
    setenv("ASTRO_DEFENDER_SPACE", home, 1);
    setvbuf(stdout, NULL, _IOLBF, 0);
    FILE *config = fopen("config.ini", "w");
    must(config, "config.ini");
    fputs("[display]\nstars = no\nparticles = no\nshake = no\nflashes = no\nglow = no\n"
          "popups = no\n[sound]\nsound = off\n[controls]\nidle_pause = 0\n"
          "[player]\nshare_scores = no\ncontrols_shown = yes\n",
          config);
    fclose(config);
    measure_delay();
    measure_joining();
    measure_audience(false);
    measure_audience(true);
    measure_listing();
    measure_duo();
    return process_run(LIST("rm", "-r", home), NULL, NULL, 0);
}
