/* The synthesiser's speed with every voice busy, and the delay from an event to its sound. */
#include "audio/synth.h"
#include "audio/audio.h"
#include "support/meter.h"
#include "support/pulse.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { RATE = 48000, BUFFER = 256, AUDIO_SECONDS = 120, TRIALS = 40, COLD_TRIALS = 5 };

static const double STREAM_CLOSES = 2.5; /* seconds of silence, after which it surely has */

/* The costliest kinds of note: high, gliding, band-limited and filtered. */
static const Sound HEAVY = {{
    {WAVE_SQUARE, 1800, 900, .seconds = 1, 0.1, .filter = FILTER_HIGH, 300},
    {WAVE_SAW, 900, 1800, .seconds = 1, 0.1, .filter = FILTER_LOW, 3000},
    {WAVE_SINE, 130, 44, .seconds = 1, 0.1, .filter = FILTER_BAND, 100},
    NOISE(1, 0.3, 800),
}};
static const Sound BLIP = {{TONE(WAVE_SQUARE, 900, 240, 0.05, 0.5)}};
static const Hum HUM = {WAVE_TRIANGLE, 520, 90, 9, 0.04};

static void measure_speed(void)
{
    static Feed feed;
    static Synth synth;
    float out[BUFFER];
    synth_init(&synth, &feed, RATE);
    feed_set(&feed, (AudioState){false, false, MUSIC_GAME, VOLUME_MAX, VOLUME_MAX, &HUM});
    clock_t start = clock();
    for (int i = 0; i < AUDIO_SECONDS * RATE / BUFFER; i++) {
        /* Twenty sounds a second, each a second long, leave no voice free. */
        if (i % (RATE / BUFFER / 20) == 0)
            feed_push(&feed, (Cue){&HEAVY});
        synth_render(&synth, out, BUFFER);
    }
    printf("Synthesiser, %d effect voices, hum and music at 48 kHz: %.0f times real time\n",
           SYNTH_VOICES, AUDIO_SECONDS / ((double)(clock() - start) / CLOCKS_PER_SEC));
}

/* Milliseconds from audio_play() until the sound is in the server's recording. */
static double time_one(Audio *audio, const Pulse *pulse)
{
    int heard = pulse_length(pulse);
    double start = clock_seconds();
    audio_play(audio, &BLIP, 0);
    for (float sample = 0; sample == 0;) {
        must(clock_seconds() < start + PATIENCE, "no sound came");
        if (heard < pulse_length(pulse))
            pulse_read(pulse, heard++, 1, &sample);
        else
            sleep_seconds(0.001);
    }
    return 1000 * (clock_seconds() - start);
}

static void time_many(Audio *audio, const Pulse *pulse, const char *label, int trials, double rest)
{
    double delays[TRIALS];
    for (int i = 0; i < trials; i++) {
        sleep_seconds(rest + 0.001 * i); /* out of step with the buffers */
        delays[i] = time_one(audio, pulse);
    }
    double median = meter_percentile(delays, trials, 0.5);
    printf("Event to sound, %s: median %.0f ms, worst %.0f ms of %d\n", label, median,
           delays[trials - 1], trials);
}

static void measure_delay(void)
{
    Pulse pulse = pulse_start("pulse");
    setenv("PULSE_SERVER", pulse.address, true);
    setenv("ALSA_CONFIG_PATH", strchr(pulse_alsa(NULL), '=') + 1, true);
    static const char *const REMOTE[] = {"SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY", "TMUX"};
    for (int i = 0; i < COUNT(REMOTE); i++)
        unsetenv(REMOTE[i]);

    Audio *audio = audio_open(SOUND_ON);
    if (audio_probe(audio) == AUDIO_PLAYING) {
        audio_set(audio, (AudioState){.effects_volume = VOLUME_MAX});
        time_many(audio, &pulse, "in play", TRIALS, 0.2);
        time_many(audio, &pulse, "from a closed stream", COLD_TRIALS, STREAM_CLOSES);
    } else {
        printf("Event to sound: not measured. %s\n", audio_explain(audio));
    }
    audio_close(audio);
    pulse_stop(&pulse);
}

int main(void)
{
    char scratch[] = "/tmp/arcade-bench-XXXXXX";
    must(mkdtemp(scratch) && chdir(scratch) == 0 && setenv("HOME", scratch, true) == 0, scratch);
    measure_speed();
    measure_delay();
    return process_run(LIST("rm", "-r", scratch), NULL, NULL, 0);
}
