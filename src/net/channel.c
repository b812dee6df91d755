#include "net/channel.h"

#include "base/i18n.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#define TURN_SECONDS 0.004

enum { PROTOCOL = 1, MOST_UNSENT = 1 << 20 };

static const char *const BYES[BYE_COUNT] = {"left",     "private",   "full",   "taken",
                                            "declined", "disagreed", "release"};

Channel *channel_open(int fd, bool kiosk)
{
    if (fd < 0)
        return NULL;
    Channel *channel = xcalloc(1, sizeof *channel);
    if (!address_peer(fd, &channel->peer.user, &channel->peer.process) ||
        !(channel->out = open_memstream(&channel->text, &channel->size))) {
        close(fd);
        free(channel);
        return NULL;
    }
    channel->fd = fd;
    channel->kiosk = kiosk;
    channel->reader.path = channel->peer.name;
    channel->reader.error = &channel->error;
    fprintf(channel->out, "astro-defender live %d%s\n", PROTOCOL, kiosk ? " kiosk" : "");
    return channel;
}

Channel *channel_call(const Address *address, bool kiosk, const char *request)
{
    Channel *channel = channel_open(address_connect(address), kiosk);
    if (channel) {
        fprintf(channel->out, "%s\n", request);
        channel_flush(channel);
    }
    return channel;
}

void channel_close(Channel *channel, Bye bye)
{
    if (!channel)
        return;
    fprintf(channel->out, "bye %s\n", BYES[channel->reader.failed ? BYE_RELEASE : bye]);
    channel_flush(channel);
    close(channel->fd);
    fclose(channel->out);
    free(channel->text);
    free(channel);
}

static bool end(Channel *channel, Bye bye)
{
    channel->ended = true;
    channel->bye = bye;
    if (!*channel->peer.name)
        person_find_name(&channel->peer, channel->kiosk);
    return false;
}

static bool must_wait(void)
{
    return errno == EAGAIN || errno == EINTR;
}

/* What a peer that has gone cannot take is dropped. Its last lines are still there to read. */
bool channel_flush(Channel *channel)
{
    fflush(channel->out);
    if (channel->size == 0)
        return true;
    const ssize_t count = send(channel->fd, channel->text + channel->sent,
                               channel->size - channel->sent, MSG_NOSIGNAL);
    channel->sent = count >= 0    ? channel->sent + (size_t)count
                    : must_wait() ? channel->sent
                                  : channel->size;
    if (channel->sent < channel->size)
        return channel->size > MOST_UNSENT && end(channel, BYE_LEFT);
    rewind(channel->out);
    channel->sent = channel->size = 0;
    return true;
}

void channel_prepare(Channel *channel, PollSet *set)
{
    /* A socket that was full is tried again only when the poll says so. */
    const bool waits = channel->size > 0 || !channel_flush(channel);
    poll_set_add(set, channel->fd, (short)(POLLIN | (waits ? POLLOUT : 0)));
    if (channel->ended || channel->reader.failed || channel->taken < channel->have)
        poll_set_until(set, 0);
}

void channel_collect(Channel *channel, const PollSet *set)
{
    const short result = poll_set_result(set, channel->fd);
    if (result & POLLOUT)
        channel_flush(channel);
    channel->readable = result & ~POLLOUT;
    channel->until = 0;
}

static bool receive(Channel *channel)
{
    if (!channel->readable)
        return false;
    const ssize_t count = recv(channel->fd, channel->in, sizeof channel->in, 0);
    channel->readable = count == sizeof channel->in;
    if (count <= 0)
        return (count == 0 || !must_wait()) && end(channel, BYE_LEFT);
    channel->have = (size_t)count;
    channel->taken = 0;
    return true;
}

static bool has_time(Channel *channel)
{
    const double now = clock_seconds();
    if (channel->until == 0)
        channel->until = now + TURN_SECONDS;
    return now < channel->until;
}

static bool next_line(Channel *channel)
{
    Reader *reader = &channel->reader;
    while (!reader->failed && (channel->taken < channel->have || receive(channel)) &&
           has_time(channel))
        while (!reader->failed && channel->taken < channel->have)
            if (reader_put(reader, channel->in[channel->taken++]))
                return true;
    return reader->failed && end(channel, BYE_RELEASE);
}

/* Later releases may add words to the line, whatever else they change. */
static void read_greeting(Channel *channel)
{
    Reader *reader = &channel->reader;
    uint64_t protocol = 0;
    channel->greeted = reader_takes(reader, "astro-defender") && reader_takes(reader, "live") &&
                       reader_number(reader, "protocol", 0, UINT32_MAX, &protocol);
    channel->peer.guest = reader_takes(reader, "kiosk");
    person_find_name(&channel->peer, channel->kiosk);
    if (!channel->greeted)
        channel_unexpected(channel);
    else if (protocol != PROTOCOL)
        reader_fail(reader, _("it speaks protocol %lu, and this version %d"),
                    (unsigned long)protocol, PROTOCOL);
}

bool channel_next(Channel *channel)
{
    while (!channel->ended && next_line(channel)) {
        if (!channel->greeted) {
            read_greeting(channel);
        } else if (reader_takes(&channel->reader, "bye")) {
            const int bye = field_find(reader_word(&channel->reader), BYES, BYE_COUNT);
            end(channel, bye < 0 ? BYE_LEFT : (Bye)bye);
        } else {
            return true;
        }
    }
    return false;
}

int channel_choice(Channel *channel, const char *const *words, int count)
{
    for (int i = 0; i < count; i++)
        if (reader_takes(&channel->reader, words[i]))
            return i;
    channel_unexpected(channel);
    return -1;
}

bool channel_unexpected(Channel *channel)
{
    return reader_fail(&channel->reader, _("\"%.32s\" was not expected"),
                       reader_word(&channel->reader));
}

Error channel_explain(const Channel *channel)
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
    if (channel->reader.failed)
        error_set(&error, _("%s runs another release, or sent something wrong (%s)"),
                  channel->peer.name, channel->error.text);
    else
        error_set(&error, _(SENTENCES[channel->bye]), channel->peer.name);
    return error;
}
