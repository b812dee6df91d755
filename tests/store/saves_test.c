#include "store/save_use.h"
#include "store/support.h"

#include <fcntl.h>
#include <glob.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static Save *create(const Store *store, const Match *match)
{
    Save *save;
    Error error;
    ck_assert_msg(save_create(store, match, &(Label){.name = "Ann"}, &save, &error), "%s",
                  error.text);
    return save;
}

/* The only save there is. */
static Entry only_save(const Store *store)
{
    Entries saves = saves_list(store, rules_of("astro"), NULL);
    ck_assert_int_eq(saves.count, 1);
    const Entry entry = saves.at[0];
    entries_free(&saves);
    return entry;
}

static int count_saves(const Store *store, Messages *messages)
{
    Entries saves = saves_list(store, rules_of("astro"), messages);
    const int count = saves.count;
    entries_free(&saves);
    return count;
}

/* Saved at every 300th tick. */
static void make_save(const Store *store, uint32_t ticks)
{
    Match *match = play_astro(3, ticks);
    Save *save = create(store, match);
    Error error;
    for (uint32_t tick = 300; tick < match_core(match)->ticks + 300; tick += 300)
        ck_assert(save_upto(save, match, tick, &error));
    save_close(save);
    match_free(match);
}

/* Opens the only save, plays on, saves, and returns the tick at which it opened. */
static uint32_t resume(const Store *store, uint32_t more, Messages *messages)
{
    const Entry entry = only_save(store);
    Match *match;
    Label label;
    Error error;
    Save *save = save_open(store, &entry, &match, &label, messages);
    ck_assert(save);
    const uint32_t ticks = match_core(match)->ticks;
    ck_assert_uint_eq(match_hash(match), entry.outcome.hash);
    ck_assert_str_eq(label.name, "Ann");
    play_more(match, more);
    ck_assert(save_upto(save, match, ticks + more, &error));
    save_close(save);
    match_free(match);
    return ticks;
}

TEST(a_save_continues_at_the_tick_that_was_confirmed)
{
    const Store store = test_store();
    Match *match = play_astro(3, 900);
    Save *save = create(&store, match);
    Error error;
    ck_assert(save_upto(save, match, 777, &error) && save_upto(save, match, 500, &error));
    save_close(save);

    match_seek(match, 777);
    const Entry entry = only_save(&store);
    ck_assert_uint_eq(entry.outcome.hash, match_hash(match));
    ck_assert(entry.outcome.score == match_core(match)->score && entry.outcome.wave == 1);
    ck_assert_uint_eq(resume(&store, 23, NULL), 777);
    ck_assert_uint_eq(resume(&store, 0, NULL), 800);
    match_free(match);
}

TEST(saving_only_appends)
{
    const Store store = test_store();
    make_save(&store, 600);
    const Entry entry = only_save(&store);
    const char *before = test_read(entry.path.text);
    ck_assert_int_eq(link(entry.path.text, "same"), 0);
    resume(&store, 100, NULL);
    ck_assert_mem_eq(test_read("same"), before, strlen(before));
    ASSERT_HAS(test_read("same"), "\ncheck 700 ");
}

TEST(a_new_game_replaces_no_save_and_the_newest_is_first)
{
    const Store store = test_store();
    make_save(&store, 400);
    make_save(&store, 500);
    make_save(&store, 0);
    Entries saves = saves_list(&store, rules_of("astro"), NULL);
    ck_assert(saves.count == 2 && saves.at[0].outcome.ticks == 500);
    Error error;
    ck_assert(saves_remove(&saves.at[0], &error));
    ck_assert_uint_eq(only_save(&store).outcome.ticks, 400);
    entries_free(&saves);
}

TEST(a_game_that_is_being_played_is_not_taken_by_accident)
{
    const Store store = test_store();
    make_save(&store, 400);
    const Entry entry = only_save(&store);
    Match *match, *other;
    Label label;
    Error error;
    Messages messages = {0};
    Save *save = save_open(&store, &entry, &match, &label, NULL);
    ck_assert_int_eq(count_saves(&store, &messages), 0);
    ck_assert(!save_open(&store, &entry, &other, &label, &messages));
    ck_assert(!saves_remove(&entry, &error));
    ck_assert_int_eq(messages.count, 1);
    ASSERT_HAS(messages.lines[0], "being played in another window");
    save_close(save);
    ck_assert_int_eq(count_saves(&store, NULL), 1);
    match_free(match);
    messages_free(&messages);
}

/* Opens a listed save, and leaves its match to the caller. */
static Save *open_entry(const Store *store, const Entry *entry, Match **match)
{
    Label label;
    Save *save = save_open(store, entry, match, &label, NULL);
    ck_assert(save);
    return save;
}

