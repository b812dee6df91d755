#include "term/tty/tty.h"

#include "term/output/terminfo.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

/* Kitty keyboard flags, bracketed paste, and SGR format for the mouse. */
#define MODES_ON "\033[>15u\033[?2004h\033[?1006h"
#define ASK_IDENTITY "\033[c"
#define FOCUS_ON "\033[?1004h"
#define MODES_OFF "\033[?2026l\033[?1003l\033[?1000l\033[?1006l\033[?2004l\033[?1004l\033[<u"

enum { MOST_COLUMNS = 1000, MOST_ROWS = 500 };
#define WRITE_SECONDS 0.5
#define NEXT_REPLY_SECONDS 2.0

/* File scope, so that a crash can reach it. */
static volatile sig_atomic_t entered, unanswered;
static bool ansi, speaks_kitty, reports_focus;
static struct termios settings_before;
static int flags_before;
static Modes modes_now;
static Bytes output, farewell;

static void prepare_farewell(void)
{
    farewell.size = 0;
    bytes_add_text(&farewell, ansi ? MODES_OFF : "");
    terminfo_add(&farewell, "sgr0");
    terminfo_add(&farewell, "op");
    /* GNU screen claims an alternate screen that is off by default, so clear in any case. */
    terminfo_add_with(&farewell, "cup", 0, 0);
    terminfo_add(&farewell, "ed");
    terminfo_add(&farewell, "rmcup");
    terminfo_add(&farewell, "cnorm");
}

void tty_enter(void)
{
    if (!entered) {
        /* In the background this stops the process, before it can read a line editor's settings. */
        tcdrain(STDIN_FILENO);
        tcgetattr(STDIN_FILENO, &settings_before);
        flags_before = fcntl(STDOUT_FILENO, F_GETFL);
        ansi = terminfo_is_ansi();
        prepare_farewell();
        terminfo_add(&output, "smcup");
        terminfo_add(&output, "civis");
        bytes_add_text(&output, ansi ? MODES_ON : "");
        bytes_add_text(&output, reports_focus ? FOCUS_ON : "");
        modes_now = (Modes){0};
        entered = true;
    }
    struct termios raw = settings_before;
    raw.c_iflag &= ~(tcflag_t)(BRKINT | ICRNL | IGNCR | INLCR | ISTRIP | IXON | PARMRK);
    raw.c_oflag &= ~(tcflag_t)OPOST;
    raw.c_lflag &= ~(tcflag_t)(ECHO | ECHONL | ICANON | IEXTEN | ISIG);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    fcntl(STDOUT_FILENO, F_SETFL, flags_before | O_NONBLOCK);
}

bool tty_in_background(void)
{
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

void tty_report_focus(void)
{
    reports_focus = true;
    bytes_add_text(&output, FOCUS_ON);
}

void tty_accept_kitty(void)
{
    speaks_kitty = true;
}

Modes tty_modes(void)
{
    return modes_now;
}

void tty_set_modes(Modes modes)
{
    if (!ansi)
        return;
    modes.typing &= speaks_kitty;
    if (modes.clicks != modes_now.clicks || modes.motion != modes_now.motion) {
        /* The two are one setting in most terminals: turning either off turns off both. */
        bytes_add_text(&output, modes_now.motion ? "\033[?1003l" : "");
        bytes_add_text(&output, modes.clicks ? "\033[?1000h" : "\033[?1000l");
        bytes_add_text(&output, modes.motion ? "\033[?1003h" : "");
    }
    if (modes.typing != modes_now.typing)
        bytes_add_text(&output, modes.typing ? "\033[=0u" : "\033[=15u");
    modes_now = modes;
}

Bytes *tty_output(void)
{
    return &output;
}

void tty_flush(void)
{
    if (output.size == 0)
        return;
    const ssize_t written = write(STDOUT_FILENO, output.data, output.size);
    if (written > 0) {
        output.size -= (size_t)written;
        memmove(output.data, output.data + written, output.size);
    } else if (errno != EAGAIN && errno != EINTR) {
        output.size = 0; /* the terminal has gone, as reading will tell */
    }
}

static bool wait_for(int descriptor, short event, double deadline)
{
    struct pollfd watched = {descriptor, event, 0};
    for (double left; (left = deadline - clock_seconds()) > 0;)
        if (poll(&watched, 1, (int)(left * 1000) + 1) > 0)
            return watched.revents == event;
    return false;
}

static void write_all(const char *data, size_t size, double deadline)
{
    while (size > 0 && wait_for(STDOUT_FILENO, POLLOUT, deadline)) {
        const ssize_t written = write(STDOUT_FILENO, data, size);
        data += written > 0 ? written : 0;
        size -= written > 0 ? (size_t)written : 0;
    }
}

/* A byte at a time, to leave whatever is typed after the last reply for the shell. */
static void swallow_replies(int identities, double deadline)
{
    bool in_reply = false;
    for (char byte; identities > 0 && wait_for(STDIN_FILENO, POLLIN, deadline) &&
                    read(STDIN_FILENO, &byte, 1) == 1;) {
        if (in_reply && byte == 'c') {
            identities--;
            deadline = fmax(deadline, clock_seconds() + NEXT_REPLY_SECONDS);
        }
        in_reply = byte == '?' || (in_reply && byte >= '0' && byte <= ';');
    }
}

void tty_ask_identity(void)
{
    bytes_add_text(&output, ASK_IDENTITY);
    unanswered++;
}

bool tty_awaits_identity(void)
{
    return unanswered > 0;
}

bool tty_take_identity(void)
{
    return unanswered > 0 && --unanswered == 0;
}

void tty_leave(double seconds)
{
    if (!entered)
        return;
    entered = false;
    const double deadline = clock_seconds() + WRITE_SECONDS + seconds;
    write_all(output.data, output.size, deadline);
    output.size = 0;
    write_all(farewell.data, farewell.size, deadline);
    if (ansi && seconds > 0) {
        write_all(ASK_IDENTITY, sizeof ASK_IDENTITY - 1, deadline);
        swallow_replies(unanswered + 1, clock_seconds() + seconds);
    }
    unanswered = 0;
    fcntl(STDOUT_FILENO, F_SETFL, flags_before);
    tcsetattr(STDIN_FILENO, TCSANOW, &settings_before);
}

void tty_size(int *columns, int *rows)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    /* A serial line has no size, and is nearly always a VT100's. */
    *columns = size.ws_col ? imin(size.ws_col, MOST_COLUMNS) : 80;
    *rows = size.ws_row ? imin(size.ws_row, MOST_ROWS) : 24;
}
