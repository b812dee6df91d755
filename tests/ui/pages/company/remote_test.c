/*
 * A Duo of two users through a real sshd, one of them inside tmux on a slow link. At a seeded
 * moment something befalls one side. DUO_SEED in the environment gives other moments.
 */
#include "ui/pages/company/room.h"

#include "base/text.h"
#include "net/survey.h"
#include "support/servers.h"

#include <signal.h>
#include <stdlib.h>

#define SAVES "pair-saves/astro/*.replay"

typedef enum { KILLED, STOPPED, FROZEN_LINK, BROKEN_LINK } Mishap;

/* Bob is the one in tmux, which would wake a stopped game at once. */
static const struct {
    Who victim;
    Mishap mishap;
} CASES[] = {{ANN, KILLED}, {BOB, KILLED}, {ANN, STOPPED}, {ANN, FROZEN_LINK}, {BOB, BROKEN_LINK}};

/* His tmux is his own, so that the game can ask it. It ends with his connection. */
static Pty *log_in(Who who, const char *const *arguments)
{
    if (who == ANN)
        return room_add(room_command(who, SSH("-t", SSH_HOST), NULL, arguments), (PtyOptions){0});
    const Path socket = path_format("%s/bob/tmux.socket", getenv("HOME"));
    test_write("bob/.tmux.conf", "set -g exit-unattached on\n");
    return room_add(room_command(who, SSH("-t", SSH_HOST),
                                 LIST("tmux", "-u", "-S", socket.text, "new-session"), arguments),
                    (PtyOptions){.kbit = 256, .rtt_ms = 80});
}

static Presence find(Who who)
{
    Survey survey = {0};
    survey_wait(&survey);
    Presence found = {0};
    for (int i = 0; i < survey.count; i++)
        if (survey.at[i].who.user == room_uid(who))
            found = survey.at[i];
    survey_free(&survey);
    return found;
}

/* With keys, so that what is played counts as seen even where tmux cannot be asked. */
static bool has_played(Pty *pty, const void *ticks)
{
    pty_send(pty, "a");
    return room_files(ANN, SAVES, NULL) && room_files(BOB, SAVES, NULL) &&
           find(BOB).card.ticks >= *(const uint32_t *)ticks;
}

static bool is_held(Pty *pty, const void *unused)
{
    (void)unused;
    return pty_shows(pty, "Go on with the wingman");
}

static void expect_one_game(void)
{
    Path paths[2];
    Replay saves[2];
    Match *matches[2];
    Error error;
    for (Who who = ANN; who <= BOB; who++) {
        ck_assert_int_eq(room_files(who, SAVES, &paths[who]), 1);
        ck_assert_int_eq(replay_restore(paths[who].text, &saves[who], &matches[who], &error),
                         SALVAGED_ALL);
    }
    const int shared = imin((int)saves[ANN].outcome.ticks, (int)saves[BOB].outcome.ticks);
    match_seek(matches[ANN], (uint32_t)shared);
    match_seek(matches[BOB], (uint32_t)shared);
    ck_assert(shared > 0 && match_hash(matches[ANN]) == match_hash(matches[BOB]));
    match_free(matches[ANN]);
    match_free(matches[BOB]);
}

TEST_EACH(whatever_befalls_one_side_the_other_is_told_and_both_keep_the_game, COUNT(CASES))
{
    if (!room_has_users() || !sshd_can_log_in())
        return;
    const char *seed = getenv("DUO_SEED");
    Rng rng = {(seed ? strtoull(seed, NULL, 10) : 0) * COUNT(CASES) + (uint64_t)_i};
    const Who victim = CASES[_i].victim, survivor = (Who)(1 - victim);
    room_configure(ANN, "watchers = on");
    room_configure(BOB, "watchers = on");
    Process sshd = sshd_start();
    Pty *ptys[2] = {log_in(ANN, LIST("astro", "--duo"))};
    room_expect(ptys[ANN], "astro-defender --join");
    ptys[BOB] = log_in(BOB, LIST("--join", room_name(ANN)));
    room_expect(ptys[ANN], "has come to play");
    pty_tap(ptys[ANN], K_ENTER);
    room_that(ptys[BOB], has_played, &(uint32_t){180});
    room_pass(rng_range(&rng, 0, 0.5));

    const pid_t process = find(victim).who.process;
    ck_assert_int_gt(process, 1);
    const Mishap mishap = CASES[_i].mishap;
    if (mishap == FROZEN_LINK)
        pty_options(ptys[victim])->stops_reading = true;
    else if (mishap == BROKEN_LINK)
        pty_signal(ptys[victim], SIGKILL);
    else
        kill(process, mishap == KILLED ? SIGKILL : SIGSTOP);
    room_that(ptys[survivor], is_held, NULL);
    room_expect(ptys[survivor], room_name(victim));
    if (mishap == FROZEN_LINK)
        room_expect(ptys[survivor], "that you both saw");
    pty_send(ptys[survivor], "\003");
    room_that(ptys[survivor], room_has_exited, NULL);
    if (mishap == STOPPED || mishap == FROZEN_LINK)
        kill(process, SIGKILL);
    expect_one_game();
    room_drop(ptys[ANN]);
    room_drop(ptys[BOB]);
    process_stop(&sshd);
}
