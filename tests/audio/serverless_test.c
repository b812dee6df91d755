/*
 * A PortAudio with its own PulseAudio back end fails as a whole when it finds no server. The one
 * that we build with may be older, so its Pa_Initialize is replaced here.
 */
#include "audio/audio.h"
#include "support/test.h"

#include <portaudio.h>
#include <stdlib.h>

PaError Pa_Initialize(void)
{
    return paUnanticipatedHostError;
}

static const struct {
    const char *server, *sentence;
} CASES[] = {{"", "PortAudio could not start. Is a sound server running?"},
             {"unix:./none", "The sound server in PULSE_SERVER cannot be reached."}};

TEST_EACH(a_portaudio_that_will_not_start_blames_the_server_and_not_the_card, COUNT(CASES))
{
    unsetenv("TMUX");
    setenv("PULSE_SERVER", CASES[_i].server, true);
    Audio *audio = audio_open(SOUND_ON);
    ck_assert_int_eq(audio_probe(audio), AUDIO_OFF);
    ck_assert_str_eq(audio_explain(audio), CASES[_i].sentence);
    audio_close(audio);
}
