/* The history's file: what enters it, and what it survives. */
#include "store/history/history.h"

#include "store/history/games.h"

#include <sys/stat.h>
#include <unistd.h>

#define LOG "data/history.log"
#define SAMPLE SOURCE_DIR "/tests/store/history/samples/history.log"
#define OLD_SCORE "/scores/astro/2027-01-02-26494000000000-1234-0.replay"

static Messages messages;

static void record_in(const Store *store, const Match *match, Label label, uint64_t id)
{
    History history = history_open(store, NULL);
    history_queue(&history, match, &label, id);
    ck_assert(history_work(&history, INFINITY, &messages));
    history_close(&history);
}

static void record(uint64_t id, uint32_t ticks)
{
    const Store store = test_store();
    Match *match = play_by(by_autopilot, "march", 1, ticks);
    record_in(&store, match, (Label){0}, id);
    match_free(match);
}

/* With whatever scores it lacked. Any message is left in `messages`. */
static int count_games(void)
{
    const Store store = test_store();
    messages_free(&messages);
    History history = history_open(&store, &messages);
    history_work(&history, INFINITY, &messages);
    const int count = history.log.count;
    history_close(&history);
    return count;
}

static void append(const char *bytes, size_t size)
{
    FILE *file = fopen(LOG, "a");
    ck_assert(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

TEST(a_game_reads_back_as_it_was_played)
{
    const Store store = test_store();
    Match *match = play_by(by_autopilot, "astro", 1, 4000);
    Curve curve;
    const Tally tally = tally_of(match, &curve);
    ck_assert_uint_ne(tally.medals, 0);
    record_in(&store, match, (Label){.daily = 20000}, 7);
    Log log = log_read(LOG, &messages);
    ck_assert_int_eq(log.count, 1);
    ck_assert_int_eq(messages.count, 0);
    ck_assert_int_eq(log.games[0].score, match_core(match)->score);
    ck_assert_int_eq(log.games[0].daily, 20000);
    ck_assert_mem_eq(&log.games[0].tally, &tally, sizeof tally);
    ck_assert_mem_eq(log.bests[0].at, curve.at, sizeof curve.at);
    ck_assert_int_eq(history_furthest_wave(&store, match->rules), match_core(match)->wave);
    log_free(&log);
    match_free(match);
}

TEST(an_unranked_game_wins_no_medal_and_reaches_no_wave)
{
    const Store store = test_store();
    Match *match = play_by(by_autopilot, "astro", 1, 4000);
    record_in(&store, match, (Label){.ranking = UNRANKED_PRACTICE}, 7);
    Log log = log_read(LOG, NULL);
    ck_assert_int_eq(log.count, 1);
    ck_assert_uint_eq(log.games[0].tally.medals, 0);
    ck_assert_uint_eq(log.bests[0].ticks, 0);
    ck_assert_int_eq(history_furthest_wave(&store, match->rules), 1);
    log_free(&log);
    match_free(match);
}

TEST(a_score_from_the_first_release_counts_once_and_outlives_its_file)
{
    test_write("data" OLD_SCORE, test_read(SOURCE_DIR "/tests/samples/data" OLD_SCORE));
    ck_assert_int_eq(count_games(), 1);
    const char *first = test_read(LOG);
    ck_assert_int_eq(count_games(), 1);
    ck_assert_str_eq(test_read(LOG), first);
    ck_assert_int_eq(unlink("data" OLD_SCORE), 0);
    ck_assert_int_eq(count_games(), 1);
}

TEST(a_game_and_the_score_that_it_becomes_are_one)
{
    const Store store = test_store();
    Match *match = play_by(by_autopilot, "march", 1, TAPE_MAX_TICKS);
    Save *save;
    ck_assert(save_create(&store, match, &(Label){0}, &save, &(Error){""}));
    History history = history_open(&store, NULL);
    history_queue(&history, match, &(Label){0}, played_id(save_name(save)));
    ck_assert_int_eq(scores_finish(&store, save, match, &(Label){0}, NULL).rank, 1);
    /* Another copy of the game finds the score while this one is still tallying it. */
    ck_assert_int_eq(count_games(), 1);
    history_work(&history, INFINITY, NULL);
    ck_assert_int_eq(count_games(), 1);
    history_close(&history);
    match_free(match);
}

TEST(a_game_that_ends_twice_counts_as_it_ended_last)
{
    record(1, 300);
    record(1, 200);
    Log log = log_read(LOG, NULL);
    ck_assert_int_eq(log.count, 1);
    ck_assert_uint_eq(log.games[0].ticks, 200);
    log_free(&log);
}

TEST(a_score_that_does_not_play_as_it_says_is_not_counted)
{
    const Store store = test_store();
    ck_assert_int_eq(finish_with(&store, 123456, "Ann", 0).rank, 1);
    ck_assert_int_eq(count_games(), 0);
}

TEST(a_long_game_is_tallied_a_little_at_a_time)
{
    const Store store = test_store();
    Match *match = play_by(by_autopilot, "astro", 1, 9000);
    History history = history_open(&store, NULL);
    history_queue(&history, match, &(Label){0}, 1);
    int slices = 1;
    while (!history_work(&history, 0, NULL))
        slices++;
    ck_assert_int_ge(slices, 4);
    const Tally whole = tally_of(match, NULL);
    ck_assert_mem_eq(&history.latest.played.tally, &whole, sizeof whole);
    history_close(&history);
    match_free(match);
}

TEST_EACH(damage_costs_only_its_own_line_and_is_reported, 3)
{
    static const char ZEROES[512];
    record(1, 100);
    const off_t first = file_size(LOG);
    if (_i == 0)
        append(test_read(LOG), 30);
    else if (_i == 1)
        append(ZEROES, sizeof ZEROES);
    else
        append("\033[2J\377\n", 6);
    record(2, 100);
    ck_assert_int_gt(file_size(LOG), first);
    ck_assert_int_eq(count_games(), 2);
    ck_assert_int_eq(messages.count, 1);
    ASSERT_HAS(messages.lines[0], "history.log:2: this line is damaged");
}

TEST_EACH(a_number_must_be_digits_within_its_limit, 5)
{
    static const char *const IDS[] = {"18446744073709551615", "18446744073709551616", "-1", "1x",
                                      ""};
    char body[128], line[160];
    text_format(body, sizeof body, "1 march 1 %s 0 0 1 1 10 1 60 1 1 1 0 1 0 left -", IDS[_i]);
    text_format(line, sizeof line, "%016llx %s", (unsigned long long)field_checksum(body), body);
    ck_assert_int_eq(played_parse(line, &(Played){0}, &(Curve){0}), _i ? LINE_DAMAGED : LINE_GAME);
}

TEST(a_line_from_a_newer_version_is_left_as_it_is)
{
    char line[64];
    text_format(line, sizeof line, "%016llx 2 astro new\n",
                (unsigned long long)field_checksum("2 astro new"));
    test_write(LOG, line);
    record(1, 100);
    ck_assert_int_eq(count_games(), 1);
    ASSERT_HAS(messages.lines[0], "newer version");
    ASSERT_HAS(test_read(LOG), line);
}

TEST(a_file_that_an_editor_has_saved_reads_the_same)
{
    test_write(LOG, BOM);
    for (const char *c = test_read(SAMPLE); *c; c++)
        *c == '\n' ? append(" \r\n\r\n", 5) : append(c, 1);
    ck_assert_int_eq(count_games(), 12);
    ck_assert_int_eq(messages.count, 0);
}

static void record_ten(void *data)
{
    for (uint64_t i = 0; i < 10; i++)
        record(*(uint64_t *)data + i, 60);
}

TEST(games_that_end_at_once_are_all_kept)
{
    pid_t jobs[6];
    for (int i = 0; i < COUNT(jobs); i++)
        jobs[i] = start_job(record_ten, &(uint64_t){100 * (uint64_t)i});
    for (int i = 0; i < COUNT(jobs); i++)
        await_job(jobs[i]);
    ck_assert_int_eq(count_games(), 60);
    ck_assert_int_eq(messages.count, 0);
}

static void record_on_a_full_disk(void *data)
{
    (void)data;
    fill_disk(file_size(LOG) + 20);
    record(2, 100);
    fill_disk(-1);
    ck_assert_int_eq(messages.count, 1);
    ASSERT_HAS(messages.lines[0], "cannot be saved");
    messages_free(&messages);
}

TEST(a_full_disk_is_reported_and_tears_nothing)
{
    test_write(LOG, test_read(SAMPLE));
    await_job(start_job(record_on_a_full_disk, NULL));
    ck_assert_str_eq(test_read(LOG), test_read(SAMPLE));
}

TEST_EACH(what_cannot_be_a_history_is_refused_without_waiting, 2)
{
    test_write(LOG, "");
    ck_assert(_i ? truncate(LOG, ((off_t)LOG_MAX_MIB << 20) + 1) == 0
                 : unlink(LOG) == 0 && mkfifo(LOG, 0600) == 0);
    record(1, 100);
    ck_assert_int_eq(messages.count, 1);
    ck_assert_int_eq(count_games(), 0);
    ASSERT_HAS(messages.lines[0], _i ? "larger than 256 MiB" : "not a regular file");
}

TEST(a_kiosk_keeps_no_history)
{
    Store store;
    store_init(&store, "data", true);
    Match *match = play_by(by_autopilot, "march", 1, 300);
    record_in(&store, match, (Label){0}, 1);
    ck_assert(file_is_missing("data"));
    match_free(match);
}
