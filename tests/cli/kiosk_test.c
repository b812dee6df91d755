/*
 * The public arcade of docs/server.md, on a real sshd. The page's script and configuration are used
 * with this account and folder in place of theirs; tests/package/deb runs them word for word.
 */
#include "base/text.h"
#include "support/expect.h"
#include "support/servers.h"

#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define TITLE "Daily challenge"
#define CURSOR "▸ "

enum { PAGE_IDLE_SECONDS = 300 };

static char output[1 << 14];

static int shell(const char *script)
{
    return process_run(LIST("sh", "-c", script), LIST("PAGE=" SOURCE_DIR "/tests/cli/excerpt"),
                       output, sizeof output);
}

/* The server is the caller's to stop. Whatever guests make in its HOME is newer than "opened". */
static Process open_arcade(int idle_seconds)
{
    char script[2 * PATH_MAX];
    Process sshd = sshd_start();
    ck_assert_int_eq(mkfifo("alsa", 0600), 0);
    text_format(script, sizeof script,
                "\"$PAGE\" '# /usr/local/bin/arcade' | sed \"s|/usr/games/astro-defender|'%s'|;"
                " s|/var/lib/arcade|$PWD|; s|idle %d|idle %d|\" >arcade && chmod +x arcade && {"
                " echo 'Subsystem sftp internal-sftp'; \"$PAGE\" 'Match User' |"
                " sed \"s|User play|User $(id -un)|; s|/usr/local/bin|$PWD|\";"
                " echo \"SetEnv HOME=$PWD LANG=C.UTF-8 ALSA_CONFIG_PATH=$PWD/alsa\";"
                " } >>sshd_config && touch opened",
                GAME, PAGE_IDLE_SECONDS, idle_seconds);
    ck_assert_msg(shell(script) == 0, "%s", output);
    kill(sshd.pid, SIGHUP);
    server_await(&sshd,
                 LIST("sh", "-c", "ssh -F ssh_config " SSH_HOST " true 2>&1 | grep terminal"),
                 "sshd.log");
    return sshd;
}

static const char *files_made(void)
{
    shell("find . -type f -newer opened ! -name sshd.log ! -name seats");
    return output;
}

static Pty *connect_guest(void)
{
    Pty *guest = pty_start(SSH(SSH_HOST), (PtyOptions){0});
    expect_text(guest, TITLE);
    return guest;
}

static void leave(Pty *guest)
{
    pty_send(guest, "q");
    expect_clean_exit(guest, 0);
    pty_close(guest);
}

static void choose(Pty *guest, const char *item)
{
    enum { ENOUGH = 8 }; /* letters to tell items apart */
    char wanted[64], current[64];
    text_format(wanted, sizeof wanted, CURSOR "%s", item);
    for (int tries = 0; tries < 20; tries++) {
        expect_text(guest, CURSOR);
        pty_run(guest, 0.05); /* for the rest of the frame */
        text_format(current, sizeof current, "%.*s", (int)strlen(CURSOR) + ENOUGH,
                    strstr(pty_text(guest), CURSOR));
        if (pty_shows(guest, wanted))
            break;
        pty_tap(guest, K_UP);
        expect_gone(guest, current);
    }
    expect_text(guest, wanted);
    pty_tap(guest, K_ENTER);
}

static bool is_paused(Pty *guest, const void *unused)
{
    (void)unused;
    return pty_shows(guest, "PAUSED");
}

/* The gun fires by itself, and a busy machine may pause the game by itself. */
static bool has_scored(Pty *guest, const void *unused)
{
    if (is_paused(guest, unused)) {
        pty_send(guest, "p");
        expect_gone(guest, "PAUSED");
    }
    const char *label = strstr(pty_text(guest), "SCORE");
    return label && strtol(label + strlen("SCORE"), NULL, 10) > 0;
}

static Pty *start_playing(void)
{
    Pty *guest = connect_guest();
    pty_send(guest, "\r");
    expect_that(guest, has_scored, NULL);
    return guest;
}

static void pause_game(Pty *guest)
{
    for (int tries = 0; tries < 10 && !is_paused(guest, NULL); tries++) {
        pty_send(guest, "p");
        pty_wait(guest, is_paused, NULL, 3);
    }
    expect_text(guest, "PAUSED");
}

static void sign_a_score(Pty *guest, const char *name)
{
    pause_game(guest);
    choose(guest, "End this game");
    choose(guest, "Yes, end it");
    expect_text(guest, "Your name");
    expect_text(guest, "guest");
    pty_run(guest, 0.5); /* keys count only after a moment of quiet */
    pty_send(guest, name);
    pty_send(guest, "\r");
    expect_text(guest, "Play again");
}

