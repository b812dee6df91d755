#include "term/output/terminfo.h"

#include "base/i18n.h"

#include <curses.h>
#include <stdlib.h>
#include <term.h>
#include <unistd.h>

typedef enum { ENTRY_MISSING, ENTRY_UNFIT, ENTRY_FIT } Entry;

static Entry examine(const char *name)
{
    int status = 0;
    if (setupterm(name, STDOUT_FILENO, &status) != OK)
        return status == 1 ? ENTRY_UNFIT : ENTRY_MISSING;
    const bool fit = tigetstr("cup") != NULL;
    del_curterm(cur_term);
    return fit ? ENTRY_FIT : ENTRY_UNFIT;
}

bool terminfo_names_multiplexer(const char *name)
{
    return strncmp(name, "tmux", 4) == 0 || strncmp(name, "screen", 6) == 0;
}

const char *terminfo_choose(Error *error)
{
    const char *name = getenv("TERM");
    if (!name || !*name) {
        error_set(error, _("TERM is not set; try TERM=xterm-256color"));
        return NULL;
    }
    /* tmux has 256 colours, even where it goes by the older name. */
    if (getenv("TMUX") && strcmp(name, "screen") == 0)
        name = "screen-256color";

    /* The guess is what all of today's terminals can do. Above all, it does not promise `bce`. */
    const char *const candidates[] = {name, "screen-256color"};
    for (int i = 0; i < COUNT(candidates); i++) {
        const Entry entry = examine(candidates[i]);
        if (entry == ENTRY_FIT)
            return candidates[i];
        if (entry == ENTRY_UNFIT) {
            error_set(error, _("TERM=%s cannot move the cursor; try TERM=xterm-256color"), name);
            return NULL;
        }
    }
    error_set(error, _("TERM=%s is unknown here; install the terminfo database"), name);
    return NULL;
}

bool terminfo_has(const char *capability)
{
    return tigetstr(capability) != NULL;
}

bool terminfo_is_ansi(void)
{
    return strncmp(tigetstr("cup"), "\033[", 2) == 0;
}

static bool starts_with(const char *capability, const char *start)
{
    return terminfo_has(capability) && strncmp(tigetstr(capability), start, strlen(start)) == 0;
}

bool terminfo_feeds_down(void)
{
    return starts_with("cud1", "\n");
}

bool terminfo_is_steerable(void)
{
    return terminfo_is_ansi() && tigetflag("xenl") > 0 && starts_with("cuf1", "\033[C") &&
           (starts_with("cub1", "\b") || starts_with("cub1", "\033[D")) &&
           starts_with("ri", "\033M") && starts_with("ed", "\033[J") &&
           (tigetnum("colors") <= 0 || starts_with("setaf", "\033["));
}

/* tmux does, though its entries do not say so. GNU screen does not, and it inherits TMUX. */
bool terminfo_erases_to_paper(void)
{
    return (tigetflag("bce") > 0 && terminfo_has("ech")) || (getenv("TMUX") && !getenv("STY"));
}

/* tputs() gives its callback no context. */
static Bytes *destination;

static int collect(int byte)
{
    bytes_add(destination, &(char){(char)byte}, 1);
    return byte;
}

static void add_string(Bytes *out, const char *string)
{
    destination = out;
    if (string)
        tputs(string, 1, collect);
}

void terminfo_add(Bytes *out, const char *capability)
{
    add_string(out, tigetstr(capability));
}

void terminfo_add_with(Bytes *out, const char *capability, int first, int second)
{
    if (terminfo_has(capability))
        add_string(out, tiparm(tigetstr(capability), first, second));
}
