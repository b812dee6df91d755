#include "term/link/multiplexer.h"

#include "base/text.h"
#include "term/link/login.h"

#include <stdlib.h>
#include <string.h>

/* The first line is about our pane; each of the rest is about a client, and the pane before it. */
#define PANE_FORMAT "#{session_id} #{pane_id} #{pane_in_mode}"
#define CLIENT_FORMAT                                                                              \
    "#{session_id} #{pane_id} #{client_activity} #{client_pid} "                                   \
    "#{?client_termtype,#{client_termtype},#{client_termname}}"

enum { BYTES_TO_COMPARE = 400, COVERED_RATIO = 8 };

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

/* TMUX is "socket,pid,session". */
static pid_t tmux_server(void)
{
    const char *value = variable("TMUX"), *at = strrchr(value, ',');
    while (at && at > value && at[-1] != ',')
        at--;
    return at ? (pid_t)strtol(at, NULL, 10) : 0;
}

/* STY is "pid.name". */
static pid_t screen_server(void)
{
    return (pid_t)strtol(variable("STY"), NULL, 10);
}

/* Both variables are inherited: by the one inside the other, and by a terminal started there. */
Multiplexer multiplexer_find(pid_t host, bool named)
{
    if (tmux_server() > 0 && *variable("TMUX_PANE") && (!host || host == tmux_server()))
        return MULTIPLEXER_TMUX;
    if (screen_server() > 0 && *variable("WINDOW") && (!host || host == screen_server()))
        return MULTIPLEXER_SCREEN;
    return named || *variable("TMUX") || *variable("STY") ? MULTIPLEXER_BEYOND : MULTIPLEXER_NONE;
}

bool multiplexer_ask(Multiplexer multiplexer, Errand *errand)
{
    const char *const tmux[] = {"tmux",
                                "display-message",
                                "-p",
                                "-t",
                                variable("TMUX_PANE"),
                                PANE_FORMAT,
                                ";",
                                "list-clients",
                                "-F",
                                (CLIENT_FORMAT),
                                NULL};
    /* The @ keeps the answer off the player's screen. */
    const char *const screen[] = {"screen", "-S", variable("STY"), "-Q", "@number", NULL};
    return errand_start(errand, multiplexer == MULTIPLEXER_TMUX ? tmux : screen, "");
}

/* Takes a number off the front of a line, with the sign that tmux puts before an id; -1 if none. */
static long take_number(const char **line)
{
    *line += strspn(*line, " $%");
    const size_t digits = strspn(*line, "0123456789");
    const long number = digits ? strtol(*line, NULL, 10) : -1;
    *line += digits;
    return number;
}

static Sighting read_tmux(const char *line)
{
    const long session = take_number(&line), pane = take_number(&line);
    const long in_mode = take_number(&line);
    if (session < 0 || pane < 0 || in_mode < 0)
        return (Sighting){PANE_UNKNOWN};
    Sighting best = {PANE_DETACHED};
    long latest = 0;
    while ((line = strchr(line, '\n')) && *++line) {
        const long its_session = take_number(&line), its_pane = take_number(&line);
        const long used = take_number(&line), client = take_number(&line);
        const PaneState state = its_pane == pane && !in_mode                 ? PANE_IN_FRONT
                                : its_pane == pane || its_session == session ? PANE_ASIDE
                                                                             : PANE_DETACHED;
        if (state == PANE_DETACHED || state < best.state || (state == best.state && used < latest))
            continue;
        line += strspn(line, " ");
        best = (Sighting){state, (pid_t)client};
        text_format(best.terminal, sizeof best.terminal, "%.*s", (int)strcspn(line, "\n"), line);
        latest = used;
    }
    return best;
}

/*
 * Screen does not tell when its copy mode, help or list of windows covers the game. But it then
 * writes next to nothing, however much is drawn.
 */
static bool is_covered(Sighting *seen, uint64_t drawn)
{
    const Sighting last = *seen;
    if (drawn - last.drawn < BYTES_TO_COMPARE)
        return false;
    seen->drawn = drawn;
    seen->passed_on = login_bytes_written(screen_server());
    return last.passed_on &&
           (seen->passed_on - last.passed_on) * COVERED_RATIO < drawn - last.drawn;
}

/* Screen names the window in front, even when it is detached. */
static Sighting read_screen(const char *answer, Sighting seen, uint64_t drawn)
{
    const char *own = variable("WINDOW");
    const long window = take_number(&answer);
    const bool covered = is_covered(&seen, drawn);
    seen.client = login_screen_client(screen_server(), seen.client);
    seen.state = seen.client == 0                          ? PANE_DETACHED
                 : window < 0                              ? PANE_UNKNOWN
                 : window == take_number(&own) && !covered ? PANE_IN_FRONT
                                                           : PANE_ASIDE;
    return seen;
}

Sighting multiplexer_read(Multiplexer multiplexer, const char *answer, const Sighting *last,
                          uint64_t drawn)
{
    return multiplexer == MULTIPLEXER_TMUX ? read_tmux(answer) : read_screen(answer, *last, drawn);
}