static void open_settings(Pty *guest)
{
    choose(guest, "Settings");
    expect_text(guest, "Cell shape");
}

#define KIOSK_TEST(name, idle_seconds)                                                             \
    static void name##_body(void);                                                                 \
    TEST(name)                                                                                     \
    {                                                                                              \
        if (!sshd_can_log_in())                                                                    \
            return;                                                                                \
        Process sshd = open_arcade(idle_seconds);                                                  \
        name##_body();                                                                             \
        process_stop(&sshd);                                                                       \
    }                                                                                              \
    static void name##_body(void)

KIOSK_TEST(a_guest_who_asks_for_a_command_gets_the_game, PAGE_IDLE_SECONDS)
{
    Pty *guest = pty_start(SSH("-t", SSH_HOST, "touch ~/mine; sh"), (PtyOptions){0});
    expect_text(guest, TITLE);
    leave(guest);
    ck_assert_int_eq(shell("ssh -F ssh_config " SSH_HOST " 'touch ~/mine'"), 1);
    ck_assert_str_eq(files_made(), "");
}

KIOSK_TEST(a_guest_cannot_copy_files, PAGE_IDLE_SECONDS)
{
    ck_assert_int_ne(shell("scp -F ssh_config arcade " SSH_HOST ":$PWD/sent"), 0);
    ck_assert_int_ne(shell("scp -F ssh_config " SSH_HOST ":$PWD/arcade fetched"), 0);
    ck_assert_str_eq(files_made(), "");
}

KIOSK_TEST(a_guest_cannot_forward_ports, PAGE_IDLE_SECONDS)
{
    shell("ssh -F ssh_config -o LogLevel=INFO -W 127.0.0.1:$(sed -n 's/^Port //p' ssh_config)"
          " " SSH_HOST);
    ck_assert_msg(strstr(output, "administratively prohibited"), "%s", output);
    shell("ssh -F ssh_config -o ExitOnForwardFailure=yes -R $PWD/far:$PWD/near " SSH_HOST " true");
    ck_assert_msg(strstr(output, "forwarding failed"), "%s", output);
}

KIOSK_TEST(ctrl_z_does_not_suspend, PAGE_IDLE_SECONDS)
{
    Pty *guest = connect_guest();
    pty_send(guest, "\032");
    pty_run(guest, 0.2); /* a signal from the tty would throw away keys that came with it */
    open_settings(guest);
    ck_assert_ptr_null(strstr(pty_output(guest)->bytes, "\033[?1049l"));
    leave(guest);
}

KIOSK_TEST(an_idle_guest_is_shown_out_even_in_mid_game, 4)
{
    Pty *guest = connect_guest();
    const double last_key = clock_seconds();
    pty_send(guest, "\r");
    expect_text(guest, "LIVES");
    expect_clean_exit(guest, 0);
    ck_assert_double_ge(clock_seconds() - last_key, 4);
    expect_text(guest, "nobody was playing");
    pty_close(guest);
}

#ifdef HAVE_PORTAUDIO
/* ALSA's configuration is a FIFO, which can be opened like this only once ALSA has begun to. */
static bool alsa_has_started(Pty *pty, const void *unused)
{
    (void)pty, (void)unused;
    const int fifo = open("alsa", O_WRONLY | O_NONBLOCK);
    return fifo >= 0 && close(fifo) == 0;
}

KIOSK_TEST(no_sound_device_is_opened_even_with_sound_on, PAGE_IDLE_SECONDS)
{
    test_write(".config/astro-defender/config.ini", "[sound]\nsound = on\n");
    Pty *owner = pty_start(LIST(GAME), (PtyOptions){.env = LIST("ALSA_CONFIG_PATH=alsa")});
    expect_that(owner, alsa_has_started, NULL);
    pty_close(owner);
    ck_assert(unlink("alsa") == 0 && mkfifo("alsa", 0600) == 0);

    Pty *guest = connect_guest();
    pty_send(guest, "\r");
    ck_assert(!pty_wait(guest, alsa_has_started, NULL, 2));
    expect_text(guest, "sound off");
    leave(guest);
}
#endif

