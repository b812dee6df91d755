#include "term/terminal.h"

#include "base/i18n.h"
#include "term/output/terminfo.h"
#include "term/tty/signals.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#define ASK_ECHO "\033[5n"

enum { READ_SIZE = 512 };

/* How long replies are waited for on leaving. */
#define FAREWELL_SECONDS 2.0
#define CRASH_SECONDS 0.5
#define SILENT_SECONDS 0.3
#define FIRST_REPLY_SECONDS 0.8
#define SILENT_AFTER 3.0

/* How long a terminal that has stalled has to show that it is catching up. */
#define CATCH_UP_SECONDS 1.0

struct Terminal {
    Screen *screen;
    TermCaps caps;
    Pacer pacer;
    Decoder decoder;
    int signals;
    double last_byte;

    double asked_at, behind_until;
    Measuring measuring;
    bool echoed, owes_frame, gone;

    TermEvent events[READ_SIZE * DECODER_MAX_EVENTS];
    int event_count, next_event;
};

/* Identity queries. At file scope, since a crash too must wait for their replies. */
static volatile sig_atomic_t unanswered;

static void push(Terminal *terminal, TermEvent event)
{
    if (terminal->event_count < COUNT(terminal->events))
        terminal->events[terminal->event_count++] = event;
}

static void ask_identity(Terminal *terminal)
{
    bytes_add_text(tty_output(), TTY_ASK_IDENTITY);
    terminal->asked_at = clock_seconds();
    unanswered++;
}

/* Echoes count only from the answer to this on, which keeps them in step with their frames. */
static void ask_afresh(Terminal *terminal)
{
    pacer_deafen(&terminal->pacer);
    terminal->caps.stalled = terminal->echoed = false;
    if (!terminfo_is_ansi())
        return;
    bytes_add_text(tty_output(), ASK_ECHO);
    ask_identity(terminal);
}

static void leave_on_crash(void)
{
    tty_leave(CRASH_SECONDS, unanswered);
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
    tty_enter();
    terminal->measuring = probe_start(&terminal->caps, tty_output());
    ask_afresh(terminal);
    tty_flush();
    return terminal;
}

static void leave(Terminal *terminal)
{
    const double waited = clock_seconds() - terminal->asked_at;
    const bool silent = unanswered > 0 && waited > SILENT_AFTER;
    const double patience = terminal->caps.answered
                                ? FAREWELL_SECONDS + terminal->pacer.round_trip
                                : num_max(SILENT_SECONDS, FIRST_REPLY_SECONDS - waited);
    tty_leave(terminal->gone || silent ? 0 : patience, unanswered);
    unanswered = 0;
}

void terminal_close(Terminal *terminal)
{
    leave(terminal);
    screen_close(terminal->screen);
    free(terminal);
}

static void redraw(Terminal *terminal)
{
    tty_size(&terminal->caps.columns, &terminal->caps.rows);
    screen_forget(terminal->screen);
    push(terminal, (TermEvent){TERM_REDRAW});
}

void terminal_suspend(Terminal *terminal)
{
    leave(terminal);
    do
        signals_stop();
    while (tty_in_background() && !signals_ending());
    if (signals_ending()) {
        push(terminal, (TermEvent){TERM_QUIT});
        return;
    }
    tty_enter();
    ask_afresh(terminal);
    redraw(terminal);
}

const TermCaps *terminal_caps(const Terminal *terminal)
{
    return &terminal->caps;
}

Pacer *terminal_pacer(Terminal *terminal)
{
    return &terminal->pacer;
}

bool terminal_is_behind(const Terminal *terminal)
{
    return unanswered > 0 && clock_seconds() < terminal->behind_until;
}

/* True if the report was a reply, and is dealt with. */
static bool take_reply(Terminal *terminal, const TermEvent *event, double now)
{
    TermCaps *caps = &terminal->caps;
    switch (event->type) {
    case TERM_ECHO:
        terminal->echoed = true;
        pacer_echo(&terminal->pacer, now);
        return true;
    case TERM_IDENTITY:
        caps->answered = true;
        if (unanswered > 0 && --unanswered == 0 && terminal->echoed && !terminal->pacer.hearing)
            pacer_hear(&terminal->pacer, now, now - terminal->asked_at);
        return true;
    case TERM_CURSOR:
        if (probe_take_width(caps, &terminal->measuring, event->column))
            redraw(terminal);
        return true;
    case TERM_KEYBOARD:
        probe_take_keyboard(caps, event->number);
        return true;
    default:
        return false;
    }
}

/* Whatever was typed during the stall comes before the answer to the query that is sent here. */
static void end_stall(Terminal *terminal, bool by_echo, double now)
{
    terminal->caps.stalled = false;
    terminal->behind_until = now + CATCH_UP_SECONDS + terminal->pacer.round_trip;
    if (by_echo)
        ask_identity(terminal);
    else
        ask_afresh(terminal); /* someone is there, so the echoes may be lost rather than late */
}

