/* Listens to the real game, on a Pty, through a private sound server. */
#ifndef AUDIO_LISTEN_H
#define AUDIO_LISTEN_H

#include "audio/audio_analysis.h"
#include "support/expect.h"
#include "support/pulse.h"

/* Starts the game, with these arguments, on a machine whose sound server is `pulse`. */
#define start_with(pulse, ...)                                                                     \
    pty_start(LIST(GAME, __VA_ARGS__),                                                             \
              (PtyOptions){.env = LIST((pulse)->variable, pulse_alsa(NULL))})

/* For TEST_EACH(name, SERVER_KINDS): PulseAudio, then PipeWire. False if the test is to be skipped.
 */
enum { SERVER_KINDS = 2 };
bool start_server(Pulse *pulse, int kind);

/* A listening socket in the current folder, for standing in for a sound server. */
int listen_at(const char *path);

/* The last seconds of the recording, or all of it if it is shorter. */
Clip listen_back(const Pulse *pulse, double seconds);

/* Conditions for expect_that(), on a Pulse. */
bool is_sounding(Pty *pty, const void *pulse);
bool is_silent(Pty *pty, const void *pulse); /* for longer than any rest in the music */
bool has_no_stream(Pty *pty, const void *pulse);

/* Whether the server plays a stream whose description holds that text. */
bool plays_stream(const Pulse *pulse, const char *text);

void expect_never_heard(const Pulse *pulse);

/* Checks that nothing is left behind and that no library ever printed, and closes the Pty. */
void expect_quiet_exit(Pty *pty);
void quit_quietly(Pty *pty); /* the same, after pressing Q */

#endif
