#include "support/pty.h"

#include "base/text.h"

#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

static const double LOOK_SECONDS = 0.01; /* between looks at a condition while no bytes move */
static const double ESCAPE_SECONDS = 0.1;

enum { KITTY_RELEASES = 2, KITTY_ALL_KEYS = 8 };

struct Pty {
    PtyOptions options;
    Process process;
    double started;
    int master; /* -1 after a hang-up */
    int slave;  /* held, so that its settings outlive the program */
    struct termios settings;
    Emulator *emulator;
    Wire down, up, answers;
    size_t arrived, typed; /* bytes of `up` that have crossed, and that the pty has taken */
    char left_behind[256];
};

static double one_way(const Pty *pty)
{
    return pty->options.rtt_ms / 2000;
}

static void on_reply(const char *bytes, size_t size, void *context)
{
    Pty *pty = context;
    if (!pty->options.never_answers)
        wire_send(&pty->answers, bytes, size, 0, pty->options.answer_ms / 1000);
}

Pty *pty_start(const char *const argv[], PtyOptions options)
{
    Pty *pty = xcalloc(1, sizeof *pty);
    int cols = options.cols ? options.cols : 80, rows = options.rows ? options.rows : 24;
    pty->options = options;
    pty->emulator =
        emulator_new(cols, rows, options.kitty,
                     options.background ? options.background : "0000/0000/0000", on_reply, pty);
    pty->master = posix_openpt(O_RDWR | O_NOCTTY);
    must(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0, "pty");
    fcntl(pty->master, F_SETFD, FD_CLOEXEC);
    fcntl(pty->master, F_SETFL, O_NONBLOCK);
    pty->slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    must(pty->slave >= 0 && tcgetattr(pty->slave, &pty->settings) == 0, "pty");
    pty_resize(pty, cols, rows);
    pty->started = clock_seconds();
    pty->process = process_start(argv, options.env, pty->slave);
    return pty;
}

void pty_close(Pty *pty)
{
    process_stop(&pty->process);
    pty_hang_up(pty);
    close(pty->slave);
    emulator_free(pty->emulator);
    wire_free(&pty->down);
    wire_free(&pty->up);
    wire_free(&pty->answers);
    free(pty);
}

PtyOptions *pty_options(Pty *pty)
{
    return &pty->options;
}

const Process *pty_process(const Pty *pty)
{
    return &pty->process;
}

/* Hands the program the input that has crossed the link, as far as the pty has room. */
static void deliver_input(Pty *pty)
{
    for (const Packet *packet; (packet = wire_receive(&pty->up));)
        pty->arrived += packet->size;
    if (pty->master < 0 || pty->typed == pty->arrived)
        return;
    ssize_t taken = write(pty->master, pty->up.bytes + pty->typed, pty->arrived - pty->typed);
    pty->typed += taken > 0 ? taken : 0;
}

void pty_send_bytes(Pty *pty, const char *bytes, size_t size)
{
    wire_send(&pty->up, bytes, size, 0, one_way(pty));
    deliver_input(pty);
}

void pty_send(Pty *pty, const char *text)
{
    pty_send_bytes(pty, text, strlen(text));
}

static void send_key(Pty *pty, Key key, bool release)
{
    static const char ARROWS[] = "DCAB", CONTROLS[] = "\r\033\t\177"; /* in the order of Key */
    int flags = imax(0, pty_key_flags(pty));
    const char *event = release ? ";1:3" : "";
    char text[32] = "";
    if (release && !(flags & KITTY_RELEASES))
        return;
    if (key >= K_ENTER && key <= K_BACKSPACE)
        key = (Key)CONTROLS[key - K_ENTER];
    if (key >= K_LEFT && key <= K_DOWN)
        text_format(text, sizeof text, "\033[%s%s%c", release ? "1" : "", event,
                    ARROWS[key - K_LEFT]);
    else if (release || flags & KITTY_ALL_KEYS)
        text_format(text, sizeof text, "\033[%u%su", (unsigned)key, event);
    else if (key < 0x80)
        text[0] = (char)key;
    else
        text_append(text, sizeof text, key);
    pty_send(pty, text);
}

void pty_press(Pty *pty, Key key)
{
    send_key(pty, key, false);
}

void pty_release(Pty *pty, Key key)
{
    send_key(pty, key, true);
}

void pty_tap(Pty *pty, Key key)
{
    pty_press(pty, key);
    pty_release(pty, key);
    /* A key straight after a plain Escape would read as one typed with Alt. */
    if (key == K_ESCAPE && pty_key_flags(pty) <= 0)
        pty_run(pty, ESCAPE_SECONDS);
}

void pty_resize(Pty *pty, int cols, int rows)
{
    struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)cols};
    pty->options.cols = cols;
    pty->options.rows = rows;
    emulator_resize(pty->emulator, cols, rows);
    must(ioctl(pty->master, TIOCSWINSZ, &size) == 0, "resize");
}

void pty_signal(Pty *pty, int number)
{
    must(kill(pty->process.pid, number) == 0, "kill");
}

void pty_hang_up(Pty *pty)
{
    if (pty->master >= 0)
        close(pty->master);
    pty->master = -1;
}

/* Puts the program's output on the link. False if there was none. */
static bool collect_output(Pty *pty)
{
    char bytes[1 << 16];
    if (pty->master < 0 || pty->options.stops_reading)
        return false;
    ssize_t size = read(pty->master, bytes, sizeof bytes);
    if (size > 0)
        wire_send(&pty->down, bytes, size, pty->options.kbit, one_way(pty));
    return size > 0;
}

