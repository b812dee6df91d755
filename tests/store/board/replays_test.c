/* The replays that the board keeps. */
#include "store/board/fixture.h"

#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* Fails unless the best at a contest can be played, and is what it claims. */
static Record checked_best(Contest contest)
{
    const Store store = test_store();
    Board ranked = ranking(contest);
    ck_assert_int_gt(ranked.count, 0);
    const Record best = ranked.at[0];
    board_free(&ranked);
    Error error;
    ck_assert_msg(board_check(&store, &best, &error), "%s", error.text);
    return best;
}

static Path kept_path(const Record *record)
{
    return path_format("replays/%u/%s", record->uid, board_replay_name(record->fingerprint).text);
}

TEST(a_record_can_be_watched_under_its_login_name_and_the_typed_one_is_not_kept)
{
    install_board();
    record_game("a", 1, TAPE_MAX_TICKS, (Label){.name = "private"});
    ck_assert_int_eq(offer("a"), BOARD_ADDED);
    const Record best = checked_best((Contest){rules_of("astro")});
    ck_assert(!strstr(test_read(kept_path(&best).text), "private"));
    ck_assert(!strstr(test_read("board.log"), "private"));

    const Store store = test_store();
    Replay replay;
    Error error;
    ck_assert(board_fetch(&store, &best, &replay, &error));
    const struct passwd *user = getpwuid(getuid());
    ck_assert_str_eq(replay.label.name, user->pw_name);
    tape_free(&replay.tape);
}

TEST(a_check_finds_a_replay_that_is_another_game_or_missing)
{
    install_board();
    record_game("a", 1, TAPE_MAX_TICKS, (Label){0});
    ck_assert(submit((Call){"a"}));
    const Record best = checked_best((Contest){rules_of("astro")});
    const Store store = test_store();
    Error error;
    record_game(kept_path(&best).text, 2, TAPE_MAX_TICKS, (Label){0});
    ck_assert(!board_check(&store, &best, &error));
    ASSERT_HAS(error.text, "does not bear out");
    unlink(kept_path(&best).text);
    ck_assert(!board_check(&store, &best, &error));
    ASSERT_HAS(error.text, "has no replay");
}

TEST(only_the_best_and_the_recent_challenges_are_kept)
{
    install_board();
    const Day today = day_of(time(NULL));
    record_match("a", play_march(1, 0), (Label){0});
    record_match("b", play_march(0, 0), (Label){0});
    ck_assert(submit((Call){"a"}) && submit((Call){"b"}));
    ck_assert_int_eq(count_files("replays/*/*"), 1);
    ck_assert_int_eq(checked_best((Contest){rules_of("march")}).lives, 3);

    for (Day day = today - BOARD_DAILY_DAYS - 2; day <= today; day++) {
        record_game("c", daily_seed(day), TAPE_MAX_TICKS, (Label){.daily = day});
        ck_assert(submit((Call){"c"}));
    }
    for (Day day = today - BOARD_DAILY_DAYS + 2; day <= today; day++)
        checked_best((Contest){rules_of("astro"), day});
    checked_best((Contest){rules_of("astro")});
    ck_assert_int_le(count_files("replays/*/*"), 2 + BOARD_DAILY_DAYS);
}

TEST(a_users_replays_keep_to_their_room_and_the_oldest_challenges_give_way)
{
    Record records[] = {record_of(1, 9, 0), record_of(1, 1, DAY - 2), record_of(1, 1, DAY - 1),
                        record_of(1, 1, DAY)};
    for (int i = 0; i < COUNT(records); i++) {
        test_write(kept_path(&records[i]).text, "");
        ck_assert_int_eq(truncate(kept_path(&records[i]).text, (BOARD_REPLAYS_MIB << 20) / 3), 0);
    }
    test_write("replays/1/draft", "left by a kill");
    board_tidy_replays(open("replays/1", O_RDONLY), &(Board){records, COUNT(records)}, 1, DAY);
    ck_assert(count_files("replays/1/*") == 3 && file_is_missing(kept_path(&records[1]).text));
}

TEST(a_board_without_a_folder_for_replays_still_takes_scores)
{
    install_board();
    ck_assert_int_eq(rmdir("replays"), 0);
    record_game("a", 1, TAPE_MAX_TICKS, (Label){0});
    ck_assert_int_eq(offer("a"), BOARD_ADDED_BARE);
}

TEST(a_kill_at_any_point_leaves_the_old_record_or_the_new_with_its_replay)
{
    install_board();
    record_match("a", play_march(1, 0), (Label){0});
    record_match("b", play_march(0, 0), (Label){0});
    ck_assert(submit((Call){"a"}));
    const Contest march = {rules_of("march")};
    const Path old = kept_path((Record[]){checked_best(march)});
    const char *log = test_read("board.log"), *replay = test_read(old.text);
    int lives = 0;
    /* An entry to a system call and the return from the one before it leave the same files. */
    for (int n = 0, killed = true; killed; n += 2) {
        test_write("board.log", log);
        test_write(old.text, replay);
        killed = kill_job_at(n, exec_helper, &(Call){"b"});
        Board ranked = ranking(march);
        lives = ranked.at[0].lives;
        const char *kept = test_read(kept_path(&ranked.at[0]).text);
        ck_assert(strstr(kept, "\nend ") && count_files("replays/*/*") <= 2);
        board_free(&ranked);
    }
    ck_assert(lives == 3 && count_files("replays/*/*") == 1);
    checked_best(march);
}

TEST(a_record_of_the_first_format_gets_its_replay_from_its_owner)
{
    install_board();
    test_write("data/scores/astro/a.replay",
               test_read(SOURCE_DIR "/tests/samples/data/scores/astro/"
                                    "2027-01-02-26494000000000-1234-0.replay"));
    Field line;
    text_format(line.text, sizeof line.text,
                "1 astro 1 8990 3 1700000000 0 10963730967842744862 %u me", getuid());
    FILE *log = fopen("board.log", "w");
    fprintf(log, "%016llx %s\n", (unsigned long long)field_checksum(line.text), line.text);
    fclose(log);
    const off_t size = file_size("board.log");

    const Store store = test_store();
    board_supply_replays(&store);
    while (count_files("replays/*/*.replay") == 0)
        nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);
    ck_assert_int_eq(checked_best((Contest){rules_of("astro")}).score, 8990);
    ck_assert_int_eq(file_size("board.log"), size);
}

static void watch_without_reaching_the_files(void *uid)
{
    become(*(uid_t *)uid);
    const Record best = checked_best((Contest){rules_of("astro")});
    ck_assert(open(kept_path(&best).text, O_WRONLY) < 0 && errno == EACCES);
    ck_assert(mkdir("replays/1/more", 0700) != 0 && errno == EACCES);
}

TEST(any_user_can_watch_a_replay_and_not_even_its_owner_can_change_it)
{
    if (!share_board())
        return;
    record_game("a", 1, TAPE_MAX_TICKS, (Label){0});
    umask(077);
    ck_assert(submit((Call){"a", 1}));
    for (uid_t uid = 1; uid <= 2; uid++)
        await_job(start_job(watch_without_reaching_the_files, &uid));
}
