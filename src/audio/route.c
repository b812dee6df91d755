#include "audio/route.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_set(const char *name)
{
    const char *value = getenv(name);
    return value && *value;
}

Route route_here(void)
{
    Route route = {.remote = is_set("SSH_CONNECTION") || is_set("SSH_CLIENT") || is_set("SSH_TTY")};
    const char *server = getenv("PULSE_SERVER");
    snprintf(route.server, sizeof route.server, "%s", server ? server : "");
    return route;
}

bool route_in_tmux(void)
{
    return is_set("TMUX");
}

/* Reads one of tmux's environments, from the NAME=value lines that the command prints. */
static Route ask_tmux(const char *command)
{
    Route route = {0};
    FILE *answer = popen(command, "r");
    if (!answer)
        return route;
    char line[2 * sizeof route.server];
    while (fgets(line, sizeof line, answer)) {
        char first;
        route.remote |= sscanf(line, "SSH_CONNECTION=%c", &first) == 1 && first != '\n';
        sscanf(line, "PULSE_SERVER=%255[^\n]", route.server);
    }
    pclose(answer);
    return route;
}

Route route_now(bool was_local)
{
    Route route = route_here();
    if (!route_in_tmux())
        return route;
    Route session = ask_tmux("exec tmux show-environment");
    if (session.remote && *session.server)
        return session;
    route.remote |= session.remote;
    if (route.remote && *route.server) {
        /* A server inherited from a tmux that was started locally is this machine's own. */
        Route start = ask_tmux("exec tmux show-environment -g");
        if (was_local || (!start.remote && strcmp(start.server, route.server) == 0))
            route.server[0] = '\0';
    }
    return route;
}
