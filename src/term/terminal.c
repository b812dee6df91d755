#include "term/terminal.h"

#include "base/i18n.h"
#include "term/signals.h"
#include "term/terminfo.h"

#include <errno.h>
#include <poll.h>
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
    Facts facts;
    Pacer pacer;
    Decoder decoder;
    int signals;
    double last_byte;

    double asked_at, behind_until;
    Measuring measuring;
    bool echoed, owes_frame, gone;

    Report reports[READ_SIZE * DECODER_MAX_REPORTS];
    int report_count, next_report;
};

/* Identity queries. At file scope, since a crash too must wait for their replies. */
static volatile sig_atomic_t unanswered;

static void push(Terminal *terminal, Report report)
{
    if (terminal->report_count < COUNT(terminal->reports))
        terminal->reports[terminal->report_count++] = report;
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
    terminal->facts.stalled = terminal->echoed = false;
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
    terminal->facts.entry = entry;
    terminal->facts.colours = screen_colours(screen);
    tty_size(&terminal->facts.columns, &terminal->facts.rows);
    tty_enter();
    terminal->measuring = probe_start(&terminal->facts, tty_output());
    ask_afresh(terminal);
    tty_flush();
    return terminal;
}

static void leave(Terminal *terminal)
{
    const double waited = clock_seconds() - terminal->asked_at;
    const bool silent = unanswered > 0 && waited > SILENT_AFTER;
    const double patience = terminal->facts.answered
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
    tty_size(&terminal->facts.columns, &terminal->facts.rows);
    screen_forget(terminal->screen);
    push(terminal, (Report){REPORT_REDRAW});
}

void terminal_suspend(Terminal *terminal)
{
    leave(terminal);
    do
        signals_stop();
    while (tty_in_background() && !signals_ending());
    if (signals_ending()) {
        push(terminal, (Report){REPORT_QUIT});
        return;
    }
    tty_enter();
    ask_afresh(terminal);
    redraw(terminal);
}

const Facts *terminal_facts(const Terminal *terminal)
{
    return &terminal->facts;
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
static bool take_reply(Terminal *terminal, const Report *report, double now)
{
    Facts *facts = &terminal->facts;
    switch (report->type) {
    case REPORT_ECHO:
        terminal->echoed = true;
        pacer_echo(&terminal->pacer, now);
        return true;
    case REPORT_IDENTITY:
        facts->answered = true;
        if (unanswered > 0 && --unanswered == 0 && terminal->echoed && !terminal->pacer.hearing)
            pacer_hear(&terminal->pacer, now, now - terminal->asked_at);
        return true;
    case REPORT_CURSOR:
        if (probe_take_width(facts, &terminal->measuring, report->column))
            redraw(terminal);
        return true;
    case REPORT_KEYBOARD:
        probe_take_keyboard(facts, report->number);
        return true;
    default:
        return false;
    }
}

/* Whatever was typed during the stall comes before the answer to the query that is sent here. */
static void end_stall(Terminal *terminal, bool by_echo, double now)
{
    terminal->facts.stalled = false;
    terminal->behind_until = now + CATCH_UP_SECONDS + terminal->pacer.round_trip;
    if (by_echo)
        ask_identity(terminal);
    else
        ask_afresh(terminal); /* someone is there, so the echoes may be lost rather than late */
}

static void take_report(Terminal *terminal, Report report, double now)
{
    if (terminal->facts.stalled &&
        (report.type == REPORT_ECHO || report.type == REPORT_KEY || report.type == REPORT_MOUSE))
        end_stall(terminal, report.type == REPORT_ECHO, now);
    if (take_reply(terminal, &report, now))
        return;
    if (report.type == REPORT_REDRAW) {
        redraw(terminal);
        return;
    }
    if (report.type == REPORT_KEY && report.stroke == STROKE_RELEASE)
        terminal->facts.releases = terminal->facts.claims_releases;
    push(terminal, report);
}

static void read_input(Terminal *terminal, double now)
{
    unsigned char bytes[READ_SIZE];
    const ssize_t size = read(STDIN_FILENO, bytes, sizeof bytes);
    if (size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR)) {
        terminal->gone = true;
        push(terminal, (Report){REPORT_HANGUP});
    }
    for (ssize_t i = 0; i < size; i++) {
        Report reports[DECODER_MAX_REPORTS];
        const int count = decoder_feed(&terminal->decoder, bytes[i], reports);
        for (int r = 0; r < count; r++)
            take_report(terminal, reports[r], now);
        /* A paste that has lost its end mark ends in a silence, which echoes must not break. */
        if (!terminal->decoder.pasting || (count > 0 && reports[0].type == REPORT_PASTE))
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
            push(terminal, (Report){REPORT_SUSPEND});
        else
            push(terminal, (Report){number == SIGHUP ? REPORT_HANGUP : REPORT_QUIT});
    }
}

bool terminal_wait(Terminal *terminal, double deadline, int other)
{
    const double patience = decoder_patience(&terminal->decoder);
    const double expiry = patience > 0 ? terminal->last_byte + patience : INFINITY;
    const double stall = terminal->facts.stalled ? INFINITY : pacer_stall_time(&terminal->pacer);
    deadline = num_min(deadline, num_min(expiry, stall));

    tty_flush();
    struct pollfd watched[] = {{STDIN_FILENO, POLLIN, 0},
                               {terminal->signals, POLLIN, 0},
                               {other, POLLIN, 0},
                               {tty_output()->size ? STDOUT_FILENO : -1, POLLOUT, 0}};
    const double began = clock_seconds(), left = num_clamp(deadline - began, 0, 3600);
    poll(watched, (nfds_t)COUNT(watched), isinf(deadline) ? -1 : -num_floor(-left * 1000));

    const double now = clock_seconds();
    Report report;
    if (watched[0].revents)
        read_input(terminal, now);
    else if (now >= expiry && decoder_expire(&terminal->decoder, &report))
        take_report(terminal, report, now);
    if (watched[1].revents)
        read_signals(terminal);
    /* Only after a look that began late: a process that was held up has echoes waiting. */
    if (!terminal->facts.stalled && began >= stall && now >= pacer_stall_time(&terminal->pacer)) {
        terminal->facts.stalled = terminal->owes_frame = true;
        push(terminal, (Report){REPORT_STALL});
    }
    return watched[2].revents != 0;
}

bool terminal_next(Terminal *terminal, Report *report)
{
    if (terminal->next_report == terminal->report_count) {
        terminal->next_report = terminal->report_count = 0;
        return false;
    }
    *report = terminal->reports[terminal->next_report++];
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
