/* The real game, with sound that fails in each of its ways. */
#include "audio/listen.h"

#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

static void expect_play_goes_on(Pty *pty)
{
    pty_send(pty, "p");
    expect_text(pty, "PAUSED");
    pty_send(pty, "p");
    expect_gone(pty, "PAUSED");
}

static Pty *start_play(const Pulse *pulse)
{
    Pty *pty = start_with(pulse, "astro", "--sound", "on");
    pty_send(pty, "\r");
    return pty;
}

/* With the system's own configuration, which is what makes ALSA and JACK chatter. */
TEST(whatever_the_machine_has_no_library_prints)
{
    Pty *pty =
        pty_start(LIST(GAME, "--check-terminal"), (PtyOptions){.env = LIST("ALSA_CONFIG_PATH")});
    expect_text(pty, "Sound");
    expect_quiet_exit(pty);
}

TEST_EACH(with_no_card_the_hud_says_so_and_sound_on_says_why, 2)
{
    Pty *pty =
        pty_start(LIST(GAME, "astro", "--demo", "--sound", _i ? "on" : "auto"), (PtyOptions){0});
    if (_i)
        expect_text(pty, "No sound device was found.");
    else
        expect_text(pty, "sound off");
    ck_assert(pty_shows(pty, "No sound device") == _i);
    quit_quietly(pty);
}

TEST_EACH(a_server_that_hangs_at_the_start_holds_up_neither_play_nor_quitting, 2)
{
    int deaf = listen_at("deaf");
    Pty *pty = start_play(&(Pulse){.variable = "PULSE_SERVER=unix:./deaf"});
    int caller = accept(deaf, NULL, NULL);
    expect_play_goes_on(pty);
    if (_i)
        expect_text(pty, "The sound server does not answer.");
    quit_quietly(pty);
    close(caller);
    close(deaf);
}

TEST_EACH(a_server_that_freezes_holds_up_neither_play_nor_quitting, 2)
{
    Pulse pulse = pulse_start("pulse");
    Pty *pty = start_play(&pulse);
    expect_that(pty, is_sounding, &pulse);
    kill(pulse.server.pid, SIGSTOP);
    expect_play_goes_on(pty);
    if (_i) {
        expect_text(pty, "The sound server does not answer.");
        expect_text(pty, "sound off");

        kill(pulse.server.pid, SIGCONT);
        expect_that(pty, is_sounding, &pulse);
        expect_gone(pty, "sound off");
    }
    quit_quietly(pty);
    pulse_stop(&pulse);
}

TEST(play_goes_on_when_the_server_dies)
{
    Pulse pulse = pulse_start("pulse");
    Pty *pty = start_play(&pulse);
    expect_that(pty, is_sounding, &pulse);
    pulse_stop(&pulse);
    expect_text(pty, "sound off");
    expect_play_goes_on(pty);
    quit_quietly(pty);
}

TEST_EACH(sound_comes_back_by_itself_when_the_server_restarts, SERVER_KINDS)
{
    Pulse pulse;
    if (!start_server(&pulse, _i))
        return;
    Pty *pty = start_with(&pulse, "astro", "--demo");
    expect_that(pty, is_sounding, &pulse);
    pulse_stop(&pulse);
    expect_text(pty, "sound off");
    ck_assert_int_eq(rename("pulse", "stopped"), 0);
    start_server(&pulse, _i);
    expect_that(pty, is_sounding, &pulse);
    expect_gone(pty, "sound off");
    quit_quietly(pty);
    pulse_stop(&pulse);
}