/* Sleeps until bytes can move, or until `limit`, and moves them. */
static void pump(Pty *pty, double limit)
{
    double due = fmin(fmin(wire_due(&pty->down), wire_due(&pty->up)), wire_due(&pty->answers));
    double wait = fmin(fmin(due, limit) - clock_seconds(), LOOK_SECONDS);
    short events = (short)((pty->options.stops_reading ? 0 : POLLIN) |
                           (pty->typed < pty->arrived ? POLLOUT : 0));
    poll(&(struct pollfd){pty->master, events}, 1, (int)ceil(fmax(wait, 0) * 1000));
    collect_output(pty);
    for (const Packet *packet; (packet = wire_receive(&pty->down));)
        emulator_feed(pty->emulator, pty->down.bytes + packet->start, packet->size);
    for (const Packet *packet; (packet = wire_receive(&pty->answers));)
        wire_send(&pty->up, pty->answers.bytes + packet->start, packet->size, 0, one_way(pty));
    deliver_input(pty);
}

bool pty_wait(Pty *pty, bool (*done)(Pty *, const void *), const void *context, double seconds)
{
    for (double limit = clock_seconds() + seconds; !done || !done(pty, context); pump(pty, limit))
        if (clock_seconds() >= limit)
            return false;
    return true;
}

void pty_run(Pty *pty, double seconds)
{
    pty_wait(pty, NULL, NULL, seconds);
}

static bool is_shown(Pty *pty, const void *text)
{
    return pty_shows(pty, text);
}

static bool is_gone(Pty *pty, const void *text)
{
    return !pty_shows(pty, text);
}

static bool has_ended(Pty *pty, const void *unused)
{
    (void)unused;
    return process_status(&pty->process) >= 0 && !collect_output(pty) &&
           isinf(wire_due(&pty->down));
}

bool pty_wait_text(Pty *pty, const char *text)
{
    return pty_wait(pty, is_shown, text, PATIENCE);
}

bool pty_wait_gone(Pty *pty, const char *text)
{
    return pty_wait(pty, is_gone, text, PATIENCE);
}

int pty_wait_exit(Pty *pty)
{
    pty_wait(pty, has_ended, NULL, PATIENCE);
    return process_status(&pty->process);
}

const char *pty_text(Pty *pty)
{
    return emulator_text(pty->emulator);
}

bool pty_shows(Pty *pty, const char *text)
{
    return strcasestr(pty_text(pty), text);
}

PtyCell pty_cell(const Pty *pty, int col, int row)
{
    return emulator_cell(pty->emulator, col, row);
}

int pty_pixel(const Pty *pty, int x, int y)
{
    PtyCell cell = pty_cell(pty, x, y / 2);
    bool inked = cell.character == U'█' || cell.character == (y % 2 ? U'▄' : U'▀');
    return inked != cell.reverse ? cell.fg : cell.bg;
}

bool pty_mode(const Pty *pty, int private_mode)
{
    return emulator_mode(pty->emulator, private_mode);
}

int pty_key_flags(const Pty *pty)
{
    return emulator_key_flags(pty->emulator);
}

static bool has_first_settings(const Pty *pty)
{
    const struct termios *first = &pty->settings;
    struct termios now;
    return tcgetattr(pty->slave, &now) == 0 && now.c_iflag == first->c_iflag &&
           now.c_oflag == first->c_oflag && now.c_cflag == first->c_cflag &&
           now.c_lflag == first->c_lflag && memcmp(now.c_cc, first->c_cc, sizeof now.c_cc) == 0;
}

static void note_fault(Pty *pty, bool present, const char *fault)
{
    size_t used = strlen(pty->left_behind);
    if (present)
        text_format(pty->left_behind + used, sizeof pty->left_behind - used, "%s%s",
                    used ? ", " : "", fault);
}

const char *pty_left_behind(Pty *pty)
{
    static const int NORMALLY_OFF[] = {1, 47, 1000, 1002, 1003, 1004, 1006, 1016, 1049, 2004, 2026};
    char name[16];
    pty->left_behind[0] = '\0';
    for (int i = 0; i < COUNT(NORMALLY_OFF); i++)
        note_fault(pty, pty_mode(pty, NORMALLY_OFF[i]),
                   text_format(name, sizeof name, "mode %d", NORMALLY_OFF[i]));
    note_fault(pty, !pty_mode(pty, 7), "no wrapping");
    note_fault(pty, !pty_mode(pty, 25), "hidden cursor");
    note_fault(pty, pty_key_flags(pty) >= 0, "keyboard flags");
    note_fault(pty, pty->master >= 0 && !has_first_settings(pty), "tty settings");
    note_fault(pty, fcntl(pty->slave, F_GETFL) & O_NONBLOCK, "non-blocking tty");
    return pty->left_behind;
}

int pty_unread(Pty *pty)
{
    while (!isinf(fmin(wire_due(&pty->answers), wire_due(&pty->up))))
        pump(pty, INFINITY);

    /* An unfinished line does not count until the tty leaves canonical mode. */
    struct termios before;
    must(tcgetattr(pty->slave, &before) == 0, "tcgetattr");
    struct termios raw = before;
    raw.c_lflag &= ~(tcflag_t)ICANON;
    tcsetattr(pty->slave, TCSANOW, &raw);
    poll(&(struct pollfd){pty->slave, POLLIN}, 1, 0); /* lets the kernel finish passing input on */
    int count = 0;
    ioctl(pty->slave, FIONREAD, &count);
    tcsetattr(pty->slave, TCSANOW, &before);
    return count;
}

const Wire *pty_output(const Pty *pty)
{
    return &pty->down;
}

double pty_started(const Pty *pty)
{
    return pty->started;
}
