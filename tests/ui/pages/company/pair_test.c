/* Duos and races. */
#include "ui/pages/company/room.h"

#include "base/text.h"
#include "games/game.h"
#include "games/rulebook.h"

#include <signal.h>

#define SAVES "pair-saves/astro/*.replay"
#define SCORES "pair-scores/astro/*.replay"

static Pty *join(Who who, Who host)
{
    return room_start(who, LIST("--join", room_name(host)));
}

static Pty *host(Who who, const char *game, const char *option)
{
    Pty *pty = room_start(who, LIST(game, option));
    room_expect(pty, "astro-defender --join");
    return pty;
}

static void end_it(Pty *pty)
{
    room_pause(pty);
    room_choose(pty, IN_PAUSE);
    room_choose(pty, "Yes, end it");
}

TEST(a_duo_is_joined_from_the_title_pauses_for_both_and_leaves_both_the_same_replay)
{
    Pty *ann = host(ANN, "astro", "--duo"), *bob = room_start(BOB, NULL);
    room_expect(bob, "wants a partner");
    pty_tap(bob, 'j');
    room_expect(ann, "has come to play");
    pty_tap(ann, K_ENTER);
    room_that(bob, room_scores_over, &(long){0});

    pty_send(bob, "\033[O");
    room_expect(ann, "lost the focus");
    room_pause(ann);
    pty_send(bob, "\033[I");
    room_expect(bob, "has paused");
    end_it(ann);
    room_expect(bob, "has ended the game");
    room_expect(ann, "Together");
    Path hers, his;
    ck_assert(room_files(ANN, SCORES, &hers) == 1 && room_files(BOB, SCORES, &his) == 1);
    ck_assert_str_eq(test_read(hers.text), test_read(his.text));
    ck_assert_int_eq(end_of(his.text).players, 2);
    const Label label = summary_of(his.text).label;
    ck_assert(label.users[0] == room_uid(ANN) && label.users[1] == room_uid(BOB));

    room_choose(bob, "Play again");
    room_expect(ann, "wants to play again");
    room_choose(ann, "Play again");
    room_expect_gone(bob, "Together");
    room_quit(bob);
    room_expect(ann, "has left");
    room_quit(ann);
}

/* A game that has barely begun is not kept. */
static bool has_saved_a_while(Pty *pty, const void *unused)
{
    (void)pty, (void)unused;
    Path save;
    return room_files(BOB, SAVES, &save) && summary_of(save.text).outcome.ticks > 150;
}

TEST(a_dropped_duo_is_taken_up_again_by_either_and_the_wingman_is_unranked)
{
    Pty *ann = host(ANN, "astro", "--duo"), *bob = join(BOB, ANN);
    room_choose(ann, "Start");
    room_that(bob, room_scores_over, &(long){0});
    room_that(bob, has_saved_a_while, NULL);
    room_pause(bob);
    const long score = shown_score(bob);
    pty_hang_up(bob);
    room_expect(ann, "The game is saved");
    char status[96];
    room_expect_gone(ann, text_format(status, sizeof status, "With %s", room_name(BOB)));
    room_drop(bob);
    room_quit(ann);

    bob = host(BOB, "astro", "--duo");
    ann = join(ANN, BOB);
    room_choose(bob, "Continue your saved");
    room_that(ann, room_scores_over, &score);
    ck_assert(room_files(ANN, SAVES, NULL) == 1 && room_files(BOB, SAVES, NULL) == 1);

    pty_signal(bob, SIGSTOP);
    room_expect(ann, "program was held up");
    room_choose(ann, "Go on with the wingman");
    room_expect(ann, "Wingman: unranked");
    end_it(ann);
    room_expect(ann, "Together");
    ck_assert(room_files(ANN, SCORES, NULL) == 0 && room_files(ANN, SAVES, NULL) == 1);
    room_drop(bob);
    room_quit(ann);
}

