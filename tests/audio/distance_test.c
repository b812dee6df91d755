/* The real game, with its forwarded sound server a long way off. */
#include "audio/listen.h"

#include "audio/music.h"
#include "base/text.h"

#include <math.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

static const double ONE_WAY = 0.1;

/* Carries bytes between two sockets, late, until either closes. */
static void carry(const int ends[2])
{
    static Wire wires[2];
    for (;;) {
        struct pollfd waiting[] = {{ends[0], POLLIN}, {ends[1], POLLIN}};
        poll(waiting, 2, 2);
        for (int i = 0; i < 2; i++) {
            char bytes[4096];
            ssize_t size = waiting[i].revents ? read(ends[i], bytes, sizeof bytes) : 0;
            if (waiting[i].revents && size <= 0)
                return;
            if (size > 0)
                wire_send(&wires[i], bytes, size, 0, ONE_WAY);
            for (const Packet *packet; (packet = wire_receive(&wires[i]));)
                send(ends[1 - i], wires[i].bytes + packet->start, packet->size, MSG_NOSIGNAL);
        }
    }
}

/* Returns the process that serves `path`. */
static pid_t start_relay(const char *path, const Pulse *pulse)
{
    struct sockaddr_un server = {.sun_family = AF_UNIX};
    text_clean(server.sun_path, sizeof server.sun_path, pulse->socket);
    int listener = listen_at(path);
    pid_t relay = fork();
    while (relay == 0) {
        int ends[] = {accept(listener, NULL, NULL), socket(AF_UNIX, SOCK_STREAM, 0)};
        if (fork() == 0) {
            if (connect(ends[1], (struct sockaddr *)&server, sizeof server) == 0)
                carry(ends);
            _exit(0);
        }
        close(ends[0]);
        close(ends[1]);
    }
    close(listener);
    return relay;
}

/* Whether a whole bar of the title's music has come in time. */
static bool keeps_the_beat(Pty *pty, const void *pulse)
{
    pty_run(pty, 0.5);
    Clip clip = listen_back(pulse, 10 * MUSIC_STEP_SECONDS);
    double beat = clip_onset(clip, 0, 0.01);
    for (int step = 0; step < 8 && isfinite(beat); step++) {
        double next = clip_onset(clip, beat, 0.01);
        beat = fabs(next - beat - MUSIC_STEP_SECONDS) < 0.002 ? next : INFINITY;
    }
    return isfinite(beat);
}

TEST(music_keeps_the_beat_over_a_round_trip_of_200_ms)
{
    Pulse pulse = pulse_start("pulse");
    pid_t relay = start_relay("far", &pulse);
    Pty *pty = pty_start(LIST(GAME, "astro"),
                         (PtyOptions){.env = LIST("SSH_CONNECTION=yes", "PULSE_SERVER=unix:./far",
                                                  pulse_alsa(NULL))});
    expect_that(pty, keeps_the_beat, &pulse);
    quit_quietly(pty);
    kill(relay, SIGKILL);
    pulse_stop(&pulse);
}
