#include "term/tty/probe.h"

#include "term/output/terminfo.h"

#include <stdlib.h>
#include <strings.h>

#define ASK_KEYBOARD "\033[?u"
/*
 * Where the cursor ends up tells whether the terminal reads UTF-8, and then how wide it draws
 * blocks. The block alone would not do: in Latin-1 it is one letter and two controls, of which the
 * first starts a guarded area, which ESC W ends.
 */
#define ASK_WIDTHS "\033[Hä\033[6n\033[H▀\033W\033[6n\033[H   "

enum { KITTY_RELEASES = 2 | 8, COLUMNS_TO_MEASURE = 4 };

/* The character set that the locale's name gives, installed or not; NULL if it gives none. */
static const char *named_charset(void)
{
    static const char *const VARIABLES[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (int i = 0; i < COUNT(VARIABLES); i++) {
        const char *name = getenv(VARIABLES[i]);
        if (name && *name)
            return strchr(name, '.')            ? strchr(name, '.') + 1
                   : strcmp(name, "UTF-8") == 0 ? name
                                                : NULL;
    }
    return NULL;
}

Measuring probe_start(TermCaps *caps, Bytes *out)
{
    const char *charset = named_charset();
    caps->utf8 = caps->blocks = charset && strncasecmp(charset, "utf", 3) == 0;
    caps->multiplexer = getenv("TMUX") || getenv("STY") || terminfo_names_multiplexer(caps->entry);
    caps->answered = !terminfo_is_ansi();
    if (!terminfo_is_ansi())
        return MEASURING_NOTHING;
    bytes_add_text(out, ASK_KEYBOARD);
    /* tmux always measures one cell, but shows blocks only to a client whose locale says UTF-8. */
    if ((charset && !caps->utf8) || getenv("TMUX") || caps->columns < COLUMNS_TO_MEASURE)
        return MEASURING_NOTHING;
    bytes_add_text(out, ASK_WIDTHS);
    return MEASURING_LETTER;
}

bool probe_take_width(TermCaps *caps, Measuring *measuring, int columns)
{
    const TermCaps before = *caps;
    if (*measuring == MEASURING_LETTER)
        caps->utf8 = columns == 1;
    else if (*measuring == MEASURING_BLOCK)
        caps->blocks = caps->utf8 && columns == 1;
    *measuring = *measuring == MEASURING_LETTER ? MEASURING_BLOCK : MEASURING_NOTHING;
    return caps->blocks != before.blocks || caps->utf8 != before.utf8;
}

void probe_take_keyboard(TermCaps *caps, int kitty_flags)
{
    caps->claims_releases = (kitty_flags & KITTY_RELEASES) == KITTY_RELEASES;
}
