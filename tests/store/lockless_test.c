/* A home on a network file system that has no locks. */
#include "store/config/config_file.h"
#include "store/support.h"

#include <errno.h>
#include <sys/file.h>

int flock(int fd, int operation)
{
    (void)fd;
    (void)operation;
    errno = ENOLCK;
    return -1;
}

TEST(settings_are_saved)
{
    ConfigFile config;
    Error error;
    config_file_load(&config, "none", NULL, NULL);
    config.settings.fps = 20;
    ck_assert_msg(config_file_save(&config, &error), "%s", error.text);
    config_file_load(&config, "none", NULL, NULL);
    ck_assert_int_eq(config.settings.fps, 20);
}

TEST_EACH(a_game_is_saved_continued_and_ranked_once, 2)
{
    const bool still_open = _i;
    const Store store = test_store();
    const Rules *rules = rules_of("astro");
    Match *first = play_astro(3, 900), *second;
    Save *old;
    Error error;
    ck_assert(save_create(&store, first, &(Label){0}, &old, &error));
    ck_assert(save_upto(old, first, 600, &error));
    ck_assert_int_eq(count_in_play(&store), 1);
    if (still_open)
        save_rest(old);
    else
        save_close(old);

    Messages messages = {0};
    Entries saves = saves_list(&store, rules, &messages);
    ck_assert_int_eq(saves.count, 1);
    Save *save = save_open(&store, &saves.at[0], &second, &(Label){0}, &messages);
    ck_assert(save && match_core(second)->ticks == 600);
    if (still_open)
        ck_assert_int_eq(scores_finish(&store, old, first, &(Label){0}, NULL).rank, 0);
    Placing placing = scores_finish(&store, save, second, &(Label){0}, &messages);
    ck_assert(placing.rank == 1 && scores_rename(&store, &placing.entry, "Ann", &error));
    ck_assert_int_eq(messages.count, 0);
    entries_free(&saves);
    match_free(first);
    match_free(second);
}
