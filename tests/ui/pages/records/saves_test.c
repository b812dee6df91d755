/* A game is never lost, and a bad file never stops play. */
#include "support/files.h"
#include "support/player.h"

#include <signal.h>
#include <sys/stat.h>
#ifdef __linux__
#include <linux/capability.h>
#include <sys/prctl.h>
#endif

enum { WIDE = 250 }; /* enough for a notice on one line, even from the middle of it */

TEST(after_sigkill_the_game_continues_from_its_last_save)
{
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){0});
    play_until_saved(pty, "a", BUTTON_LEFT);
    pty_signal(pty, SIGKILL);
    expect_exit(pty, 128 + SIGKILL);
    pty_close(pty);
    const Core saved = end_of(newest_save().text);
    ck_assert_uint_le(saved.ticks, 5 * 60);

    pty = start_game(ARCADE("astro"), (PtyOptions){0});
    expect_text(pty, "Your saved game");
    ck_assert_int_eq(shown_score(pty), saved.score);
    quit(pty);
}

TEST(a_save_is_open_in_one_process_only)
{
    save_game("astro", AT_FIRST_DEATH, 1);
    Pty *late = start_at(ARCADE("astro"), "▸ Continue");
    Pty *first = start_game(ARCADE("astro"), (PtyOptions){0});
    expect_text(first, "Your saved game");
    quit(start_at(ARCADE("astro"), ON_GAME_PAGE));
    enter_game(late);
    ck_assert(!pty_shows(late, "Your saved game"));
    quit(late);

    end_game(first);
    expect_text(first, "Rank 1");
    quit(first);
    ck_assert_int_eq(count_scores(), 1);
}

TEST_EACH(a_new_game_keeps_the_saved_one, 2)
{
    const Core saved = save_game("astro", AT_FIRST_DEATH, 1);
    const Path old = newest_save();
    Pty *pty = start_at(ARCADE("astro"), "▸ Continue");
    if (_i) {
        enter_game(pty);
        expect_text(pty, "Your saved game");
    }
    choose(pty, "New game");
    expect_gone(pty, "New game");
    play_until_scoring(pty);
    quit(pty);
    ck_assert_int_eq(count_saves(), 2);
    ck_assert_uint_eq(end_of(old.text).ticks, saved.ticks);
}

static Pty *start_in_saved_games(void)
{
    Pty *pty = start_at(ARCADE("astro"), "▸ Continue");
    choose(pty, "Saved games");
    expect_text(pty, "Del delete");
    return pty;
}

TEST(an_older_save_can_be_continued)
{
    const Core older = save_game("astro", AT_FIRST_DEATH, 1);
    save_game("astro", AT_GAME_OVER, 3);
    Pty *pty = start_in_saved_games();
    pty_send(pty, "s\r");
    expect_text(pty, "Your saved game");
    quit(pty);
    ck_assert_uint_eq(end_of(DATA "/last.replay").ticks, older.ticks);
}

TEST(a_save_is_deleted_only_after_asking)
{
    save_game("astro", AT_FIRST_DEATH, 1);
    const Core newer = save_game("astro", AT_GAME_OVER, 3);
    Pty *pty = start_in_saved_games();
    pty_send(pty, "\033[3~");
    expect_text(pty, "Delete this game?");
    pty_tap(pty, K_ESCAPE);
    expect_text(pty, "Saved games");
    ck_assert_int_eq(count_saves(), 2);

    pty_send(pty, "s\033[3~");
    expect_text(pty, "Delete this game?");
    pty_tap(pty, K_ENTER);
    expect_text(pty, "Saved games");
    ck_assert_int_eq(count_saves(), 1);
    ck_assert_uint_eq(end_of(newest_save().text).ticks, newer.ticks);

    click(pty, "Del delete");
    click(pty, "Enter delete");
    expect_text(pty, ON_GAME_PAGE);
    ck_assert_int_eq(count_saves(), 0);
    quit(pty);
}

TEST(a_seed_or_a_wave_continues_only_a_game_of_its_own)
{
    save_game("astro", AT_FIRST_DEATH, 1);
    quit(start_at(ARCADE("astro", "--seed", "1"), "▸ Continue"));
    quit(start_at(ARCADE("astro", "--seed", "2"), ON_GAME_PAGE));
    quit(start_at(ARCADE("astro", "--seed", "1", "--wave", "5"), ON_GAME_PAGE));
    quit(start_at(ARCADE("astro", "--daily"), ON_GAME_PAGE));
}

/* Quits. The notices are then printed, each as often as it was shown. */
static void expect_said_once(Pty *pty, const char *text)
{
    pty_send(pty, "\003");
    expect_clean_exit(pty, 0);
    int count = 0;
    for (const char *at = pty_text(pty); (at = strstr(at, text)); at++)
        count++;
    ck_assert_msg(expect_or_show(pty, count == 1), "\"%s\" was said %d times", text, count);
}

TEST(a_damaged_file_is_named_once_and_left_alone)
{
    save_game("astro", AT_FIRST_DEATH, 1);
    test_write(DATA "/saves/astro/bad.replay", "\033[2Jgarbage\n");
    test_write(DATA "/scores/astro/new.replay", "astro-defender replay 99\n");
    Pty *pty = start(LIST(GAME), (PtyOptions){.cols = WIDE});
    expect_line(pty, ".replay", "and 1 more");
    enter_game(pty);
    expect_text(pty, "Your saved game");
    end_game(pty);
    expect_text(pty, "Rank 1");
    expect_said_once(pty, "bad.replay");
    ck_assert(pty_shows(pty, "new.replay"));
    pty_close(pty);
    ck_assert_str_eq(test_read(DATA "/saves/astro/bad.replay"), "\033[2Jgarbage\n");
    ck_assert_str_eq(test_read(DATA "/scores/astro/new.replay"), "astro-defender replay 99\n");
}

TEST(a_read_only_home_is_said_once_and_the_game_plays_on)
{
    configure("");
#ifdef __linux__
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); /* or root's programs would write anyway */
#endif
    ck_assert(chmod(".", 0500) == 0);
    if (process_run(LIST("mkdir", "probe"), NULL, NULL, 0) == 0) {
        test_skip("this account can write anywhere");
        return;
    }
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){.cols = WIDE});
    expect_text(pty, "cannot be saved");
    for (int game = 0; game < 2; game++) {
        play_until_scoring(pty);
        pause_game(pty);
        end_game(pty);
        expect_text(pty, IN_RESULTS);
        choose(pty, IN_RESULTS);
        expect_gone(pty, IN_RESULTS);
    }
    expect_said_once(pty, "Permission denied");
    pty_close(pty);
    chmod(".", 0700);
}
