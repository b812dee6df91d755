#include "net/wire.h"

#include "base/i18n.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#define TURN_SECONDS 0.004

enum { PROTOCOL = 1, MOST_UNSENT = 1 << 20 };

static const char *const BYES[BYE_COUNT] = {"left",     "private",   "full",   "taken",
                                            "declined", "disagreed", "release"};

Wire *wire_open(int fd, bool kiosk)
{
    if (fd < 0)
        return NULL;
    Wire *wire = xcalloc(1, sizeof *wire);
    if (!address_peer(fd, &wire->peer.user, &wire->peer.process) ||
        !(wire->out = open_memstream(&wire->text, &wire->size))) {
        close(fd);
        free(wire);
        return NULL;
    }
    wire->fd = fd;
    wire->kiosk = kiosk;
    wire->reader.path = wire->peer.name;
    wire->reader.error = &wire->error;
    fprintf(wire->out, "astro-defender live %d%s\n", PROTOCOL, kiosk ? " kiosk" : "");
    return wire;
}

Wire *wire_call(const Address *address, bool kiosk, const char *request)
{
    Wire *wire = wire_open(address_connect(address), kiosk);
    if (wire) {
        fprintf(wire->out, "%s\n", request);
        wire_flush(wire);
    }
    return wire;
}

void wire_close(Wire *wire, Bye bye)
{
    if (!wire)
        return;
    fprintf(wire->out, "bye %s\n", BYES[wire->reader.failed ? BYE_RELEASE : bye]);
    wire_flush(wire);
    close(wire->fd);
    fclose(wire->out);
    free(wire->text);
    free(wire);
}

static bool end(Wire *wire, Bye bye)
{
    wire->ended = true;
    wire->bye = bye;
    if (!*wire->peer.name)
        person_find_name(&wire->peer, wire->kiosk);
    return false;
}

static bool must_wait(void)
{
    return errno == EAGAIN || errno == EINTR;
}

/* What a peer that has gone cannot take is dropped. Its last lines are still there to read. */
bool wire_flush(Wire *wire)
{
    fflush(wire->out);
    if (wire->size == 0)
        return true;
    const ssize_t count =
        send(wire->fd, wire->text + wire->sent, wire->size - wire->sent, MSG_NOSIGNAL);
    wire->sent = count >= 0 ? wire->sent + (size_t)count : must_wait() ? wire->sent : wire->size;
    if (wire->sent < wire->size)
        return wire->size > MOST_UNSENT && end(wire, BYE_LEFT);
    rewind(wire->out);
    wire->sent = wire->size = 0;
    return true;
}

void wire_prepare(Wire *wire, PollSet *set)
{
    /* A socket that was full is tried again only when the poll says so. */
    const bool waits = wire->size > 0 || !wire_flush(wire);
    poll_set_add(set, wire->fd, (short)(POLLIN | (waits ? POLLOUT : 0)));
    if (wire->ended || wire->reader.failed || wire->taken < wire->have)
        poll_set_until(set, 0);
}

void wire_collect(Wire *wire, const PollSet *set)
{
    const short result = poll_set_result(set, wire->fd);
    if (result & POLLOUT)
        wire_flush(wire);
    wire->readable = result & ~POLLOUT;
    wire->until = 0;
}

static bool receive(Wire *wire)
{
    if (!wire->readable)
        return false;
    const ssize_t count = recv(wire->fd, wire->in, sizeof wire->in, 0);
    wire->readable = count == sizeof wire->in;
    if (count <= 0)
        return (count == 0 || !must_wait()) && end(wire, BYE_LEFT);
    wire->have = (size_t)count;
    wire->taken = 0;
    return true;
}

static bool has_time(Wire *wire)
{
    const double now = clock_seconds();
    if (wire->until == 0)
        wire->until = now + TURN_SECONDS;
    return now < wire->until;
}

static bool next_line(Wire *wire)
{
    Reader *reader = &wire->reader;
    while (!reader->failed && (wire->taken < wire->have || receive(wire)) && has_time(wire))
        while (!reader->failed && wire->taken < wire->have)
            if (reader_put(reader, wire->in[wire->taken++]))
                return true;
    return reader->failed && end(wire, BYE_RELEASE);
}

/* Later releases may add words to the line, whatever else they change. */
static void read_greeting(Wire *wire)
{
    Reader *reader = &wire->reader;
    uint64_t protocol = 0;
    wire->greeted = reader_takes(reader, "astro-defender") && reader_takes(reader, "live") &&
                    reader_number(reader, "protocol", 0, UINT32_MAX, &protocol);
    wire->peer.guest = reader_takes(reader, "kiosk");
    person_find_name(&wire->peer, wire->kiosk);
    if (!wire->greeted)
        wire_unexpected(wire);
    else if (protocol != PROTOCOL)
        reader_fail(reader, _("it speaks protocol %lu, and this version %d"),
                    (unsigned long)protocol, PROTOCOL);
}

bool wire_next(Wire *wire)
{
    while (!wire->ended && next_line(wire)) {
        if (!wire->greeted) {
            read_greeting(wire);
        } else if (reader_takes(&wire->reader, "bye")) {
            const int bye = field_find(reader_word(&wire->reader), BYES, BYE_COUNT);
            end(wire, bye < 0 ? BYE_LEFT : (Bye)bye);
        } else {
            return true;
        }
    }
    return false;
}

int wire_choice(Wire *wire, const char *const *words, int count)
{
    for (int i = 0; i < count; i++)
        if (reader_takes(&wire->reader, words[i]))
            return i;
    wire_unexpected(wire);
    return -1;
}

bool wire_unexpected(Wire *wire)
{
    return reader_fail(&wire->reader, _("\"%.32s\" was not expected"), reader_word(&wire->reader));
}

Error wire_explain(const Wire *wire)
{
    static const char *const SENTENCES[BYE_COUNT] = {
        [BYE_LEFT] = N_("%s has left."),
        [BYE_PRIVATE] = N_("%s does not allow watchers."),
        [BYE_FULL] = N_("%s has no room for more watchers."),
        [BYE_TAKEN] = N_("%s is no longer waiting for a partner."),
        [BYE_DECLINED] = N_("%s would rather not play now."),
        [BYE_DISAGREED] = N_("Stopped: your program and that of %s disagree about the game."),
        [BYE_RELEASE] = N_("%s runs another release, which does not work with this one."),
    };
    Error error;
    if (wire->reader.failed)
        error_set(&error, _("%s runs another release, or sent something wrong (%s)"),
                  wire->peer.name, wire->error.text);
    else
        error_set(&error, _(SENTENCES[wire->bye]), wire->peer.name);
    return error;
}