/* Bob has the first ship, and the game is a few ticks from its end. */
static Core save_doomed_duo(void)
{
    const Rules *rules = game_at(0)->rules;
    const Label label = {.has_users = true, .users = {room_uid(BOB), room_uid(ANN)}};
    Setup setup = rules_setup(rules, 1);
    setup.players = 2;
    Match *match = match_new(rules, &setup, (Tape){0});
    while (match_play(match, (Input){match_core(match)->score ? 0 : BUTTON_FIRE}))
        ;
    const Core end = *match_core(match);
    match_seek(match, end.ticks - 5);
    Error error;
    test_write("ann/" DATA "/pair-saves/astro/old.replay", "");
    ck_assert(replay_write("ann/" DATA "/pair-saves/astro/old.replay", match, &label, &error));
    match_free(match);
    return end;
}

TEST(a_duo_that_comes_to_its_end_is_ranked_for_both)
{
    const Core end = save_doomed_duo();
    room_configure(ANN, "[controls]\nauto_fire = no");
    room_configure(BOB, "[controls]\nauto_fire = no");
    Pty *ann = host(ANN, "astro", "--duo"), *bob = join(BOB, ANN);
    room_choose(ann, "Continue your saved");
    room_expect(ann, "Rank 1 among");
    room_expect(bob, "Rank 1 among");
    Path hers, his;
    ck_assert(room_files(ANN, SCORES, &hers) == 1 && room_files(BOB, SCORES, &his) == 1);
    ck_assert_str_eq(test_read(hers.text), test_read(his.text));
    ck_assert(end_of(his.text).phase == PHASE_OVER && end_of(his.text).ticks == end.ticks);
    ck_assert(room_files(ANN, SAVES, NULL) == 0 && room_files(BOB, SAVES, NULL) == 0);
    room_quit(ann);
    room_quit(bob);
}

TEST(a_guest_interrupts_the_wingman_and_stays_out_once_turned_away)
{
    Pty *ann = host(ANN, "astro", "--duo");
    room_choose(ann, "Play with the wingman");
    room_expect(ann, "Wingman: unranked");
    Pty *bob = join(BOB, ANN);
    room_choose(ann, "Turn them away");
    room_expect(bob, "would rather not play");
    room_quit(bob);
    bob = join(BOB, ANN);
    room_expect(bob, "would rather not play");
    ck_assert(!pty_shows(ann, "has come"));
    room_quit(bob);
    room_quit(ann);
}

TEST(states_that_disagree_stop_a_duo_and_nothing_is_ranked)
{
    Pty *ann = host(ANN, "astro", "--duo");
    Channel *guest = room_join_table();
    room_choose(ann, "Start");
    room_hear(guest, "hold");
    fputs("hold playing 0\nkeys 0 0 12345 F\n", guest->out);
    channel_flush(guest);
    room_expect(ann, "disagree about");
    room_expect(ann, "Disagreed: unranked");
    channel_close(guest, BYE_LEFT);
    room_quit(ann);
}

static const char *const NONSENSE[] = {
    "\033]0;x\a\033[2J\n", "keys 0 0 1 F\nkeys 1 0 1 F\nkeys 2 0 1 F\n",
    "watched 1 \033]0;x\a\nwatched 999 x\n", "astro-defender replay 1\ngame astro\nrules 99\n"};

TEST_EACH(a_partner_who_talks_nonsense_is_dropped_with_a_message, COUNT(NONSENSE))
{
    Pty *ann = host(ANN, "astro", "--duo");
    Channel *guest = room_join_table();
    room_expect(ann, "has come to play");
    pty_tap(ann, K_ENTER);
    room_hear(guest, "hold");
    fputs(NONSENSE[_i], guest->out);
    channel_flush(guest);
    room_expect(ann, "runs another release");
    ck_assert(!strstr(pty_output(ann)->bytes, "]0;x\a"));
    channel_close(guest, BYE_LEFT);
    room_quit(ann);
}