/* As if its process had been stopped, or blocked on a dead link, a while ago. */
static void fall_silent(void)
{
    glob_t files;
    glob("data/saves/astro/*.replay", 0, NULL, &files);
    glob("data/saves/astro/.*.running", GLOB_APPEND, NULL, &files);
    const struct timespec past = {time(NULL) - SAVE_SILENCE_SECONDS - 2};
    for (size_t i = 0; i < files.gl_pathc; i++)
        utimensat(AT_FDCWD, files.gl_pathv[i], (struct timespec[]){past, past}, 0);
    globfree(&files);
}

typedef enum { PAUSED, SILENT, ASKED_FOR, HOLDER_COUNT } Holder;

TEST_EACH(a_game_that_is_taken_over_is_lost_to_its_old_holder, HOLDER_COUNT)
{
    const Store store = test_store();
    Match *old_match = play_astro(3, 900), *match;
    Save *old = create(&store, old_match);
    Error error;
    ck_assert(save_upto(old, old_match, 600, &error));
    ck_assert(count_saves(&store, NULL) == 0 && count_in_play(&store) == 1);
    if (_i == PAUSED)
        save_rest(old);
    if (_i == SILENT)
        fall_silent();
    ck_assert_int_eq(count_saves(&store, NULL), _i != ASKED_FOR);

    Entries all = saves_list_all(&store, rules_of("astro"), NULL);
    ck_assert(!save_is_taken(old));
    Save *save = open_entry(&store, &all.at[0], &match);
    ck_assert(save_is_taken(old) && !save_is_taken(save) && match_core(match)->ticks == 600);
    const char *text = test_read(all.at[0].path.text);
    save_rest(old);
    ck_assert(!save_upto(old, old_match, 900, &error));
    ck_assert_int_eq(scores_finish(&store, old, old_match, &(Label){0}, NULL).rank, 0);
    ck_assert_int_eq(count_files("data/scores/*/*") + count_files("data/last*"), 0);
    ck_assert_str_eq(test_read(all.at[0].path.text), text);
    ck_assert_int_eq(count_in_play(&store), 1);

    ck_assert_int_eq(scores_finish(&store, save, match, &(Label){0}, NULL).rank, 1);
    ck_assert_int_eq(count_files("data/saves/astro/*") + count_files("data/saves/astro/.*.*.*"), 0);
    entries_free(&all);
    match_free(match);
    match_free(old_match);
}

TEST(a_game_that_resumes_after_it_was_listed_is_not_taken)
{
    const Store store = test_store();
    Match *match = play_astro(3, 600), *other;
    Save *save = create(&store, match);
    Error error;
    ck_assert(save_upto(save, match, 600, &error));
    save_rest(save);
    const Entry entry = only_save(&store);
    ck_assert_int_eq(entry.use, SAVE_PAUSED_ELSEWHERE);
    save_wake(save);
    ck_assert(!save_open(&store, &entry, &other, &(Label){0}, NULL) && !save_is_taken(save));
    save_close(save);
    match_free(match);
}

TEST(a_game_that_was_finished_or_deleted_elsewhere_does_not_come_back)
{
    const Store store = test_store();
    Match *match = play_astro(3, 900);
    Save *save = create(&store, match);
    Error error;
    ck_assert(save_upto(save, match, 600, &error));
    save_rest(save);
    const Entry entry = only_save(&store);
    ck_assert(saves_remove(&entry, &error) && !save_upto(save, match, 900, &error));
    save_close(save);
    ck_assert_int_eq(count_files("data/saves/astro/*"), 0);
    match_free(match);
}

TEST(a_barely_begun_game_leaves_no_save_and_replaces_no_last_game)
{
    const Store store = test_store();
    Match *finished = play_astro(3, 900), *slip = play_astro(4, 6);
    scores_finish(&store, NULL, finished, &(Label){0}, NULL);
    const char *last = test_read("data/last.replay");
    make_save(&store, 6);
    scores_keep_last(&store, slip, &(Label){0}, NULL);
    scores_finish(&store, NULL, slip, &(Label){0}, NULL);
    ck_assert_int_eq(count_files("data/saves/astro/*"), 0);
    ck_assert_str_eq(test_read("data/last.replay"), last);
    match_free(finished);
    match_free(slip);
}