static void take_event(Terminal *terminal, TermEvent event, double now)
{
    if (terminal->caps.stalled &&
        (event.type == TERM_ECHO || event.type == TERM_KEY || event.type == TERM_MOUSE))
        end_stall(terminal, event.type == TERM_ECHO, now);
    if (take_reply(terminal, &event, now))
        return;
    if (event.type == TERM_REDRAW) {
        redraw(terminal);
        return;
    }
    if (event.type == TERM_KEY && event.stroke == STROKE_RELEASE)
        terminal->caps.releases = terminal->caps.claims_releases;
    push(terminal, event);
}

static void read_input(Terminal *terminal, double now)
{
    unsigned char bytes[READ_SIZE];
    const ssize_t size = read(STDIN_FILENO, bytes, sizeof bytes);
    if (size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR)) {
        terminal->gone = true;
        push(terminal, (TermEvent){TERM_HANGUP});
    }
    for (ssize_t i = 0; i < size; i++) {
        TermEvent events[DECODER_MAX_EVENTS];
        const int count = decoder_feed(&terminal->decoder, bytes[i], events);
        for (int r = 0; r < count; r++)
            take_event(terminal, events[r], now);
        /* A paste that has lost its end mark ends in a silence, which echoes must not break. */
        if (!terminal->decoder.pasting || (count > 0 && events[0].type == TERM_PASTE))
            terminal->last_byte = now;
    }
}

static void read_signals(Terminal *terminal)
{
    for (int number; (number = signals_take());) {
        if (number == SIGCONT)
            tty_enter(); /* after SIGSTOP the shell will have put its own settings back */
        if (number == SIGCONT || number == SIGWINCH)
            redraw(terminal);
        else if (number == SIGTSTP)
            push(terminal, (TermEvent){TERM_SUSPEND});
        else
            push(terminal, (TermEvent){number == SIGHUP ? TERM_HANGUP : TERM_QUIT});
    }
}

static double expiry_time(const Terminal *terminal)
{
    const double patience = decoder_patience(&terminal->decoder);
    return patience > 0 ? terminal->last_byte + patience : INFINITY;
}

static double stall_time(const Terminal *terminal)
{
    return terminal->caps.stalled ? INFINITY : pacer_stall_time(&terminal->pacer);
}

void terminal_prepare(Terminal *terminal, PollSet *set)
{
    tty_flush();
    poll_set_add(set, STDIN_FILENO, POLLIN);
    poll_set_add(set, terminal->signals, POLLIN);
    poll_set_add(set, tty_output()->size ? STDOUT_FILENO : -1, POLLOUT);
    poll_set_until(set, num_min(expiry_time(terminal), stall_time(terminal)));
}

void terminal_collect(Terminal *terminal, const PollSet *set)
{
    const double now = set->ended;
    /* Only after a look that began late: a process that was held up has echoes waiting. */
    const bool looked_late = set->began >= stall_time(terminal);
    TermEvent event;
    if (poll_set_result(set, STDIN_FILENO))
        read_input(terminal, now);
    else if (now >= expiry_time(terminal) && decoder_expire(&terminal->decoder, &event))
        take_event(terminal, event, now);
    if (poll_set_result(set, terminal->signals))
        read_signals(terminal);
    if (looked_late && now >= stall_time(terminal)) {
        terminal->caps.stalled = terminal->owes_frame = true;
        push(terminal, (TermEvent){TERM_STALL});
    }
}

bool terminal_next(Terminal *terminal, TermEvent *event)
{
    if (terminal->next_event == terminal->event_count) {
        terminal->next_event = terminal->event_count = 0;
        return false;
    }
    *event = terminal->events[terminal->next_event++];
    return true;
}

bool terminal_admit(Terminal *terminal, double now)
{
    tty_flush();
    /* One frame still goes after a stall, to say that the game has paused. */
    if (terminal->owes_frame) {
        terminal->owes_frame = false;
        return true;
    }
    if (tty_output()->size > 0 || !pacer_admit(&terminal->pacer, now))
        return false;
    /* A ping goes alone: in one packet with a frame it would take as long as the frame. */
    const bool pings = pacer_ping(&terminal->pacer, now);
    bytes_add_text(tty_output(), pings ? ASK_ECHO : "");
    return !pings;
}

void terminal_show(Terminal *terminal, const Canvas *canvas, Style style, uint32_t tick, bool whole)
{
    Bytes *out = tty_output();
    const double now = clock_seconds();
    const size_t before = out->size;
    screen_draw(terminal->screen, canvas, style, whole ? 0 : pacer_allowance(&terminal->pacer),
                out);
    if (pacer_send(&terminal->pacer, now, out->size - before, tick))
        bytes_add_text(out, ASK_ECHO);
    tty_flush();
}
