#include "term/terminal.h"

#include "base/i18n.h"
#include "term/output/terminfo.h"
#include "term/terminal_state.h"
#include "term/tty/clipboard.h"
#include "term/tty/signals.h"

#include <stdlib.h>
#include <unistd.h>

/* A multiplexer passes no query on, but does pass on a move of the hidden cursor. */
#define NUDGE "\0337\033[H"
#define UNDO_NUDGE "\0338"

#define BYTES_PER_KBIT 125.0
#define RELAY_SWELL 1.5 /* tmux words a frame at about this many times the length */
#define DISTANT_TRIP 0.02

/* How long replies are waited for on leaving. */
#define FAREWELL_SECONDS 2.0
#define CRASH_SECONDS 0.5
#define SILENT_SECONDS 0.3
#define FIRST_REPLY_SECONDS 0.8
#define SILENT_AFTER 3.0

/* The first queries go just before the first frame, unless that is only for show. */
void terminal_greet(Terminal *terminal)
{
    const Lookout *lookout = &terminal->lookout;
    const bool needs_echoes = lookout->login.kind != LOGIN_LOCAL && !lookout_can_ask(lookout);
    if (terminal->greeted || (terminal->use.only_shows && !needs_echoes && !probe_is_needed()))
        return;
    terminal->greeted = true;
    terminal->caps.answered = !terminfo_is_ansi();
    if (!terminfo_is_ansi())
        return;
    tty_report_focus();
    probe_ask(&terminal->probe, &terminal->caps, tty_output());
    screen_forget(terminal->screen);
    terminal_ask_afresh(terminal);
}

static void leave_on_crash(void)
{
    tty_leave(CRASH_SECONDS);
}

Terminal *terminal_open(Error *error)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        error_set(error, _("standard input and output must be a terminal; with ssh, use -t"));
        return NULL;
    }
    const char *entry = terminfo_choose(error);
    if (!entry)
        return NULL;
    const int signals = signals_catch(leave_on_crash);
    if (signals < 0) {
        error_errno(error, "pipe");
        return NULL;
    }
    Screen *screen = screen_open(entry, error);
    if (!screen)
        return NULL;

    Terminal *terminal = xcalloc(1, sizeof *terminal);
    terminal->screen = screen;
    terminal->signals = signals;
    terminal->caps.entry = entry;
    terminal->caps.colours = screen_colours(screen);
    tty_size(&terminal->caps.columns, &terminal->caps.rows);
    terminal->probe = probe_guess(&terminal->caps);
    lookout_open(&terminal->lookout, &terminal->pacer, terminfo_names_multiplexer(getenv("TERM")));
    terminal->caps.sees_player = lookout_sees_player(&terminal->lookout);
    tty_enter();
    return terminal;
}

static void leave(Terminal *terminal)
{
    const double waited = clock_seconds() - terminal->asked_at;
    const bool silent = tty_awaits_identity() && waited > SILENT_AFTER;
    const double patience = terminal->caps.answered || terminal->pacer.feedback
                                ? FAREWELL_SECONDS + pacer_round_trip(&terminal->pacer)
                                : num_max(SILENT_SECONDS, FIRST_REPLY_SECONDS - waited);
    tty_leave(terminal->gone || silent || !terminal->greeted ? 0 : patience);
    terminal->nudged = false;
}

void terminal_close(Terminal *terminal)
{
    leave(terminal);
    lookout_close(&terminal->lookout);
    errand_abandon(&terminal->copying);
    screen_close(terminal->screen);
    free(terminal);
}

void terminal_suspend(Terminal *terminal)
{
    leave(terminal);
    do
        signals_stop();
    while (tty_in_background() && !signals_ending());
    if (signals_ending()) {
        terminal_push(terminal, (TermEvent){TERM_QUIT});
        return;
    }
    tty_enter();
    terminal_ask_afresh(terminal);
    terminal_redraw(terminal);
}

