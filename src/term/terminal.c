#include "term/terminal.h"

#include "base/i18n.h"
#include "term/output/terminfo.h"
#include "term/tty/clipboard.h"
#include "term/tty/signals.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#define ASK_ECHO "\033[5n"

/* A multiplexer passes no query on, but does pass on a move of the hidden cursor. */
#define NUDGE "\0337\033[H"
#define UNDO_NUDGE "\0338"

enum { READ_SIZE = 512, MOST_HELD = 32 };

#define BYTES_PER_KBIT 125.0
#define DISTANT_TRIP 0.02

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
    TermUse use;
    TermCaps caps;
    Probe probe;
    Pacer pacer;
    Lookout lookout;
    Errand copying;
    Decoder decoder;
    int signals;
    double last_byte;

    double asked_at, behind_until;
    bool greeted, echoed, follows_traffic, nudged, was_crowded, owes_frame, gone;

    TermEvent held[MOST_HELD]; /* input that may have been meant for a frozen screen */
    int held_count;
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
    if (!terminal->greeted || !terminfo_is_ansi())
        return;
    pacer_expect(&terminal->pacer, clock_seconds());
    bytes_add_text(tty_output(), ASK_ECHO);
    ask_identity(terminal);
}

/* The first queries go just before the first frame, unless that is only for show. */
static void greet(Terminal *terminal)
{
    const Lookout *lookout = &terminal->lookout;
    const bool needs_echoes = lookout->login.kind == LOGIN_SSH && !lookout_can_ask(lookout);
    if (terminal->greeted || (terminal->use.only_shows && !needs_echoes && !probe_is_needed()))
        return;
    terminal->greeted = true;
    terminal->caps.answered = !terminfo_is_ansi();
    if (!terminfo_is_ansi())
        return;
    tty_report_focus();
    probe_ask(&terminal->probe, &terminal->caps, tty_output());
    screen_forget(terminal->screen);
    ask_afresh(terminal);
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
    terminal->probe = probe_guess(&terminal->caps);
    lookout_open(&terminal->lookout, &terminal->pacer, terminfo_names_multiplexer(getenv("TERM")));
    terminal->caps.sees_player = lookout_sees_player(&terminal->lookout);
    tty_enter();
    return terminal;
}