TEST(a_save_follows_a_tape_that_is_cut_back)
{
    const Store store = test_store();
    Match *match = play_astro(3, 900);
    Save *save = create(&store, match);
    Error error;
    ck_assert(save_upto(save, match, 900, &error));
    match_cut_at(match, 500);
    ck_assert(save_upto(save, match, 500, &error));
    play_more(match, 500);
    ck_assert(save_upto(save, match, 1000, &error));
    save_close(save);
    ck_assert_uint_eq(only_save(&store).outcome.hash, match_hash(match));
    ck_assert_uint_eq(resume(&store, 0, NULL), 1000);
    match_free(match);
}

TEST(a_duo_is_saved_and_ranked_apart)
{
    const Store store = test_store();
    const Rules *rules = rules_of("astro");
    Match *duo = play_duo(1), *match;
    Save *save = create(&store, duo);
    Error error;
    ck_assert(save_upto(save, duo, 600, &error));
    save_close(save);
    Entries saves = saves_list_pairs(&store, rules, NULL);
    ck_assert(saves.count == 1 && count_saves(&store, NULL) == 0);
    save = open_entry(&store, &saves.at[0], &match);
    ck_assert(match->setup.players == 2 && match_core(match)->ticks == 600);

    /* Two logins of one user each store it. */
    ck_assert_int_eq(scores_finish(&store, save, duo, &(Label){0}, NULL).rank, 1);
    ck_assert_int_eq(scores_finish(&store, NULL, duo, &(Label){0}, NULL).rank, 1);
    ck_assert_int_eq(count_files("data/pair-scores/astro/*"), 1);
    ck_assert_int_eq(scores_list(&store, rules, NULL).count, 0);
    entries_free(&saves);
    match_free(match);
    match_free(duo);
}

/* In the last line: of its hash, and of its score. */
TEST_EACH(a_changed_digit_goes_back_to_the_last_sound_check, 2)
{
    const Store store = test_store();
    make_save(&store, 900);
    const Path path = only_save(&store).path;
    char *text = strdup(test_read(path.text));
    char *digit = _i ? strstr(text, "check 900 ") + strlen("check 900 ") : text + strlen(text) - 2;
    *digit = *digit == '1' ? '2' : '1';
    test_write(path.text, text);

    const Entry entry = only_save(&store);
    Match *match;
    Messages messages = {0};
    save_close(save_open(&store, &entry, &match, &(Label){0}, &messages));
    ck_assert(match && match_core(match)->ticks == 600 && messages.count == 1);
    ASSERT_HAS(messages.lines[0], "the check line disagrees");
    ck_assert_int_eq(count_files("data/saves/astro/*.kept-*"), 1);
    ck_assert_uint_eq(resume(&store, 0, NULL), 600);
    messages_free(&messages);
    match_free(match);
    free(text);
}

TEST(a_cut_off_save_is_reported_kept_and_continued_from_its_last_check)
{
    const Store store = test_store();
    make_save(&store, 900);
    const Path path = only_save(&store).path;
    ck_assert_int_eq(truncate(path.text, file_size(path.text) - 9), 0);
    const char *damaged = test_read(path.text);

    Messages messages = {0};
    ck_assert_uint_eq(resume(&store, 10, &messages), 600);
    ck_assert_int_eq(messages.count, 1);
    ASSERT_HAS(messages.lines[0], path.text);
    const char *aside = strrchr(messages.lines[0], ' ') + 1;
    ck_assert_str_eq(test_read(path_format("data/saves/astro/%s", aside).text), damaged);
    ck_assert_uint_eq(resume(&store, 0, &messages), 610);
    ck_assert_int_eq(messages.count, 1);
    messages_free(&messages);
}

TEST(a_save_that_has_lost_its_last_newline_goes_on)
{
    const Store store = test_store();
    make_save(&store, 300);
    const Path path = only_save(&store).path;
    ck_assert_int_eq(truncate(path.text, file_size(path.text) - 1), 0);
    Messages messages = {0};
    resume(&store, 10, &messages);
    ck_assert_uint_eq(resume(&store, 0, &messages), 310);
    ck_assert_int_eq(messages.count, 0);
}

TEST(a_save_that_disagrees_with_its_game_is_not_opened)
{
    const char *text = HEAD "play\n5 F\ncheck 5 9000 1 0123456789abcdef\n";
    const Store store = test_store();
    test_write("data/saves/astro/a.replay", text);
    const Entry entry = only_save(&store);
    Match *match;
    Label label;
    Messages messages = {0};
    ck_assert(!save_open(&store, &entry, &match, &label, &messages) && !match);
    ASSERT_HAS(messages.lines[0], "a.replay: the check line disagrees");
    ck_assert_str_eq(test_read(entry.path.text), text);
    messages_free(&messages);
}