void terminal_use(Terminal *terminal, TermUse use)
{
    terminal->use = use;
    terminal->pacer.budget =
        use.bandwidth * BYTES_PER_KBIT / (terminal->lookout.multiplexer ? RELAY_SWELL : 1);
    terminal->pacer.period = 1.0 / use.fps;
}

const Lookout *terminal_lookout(const Terminal *terminal)
{
    return &terminal->lookout;
}

/* A link that has been crowded will be again, so the first time settles it. */
bool terminal_is_slow(const Terminal *terminal)
{
    const Pacer *pacer = &terminal->pacer;
    return pacer->budget > 0 || terminal->was_crowded ||
           (pacer->feedback && pacer_round_trip(pacer) > DISTANT_TRIP);
}

Writer terminal_writer(const Terminal *terminal)
{
    const Lookout *lookout = &terminal->lookout;
    const bool bytes_count = lookout->multiplexer != MULTIPLEXER_NONE ||
                             lookout->login.kind != LOGIN_LOCAL || terminal_is_slow(terminal);
    const Output output = terminal->use.output;
    const bool compact = output == OUTPUT_AUTO ? bytes_count : output == OUTPUT_COMPACT;
    return screen_writer(terminal->screen, compact ? WRITER_COMPACT : WRITER_CURSES);
}

const TermCaps *terminal_caps(const Terminal *terminal)
{
    return &terminal->caps;
}

Pacer *terminal_pacer(Terminal *terminal)
{
    return &terminal->pacer;
}

static void send_ping(Terminal *terminal)
{
    if (terminal->pacer.feedback != FEEDBACK_TRAFFIC) {
        bytes_add_text(tty_output(), ASK_ECHO);
        return;
    }
    bytes_add_text(tty_output(), terminal->nudged ? UNDO_NUDGE : NUDGE);
    terminal->nudged = !terminal->nudged;
}

bool terminal_admit(Terminal *terminal, double now)
{
    terminal_greet(terminal);
    tty_flush();
    lookout_frame(&terminal->lookout, now);
    /* One frame still goes after a stall, to say that the game has paused. */
    if (terminal->owes_frame) {
        terminal->owes_frame = false;
        return true;
    }
    if (tty_output()->size > 0 || !pacer_admit(&terminal->pacer, now))
        return false;
    /* A ping goes alone: in one packet with a frame it would take as long as the frame. */
    const bool pings = pacer_ping(&terminal->pacer, now);
    if (pings)
        send_ping(terminal);
    return !pings;
}

void terminal_show(Terminal *terminal, const Canvas *canvas, Style style, uint32_t tick, bool whole)
{
    Pacer *pacer = &terminal->pacer;
    Bytes *out = tty_output();
    const size_t before = out->size;
    const bool crowded = pacer->detail != DETAIL_FULL;
    const double now = clock_seconds();
    terminal->was_crowded |= crowded;
    bytes_add_text(out, terminal->nudged ? UNDO_NUDGE : "");
    terminal->nudged = false;
    screen_write(
        terminal->screen, canvas, style,
        (Delivery){terminal_writer(terminal), crowded, whole ? 0 : pacer_allowance(pacer), now},
        out);
    terminal->lookout.drawn += out->size - before;
    if (pacer_send(pacer, now, out->size - before, tick))
        bytes_add_text(out, ASK_ECHO);
    tty_flush();
}

void terminal_ring(Terminal *terminal)
{
    if (!terminal->caps.stalled)
        terminfo_add(tty_output(), "bel");
}

/* By default tmux ignores a pane's OSC 52, but sends its own for a buffer that is loaded so. */
bool terminal_copy(Terminal *terminal, const char *text)
{
    static const char *const LOAD[] = {"tmux", "load-buffer", "-w", "-", NULL};
    const Multiplexer multiplexer = terminal->lookout.multiplexer;
    if (multiplexer == MULTIPLEXER_TMUX)
        return errand_start(&terminal->copying, LOAD, text);
    if (!terminfo_is_ansi() || terminal->caps.console)
        return false;
    clipboard_add(tty_output(), text, multiplexer == MULTIPLEXER_SCREEN);
    return true;
}
