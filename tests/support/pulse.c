#include "support/pulse.h"

#include "base/text.h"
#include "support/servers.h"

#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    char home[PATH_MAX], runtime[PATH_MAX], log[64];
} Folder;

#define ENVIRONMENT(folder)                                                                        \
    LIST((folder).home, (folder).runtime, "DBUS_SESSION_BUS_ADDRESS=disabled:")

static Pulse make_folder(const char *name, Folder *folder)
{
    Pulse pulse = {0};
    char here[PATH_MAX];
    must(getcwd(here, sizeof here) && mkdir(name, 0700) == 0, name);
    text_format(pulse.socket, sizeof pulse.socket, "%s/%s/pulse/native", here, name);
    text_format(pulse.address, sizeof pulse.address, "unix:%s", pulse.socket);
    text_format(pulse.variable, sizeof pulse.variable, "PULSE_SERVER=%s", pulse.address);
    text_format(pulse.recording, sizeof pulse.recording, "%s/recording", name);
    text_format(folder->home, sizeof folder->home, "HOME=%s/%s", here, name);
    text_format(folder->runtime, sizeof folder->runtime, "XDG_RUNTIME_DIR=%s/%s", here, name);
    text_format(folder->log, sizeof folder->log, "%s/server.log", name);
    return pulse;
}

static void start_recording(Pulse *pulse, const char *name)
{
    char log[64];
    text_format(log, sizeof log, "%s/recorder.log", name);
    pulse->recorder = process_start_logged(LIST("parec", "-d", "void.monitor", "--raw",
                                                "--format=s16ne", "--rate=48000", "--channels=1",
                                                "--latency-msec=10", pulse->recording),
                                           LIST(pulse->variable), log);
    server_await(&pulse->recorder, LIST("test", "-s", pulse->recording), log);
}

Pulse pulse_start(const char *name)
{
    Folder folder;
    Pulse pulse = make_folder(name, &folder);
    char protocol[256];
    text_format(protocol, sizeof protocol, "module-native-protocol-unix socket=%s", pulse.socket);

    /* Without norewinds, a stream into a null sink stalls at its start. */
    pulse.server = process_start_logged(
        LIST("pulseaudio", "-n", "--exit-idle-time=-1", "--realtime=no", "--high-priority=no", "-L",
             "module-null-sink sink_name=void rate=48000 norewinds=1", "-L", protocol),
        ENVIRONMENT(folder), folder.log);
    server_await(&pulse.server, LIST("pactl", "-s", pulse.address, "info"), folder.log);
    start_recording(&pulse, name);
    return pulse;
}

bool pipewire_is_installed(void)
{
    return process_run(LIST("sh", "-c", "command -v pipewire && command -v wireplumber"), NULL,
                       NULL, 0) == 0;
}

Pulse pipewire_start(const char *name)
{
    Folder folder;
    Pulse pulse = make_folder(name, &folder);
    pulse.server =
        process_start_logged(LIST("pipewire", "-c", (SOURCE_DIR "/tests/audio/pipewire.conf")),
                             ENVIRONMENT(folder), folder.log);
    server_await(&pulse.server, LIST("test", "-S", pulse.socket), folder.log);

    /* Its policy alone, as WirePlumber 0.5 and then 0.4 spell that: the rest would look for cards.
     */
    text_format(folder.log, sizeof folder.log, "%s/manager.log", name);
    pulse.manager = process_start_logged(
        LIST("sh", "-c", "wireplumber --profile policy || wireplumber -c policy.conf"),
        ENVIRONMENT(folder), folder.log);
    server_await(&pulse.manager,
                 LIST("env", folder.runtime, "pw-metadata", "0", "default.audio.sink",
                      "{\"name\":\"void\"}", "Spa:String:JSON"),
                 folder.log);
    start_recording(&pulse, name);
    return pulse;
}

void pulse_stop(Pulse *pulse)
{
    process_stop(&pulse->recorder);
    if (pulse->manager.pid)
        process_stop(&pulse->manager);
    process_stop(&pulse->server);
}

int pulse_length(const Pulse *pulse)
{
    struct stat status;
    must(stat(pulse->recording, &status) == 0, pulse->recording);
    return (int)(status.st_size / sizeof(int16_t));
}

void pulse_read(const Pulse *pulse, int from, int count, float *out)
{
    FILE *file = fopen(pulse->recording, "rb");
    must(file && fseek(file, from * (long)sizeof(int16_t), SEEK_SET) == 0, pulse->recording);
    for (int i = 0; i < count; i++) {
        int16_t sample;
        must(fread(&sample, sizeof sample, 1, file) == 1, pulse->recording);
        out[i] = (float)sample / INT16_MAX;
    }
    fclose(file);
}

const char *pulse_alsa(const Pulse *speakers)
{
    static char variable[PATH_MAX];
    char here[PATH_MAX], device[256] = "";
    must(getcwd(here, sizeof here), "getcwd");
    if (speakers)
        text_format(device, sizeof device, "pcm.default { type pulse server \"%s\" }\n",
                    speakers->address);
    server_write("alsa.conf", "pcm.pulse { type pulse }\n%s", device);
    return text_format(variable, sizeof variable, "%s:%s/alsa.conf", NO_SOUND_CARD, here);
}
