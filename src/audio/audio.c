#include "audio/audio.h"

#include "audio/device.h"
#include "audio/route.h"
#include "base/i18n.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { FAREWELL_MS = 70 }; /* for the child to fade out, and again for it to die */

#define FIRST_RETRY_SECONDS 0.5
#define LONGEST_RETRY_SECONDS 8.0

static const char *const SENTENCES[NEWS_COUNT] = {
    [NEWS_STARTING] = N_("Sound is starting."),
    [NEWS_PLAYING] = N_("Sound is working."),
    [NEWS_NOT_BUILT] = N_("This copy was built without sound."),
    [NEWS_SWITCHED_OFF] = N_("Sound is switched off."),
    [NEWS_REMOTE] = N_("Over SSH, sound needs a forwarded PULSE_SERVER."),
    [NEWS_NO_PROCESS] = N_("The sound process could not be started."),
    [NEWS_NO_DEVICE] = N_("No sound device was found."),
    [NEWS_NEEDS_SERVER] = N_("PortAudio could not start. Is a sound server running?"),
    [NEWS_NO_SERVER] = N_("The sound server in PULSE_SERVER cannot be reached."),
    [NEWS_REFUSED] = N_("The sound device could not be opened."),
    [NEWS_NO_ANSWER] = N_("The sound server does not answer."),
    [NEWS_LOST] = N_("The sound device went away."),
};

struct Audio {
    SoundMode mode;
    News news;
    bool hopeless; /* nothing that happens in this run can bring sound */
    bool muted, paused;
    bool has_played;
    double retry_at, retry_gap;
    Shared *shared;
    pid_t child;
    int socket; /* to the child, or -1 when there is none */
};

#ifdef HAVE_PORTAUDIO
static void (*const RUN_DEVICE)(Shared *, SoundMode, int) = device_run;
#else
static void (*const RUN_DEVICE)(Shared *, SoundMode, int) = NULL;
#endif

/* What can be known without a child. */
static News first_news(SoundMode mode)
{
    Route route = route_here();
    if (mode == SOUND_OFF)
        return NEWS_SWITCHED_OFF;
    if (!RUN_DEVICE)
        return NEWS_NOT_BUILT;
    if (mode == SOUND_AUTO && route.remote && !*route.server && !route_in_tmux())
        return NEWS_REMOTE;
    return NEWS_STARTING;
}

Audio *audio_open(SoundMode mode)
{
    Audio *audio = xcalloc(1, sizeof *audio);
    *audio = (Audio){.mode = mode, .news = first_news(mode), .muted = true, .socket = -1};
    if (audio->news == NEWS_STARTING) {
        audio->shared =
            mmap(NULL, sizeof(Shared), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        if (audio->shared == MAP_FAILED)
            audio->news = NEWS_NO_PROCESS;
    }
    audio->hopeless = audio->news != NEWS_STARTING;
    return audio;
}

/* The news of a failure stands until the new child has better. */
static void start_child(Audio *audio)
{
    int ends[2];
    if (audio->socket >= 0 || audio->muted)
        return;
    audio->retry_at = clock_seconds() + LONGEST_RETRY_SECONDS;
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        audio->news = NEWS_NO_PROCESS;
        return;
    }
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &before);
    audio->child = fork();
    if (audio->child == 0) {
        close(ends[0]);
        RUN_DEVICE(audio->shared, audio->mode, ends[1]);
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    close(ends[1]);
    if (audio->child < 0) {
        close(ends[0]);
        audio->news = NEWS_NO_PROCESS;
        return;
    }
    audio->socket = ends[0];
    fcntl(audio->socket, F_SETFL, O_NONBLOCK);
    fcntl(audio->socket, F_SETFD, FD_CLOEXEC);
}

/* If the socket is full, the child has reason enough to wake already. */
static void wake_child(const Audio *audio)
{
    if (audio->socket >= 0)
        send(audio->socket, "", 1, MSG_NOSIGNAL);
}

static bool has_news(const Audio *audio, int wait_ms)
{
    return poll(&(struct pollfd){audio->socket, POLLIN}, 1, wait_ms) > 0;
}

