/* The real game, through PortAudio, into a sound server that works. */
#include "audio/listen.h"

#include "support/meter.h"

#include <signal.h>

#define CONFIG ".config/astro-defender/config.ini"

/* Whether a shot's sweep, from 900 Hz towards 240, rises out of silence in the last second. */
static bool has_shot(Pty *pty, const void *pulse)
{
    static const Note SHOT = TONE(WAVE_SQUARE, 900, 240, 0.09, 0.09);
    pty_run(pty, 0.5);
    Clip clip = listen_back(pulse, 1);
    double start = 0;
    while ((start = clip_onset(clip, start, 0.002)) < 1) {
        int matches = 0;
        for (int n = 0; n < 4; n++) {
            double from = start + 0.003 + 0.015 * n;
            matches += clip_pitch_error(clip_pitch(clip, from, from + 0.015), &SHOT, start) < 0.02;
        }
        if (matches == 4)
            return true;
    }
    return false;
}

static bool has_stream(Pty *pty, const void *pulse)
{
    return !has_no_stream(pty, pulse);
}

static bool is_asleep(Pty *pty, const void *unused)
{
    (void)unused;
    return meter_run(pty, 1.5).wakeups_per_second == 0;
}

static bool is_all_gone(Pty *pty, const void *unused)
{
    (void)unused;
    return process_usage(pty_process(pty)).total_peak_kb == 0;
}

TEST_EACH(a_shot_reaches_the_speaker_with_its_sweep, SERVER_KINDS)
{
    Pulse pulse;
    if (!start_server(&pulse, _i))
        return;
    test_write(CONFIG, "[sound]\nmusic_volume = 0\n");
    Pty *pty = start_with(&pulse, "astro", "--seed", "1");
    pty_send(pty, "\r ");
    expect_that(pty, has_shot, &pulse);
    ck_assert(plays_stream(&pulse, "1ch 48000Hz"));
    ck_assert(!pty_shows(pty, "sound off"));
    quit_quietly(pty);
    pulse_stop(&pulse);
}

TEST(m_silences_the_game_and_is_remembered)
{
    Pulse pulse = pulse_start("pulse");
    Pty *pty = start_with(&pulse, "astro", "--demo");
    expect_that(pty, is_sounding, &pulse);
    pty_send(pty, "m");
    expect_text(pty, "muted");
    expect_that(pty, is_silent, &pulse);
    expect_that(pty, has_no_stream, &pulse);
    quit_quietly(pty);

    pty = start_with(&pulse, "astro", "--demo");
    expect_text(pty, "muted");
    pty_run(pty, 0.5);
    ck_assert(is_silent(pty, &pulse));
    ck_assert_int_eq(process_usage(pty_process(pty)).processes, 1);
    pty_send(pty, "m");
    expect_that(pty, is_sounding, &pulse);
    quit_quietly(pty);
    pulse_stop(&pulse);
}

TEST_EACH(a_pause_is_silent_and_wakes_no_thread, SERVER_KINDS)
{
    Pulse pulse;
    if (!start_server(&pulse, _i))
        return;
    Pty *pty = start_with(&pulse, "astro");
    pty_send(pty, "\r");
    expect_that(pty, is_sounding, &pulse);
    pty_send(pty, "p");
    expect_text(pty, "PAUSED");
    expect_that(pty, is_asleep, NULL);
    ck_assert(is_silent(pty, &pulse) && has_no_stream(pty, &pulse));
    pty_send(pty, "p");
    expect_that(pty, is_sounding, &pulse);
    quit_quietly(pty);
    pulse_stop(&pulse);
}

TEST(a_stream_with_nothing_to_play_is_closed)
{
    Pulse pulse = pulse_start("pulse");
    test_write(CONFIG, "[sound]\nmusic_volume = 0\n");
    Pty *pty = start_with(&pulse, "astro");
    expect_that(pty, has_stream, &pulse);
    expect_that(pty, has_no_stream, &pulse);
    pty_send(pty, "\r ");
    expect_that(pty, is_sounding, &pulse);
    quit_quietly(pty);
    pulse_stop(&pulse);
}

TEST(sound_off_starts_no_process_and_no_thread)
{
    Pulse pulse = pulse_start("pulse");
    Pty *pty = start_with(&pulse, "astro", "--demo", "--sound", "off");
    expect_text(pty, "sound off");
    pty_run(pty, 0.5);
    ck_assert_int_eq(process_usage(pty_process(pty)).threads, 1);
    quit_quietly(pty);
    expect_never_heard(&pulse);
    pulse_stop(&pulse);
}

TEST(the_music_ends_when_the_game_is_killed)
{
    Pulse pulse = pulse_start("pulse");
    Pty *pty = start_with(&pulse, "astro", "--demo");
    expect_that(pty, is_sounding, &pulse);
    pty_signal(pty, SIGKILL);
    expect_that(pty, is_all_gone, NULL);
    pty_close(pty);
    pulse_stop(&pulse);
}