static void leave(Terminal *terminal)
{
    const double waited = clock_seconds() - terminal->asked_at;
    const bool silent = unanswered > 0 && waited > SILENT_AFTER;
    const double patience = terminal->caps.answered || terminal->pacer.feedback
                                ? FAREWELL_SECONDS + terminal->pacer.round_trip
                                : num_max(SILENT_SECONDS, FIRST_REPLY_SECONDS - waited);
    tty_leave(terminal->gone || silent || !terminal->greeted ? 0 : patience, unanswered);
    unanswered = 0;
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

void terminal_use(Terminal *terminal, TermUse use)
{
    terminal->use = use;
    terminal->pacer.budget = use.bandwidth * BYTES_PER_KBIT;
    terminal->pacer.period = 1.0 / use.fps;
}

const Lookout *terminal_lookout(const Terminal *terminal)
{
    return &terminal->lookout;
}

/* A link that has been crowded will be again, so the first time settles it. */
static bool is_slow(const Terminal *terminal)
{
    const Pacer *pacer = &terminal->pacer;
    return pacer->budget > 0 || terminal->was_crowded ||
           (pacer->feedback && pacer->round_trip > DISTANT_TRIP);
}

Writer terminal_writer(const Terminal *terminal)
{
    const Lookout *lookout = &terminal->lookout;
    const bool bytes_count = lookout->multiplexer != MULTIPLEXER_NONE ||
                             lookout->login.kind != LOGIN_LOCAL || is_slow(terminal);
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

/* After a stall: the keys that come now may have been pressed at a frozen screen. */
static bool is_behind(const Terminal *terminal)
{
    return unanswered > 0 && clock_seconds() < terminal->behind_until;
}

static void take_identity(Terminal *terminal, int level, double now)
{
    if (unanswered > 0 && --unanswered == 0) {
        terminal->held_count = 0; /* the terminal has caught up, so they were typed before */
        if (terminal->echoed && !terminal->pacer.feedback)
            pacer_hear(&terminal->pacer, now, now - terminal->asked_at);
        else if (!terminal->pacer.feedback)
            pacer_deafen(&terminal->pacer);
    }
    if (probe_take_identity(&terminal->probe, level, tty_output()))
        ask_identity(terminal);
    else
        terminal->caps.answered = true;
}

/* True if the event was a reply, and is dealt with. */
static bool take_reply(Terminal *terminal, const TermEvent *event, double now)
{
    TermCaps *caps = &terminal->caps;
    switch (event->type) {
    case TERM_ECHO:
        terminal->echoed = true;
        pacer_echo(&terminal->pacer, now);
        return true;
    case TERM_IDENTITY:
        take_identity(terminal, event->number, now);
        return true;
    case TERM_CURSOR:
        if (probe_take_width(&terminal->probe, caps, event->column))
            redraw(terminal);
        return true;
    case TERM_NAME:
        if (probe_take_name(&terminal->probe, caps, event->name))
            redraw(terminal);
        return true;
    case TERM_KEYBOARD:
        probe_take_keyboard(caps, event->number);
        tty_accept_kitty();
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

static bool is_from_player(const TermEvent *event)
{
    return event->type == TERM_KEY || event->type == TERM_MOUSE || event->type == TERM_PASTE;
}

static void take_event(Terminal *terminal, TermEvent event, double now)
{
    if (terminal->caps.stalled && !terminal->follows_traffic &&
        (event.type == TERM_ECHO || is_from_player(&event)))
        end_stall(terminal, event.type == TERM_ECHO, now);
    if (take_reply(terminal, &event, now))
        return;
    if (event.type == TERM_REDRAW) {
        redraw(terminal);
        return;
    }
    if (event.type == TERM_KEY && event.stroke == STROKE_RELEASE)
        terminal->caps.releases = terminal->caps.claims_releases;
    if (is_from_player(&event))
        lookout_input(&terminal->lookout, now);
    if (!is_from_player(&event) || !(terminal->caps.stalled || is_behind(terminal)))
        push(terminal, event);
    else if (terminal->held_count < MOST_HELD)
        terminal->held[terminal->held_count++] = event;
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
    greet(terminal);
    tty_flush();
    terminal->decoder.slow_link = is_slow(terminal);
    terminal->decoder.kitty_keys = terminal->caps.claims_releases && !tty_modes().typing;
    poll_set_add(set, STDIN_FILENO, POLLIN);
    poll_set_add(set, terminal->signals, POLLIN);
    poll_set_add(set, tty_output()->size ? STDOUT_FILENO : -1, POLLOUT);
    poll_set_until(set, num_min(expiry_time(terminal), stall_time(terminal)));
    poll_set_until(set, terminal->held_count ? terminal->behind_until : INFINITY);
    lookout_prepare(&terminal->lookout, set);
    errand_prepare(&terminal->copying, set);
}

/*
 * A stall of the multiplexer's connection ends when that moves again, or when the player turns up
 * elsewhere. No query can sort out the keys that come then, but those that waited come in a bunch.
 */
static void heed_lookout(Terminal *terminal, double now)
{
    const bool follows = terminal->pacer.feedback == FEEDBACK_TRAFFIC;
    if (follows && terminal->caps.stalled) {
        terminal->caps.stalled = now >= pacer_stall_time(&terminal->pacer);
        if (terminal->caps.stalled || terminal->held_count > 1)
            terminal->held_count = 0;
    }
    if (terminal->follows_traffic && !follows) {
        terminal->behind_until = now;
        ask_afresh(terminal);
    }
    terminal->follows_traffic = follows;
    terminal->caps.sees_player = lookout_sees_player(&terminal->lookout);
    const char *name = terminal->lookout.sighting.terminal;
    if (*name && probe_take_name(&terminal->probe, &terminal->caps, name))
        redraw(terminal);
}

/* A terminal that has not caught up in time is only mute, and its player can see. */
static void release_held(Terminal *terminal)
{
    if (is_behind(terminal))
        return;
    for (int i = 0; i < terminal->held_count; i++)
        push(terminal, terminal->held[i]);
    terminal->held_count = 0;
}

void terminal_collect(Terminal *terminal, const PollSet *set)
{
    const double now = set->ended;
    /* Only after a look that began late: a process that was held up has echoes waiting. */
    const bool looked_late = set->began >= stall_time(terminal);
    TermEvent event;
    release_held(terminal);
    if (lookout_collect(&terminal->lookout, set))
        push(terminal, (TermEvent){TERM_HIDDEN});
    errand_collect(&terminal->copying, set);
    if (poll_set_result(set, STDIN_FILENO))
        read_input(terminal, now);
    else if (now >= expiry_time(terminal) && decoder_expire(&terminal->decoder, &event))
        take_event(terminal, event, now);
    if (poll_set_result(set, terminal->signals))
        read_signals(terminal);
    heed_lookout(terminal, now);
    release_held(terminal);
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
    greet(terminal);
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