KIOSK_TEST(guests_share_one_table_by_typed_name, PAGE_IDLE_SECONDS)
{
    static const char *const NAMES[] = {"ほし", "../../mine"};
    for (int i = 0; i < COUNT(NAMES); i++) {
        Pty *guest = start_playing();
        sign_a_score(guest, NAMES[i]);
        leave(guest);
    }
    Pty *guest = connect_guest();
    choose(guest, "Scores");
    for (int i = 0; i < COUNT(NAMES); i++)
        expect_text(guest, NAMES[i]);
    leave(guest);

    /* A name is only ever text. */
    shell("find . -newer opened \\( -name '*mine*' -o -type f ! -name sshd.log"
          " ! -name seats ! -path './data/scores/*' \\)");
    ck_assert_str_eq(output, "");
}

KIOSK_TEST(settings_are_each_guests_own, PAGE_IDLE_SECONDS)
{
    Pty *first = connect_guest();
    open_settings(first);
    pty_send(first, "\033[D");
    expect_text(first, "日本語");

    Pty *second = connect_guest();
    leave(first);
    open_settings(second);
    leave(second);
    leave(connect_guest());
    ck_assert_str_eq(files_made(), "");
}

KIOSK_TEST(no_guest_is_offered_the_game_of_another, PAGE_IDLE_SECONDS)
{
    Pty *first = start_playing();
    pause_game(first);
    Pty *during = connect_guest();
    leave(first);
    Pty *after = connect_guest();
    expect_text(during, "Enter play");
    expect_text(after, "Enter play");
    leave(during);
    leave(after);
    ck_assert_str_eq(files_made(), "");
}

#define KIOSK(...) LIST(GAME, "--kiosk", "--data", "data", __VA_ARGS__)
#define FULL "The arcade is full"
#define WARNING "Less than a minute"
#define TIME_IS_UP "Your time is up"

static Pty *arrive(const char *const argv[], const char *text)
{
    Pty *guest = pty_start(argv, (PtyOptions){0});
    expect_text(guest, text);
    return guest;
}

static void expect_to_be_turned_away(const char *const argv[], const char *why)
{
    Pty *guest = arrive(argv, why);
    expect_clean_exit(guest, 1);
    pty_close(guest);
}

TEST(a_full_arcade_turns_guests_away_until_one_leaves_or_is_killed)
{
    const char *const *two_seats = KIOSK("--kiosk-max", "2");
    Pty *first = arrive(two_seats, TITLE), *second = arrive(two_seats, TITLE);
    expect_to_be_turned_away(two_seats, FULL);
    leave(first);
    first = arrive(two_seats, TITLE);
    expect_to_be_turned_away(two_seats, FULL);
    pty_signal(second, SIGKILL);
    expect_exit(second, 128 + SIGKILL);
    pty_close(second);
    leave(arrive(two_seats, TITLE));
    leave(first);
}

TEST(an_arcade_that_cannot_count_its_seats_stays_shut)
{
    test_write("data/seats/in-the-way", "");
    expect_to_be_turned_away(KIOSK("--kiosk-max", "2"), "data/seats: Is a directory");
}

TEST(a_guest_who_is_not_playing_is_warned_and_then_shown_out)
{
    Pty *guest = arrive(KIOSK("--kiosk-minutes", "0.05"), WARNING);
    expect_clean_exit(guest, 0);
    ck_assert_double_ge(clock_seconds() - pty_started(guest), 3);
    expect_text(guest, TIME_IS_UP);
    ck_assert(!pty_shows(guest, WARNING));
    pty_close(guest);
}

static bool has_stored_score(const char *name)
{
    ck_assert_int_eq(process_run(KIOSK("--scores", "--brief"), NULL, output, sizeof output), 0);
    return strstr(output, name);
}

/* From under the pause menu, which is the harder case, and leaves the score as it is. */
TEST(a_game_that_runs_out_of_time_keeps_its_score_and_can_be_signed)
{
    test_write(".config/astro-defender/config.ini", "[player]\ncontrols_shown = on\n");
    Pty *guest = arrive(KIOSK("--kiosk-minutes", "0.15", "--seed", "1"), TITLE);
    pty_send(guest, "\r");
    expect_that(guest, has_scored, NULL);
    if (!pty_shows(guest, "Your name"))
        pty_send(guest, "p");
    expect_text(guest, TIME_IS_UP);
    expect_text(guest, "Your name");
    ck_assert(has_stored_score("guest"));
    pty_run(guest, 1); /* keys count only after a moment of quiet */
    pty_send(guest, "Ann\r");
    expect_text(guest, "Play again");
    ck_assert(has_stored_score("Ann"));

    const double asked = clock_seconds();
    pty_send(guest, "r");
    expect_clean_exit(guest, 0);
    ck_assert_double_lt(clock_seconds() - asked, 20);
    pty_close(guest);
}
