#include "cli/check_terminal.h"

#include "audio/audio.h"
#include "base/text.h"
#include "term/terminal.h"
#include "ui/widgets/layout.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#define PATIENCE_SECONDS 2.0

enum { LABEL_WIDTH = 16, MOST_ADVICE = 2 };

typedef struct {
    TermCaps caps;
    Writer writer;
    Multiplexer multiplexer;
    LoginKind login;
    bool sees_pane;
    Feedback feedback;
    double round_trip;
} Findings;

static bool examine(const Settings *settings, Findings *findings, Error *error)
{
    Terminal *terminal = terminal_open(error);
    if (!terminal)
        return false;
    terminal_use(terminal, (TermUse){settings->output, settings->bandwidth, settings->fps});
    const Lookout *lookout = terminal_lookout(terminal);
    PollSet set = {0};
    double deadline = clock_seconds() + PATIENCE_SECONDS;
    while (!(terminal_caps(terminal)->answered && lookout_is_settled(lookout)) &&
           clock_seconds() < deadline) {
        poll_set_clear(&set);
        poll_set_until(&set, deadline);
        terminal_prepare(terminal, &set);
        poll_set_sleep(&set);
        terminal_collect(terminal, &set);
        for (TermEvent event; terminal_next(terminal, &event);)
            if (event.type == TERM_QUIT || event.type == TERM_HANGUP)
                deadline = 0;
    }
    poll_set_free(&set);
    const Pacer *pacer = terminal_pacer(terminal);
    *findings = (Findings){.caps = *terminal_caps(terminal),
                           .writer = terminal_writer(terminal),
                           .multiplexer = lookout->multiplexer,
                           .login = lookout->login.kind,
                           .sees_pane = lookout->sighting.state != PANE_UNKNOWN,
                           .feedback = pacer->feedback,
                           .round_trip = pacer_round_trip(pacer)};
    terminal_close(terminal);
    return true;
}

PRINTF_LIKE(2, 3) static void print_line(const char *label, const char *format, ...)
{
    char raw[512], clean[sizeof raw];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    text_clean(clean, sizeof clean, raw);
    printf("%s%*s%s\n", label, imax(1, LABEL_WIDTH - text_width(label)), "", clean);
}

static const char *describe_cells(const TermCaps *caps)
{
    if (!caps->utf8)
        return _("ASCII: no sign of UTF-8");
    if (caps->console)
        return _("whole blocks: the console's fonts have no halves");
    if (!caps->blocks)
        return _("ASCII: blocks are two cells wide here");
    return caps->draws_sextants ? _("half blocks; it draws sextants too") : _("half blocks");
}

/* Whether the round trip that was measured is that of the whole way to the player. */
static bool sees_link(const Findings *findings)
{
    return findings->caps.sees_player && findings->feedback;
}

static void print_route(const Findings *findings)
{
    static const char *const LOGINS[] = {[LOGIN_UNKNOWN] = N_("unknown"),
                                         [LOGIN_LOCAL] = N_("local"),
                                         [LOGIN_SSH] = "SSH",
                                         [LOGIN_MOSH] = "mosh"};
    static const char *const MULTIPLEXERS[] = {[MULTIPLEXER_TMUX] = "tmux",
                                               [MULTIPLEXER_SCREEN] = "screen",
                                               [MULTIPLEXER_BEYOND] = N_("tmux or screen")};
    const char *login = _(LOGINS[findings->login]);
    const char *relay = findings->multiplexer ? _(MULTIPLEXERS[findings->multiplexer]) : NULL;
    if (relay)
        print_line(_("Route"), _("%s, through %s"), login, relay);
    else
        print_line(_("Route"), "%s", login);

    const double trip = findings->round_trip * 1000;
    if (!findings->feedback)
        print_line(_("Round trip"), "%s", _("unknown: the terminal does not answer"));
    else if (sees_link(findings))
        print_line(_("Round trip"), _("%.0f ms"), trip);
    else
        print_line(_("Round trip"), _("%.0f ms, but only as far as %s"), trip,
                   relay ? relay : login);

    print_line(_("Dead link"), "%s",
               findings->caps.sees_player ? _("seen: the game pauses")
                                          : _("not seen: your last key is the sign of life"));
    if (relay)
        print_line(_("Hidden pane"), "%s",
                   findings->sees_pane ? _("seen: the game pauses") : _("not seen"));
}

static void print_findings(const Findings *findings, const Settings *settings)
{
    const TermCaps *caps = &findings->caps;
    const char *given = getenv("TERM");
    if (!given || strcmp(caps->entry, given) == 0)
        print_line(_("Terminal"), "%s, %dx%d", caps->entry, caps->columns, caps->rows);
    else
        print_line(_("Terminal"), _("%s (used as %s), %dx%d"), given, caps->entry, caps->columns,
                   caps->rows);
    print_line(_("Colours"), "%d", caps->colours);
    print_line(_("Cells"), "%s", describe_cells(caps));
    print_line(_("Output"), "%s", findings->writer == WRITER_COMPACT ? "compact" : "curses");
    print_line(_("Key releases"), "%s",
               caps->claims_releases ? _("yes: hold keys to move and fire")
                                     : _("no: tap to steer, and the gun fires itself"));
    print_route(findings);
    fflush(stdout);

    Audio *audio = audio_open(settings->sound);
    audio_probe(audio);
    print_line(_("Sound"), "%s", audio_explain(audio));
    audio_close(audio);
}

static void print_advice(const Findings *findings, const Settings *settings)
{
    const TermCaps *caps = &findings->caps;
    /* mosh skips frames by itself. */
    const bool unpaced =
        !sees_link(findings) && findings->login != LOGIN_MOSH && settings->bandwidth == 0;
    const struct {
        bool applies;
        const char *text;
    } ADVICE[] = {
        {caps->columns < MIN_COLUMNS || caps->rows < MIN_ROWS,
         N_("Enlarge the window: the game needs 50x18, and likes 80x24 or more.")},
        {!caps->utf8, N_("If the terminal reads UTF-8, set LANG=C.UTF-8 (before starting tmux, if "
                         "you use it).")},
        {caps->utf8 && !caps->blocks && !caps->console,
         N_("Set the terminal to draw characters of ambiguous width as narrow.")},
        {caps->colours < 256 && !caps->console,
         N_("If the terminal has 256 colours, set TERM=xterm-256color.")},
        {unpaced, N_("On a slow link, give its speed with --bandwidth KBIT: it cannot be learnt "
                     "from here.")},
        {!caps->claims_releases, N_("For true hold, use a terminal with the kitty keyboard "
                                    "protocol, outside tmux; or the mouse.")},
        {caps->draws_sextants && settings->cells != CELLS_SEXTANT,
         N_("For finer pixels, try --cells sextant.")},
    };
    putchar('\n');
    for (int i = 0, given = 0; i < COUNT(ADVICE) && given < MOST_ADVICE; i++)
        if (ADVICE[i].applies) {
            puts(_(ADVICE[i].text));
            given++;
        }
}

bool check_terminal(const Settings *settings, Error *error)
{
    Findings findings;
    if (!examine(settings, &findings, error))
        return false;
    if (!findings.caps.utf8)
        i18n_use(LANGUAGE_EN);
    print_findings(&findings, settings);
    print_advice(&findings, settings);
    return true;
}