TEST(whoever_ends_a_race_first_watches_and_then_both_get_the_result_and_a_rematch)
{
    Pty *ann = host(ANN, "march", "--race"), *bob = join(BOB, ANN);
    room_expect(ann, "has come to play");
    pty_tap(ann, K_ENTER);
    room_expect(bob, "Racing");
    room_pause(ann);
    const long to_beat = shown_score(ann);
    end_it(ann);
    room_expect(ann, " LIVE ");
    pty_resize(ann, 50, 18);
    room_expect_gone(ann, "LIVES");
    room_expect(ann, "TO BEAT");
    room_that(bob, room_scores_over, &to_beat);
    end_it(bob);
    room_expect(bob, "Races won: you 1");
    room_expect(ann, "Races won: you 0");
    room_expect(ann, "YOU LOSE");

    room_pass(0.5);
    pty_tap(ann, 'r');
    room_expect(bob, "wants to play again");
    pty_tap(bob, K_ENTER);
    room_expect_gone(ann, "Races won");
    room_expect_gone(bob, "Races won");
    room_quit(ann);
    room_expect(bob, "has left");
    room_quit(bob);
    Path first, second;
    ck_assert(room_files(ANN, "last.replay", &first) && room_files(BOB, "last.replay", &second));
    ck_assert_uint_eq(summary_of(first.text).setup.seed, summary_of(second.text).setup.seed);
}

TEST(play_again_after_the_opponent_has_left_starts_a_game_alone)
{
    Pty *ann = host(ANN, "march", "--race");
    Channel *guest = room_join_table();
    room_expect(ann, "has come to play");
    pty_tap(ann, K_ENTER);
    room_hear(guest, "seed");
    channel_close(guest, BYE_LEFT);
    room_expect(ann, "has left");
    end_it(ann);
    room_choose(ann, "Your results");
    room_choose(ann, IN_RESULTS);
    room_expect_gone(ann, "has left");
    room_expect(ann, "P pause");
    room_quit(ann);
}

/* A second of a game on the host's seed, and then a state that it does not come to. */
static void send_false_game(Channel *guest, uint64_t seed)
{
    const Rules *rules = rulebook_at(rulebook_find("march"));
    const Replay replay = {rules, rules_setup(rules, seed)};
    replay_print_header(guest->out, &replay);
    fputs("60 -\n", guest->out);
    replay_print_ending(guest->out, ENDING_CHECK, &(Outcome){.ticks = 60, .wave = 1, .hash = 1});
    fputs("status over\n", guest->out);
    channel_flush(guest);
}

TEST_EACH(states_that_disagree_call_off_a_race_and_leave_only_ones_own_game_ranked, 2)
{
    const bool ends_first = _i;
    Pty *ann = host(ANN, "march", "--race");
    Channel *guest = room_join_table();
    room_choose(ann, "Start");
    room_hear(guest, "seed");
    uint64_t seed;
    ck_assert(reader_number(&guest->reader, "seed", 0, UINT64_MAX, &seed));
    room_that(ann, room_scores_over, &(long){0});
    if (ends_first) {
        end_it(ann);
        room_expect(ann, "You scored");
    }
    send_false_game(guest, seed);
    room_expect(ann, "The race is off");
    if (!ends_first)
        end_it(ann);
    room_expect(ann, "You scored");
    ck_assert(!pty_shows(ann, "Races won") && !pty_shows(ann, "Rematch"));
    Path score;
    ck_assert_int_eq(room_files(ANN, "scores/march/*.replay", &score), 1);
    ck_assert_int_gt(end_of(score.text).score, 0);
    ck_assert_int_eq(room_files(ANN, "pair-scores/*/*.replay", NULL), 0);
    channel_close(guest, BYE_LEFT);
    room_quit(ann);
}

TEST(two_guests_of_a_kiosk_play_a_duo_and_both_see_who_watches_either)
{
    Pty *first = room_start(ANN, LIST("--kiosk", "--duo"));
    Pty *second = room_start(ANN, LIST("--kiosk"));
    room_choose(second, "Join guest:");
    room_choose(first, "Start");
    room_expect(second, "With guest:");
    char name[96];
    text_format(name, sizeof name, "%s:%d", room_name(ANN), pty_process(second)->pid);
    Pty *third = room_start(BOB, LIST("--watch", name));
    room_that(third, room_scores_over, &(long){0});
    room_expect(second, "Watching: ");
    room_expect(first, "Watching: ");
    room_quit(third);
    room_expect_gone(first, "Watching: ");
    room_drop(first);
    room_drop(second);
}
