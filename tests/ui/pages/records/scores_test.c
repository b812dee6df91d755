/* The end of a game: its results, its name and its rank. */
#include "support/files.h"
#include "support/player.h"

#include "base/text.h"

#define KONAMI "\033[A\033[A\033[B\033[B\033[D\033[C\033[D\033[Cba"

/* A save that is already over goes straight to its results. */
static Pty *start_at_name_entry(PtyOptions options)
{
    save_game("astro", AT_GAME_OVER, 0);
    Pty *pty = start_game(ARCADE("astro"), options);
    expect_text(pty, "Your name");
    look(pty);
    return pty;
}

TEST(a_game_that_ends_is_ranked_once_recorded_and_can_be_restarted)
{
    configure("[controls]\nauto_fire = off");
    const Core saved = save_game("classic", AT_GAME_OVER, 0.2);
    Pty *pty = start_game(ARCADE("classic", "--record", "game"), (PtyOptions){.cols = 120});
    expect_text(pty, IN_PAUSE);
    resume(pty);
    play_until_text(pty, "NEW RECORD! Rank 1");
    expect_text(pty, "GAME OVER");
    ck_assert_int_eq(end_of("game").phase, PHASE_OVER);
    ck_assert_int_eq(end_of(newest_score().text).score, saved.score);
    ck_assert_int_eq(count_saves(), 0);
    look(pty);
    pty_tap(pty, K_ENTER);
    expect_text(pty, IN_RESULTS);
    pty_send(pty, "r");
    expect_gone(pty, "GAME OVER");
    ck_assert_int_eq(shown_score(pty), 0);
    quit(pty);
    ck_assert_int_eq(count_scores(), 1);
}

static bool takes_text(Pty *pty, const void *wanted)
{
    return (pty_key_flags(pty) == 0) == *(const bool *)wanted;
}

TEST(a_name_may_be_any_text_and_is_offered_next_time)
{
    Pty *pty = start_at_name_entry((PtyOptions){.kitty = true});
    expect_that(pty, takes_text, &(bool){true});
    pty_send(pty, "山田 qm\"x\177\033[200~\033[31mé\a\033[201~\r");
    expect_text(pty, IN_RESULTS);
    expect_that(pty, takes_text, &(bool){false});
    choose(pty, "Scores");
    expect_line(pty, " 1 山田 qm\"é  ", "20");
    quit(pty);

    pty = start_at_name_entry((PtyOptions){0});
    expect_text(pty, "山田 qm\"é");
    expect_text(pty, "Rank 2");
    quit(pty);
    char tables[4096];
    ck_assert_int_eq(
        process_run(ARCADE("astro", "--scores", "--json"), NULL, tables, sizeof tables), 0);
    ck_assert_msg(strstr(tables, "\"山田 qm\\\"é\""), "%s", tables);
}

TEST(keys_that_were_meant_for_the_ship_do_not_become_the_name)
{
    configure("name = Ann");
    save_game("astro", AT_GAME_OVER, 0);
    Pty *pty = start_at(ARCADE("astro"), "Continue");
    pty_send(pty, "\raadd z");
    expect_text(pty, "Your name");
    look(pty);
    pty_tap(pty, K_ENTER);
    expect_text(pty, IN_RESULTS);
    ck_assert_str_eq(summary_of(newest_score().text).label.name, "Ann");
    quit(pty);
}

TEST(the_mouse_alone_can_accept_the_name_on_offer)
{
    Pty *pty = start_at_name_entry((PtyOptions){0});
    click(pty, "Enter accept");
    click(pty, "Back");
    expect_text(pty, ON_GAME_PAGE);
    quit(pty);
}

TEST(a_score_that_waits_for_its_name_survives_a_hang_up)
{
    configure("name = Ann");
    Pty *pty = start_at_name_entry((PtyOptions){0});
    pty_hang_up(pty);
    expect_exit(pty, 0);
    pty_close(pty);
    const Replay score = summary_of(newest_score().text);
    ck_assert_str_eq(score.label.name, "Ann");
    ck_assert_int_eq(count_saves(), 0);

    char points[32];
    pty = start_at(LIST(GAME), "Enter play");
    expect_line(pty, "Astro Defender",
                text_format(points, sizeof points, " %d ", (int)score.outcome.score));
    quit(pty);
}

static const struct {
    const char *game, *wave, *config, *note;
} UNRANKED[] = {{"astro", "2", "", "Practice: unranked"},
                {"classic", "1", "[classic]\nrocket_velocity = 600", "Own rules: unranked"}};

TEST_EACH(an_unranked_game_says_so_and_leaves_no_score, COUNT(UNRANKED))
{
    configure(UNRANKED[_i].config);
    Pty *pty = start_game(ARCADE(UNRANKED[_i].game, "--wave", UNRANKED[_i].wave),
                          (PtyOptions){.cols = 120});
    expect_text(pty, UNRANKED[_i].note);
    play_until_scoring(pty);
    pause_game(pty);
    end_game(pty);
    expect_text(pty, IN_RESULTS);
    expect_line(pty, UNRANKED[_i].note, "│");
    quit(pty);
    ck_assert_int_eq(count_scores() + count_saves(), 0);
}

TEST(the_konami_code_starts_an_unranked_game_and_is_remembered)
{
    Pty *pty = start_game(ARCADE("arena"), (PtyOptions){0});
    pause_game(pty);
    end_game(pty);
    expect_text(pty, "Up, up, down, down");
    pty_send(pty, KONAMI);
    expect_text(pty, "Cheat: unranked");
    pause_game(pty);
    end_game(pty);
    expect_text(pty, "Hashimoto");
    quit(pty);
    ck_assert_int_eq(count_scores(), 0);
    ck_assert(strstr(test_read(CONFIG), "konami = on"));
}