/* Reads the child's reports. False once it has gone, and has been reaped. */
static bool hear_child(Audio *audio)
{
    uint8_t byte;
    ssize_t got;
    while ((got = read(audio->socket, &byte, 1)) == 1)
        audio->news = (News)byte;
    if (got < 0 && (errno == EAGAIN || errno == EINTR))
        return true;
    close(audio->socket);
    audio->socket = -1;
    waitpid(audio->child, NULL, 0); /* only its exit closes its end */
    return false;
}

void audio_close(Audio *audio)
{
    if (!audio)
        return;
    if (audio->socket >= 0 && hear_child(audio)) {
        feed_set(&audio->shared->feed, (AudioState){.muted = true});
        shutdown(audio->socket, SHUT_WR);
        if (audio->news == NEWS_PLAYING)
            has_news(audio, FAREWELL_MS);
        kill(audio->child, SIGKILL);
        has_news(audio, FAREWELL_MS);
        if (hear_child(audio))
            close(audio->socket); /* stuck in a driver: init will reap it */
    }
    if (!audio->hopeless)
        munmap(audio->shared, sizeof(Shared));
    free(audio);
}

/*
 * A server that restarts comes back by itself, but a machine that has never had sound will not grow
 * any. There is no timer: a game that is being played calls often enough, and a still one sleeps.
 */
static bool is_time_to_retry(const Audio *audio)
{
    const bool may_pass = audio->has_played || audio->news >= NEWS_NO_SERVER;
    return audio->socket < 0 && may_pass && !audio->paused && clock_seconds() >= audio->retry_at;
}

void audio_set(Audio *audio, AudioState state)
{
    if (audio->hopeless)
        return;
    bool retry = audio->muted || (audio->paused && !state.paused);
    audio->muted = state.muted;
    audio->paused = state.paused;
    if (feed_set(&audio->shared->feed, state))
        wake_child(audio);
    if (retry || is_time_to_retry(audio))
        start_child(audio);
}

void audio_play(Audio *audio, const Sound *sound, int value)
{
    if (audio->news != NEWS_PLAYING || sound->notes[0].wave == WAVE_NONE)
        return;
    Feed *feed = &audio->shared->feed;
    if (!feed_silenced(feed) && feed_state(feed).effects_volume > 0 &&
        feed_push(feed, (Cue){sound, value}))
        wake_child(audio);
}

void audio_recheck(Audio *audio)
{
    if (audio->hopeless)
        return;
    audio->shared->recheck = true;
    wake_child(audio);
    start_child(audio);
}

int audio_fd(const Audio *audio)
{
    return audio->socket;
}

AudioStatus audio_status(Audio *audio)
{
    if (audio->socket >= 0 && !hear_child(audio)) {
        audio->retry_gap =
            fmin(fmax(2 * audio->retry_gap, FIRST_RETRY_SECONDS), LONGEST_RETRY_SECONDS);
        audio->retry_at = clock_seconds() + audio->retry_gap;
        if (audio->news == NEWS_MOVED) {
            audio->news = NEWS_STARTING;
            start_child(audio);
        } else if (audio->news < NEWS_MOVED) {
            /* It crashed, or was killed. */
            audio->news = audio->news == NEWS_PLAYING ? NEWS_LOST : NEWS_REFUSED;
        }
    }
    if (audio->news == NEWS_PLAYING) {
        audio->has_played = true;
        audio->retry_gap = 0;
        return AUDIO_PLAYING;
    }
    return audio->news <= NEWS_MOVED ? AUDIO_STARTING : AUDIO_OFF;
}

const char *audio_explain(const Audio *audio)
{
    return _(SENTENCES[audio->news == NEWS_MOVED ? NEWS_STARTING : audio->news]);
}

AudioStatus audio_probe(Audio *audio)
{
    audio_set(audio, (AudioState){0});
    while (audio_status(audio) == AUDIO_STARTING)
        has_news(audio, -1);
    return audio_status(audio);
}
