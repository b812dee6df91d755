/* The real game through a real sshd, on a machine whose own speakers must stay silent. */
#include "audio/listen.h"

#include "base/text.h"
#include "support/servers.h"

#include <limits.h>
#include <stdlib.h>

typedef struct {
    Pulse speakers;
    Process sshd;
    const char *alsa; /* makes the speakers the default device */
} Machine;

static Machine machine_start(void)
{
    Machine machine = {pulse_start("speakers"), sshd_start()};
    machine.alsa = pulse_alsa(&machine.speakers);
    return machine;
}

static void machine_stop(Machine *machine)
{
    process_stop(&machine->sshd);
    pulse_stop(&machine->speakers);
}

static Pty *play_over_ssh(const Machine *machine, const char *variable, const char *sound)
{
    return pty_start(SSH("-t", SSH_HOST, "env", machine->alsa, variable, GAME, "astro", "--demo",
                         "--sound", sound),
                     (PtyOptions){0});
}

TEST(over_ssh_the_servers_speakers_play_only_on_request)
{
    if (!sshd_can_log_in())
        return;
    Machine machine = machine_start();
    static const char *const NOT_FORWARDED[] = {"PULSE_SERVER=", "PULSE_SERVER=unix:./gone"};
    for (int i = 0; i < COUNT(NOT_FORWARDED); i++) {
        Pty *pty = play_over_ssh(&machine, NOT_FORWARDED[i], "auto");
        expect_text(pty, "sound off");
        pty_run(pty, 0.5);
        quit_quietly(pty);
    }
    expect_never_heard(&machine.speakers);

    Pty *pty = play_over_ssh(&machine, NOT_FORWARDED[0], "on");
    expect_that(pty, is_sounding, &machine.speakers);
    quit_quietly(pty);
    machine_stop(&machine);
}

TEST(the_documented_command_brings_sound_to_the_player)
{
    if (!sshd_can_log_in())
        return;
    Machine machine = machine_start();
    Pulse player = pulse_start("player");
    char edit[3 * PATH_MAX];
    text_format(edit, sizeof edit,
                "s|^ssh|& -F ssh_config|; s| host | " SSH_HOST " |;"
                "s|astro-defender|%s %s astro --demo|",
                machine.alsa, GAME);
    static const char SCRIPT[] = "XDG_RUNTIME_DIR=$PWD/player;"
                                 "eval \"$(sed -n '/^s=/,/^ssh /p' \"$0\" | sed \"$1\")\"";
    Pty *pty =
        pty_start(LIST("bash", "-c", SCRIPT, (SOURCE_DIR "/docs/sound.md"), edit), (PtyOptions){0});
    expect_that(pty, is_sounding, &player);
    ck_assert(plays_stream(&player, "s16le 1ch 22050Hz"));
    quit_quietly(pty);
    expect_never_heard(&machine.speakers);
    pulse_stop(&player);
    machine_stop(&machine);
}

/* The local client stays attached, so tmux gives the game no sign that anything has changed. */
TEST_EACH(a_local_tmux_falls_silent_when_attached_over_ssh, 2)
{
    if (!sshd_can_log_in())
        return;
    Machine machine = machine_start();
    Process tmux = tmux_start("", LIST(machine.alsa, _i ? machine.speakers.variable : NULL));
    Pty *local = pty_start(TMUX("new-session", GAME, "astro", "--demo"), (PtyOptions){0});
    expect_that(local, is_sounding, &machine.speakers);

    Pty *far = pty_start(SSH("-t", SSH_HOST, "tmux -u -S ~/tmux.socket attach"), (PtyOptions){0});
    expect_text(far, "sound off");
    expect_that(far, is_silent, &machine.speakers);
    ck_assert(has_no_stream(far, &machine.speakers));
    pty_close(far);
    pty_close(local);

    local = pty_start(TMUX("attach"), (PtyOptions){0});
    expect_that(local, is_sounding, &machine.speakers);
    pty_close(local);
    process_stop(&tmux);
    machine_stop(&machine);
}

TEST(a_game_started_in_an_old_pane_of_such_a_tmux_never_sounds)
{
    if (!sshd_can_log_in())
        return;
    Machine machine = machine_start();
    Process tmux = tmux_start("", LIST(machine.alsa));
    ck_assert_int_eq(process_run(TMUX("new-session", "-d", "sh", "-c",
                                      "echo ready; read line; exec \"$0\" astro --demo", GAME),
                                 NULL, NULL, 0),
                     0);
    Pty *far = pty_start(SSH("-t", SSH_HOST, "tmux -u -S ~/tmux.socket attach"), (PtyOptions){0});
    expect_text(far, "ready");
    pty_send(far, "\r");
    expect_text(far, "sound off");
    expect_never_heard(&machine.speakers);
    pty_close(far);
    process_stop(&tmux);
    machine_stop(&machine);
}

TEST(sound_follows_a_player_who_attaches_with_a_forwarded_server)
{
    if (!sshd_can_log_in())
        return;
    Machine machine = machine_start();
    Pulse player = pulse_start("player");
    Process tmux = tmux_start("set -ga update-environment PULSE_SERVER", LIST(machine.alsa));
    Pty *local = pty_start(TMUX("new-session", GAME, "astro", "--demo"), (PtyOptions){0});
    expect_that(local, is_sounding, &machine.speakers);

    char forward[2 * PATH_MAX];
    text_format(forward, sizeof forward, "%s/forwarded:%s", getenv("HOME"), player.socket);
    Pty *far = pty_start(SSH("-t", "-R", forward, SSH_HOST,
                             "PULSE_SERVER=unix:$HOME/forwarded tmux -u -S ~/tmux.socket attach"),
                         (PtyOptions){0});
    expect_that(far, is_sounding, &player);
    ck_assert(has_no_stream(far, &machine.speakers));
    pty_close(far);
    pty_close(local);
    process_stop(&tmux);
    pulse_stop(&player);
    machine_stop(&machine);
}
