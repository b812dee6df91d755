#include "audio/listen.h"

#include "base/text.h"

#include <math.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>

bool start_server(Pulse *pulse, int kind)
{
    if (kind > 0 && !pipewire_is_installed()) {
        test_skip("PipeWire or WirePlumber is not installed");
        return false;
    }
    *pulse = kind > 0 ? pipewire_start("pulse") : pulse_start("pulse");
    return true;
}

int listen_at(const char *path)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    text_clean(address.sun_path, sizeof address.sun_path, path);
    int fd = socket(AF_UNIX, SOCK_STREAM, 0);
    ck_assert(bind(fd, (struct sockaddr *)&address, sizeof address) == 0 && listen(fd, 9) == 0);
    return fd;
}

Clip listen_back(const Pulse *pulse, double seconds)
{
    int length = pulse_length(pulse);
    Clip clip = clip_new((int)fmin(length, seconds * PULSE_RATE), PULSE_RATE);
    pulse_read(pulse, length - clip.count, clip.count, clip.samples);
    return clip;
}

bool is_sounding(Pty *pty, const void *pulse)
{
    pty_run(pty, 0.1);
    return clip_peak(listen_back(pulse, 0.5), 0, 0.5) > 0.01;
}

bool is_silent(Pty *pty, const void *pulse)
{
    pty_run(pty, 0.1);
    return clip_peak(listen_back(pulse, 1), 0, 1) == 0;
}

bool plays_stream(const Pulse *pulse, const char *text)
{
    char list[1024];
    ck_assert_int_eq(process_run(LIST("pactl", "list", "short", "sink-inputs"),
                                 LIST(pulse->variable), list, sizeof list),
                     0);
    return strstr(list, text);
}

bool has_no_stream(Pty *pty, const void *pulse)
{
    pty_run(pty, 0.1);
    return !plays_stream(pulse, "Hz");
}

void expect_never_heard(const Pulse *pulse)
{
    Clip all = listen_back(pulse, INFINITY);
    ck_assert_int_gt(all.count, 0);
    ck_assert_double_eq(clip_end(all), 0);
}

void expect_quiet_exit(Pty *pty)
{
    static const char *const CHATTER[] = {"ALSA", "jack", "PortAudio", "Expression", "Assertion"};
    expect_clean_exit(pty, 0);
    for (int i = 0; i < COUNT(CHATTER); i++)
        ck_assert_msg(!strcasestr(pty_output(pty)->bytes, CHATTER[i]), "%s spoke", CHATTER[i]);
    ck_assert_msg(process_usage(pty_process(pty)).processes <= 1, "a process outlived the game");
    pty_close(pty);
}

void quit_quietly(Pty *pty)
{
    pty_send(pty, "q");
    expect_quiet_exit(pty);
}
