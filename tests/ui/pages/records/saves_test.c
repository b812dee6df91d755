/* A game is never lost, and a bad file never stops play. */
#include "support/files.h"
#include "support/player.h"

#include "games/rulebook.h"
#include "store/saves.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>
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

TEST(a_game_paused_in_one_login_continues_in_another_and_is_ranked_once)
{
    save_game("astro", AT_FIRST_DEATH, 1);
    Pty *first = start_game(ARCADE("astro"), (PtyOptions){0});
    expect_text(first, "Your saved game");
    Pty *second = start_at(ARCADE("astro"), "▸ Continue");
    enter_game(second);
    expect_text(second, "Your saved game");

    look(first);
    pty_tap(first, K_ENTER);
    expect_text(first, "another window");
    quit(first);
    end_game(second);
    expect_text(second, "Rank 1");
    quit(second);
    ck_assert(count_scores() == 1 && count_saves() == 0);
}

TEST(a_game_that_is_being_played_is_taken_only_after_asking)
{
    save_game("astro", AT_FIRST_DEATH, 1);
    Store store;
    Match *match;
    store_init(&store, NULL, false);
    Entries saves = saves_list(&store, rulebook_at(rulebook_find("astro")), NULL);
    Save *held = save_open(&store, &saves.at[0], &match, &(Label){0}, NULL);
    const struct timespec now = {.tv_nsec = UTIME_NOW};

    /* Its file is touched as a running game's is, however long the other takes to start. */
    const pid_t player = fork();
    while (player == 0 && getppid() != 1 &&
           utimensat(AT_FDCWD, saves.at[0].path.text, (struct timespec[]){now, now}, 0) == 0)
        sleep_seconds(0.5);
    if (player == 0)
        _exit(0);
    Pty *pty = start_at(ARCADE("astro"), ON_GAME_PAGE);
    choose(pty, "Saved games");
    expect_text(pty, "Being played elsewhere");
    pty_tap(pty, K_ENTER);
    expect_text(pty, "Take this game over?");
    ck_assert(!save_is_taken(held));
    pty_tap(pty, K_ENTER);
    expect_text(pty, "Your saved game");
    ck_assert(save_is_taken(held));
    kill(player, SIGKILL);
    quit(pty);
    save_close(held);
    match_free(match);
    entries_free(&saves);
}

TEST(every_save_is_listed)
{
    enum { SAVES = 67 };
    save_game("astro", AT_FIRST_DEATH, 1);
    const char *text = test_read(newest_save().text);
    for (int i = 2; i < SAVES; i++)
        test_write(path_format(DATA "/saves/astro/%d.replay", i).text, text);
    const char *oldest = DATA "/saves/astro/oldest.replay";
    test_write(oldest, text);
    ck_assert_int_eq(utimensat(AT_FDCWD, oldest, (struct timespec[]){{1}, {1}}, 0), 0);
    Pty *pty = start_at(ARCADE("astro"), "▸ Continue");
    choose(pty, "Saved games");
    expect_text(pty, "Del delete");
    pty_send(pty, "\033[F");
    expect_line(pty, "▸", "1970-01-01");
    quit(pty);
}

TEST_EACH(a_pipe_in_a_recordings_place_is_a_message_and_a_clean_exit, 2)
{
    save_game("astro", AT_FIRST_DEATH, 1);
    ck_assert_int_eq(mkfifo(_i ? "game" : DATA "/last.replay", 0600), 0);
    Pty *pty = start_game(ARCADE("astro", "--record", "game"), (PtyOptions){.cols = WIDE});
    expect_text(pty, "Your saved game");
    pty_send(pty, "\003");
    expect_clean_exit(pty, _i);
    ck_assert(pty_shows(pty, _i ? "nothing is reading" : "not a regular file"));
    pty_close(pty);
    ck_assert_int_eq(count_saves(), 1);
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
    play_until_under_way(pty);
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
