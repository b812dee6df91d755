#include "audio/audio.h"
#include "audio/route.h"
#include "support/servers.h"
#include "support/test.h"

#include <stdlib.h>

#define OVER_SSH "SSH_CONNECTION=127.0.0.1 50000 127.0.0.1 22"

static const struct {
    const char *tmux_started_with[3];
    const char *session_server, *own_server;
    bool attached_over_ssh, was_local;
    Route expected;
} CASES[] = {
    {{NULL}, NULL, "", false, false, {false, ""}},
    {{NULL}, NULL, "", true, false, {true, ""}},
    {{"PULSE_SERVER=own"}, NULL, "own", false, false, {false, "own"}},
    /* The machine's own server, inherited from tmux or used before the player left. */
    {{"PULSE_SERVER=own"}, NULL, "own", true, false, {true, ""}},
    {{NULL}, NULL, "own", true, true, {true, ""}},
    /* A forwarded one: typed in the pane, there when tmux started, or brought by the client. */
    {{"PULSE_SERVER=own"}, NULL, "far", true, false, {true, "far"}},
    {{OVER_SSH, "PULSE_SERVER=far"}, NULL, "far", true, false, {true, "far"}},
    {{"PULSE_SERVER=own"}, "far", "own", true, true, {true, "far"}},
};

static void set_in_session(const char *name, const char *value)
{
    const char *const *command =
        value ? TMUX("set-environment", name, value) : TMUX("set-environment", "-r", name);
    ck_assert_int_eq(process_run(command, NULL, NULL, 0), 0);
}

TEST_EACH(tmux_tells_where_the_player_is, COUNT(CASES))
{
    Process tmux = tmux_start("", CASES[_i].tmux_started_with);
    ck_assert_int_eq(process_run(TMUX("new-session", "-d", "cat"), NULL, NULL, 0), 0);
    set_in_session("SSH_CONNECTION", CASES[_i].attached_over_ssh ? "127.0.0.1" : NULL);
    set_in_session("PULSE_SERVER", CASES[_i].session_server);
    setenv("TMUX", "tmux.socket,0,0", true);
    unsetenv("TMUX_PANE");
    setenv("PULSE_SERVER", CASES[_i].own_server, true);
    Route route = route_now(CASES[_i].was_local);
    ck_assert_int_eq(route.remote, CASES[_i].expected.remote);
    ck_assert_str_eq(route.server, CASES[_i].expected.server);
    process_stop(&tmux);
}

TEST_EACH(no_process_starts_when_sound_is_off_or_over_plain_ssh, 4)
{
    static const char *const SIGNS[] = {NULL, "SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"};
    if (SIGNS[_i])
        setenv(SIGNS[_i], "yes", true);
    Audio *audio = audio_open(SIGNS[_i] ? SOUND_AUTO : SOUND_OFF);
    audio_set(audio, (AudioState){.music = MUSIC_GAME, .music_volume = VOLUME_MAX});
    audio_play(audio, &(Sound){{NOISE(0.1, 0.1, 500)}}, 0);
    audio_recheck(audio);
    ck_assert_int_eq(audio_fd(audio), -1);
    ck_assert_int_eq(audio_status(audio), AUDIO_OFF);
    audio_close(audio);
}
