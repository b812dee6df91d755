/* Being seen and watched. */
#include "ui/pages/company/room.h"

#include "base/text.h"

#include <signal.h>

#define WATCHERS_ON "watchers = on"
#define NOBODY "Nobody who allows watchers is playing."

static Pty *play(Who who, const char *const *arguments)
{
    Pty *pty = room_start(who, arguments);
    room_expect(pty, ON_GAME_PAGE);
    pty_tap(pty, K_ENTER);
    room_expect(pty, IN_GAME);
    return pty;
}

static bool shows_same_score(Pty *pty, const void *other)
{
    return shown_score(pty) == shown_score(*(Pty *const *)other);
}

TEST(a_watcher_joins_in_mid_game_sees_the_pause_goes_back_and_follows_into_the_next)
{
    room_configure(ANN, WATCHERS_ON);
    Pty *ann = play(ANN, LIST("march", "--seed", "1"));
    room_that(ann, room_scores_over, &(long){0});
    Pty *bob = room_start(BOB, LIST("--watch", room_name(ANN)));
    room_expect(bob, " LIVE ");
    char watching[96];
    room_expect(ann, text_format(watching, sizeof watching, "Watching: %s", room_name(BOB)));

    room_pause(ann);
    room_expect(bob, "has paused");
    room_that(bob, shows_same_score, &ann);
    pty_send(bob, "p0");
    room_expect_gone(bob, " LIVE ");
    room_expect(bob, " 0:00 /");
    pty_tap(bob, K_ENTER);
    room_expect(bob, "has paused");
    room_that(bob, shows_same_score, &ann);

    room_choose(ann, "New game");
    room_expect_gone(ann, IN_PAUSE);
    room_expect_gone(bob, "has paused");
    room_expect(bob, " 0:00 /");
    room_pause(ann);
    room_choose(ann, "Save and go back");
    room_expect(bob, "is between games");
    room_quit(ann);
    room_expect(bob, "has left");
    room_quit(bob);
}

TEST(by_default_only_a_players_own_logins_learn_of_the_game_and_one_key_changes_that)
{
    if (!room_has_users())
        return;
    Pty *ann = play(ANN, LIST("vector"));
    room_pause(ann);
    ck_assert_str_eq(room_run(BOB, LIST("--who", "--json"), 0), "{\"players\":[]}\n");
    ck_assert(strstr(room_run(BOB, LIST("--watch", room_name(ANN)), 1), "does not allow watchers"));
    ck_assert(strstr(room_run(ANN, LIST("--who", "--json"), 0),
                     "\"game\":\"vector\",\"mode\":\"solo\",\"state\":\"paused\""));

    Pty *bob = room_start(BOB, NULL);
    room_choose(bob, "Live");
    room_expect(bob, NOBODY);
    pty_tap(ann, 'v');
    room_expect(bob, "paused");
    ck_assert(strstr(room_run(CAT, LIST("--who"), 0), room_name(ANN)));
    pty_tap(bob, K_ENTER);
    room_expect(bob, "has paused");
    pty_tap(ann, 'v');
    room_expect(bob, "does not allow watchers");
    room_quit(ann);
    room_quit(bob);
}

TEST(a_paused_game_sleeps_while_it_is_listed_and_a_killed_one_leaves_the_list)
{
    room_configure(ANN, WATCHERS_ON);
    Pty *ann = play(ANN, LIST("march"));
    room_pause(ann);
    Pty *bob = room_start(BOB, NULL);
    room_choose(bob, "Live");
    room_expect(bob, "paused");
    expect_sleep(ann);
    pty_signal(ann, SIGKILL);
    room_expect(bob, NOBODY);
    room_drop(ann);
    room_quit(bob);
}

TEST(kiosk_guests_are_told_apart_and_see_no_game_but_each_others)
{
    room_configure(BOB, WATCHERS_ON);
    Pty *owner = play(BOB, LIST("vector"));
    room_pause(owner);
    Pty *first = play(ANN, LIST("--kiosk", "march")), *second = room_start(ANN, LIST("--kiosk"));
    room_expect(second, "Every game here can be watched");
    room_choose(second, "Live");
    char name[32];
    room_expect(second, text_format(name, sizeof name, "guest:%d", pty_process(first)->pid));
    ck_assert(!pty_shows(second, "vector"));
    pty_tap(second, K_ENTER);
    room_expect(first, text_format(name, sizeof name, "guest:%d", pty_process(second)->pid));
    room_drop(owner);
    room_drop(first);
    room_drop(second);
}
