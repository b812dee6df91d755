/* Files in awkward places: another user's home, and pipes. */
#include "store/config/config_file.h"
#include "store/support.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { USER = 1234, GROUP = 4321, MORE_THAN_A_PIPE_HOLDS = 2 << 20 };

static int require_users(const char *path, const struct stat *file, int type, struct FTW *place)
{
    (void)type;
    (void)place;
    ck_assert_msg(file->st_uid == USER && file->st_gid == GROUP, "%s is not the user's", path);
    return 0;
}

TEST(root_leaves_nothing_of_its_own_in_another_users_home)
{
    if (mkdir("home", 0700) != 0 || chown("home", USER, GROUP) != 0) {
        test_skip("it needs root");
        return;
    }
    setenv("HOME", "home", 1);
    ConfigFile config;
    Store store;
    Save *save;
    Error error;
    config_file_load(&config, "none", NULL, NULL);
    config.settings.fps = 20;
    ck_assert(config_file_save(&config, &error));
    store_init(&store, NULL, false);
    Match *match = play_astro(3, 600);
    ck_assert_int_eq(scores_finish(&store, NULL, match, &(Label){0}, NULL).rank, 1);
    ck_assert(replay_write("home/recording", match, &(Label){0}, &error));
    ck_assert(save_create(&store, match, &(Label){0}, &save, &error));

    ck_assert_int_eq(count_files("home/.config/*/*") + count_files("home/.local/share/*/*"), 4);
    ck_assert_int_eq(nftw("home", require_users, 8, FTW_PHYS), 0);
    save_close(save);
    match_free(match);
}

TEST(a_pipe_in_the_last_games_place_is_reported_and_the_score_is_kept)
{
    const Store store = test_store();
    ck_assert(mkdir("data", 0700) == 0 && mkfifo("data/last.replay", 0600) == 0);
    Match *match = play_astro(3, 600);
    Messages messages = {0};
    ck_assert_int_eq(scores_finish(&store, NULL, match, &(Label){0}, &messages).rank, 1);
    ck_assert(messages.count == 1 && count_files("data/last*") == 1);
    ck_assert_str_eq(messages.lines[0], "data/last.replay: this is not a regular file");
    messages_free(&messages);
    match_free(match);
}

static void print_much(FILE *file, const void *unused)
{
    (void)unused;
    fprintf(file, "%*s", MORE_THAN_A_PIPE_HOLDS, "");
}

TEST_EACH(a_pipe_that_nobody_reads_is_given_up, 2)
{
    ck_assert_int_eq(mkfifo("pipe", 0600), 0);
    if (_i) /* a reader that takes nothing */
        ck_assert_int_ge(open("pipe", O_RDONLY | O_NONBLOCK), 0);
    Error error;
    ck_assert(!file_replace("pipe", print_much, NULL, &error));
    ck_assert_str_eq(error.text, "pipe: nothing is reading from it");
}

static void write_to_pipe(void *unused)
{
    Error error;
    ck_assert(file_replace("pipe", print_much, unused, &error));
}

TEST(a_pipe_with_a_reader_gets_everything)
{
    ck_assert_int_eq(mkfifo("pipe", 0600), 0);
    const pid_t writer = start_job(write_to_pipe, NULL);
    Error error;
    char *text = file_read_text("pipe", MORE_THAN_A_PIPE_HOLDS >> 10, &error);
    ck_assert(text && strlen(text) == MORE_THAN_A_PIPE_HOLDS);
    await_job(writer);
    free(text);
}
