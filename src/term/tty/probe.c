#include "term/tty/probe.h"

#include <stdlib.h>
#include <strings.h>

#define ASK_KEYBOARD "\033[?u"
#define ASK_NAME "\033[>0q"
/*
 * Where the cursor ends up tells whether the terminal reads UTF-8, and then how wide it draws
 * blocks. The block alone would not do: in Latin-1 it is one letter and two controls, of which the
 * first starts a guarded area, which ESC W ends.
 */
#define ASK_LETTER "\033[Hä\033[6n"
#define ASK_BLOCK "\033[H▀\033W\033[6n"
#define WIPE_MEASURES "\033[H   "

enum { KITTY_RELEASES = 2 | 8, COLUMNS_TO_MEASURE = 4 };

/* Those that claim less than a VT220's family include all that print the tail of a strange query.
 */
enum { LEVEL_TO_ASK_NAME = 61 };

static bool starts_with_any(const char *text, const char *const *starts, int count)
{
    for (int i = 0; i < count; i++)
        if (strncasecmp(text, starts[i], strlen(starts[i])) == 0)
            return true;
    return false;
}

static const char *locale_name(void)
{
    static const char *const VARIABLES[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (int i = 0; i < COUNT(VARIABLES); i++) {
        const char *name = getenv(VARIABLES[i]);
        if (name && *name)
            return name;
    }
    return "";
}

/* The character set that the locale's name gives, installed or not; NULL if it gives none. */
static const char *named_charset(void)
{
    const char *name = locale_name(), *dot = strchr(name, '.');
    return dot ? dot + 1 : strcmp(name, "UTF-8") == 0 ? name : NULL;
}

static bool settle(const Probe *probe, TermCaps *caps, const TermCaps *before)
{
    caps->blocks = caps->utf8 && probe->narrow_blocks && !caps->console;
    caps->draws_sextants = caps->blocks && probe->named_for_sextants;
    return caps->blocks != before->blocks || caps->utf8 != before->utf8;
}

Probe probe_guess(TermCaps *caps)
{
    const char *charset = named_charset(), *term = getenv("TERM");
    Probe probe = {0};
    caps->utf8 = probe.narrow_blocks = charset && strncasecmp(charset, "utf", 3) == 0;
    probe_take_name(&probe, caps, term ? term : "");
    return probe;
}

bool probe_is_needed(void)
{
    static const char *const MAY_BE_WIDE[] = {"ja", "ko", "zh"};
    return !named_charset() || starts_with_any(locale_name(), MAY_BE_WIDE, COUNT(MAY_BE_WIDE));
}

void probe_ask(Probe *probe, const TermCaps *caps, Bytes *out)
{
    bytes_add_text(out, ASK_KEYBOARD);
    /* tmux always measures one cell, but shows blocks only to a client whose locale says UTF-8. */
    if ((named_charset() && !caps->utf8) || getenv("TMUX") || caps->columns < COLUMNS_TO_MEASURE)
        return;
    bytes_add_text(out,
                   caps->console ? ASK_LETTER WIPE_MEASURES : ASK_LETTER ASK_BLOCK WIPE_MEASURES);
    probe->measuring = MEASURING_LETTER;
}

bool probe_take_identity(Probe *probe, int level, Bytes *out)
{
    if (probe->has_asked_name || level < LEVEL_TO_ASK_NAME)
        return false;
    bytes_add_text(out, ASK_NAME);
    probe->has_asked_name = true;
    return true;
}

bool probe_take_width(Probe *probe, TermCaps *caps, int columns)
{
    const TermCaps before = *caps;
    if (probe->measuring == MEASURING_LETTER)
        caps->utf8 = columns == 1;
    else if (probe->measuring == MEASURING_BLOCK)
        probe->narrow_blocks = columns == 1;
    probe->measuring = probe->measuring == MEASURING_LETTER ? MEASURING_BLOCK : MEASURING_NOTHING;
    return settle(probe, caps, &before);
}

bool probe_take_name(Probe *probe, TermCaps *caps, const char *name)
{
    static const char *const WITH_SEXTANTS[] = {"alacritty", "foot",          "ghostty",
                                                "kitty",     "konsole",       "vte",
                                                "wezterm",   "xterm-ghostty", "xterm-kitty"};
    const TermCaps before = *caps;
    probe->named_for_sextants = starts_with_any(name, WITH_SEXTANTS, COUNT(WITH_SEXTANTS));
    caps->console = strncmp(name, "linux", strlen("linux")) == 0;
    return settle(probe, caps, &before);
}

void probe_take_keyboard(TermCaps *caps, int kitty_flags)
{
    caps->claims_releases = (kitty_flags & KITTY_RELEASES) == KITTY_RELEASES;
}