TEST(a_save_catches_up_once_the_disk_has_room)
{
    const Store store = test_store();
    Match *match = play_astro(3, 900);
    Save *save;
    Error first, second;
    fill_disk(10);
    const bool created = save_create(&store, match, &(Label){.name = "Ann"}, &save, &first);
    fill_disk(200);
    const bool begun = save_upto(save, match, 1, &second);
    const bool grown = save_upto(save, match, 800, &second);
    fill_disk(-1);
    ck_assert(!created && begun && !grown);
    ck_assert_str_eq(first.text, "data: games and scores cannot be saved: File too large");
    ck_assert_str_eq(second.text, first.text);
    ck_assert(save_upto(save, match, 900, &first));
    save_close(save);
    Messages messages = {0};
    ck_assert_uint_eq(resume(&store, 0, &messages), 900);
    ck_assert_int_eq(messages.count, 0);
    match_free(match);
}

static void save_twice(void *match)
{
    const Store store = test_store();
    Save *save;
    Error error;
    save_create(&store, match, &(Label){.name = "Ann"}, &save, &error);
    save_upto(save, match, 300, &error);
    save_upto(save, match, 600, &error);
    save_close(save);
}

TEST(a_kill_at_any_point_leaves_the_old_save_or_the_new)
{
    const Store store = test_store();
    Match *match = play_astro(3, 600);
    uint32_t reached = 0;
    bool killed = true;
    for (int n = 0; killed; n++) {
        killed = kill_job_at(n, save_twice, match);
        Messages messages = {0};
        if (count_saves(&store, &messages)) {
            reached = resume(&store, 0, &messages);
            ck_assert(reached == 300 || reached == 600);
            unlink(only_save(&store).path.text);
        }
        ck_assert_int_eq(messages.count, 0);
    }
    ck_assert_uint_eq(reached, 600);
    match_free(match);
}

static void finish_saves(void *unused)
{
    (void)unused;
    const Store store = test_store();
    Entries saves = saves_list(&store, rules_of("astro"), NULL);
    for (int i = 0; i < saves.count; i++) {
        Match *match;
        Label label;
        Save *save = save_open(&store, &saves.at[i], &match, &label, NULL);
        if (save)
            scores_finish(&store, save, match, &label, NULL);
        match_free(match);
    }
    entries_free(&saves);
}

static void take_the_only_score(const Store *store)
{
    Messages messages = {0};
    Entries scores = scores_list(store, rules_of("astro"), &messages);
    Entry last;
    ck_assert(scores.count == 1 && scores_last(store, &last, &messages) && messages.count == 0);
    ck_assert_int_eq(count_files("data/saves/astro/*"), 0);
    ck_assert(unlink(scores.at[0].path.text) == 0 && unlink(last.path.text) == 0);
    entries_free(&scores);
}

TEST(a_kill_at_any_point_of_finishing_ranks_the_game_once)
{
    const Store store = test_store();
    make_save(&store, 600);
    const Path path = only_save(&store).path;
    const char *text = test_read(path.text);
    bool killed = true;
    for (int n = 0; killed; n++) {
        test_write(path.text, text);
        killed = kill_job_at(n, finish_saves, NULL);
        finish_saves(NULL);
        take_the_only_score(&store);
    }
}

TEST(copies_that_race_for_a_save_rank_it_once)
{
    const Store store = test_store();
    make_save(&store, 600);
    pid_t copies[8];
    for (int i = 0; i < COUNT(copies); i++)
        copies[i] = start_job(finish_saves, NULL);
    for (int i = 0; i < COUNT(copies); i++)
        await_job(copies[i]);
    take_the_only_score(&store);
}

TEST(a_score_that_cannot_be_stored_keeps_its_save)
{
    const Store store = test_store();
    make_save(&store, 600);
    test_write("data/scores", "a file in the folder's place");
    finish_saves(NULL);
    ck_assert_uint_eq(only_save(&store).outcome.ticks, 600);
}

static void play_in_read_only_home(void *unused)
{
    (void)unused;
    ck_assert_int_eq(chmod(".", 0500), 0);
    Store store;
    store_init(&store, NULL, false);
    Match *match = play_astro(3, 600);
    Save *save;
    Error error;
    Messages messages = {0};
    ck_assert_int_eq(count_saves(&store, &messages), 0);
    ck_assert(!save_create(&store, match, &(Label){0}, &save, &error));
    ASSERT_HAS(error.text, "/astro-defender: games and scores cannot be saved: Permission denied");
    ck_assert_int_eq(scores_finish(&store, save, match, &(Label){0}, &messages).rank, 0);
    ck_assert_int_eq(messages.count, 1);
    ck_assert_str_eq(messages.lines[0], error.text);
    match_free(match);
}

TEST(a_read_only_home_is_one_message)
{
    run_unprivileged(play_in_read_only_home);
}
