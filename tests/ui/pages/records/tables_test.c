/* The Scores and Replays pages, and the commands on the tables, in the real program. */
#include "store/board/fixture.h"
#include "support/files.h"
#include "support/player.h"

#include <pwd.h>
#include <unistd.h>

static Pty *start_in_scores(const char *game, PtyOptions options)
{
    Pty *pty = start(LIST(GAME_WITH_BOARD, game), options);
    expect_text(pty, ON_GAME_PAGE);
    choose(pty, "Scores");
    expect_text(pty, "Top ten");
    return pty;
}

/* At the size at which both tables show, and at the smallest. */
TEST_EACH(a_record_on_the_board_can_be_checked_watched_and_raced, 2)
{
    install_board();
    record_match("win", play_march(0, 0), (Label){.name = "typed"});
    ck_assert(submit((Call){"win"}));
    const struct passwd *user = getpwuid(getuid());
    Pty *pty = start_in_scores("march", (PtyOptions){_i ? 50 : 80, _i ? 18 : 23});
    expect_text(pty, "No scores yet");
    pty_send(pty, " v");
    expect_line(pty, user->pw_name, "2,400");
    expect_text(pty, "Checked: playing the replay gives 2,400");
    pty_tap(pty, K_ENTER);
    expect_text(pty, "0:00 / ");
    pty_tap(pty, K_ESCAPE);
    expect_text(pty, "On this machine");
    pty_send(pty, "g");
    expect_gone(pty, "On this machine");
    pause_game(pty);
    quit(pty);

    Replay raced, win;
    Error error;
    ck_assert(replay_read(DATA "/last.replay", &raced, &error));
    ck_assert(replay_read("win", &win, &error) && raced.setup.seed == win.setup.seed);
    tape_free(&raced.tape);
    tape_free(&win.tape);
}

TEST(a_record_without_a_replay_says_so)
{
    install_board();
    append_record(record_of(1, 10, 0));
    Pty *pty = start_in_scores("astro", (PtyOptions){0});
    pty_send(pty, " \r");
    expect_text(pty, "The board has no replay");
    quit(pty);
}

TEST(a_colleague_shows_on_the_results_and_on_the_title)
{
    install_board();
    configure("share_scores = on");
    const Core over = save_game("astro", AT_GAME_OVER, 0);
    const uint32_t colleague = getuid() + 1;
    append_record(record_of(colleague, over.score - 1, 0));
    Field name;
    text_format(name.text, sizeof name.text, "user %u", colleague);

    Pty *pty = start_game(LIST(GAME_WITH_BOARD, "astro"), (PtyOptions){0});
    expect_text(pty, "It is on the machine's board");
    expect_text(pty, "Your place on this machine: 1 of 2");
    quit(pty);

    append_record(record_of(colleague, over.score + 1, 0));
    pty = start_at(LIST(GAME_WITH_BOARD), ON_TITLE);
    expect_line(pty, name.text, "took your");
    quit(pty);
}

TEST(a_record_that_was_ended_early_says_why_it_is_not_on_the_board)
{
    install_board();
    configure("share_scores = on");
    save_game("astro", AT_FIRST_DEATH, 1);
    append_record(record_of(7, 123450, 0));
    Pty *pty = start_game(LIST(GAME_WITH_BOARD, "astro"), (PtyOptions){.cols = 120});
    expect_text(pty, "Your saved game");
    expect_line(pty, "NEXT", "user 7 123,450");
    end_game(pty);
    expect_text(pty, "NEW RECORD");
    expect_text(pty, "Not on the board: it was ended early");
    quit(pty);
}

static Store home_store(void)
{
    Store store;
    store_init(&store, NULL, false);
    return store;
}

static void store_match(Match *match, Label label)
{
    const Store store = home_store();
    scores_finish(&store, NULL, match, &label, NULL);
    match_free(match);
}

TEST(the_page_shows_time_and_lives_earlier_rules_and_pairs)
{
    Match *best = play_march(0, 0);
    Field row;
    text_format(row.text, sizeof row.text, "%s      3",
                field_of_duration(match_core(best)->ticks, 60).text);
    store_match(play_march(1, 0), (Label){.name = "Ann"});
    store_match(best, (Label){.name = "Bea"});
    store_match(play_duo(1), (Label){.name = "cy", .partner = "di"});
    test_write(DATA "/scores/astro/old.replay",
               HEAD "name Old\nresult 5 50 1\nplay\n5 F\nend 5 50 0123456789abcdef\n");

    Pty *pty = start_in_scores("march", (PtyOptions){0});
    expect_line(pty, "1 Bea", row.text);
    pty_send(pty, "\033");
    quit(pty);
    pty = start_in_scores("astro", (PtyOptions){0});
    expect_line(pty, "1 Old", "50*");
    expect_text(pty, "* revision 1 of the rules");
    pty_send(pty, "v");
    expect_text(pty, "disagrees");
    pty_send(pty, "\033[D");
    expect_text(pty, "Astro Defender: Duo");
    expect_text(pty, "1 cy + di");
    quit(pty);
}

TEST(every_score_is_on_the_replays_page)
{
    for (int game = 0; game < rulebook_count(); game++)
        for (int i = 1; i <= TOP_TEN + DAILY_BESTS_KEPT; i++) {
            const Day day = i <= DAILY_BESTS_KEPT ? DAY + i : 0;
            Field path, text;
            text_format(path.text, sizeof path.text, DATA "/scores/%s/%d.replay",
                        rulebook_at(game)->id, i);
            Replay replay = {rulebook_at(game),
                             rules_setup(rulebook_at(game), day ? daily_seed(day) : 1),
                             {.daily = day},
                             .ending = ENDING_END,
                             .outcome = {1, i, 1}};
            name_fit(replay.label.name,
                     text_format(text.text, sizeof text.text, "no. %d.%d", game, i));
            tape_append(&replay.tape, (Input){0}, 1);
            Error error;
            ck_assert(file_make_folders(path.text, &error) &&
                      file_replace(path.text, replay_print, &replay, &error));
            tape_free(&replay.tape);
        }
    Pty *pty = start_at(LIST(GAME), ON_TITLE);
    click(pty, "Replays");
    expect_text(pty, "no. 0.17");
    pty_send(pty, "\033[F");
    Field last;
    expect_line(pty, "▸",
                text_format(last.text, sizeof last.text, "no. %d.1 ", rulebook_count() - 1));
    quit(pty);
}

static void expect_run(const char *const argv[], int status, const char *output)
{
    char out[4096];
    ck_assert_int_eq(process_run(argv, NULL, out, sizeof out), status);
    ASSERT_HAS(out, output);
}

TEST(an_administrator_lists_and_removes_a_kiosks_scores)
{
    const Store store = test_store();
    finish_with(&store, 70, "Rude", 0);
    finish_with(&store, 50, "Ann", 0);
    expect_run(ARCADE("--kiosk", "--data", "dta", "--scores"), 1, "dta: No such file");
    expect_run(ARCADE("--kiosk", "--data", "data", "--scores", "--brief"), 0,
               "astro    1. Rude 70  2. Ann 50\n");
    expect_run(ARCADE("--kiosk", "--data", "data", "--remove-score", "Rud"), 1,
               "no score by \"Rud\"");
    expect_run(ARCADE("astro", "--data", "data", "--remove-score", "1"), 0, "removed 70 by Rude");
    expect_run(ARCADE("--kiosk", "--data", "data", "--brief"), 0, "astro    1. Ann 50\n");
    expect_run(ARCADE("--kiosk", "--kiosk-refuse", "words"), 1, "words: No such file");
}
