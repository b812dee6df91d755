/* What comes from the terminal and its link: replies, the player's input, signals and stalls. */
#include "term/terminal_state.h"

#include "term/output/terminfo.h"
#include "term/tty/signals.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

/* How long a terminal that has stalled has to show that it is catching up. */
#define CATCH_UP_SECONDS 1.0

void terminal_push(Terminal *terminal, TermEvent event)
{
    if (terminal->event_count < COUNT(terminal->events))
        terminal->events[terminal->event_count++] = event;
}

static void ask_identity(Terminal *terminal)
{
    tty_ask_identity();
    terminal->asked_at = clock_seconds();
}

/* Echoes count only from the answer to this on, which keeps them in step with their frames. */
void terminal_ask_afresh(Terminal *terminal)
{
    pacer_deafen(&terminal->pacer);
    terminal->caps.stalled = terminal->echoed = false;
    if (!terminal->greeted || !terminfo_is_ansi())
        return;
    pacer_expect(&terminal->pacer, clock_seconds());
    bytes_add_text(tty_output(), ASK_ECHO);
    ask_identity(terminal);
}

void terminal_redraw(Terminal *terminal)
{
    tty_size(&terminal->caps.columns, &terminal->caps.rows);
    screen_forget(terminal->screen);
    terminal_push(terminal, (TermEvent){TERM_REDRAW});
}

/* After a stall: the keys that come now may have been pressed at a frozen screen. */
static bool is_behind(const Terminal *terminal)
{
    return tty_awaits_identity() && clock_seconds() < terminal->behind_until;
}

static void take_identity(Terminal *terminal, int level, double now)
{
    if (tty_take_identity()) {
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
            terminal_redraw(terminal);
        return true;
    case TERM_NAME:
        if (probe_take_name(&terminal->probe, caps, event->name))
            terminal_redraw(terminal);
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
    terminal->behind_until = now + CATCH_UP_SECONDS + pacer_round_trip(&terminal->pacer);
    if (by_echo)
        ask_identity(terminal);
    else
        terminal_ask_afresh(
            terminal); /* someone is there, so the echoes may be lost rather than late */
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
        terminal_redraw(terminal);
        return;
    }
    if (event.type == TERM_KEY && event.stroke == STROKE_RELEASE)
        terminal->caps.releases = terminal->caps.claims_releases;
    if (is_from_player(&event))
        lookout_input(&terminal->lookout, now);
    if (!is_from_player(&event) || !(terminal->caps.stalled || is_behind(terminal)))
        terminal_push(terminal, event);
    else if (terminal->held_count < MOST_HELD)
        terminal->held[terminal->held_count++] = event;
}

static void read_input(Terminal *terminal, double now)
{
    unsigned char bytes[READ_SIZE];
    const ssize_t size = read(STDIN_FILENO, bytes, sizeof bytes);
    if (size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR)) {
        terminal->gone = true;
        terminal_push(terminal, (TermEvent){TERM_HANGUP});
    }
    for (ssize_t i = 0; i < size; i++) {
        TermEvent events[DECODER_MAX_EVENTS];
        const int count = decoder_feed(&terminal->decoder, bytes[i], events);
        for (int r = 0; r < count; r++)
            take_event(terminal, events[r], now);
        if (decoder_breaks_silence(&terminal->decoder, events, count))
            terminal->last_byte = now;
    }
}

static void read_signals(Terminal *terminal)
{
    for (int number; (number = signals_take());) {
        if (number == SIGCONT)
            tty_enter(); /* after SIGSTOP the shell will have put its own settings back */
        if (number == SIGCONT || number == SIGWINCH)
            terminal_redraw(terminal);
        else if (number == SIGTSTP)
            terminal_push(terminal, (TermEvent){TERM_SUSPEND});
        else
            terminal_push(terminal, (TermEvent){number == SIGHUP ? TERM_HANGUP : TERM_QUIT});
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
    terminal_greet(terminal);
    tty_flush();
    terminal->decoder.slow_link = terminal_is_slow(terminal);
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
        terminal_ask_afresh(terminal);
    }
    terminal->follows_traffic = follows;
    terminal->caps.sees_player = lookout_sees_player(&terminal->lookout);
    const char *name = terminal->lookout.sighting.terminal;
    if (*name && probe_take_name(&terminal->probe, &terminal->caps, name))
        terminal_redraw(terminal);
}

/* A terminal that has not caught up in time is only mute, and its player can see. */
static void release_held(Terminal *terminal)
{
    if (is_behind(terminal))
        return;
    for (int i = 0; i < terminal->held_count; i++)
        terminal_push(terminal, terminal->held[i]);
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
        terminal_push(terminal, (TermEvent){TERM_HIDDEN});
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
        terminal_push(terminal, (TermEvent){TERM_STALL});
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
