#include "audio/device.h"

#include "audio/route.h"
#include "audio/synth.h"

#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <portaudio.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    GAME_FD = 3,
    INHERITED_FDS = 1024,
    WATCH_MS = 100,   /* between looks at a running stream */
    FADE_OUT_MS = 50, /* for the last fade to reach the speaker */
};

static const double LINGER_SECONDS = 2; /* of silence, before a stream that is in use closes */
static const double TMUX_SECONDS = 2;   /* for which tmux's answer is trusted */

typedef struct {
    int rate;
    int frames;        /* per callback: a power of two, as others crackle under PipeWire */
    double latency;    /* seconds of buffer */
    unsigned patience; /* seconds without an answer, after which the device counts as dead */
} Tuning;

static const Tuning LOCAL = {48000, 256, 0.02, 3};
static const Tuning NETWORK = {22050, 512, 0.08, 15}; /* and see allow_for_distance() */

typedef struct {
    Shared *shared;
    Route route;
    double routed_at;
    Tuning tuning;
    PaDeviceIndex index;
    PaStream *stream; /* or NULL */
    Synth synth;
    atomic_uint callbacks;
    atomic_int quiet; /* samples since the last note ended */
} Device;

static void report(News news)
{
    uint8_t byte = (uint8_t)news;
    if (write(GAME_FD, &byte, 1) != 1)
        _exit(EXIT_FAILURE);
}

/* Without Pa_Terminate(), which may hang: the system frees the device. */
static _Noreturn void give_up(News why)
{
    report(why);
    _exit(EXIT_FAILURE);
}

static void on_alarm(int number)
{
    (void)number;
    give_up(NEWS_NO_ANSWER);
}

/* Lets go of the game's terminal, files and signal handlers. */
static void leave_game(int socket)
{
    dup2(socket, GAME_FD);
    fcntl(GAME_FD, F_SETFD, FD_CLOEXEC);
    int null = open("/dev/null", O_RDWR);
    for (int fd = 0; fd < GAME_FD; fd++)
        if (dup2(null, fd) < 0)
            give_up(NEWS_NO_PROCESS);
    for (int fd = GAME_FD + 1; fd < INHERITED_FDS; fd++)
        close(fd);

    for (int number = 1; number < NSIG; number++)
        signal(number, number == SIGALRM ? on_alarm : SIG_DFL);
    sigset_t alarm_only;
    sigemptyset(&alarm_only);
    sigaddset(&alarm_only, SIGALRM);
    sigprocmask(SIG_UNBLOCK, &alarm_only, NULL);
}

/* Through SSH's socket a distant server looks local, and libpulse would offer it shared memory. */
static void forbid_shared_memory(void)
{
    FILE *config = tmpfile();
    if (!config || fputs("enable-shm = no\n", config) < 0 || fflush(config) != 0)
        return;
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", fileno(config));
    setenv("PULSE_CLIENTCONFIG", path, false);
}

static PaDeviceIndex find_pulse(void)
{
    for (PaDeviceIndex i = 0; i < Pa_GetDeviceCount(); i++) {
        const PaDeviceInfo *info = Pa_GetDeviceInfo(i);
        if (strcmp(info->name, "pulse") == 0 && info->maxOutputChannels > 0)
            return i;
    }
    return paNoDevice;
}

static PaStreamParameters output_of(const Device *device)
{
    return (PaStreamParameters){device->index, 1, paInt16, device->tuning.latency};
}

/*
 * The server asks for sound as it needs it, so a buffer that does not cover the round trip runs
 * dry, and no underrun is flagged. Asking about a format takes four round trips.
 */
static void allow_for_distance(Device *device)
{
    static const double MARGIN = 1.25, LONGEST_SECONDS = 0.5;
    PaStreamParameters output = output_of(device);
    double asked = clock_seconds();
    Pa_IsFormatSupported(NULL, &output, device->tuning.rate);
    device->tuning.latency += fmin(MARGIN * (clock_seconds() - asked) / 4, LONGEST_SECONDS);
}

static void choose_device(Device *device, SoundMode mode)
{
    const Route *route = &device->route;
    bool named = *route->server, forwarded = route->remote && named;
    if (route->remote && !named && mode == SOUND_AUTO)
        give_up(NEWS_REMOTE);
    device->tuning = forwarded ? NETWORK : LOCAL;
    if (forwarded) {
        setenv("PULSE_SERVER", route->server, true);
        forbid_shared_memory();
    }
    alarm(device->tuning.patience);
    /* A PortAudio that speaks to PulseAudio itself fails here without it, whatever cards there are.
     */
    if (Pa_Initialize() != paNoError)
        give_up(named ? NEWS_NO_SERVER : NEWS_NEEDS_SERVER);
    device->index = named ? find_pulse() : paNoDevice;
    /* For a distant player there is no second best: the default is somebody else's speaker. */
    if (device->index == paNoDevice && !forwarded)
        device->index = Pa_GetDefaultOutputDevice();
    if (device->index == paNoDevice)
        give_up(named ? NEWS_NO_SERVER : NEWS_NO_DEVICE);
    if (forwarded)
        allow_for_distance(device);
}

