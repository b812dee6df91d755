#include "term/link/panes.h"

#include "base/text.h"
#include "support/expect.h"
#include "support/servers.h"

#include <limits.h>
#include <pwd.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define IN_TMUX "tmux -u -S tmux.socket "
#define IN_SCREEN "env SCREENDIR=$PWD/sockets screen -U -S test "

const Panes PANES[] = {
    {IN_TMUX "new-session %s", IN_TMUX "attach", IN_TMUX "capture-pane -p -t :0", "\002c", "\002l",
     "\002d"},
    {IN_SCREEN "-X screen 1 %s && exec " IN_SCREEN "-p 1 -r", IN_SCREEN "-d -r",
     IN_SCREEN "-p 1 -X hardcopy copy; tr -cd ' -~' <copy", "\001c", "\001\001", "\001d"},
};

bool panes_can_run(const Panes *panes)
{
    const struct passwd *account = getpwuid(getuid());
    const bool can = panes == &PANES[0] || (account && strcmp(account->pw_name, "nobody") != 0);
    if (!can)
        test_skip("screen takes no commands from an account called nobody");
    return can;
}

/* Screen's server needs a window to live, so the game gets its second. */
Process panes_serve(const Panes *panes)
{
    if (panes == &PANES[0])
        return tmux_start("set -g status on", NULL);
    ck_assert(mkdir("sockets", 0700) == 0);
    const Process screen = process_start_logged(
        LIST("sh", "-c", "exec " IN_SCREEN "-c /dev/null -s /bin/sh -D -m cat"), NULL,
        "screen.log");
    server_await(&screen, LIST("sh", "-c", IN_SCREEN "-Q @number"), "screen.log");
    return screen;
}

const char *panes_game(const Panes *panes, const char *arguments)
{
    static char command[2 * PATH_MAX];
    char game[PATH_MAX];
    return text_format(command, sizeof command, panes->start,
                       text_format(game, sizeof game, "%s %s", GAME, arguments));
}

typedef struct {
    const Panes *panes;
    const char *text;
} Wanted;

static bool pane_shows(Pty *pty, const void *context)
{
    const Wanted *wanted = context;
    char pane[16384];
    pty_run(pty, 0.1);
    return process_run(LIST("sh", "-c", wanted->panes->capture), NULL, pane, sizeof pane) == 0 &&
           strstr(pane, wanted->text);
}

void expect_in_pane(Pty *pty, const Panes *panes, const char *text)
{
    ck_assert_msg(pty_wait(pty, pane_shows, &(Wanted){panes, text}, PATIENCE),
                  "the pane never showed \"%s\"", text);
}