static int callback(const void *input, void *output, unsigned long frames,
                    const PaStreamCallbackTimeInfo *time, PaStreamCallbackFlags flags, void *data)
{
    (void)input, (void)time, (void)flags;
    Device *device = data;
    int16_t *out = output;
    for (int left = (int)frames; left > 0; left -= SYNTH_BLOCK) {
        float block[SYNTH_BLOCK];
        int count = imin(left, SYNTH_BLOCK);
        synth_render(&device->synth, block, count);
        for (int i = 0; i < count; i++)
            *out++ = (int16_t)(block[i] * INT16_MAX);
    }
    device->quiet = synth_busy(&device->synth) ? 0 : device->quiet + (int)frames;
    device->callbacks++;
    return paContinue;
}

static PaError open_at(Device *device, int rate)
{
    PaStreamParameters output = output_of(device);
    if (device->synth.rate != rate)
        synth_init(&device->synth, &device->shared->feed, rate);
    return Pa_OpenStream(&device->stream, NULL, &output, rate, device->tuning.frames, paNoFlag,
                         callback, device);
}

static void open_stream(Device *device)
{
    alarm(device->tuning.patience);
    device->quiet = 0;
    PaError error = open_at(device, device->tuning.rate);
    if (error == paInvalidSampleRate)
        error = open_at(device, (int)Pa_GetDeviceInfo(device->index)->defaultSampleRate);
    if (error != paNoError || Pa_StartStream(device->stream) != paNoError)
        give_up(NEWS_REFUSED);
}

/* Closed, and not just stopped: a stopped stream still wakes eight times a second. */
static void close_stream(Device *device)
{
    Pa_CloseStream(device->stream);
    device->stream = NULL;
}

/* Whether all that there was to hear has left the device's buffer, and no more is expected. */
static bool is_finished(const Device *device)
{
    const Feed *feed = &device->shared->feed;
    double wait = feed_silenced(feed) ? 2 * device->tuning.latency : LINGER_SECONDS;
    return !feed_has_work(feed) && device->quiet > wait * device->synth.rate;
}

static Route find_route(Device *device)
{
    alarm(LOCAL.patience);
    Route route = route_now(device->shared->was_local);
    device->shared->was_local |= !route.remote;
    device->routed_at = clock_seconds();
    return route;
}

/* A session can be attached from elsewhere without a word to the programs in it. */
static void follow_player(Device *device)
{
    bool sounding = device->stream || feed_has_work(&device->shared->feed);
    bool stale = sounding && clock_seconds() - device->routed_at > TMUX_SECONDS;
    if (!route_in_tmux() || !(atomic_exchange(&device->shared->recheck, false) || stale))
        return;
    unsigned patience_left = alarm(0);
    Route route = find_route(device);
    if (route.remote != device->route.remote || strcmp(route.server, device->route.server) != 0)
        give_up(NEWS_MOVED);
    alarm(patience_left);
}

static void wait_for_game(const Device *device)
{
    struct pollfd game = {GAME_FD, POLLIN};
    char bytes[FEED_CUES];
    if (poll(&game, 1, device->stream ? WATCH_MS : -1) > 0 &&
        read(GAME_FD, bytes, sizeof bytes) <= 0) {
        poll(NULL, 0, device->stream ? FADE_OUT_MS : 0);
        _exit(EXIT_SUCCESS);
    }
}

/* An alarm is pending whenever the device owes us something: a return, or another callback. */
_Noreturn void device_run(Shared *shared, SoundMode mode, int socket)
{
    leave_game(socket);
    Device device = {.shared = shared};
    for (Cue stale; feed_pop(&shared->feed, &stale);)
        continue;
    device.route = find_route(&device);
    choose_device(&device, mode);
    open_stream(&device);
    report(NEWS_PLAYING);

    for (;;) {
        wait_for_game(&device);
        follow_player(&device);
        if (device.stream && Pa_IsStreamActive(device.stream) != 1)
            give_up(NEWS_LOST);
        if (atomic_exchange(&device.callbacks, 0) > 0)
            alarm(device.tuning.patience);
        if (device.stream && is_finished(&device))
            close_stream(&device);
        if (!device.stream && feed_has_work(&shared->feed))
            open_stream(&device);
        if (!device.stream)
            alarm(0);
    }
}
