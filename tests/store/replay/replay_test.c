#include "store/support.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static Replay read_text(const char *text)
{
    Replay replay;
    Error error;
    test_write("game.replay", text);
    ck_assert_msg(replay_read("game.replay", &replay, &error), "%s", error.text);
    return replay;
}

static Error refusal(const char *path)
{
    Replay replay;
    Error error;
    ck_assert(!replay_read(path, &replay, &error));
    return error;
}

static bool verifies(const char *path, Error *error)
{
    Replay replay;
    Match *match = NULL;
    const bool good =
        replay_read(path, &replay, error) && replay_play(&replay, path, &match, error);
    match_free(match);
    return good;
}

static void write_game(const char *path, uint32_t ticks)
{
    Match *match = play_astro(7, ticks);
    Error error;
    ck_assert_msg(replay_write(path, match, &(Label){0}, &error), "%s", error.text);
    match_free(match);
}

TEST(a_replay_gives_back_every_game_and_its_label)
{
    for (int game = 0; game < rulebook_count(); game++) {
        const Label label = {1798874494, "星 #1 ; \"x\"", 20820, UNRANKED_AUTOPILOT};
        const Setup setup = rules_setup(rulebook_at(game), daily_seed(label.daily));
        Match *match = match_new(rulebook_at(game), &setup, (Tape){0}), *again;
        play_more(match, 3000);
        Replay replay;
        Error error;
        ck_assert(replay_write("a", match, &label, &error) && replay_read("a", &replay, &error));
        ck_assert(replay_play(&replay, "a", &again, &error));
        ck_assert_uint_eq(match_hash(again), match_hash(match));
        ck_assert_str_eq(replay.label.name, label.name);
        ck_assert(replay.label.date == label.date && replay.label.daily == label.daily);
        ck_assert_int_eq(replay.label.ranking, UNRANKED_AUTOPILOT);
        ASSERT_HAS(test_read("a"), "seed 20270102\ndate 2027-01-02T07:21:34Z\n");
        match_free(match);
        match_free(again);
    }
}

TEST(a_duo_replay_gives_back_both_inputs_and_both_players_and_seeks)
{
    const Label label = {
        .name = "ann", .partner = "bob", .has_users = true, .users = {7, 4000000000}};
    Setup setup = rules_setup(rules_of("astro"), 3);
    setup.players = 2;
    Match *match = match_new(rules_of("astro"), &setup, (Tape){0}), *again;
    Rng rng = {1};
    for (int tick = 0; tick < 1500; tick++) {
        const Input pointing = {BUTTON_FIRE, true, (int16_t)rng_below(&rng, 480), 580};
        match_play_duo(match, tick / 50 % 2 ? pointing : (Input){0},
                       tick / 70 % 2 ? (Input){BUTTON_LEFT}
                       : tick % 3    ? pointing
                                     : (Input){0});
    }
    Replay replay;
    Error error;
    ck_assert(replay_write("a", match, &label, &error) && replay_read("a", &replay, &error));
    ck_assert_msg(replay_play(&replay, "a", &again, &error), "%s", error.text);
    ASSERT_HAS(test_read("a"), "players 2\nname ann\npartner bob\nusers 7 4000000000\n");
    ck_assert(strcmp(replay.label.partner, "bob") == 0 && replay.label.users[1] == label.users[1]);
    match_seek(match, 1024);
    match_seek(again, 1024);
    ck_assert(match_hash(again) == match_hash(match) && input_equal(again->second, match->second));
    match_free(match);
    match_free(again);
}

TEST(a_replay_ends_at_the_current_tick)
{
    Match *match = play_astro(1, 900);
    match_seek(match, 333);
    Error error;
    ck_assert(replay_write("a", match, &(Label){0}, &error) && verifies("a", &error));
    ASSERT_HAS(test_read("a"), "\nend 333 ");
    match_free(match);
}

TEST(changed_rules_come_back_exactly_and_are_unranked)
{
    const Rules *rules = rules_of("classic");
    Rng rng = {5};
    for (int round = 0; round < 20; round++) {
        Setup setup = rules_setup(rules, 1);
        for (int i = 0; i < rules->tunable_count; i++)
            if (!rules->tunables[i].whole)
                setup.tunables[i] = rng_range(&rng, rules->tunables[i].min, rules->tunables[i].max);
        Match *match = match_new(rules, &setup, (Tape){0});
        Replay replay;
        Error error;
        ck_assert(replay_write("a", match, &(Label){0}, &error));
        ck_assert(replay_read("a", &replay, &error));
        ck_assert_mem_eq(replay.setup.tunables, setup.tunables, sizeof setup.tunables);
        ck_assert_int_eq(replay.label.ranking, UNRANKED_CHANGED_RULES);
        match_free(match);
    }
    ck_assert_str_eq(field_of_real(0.1).text, "0.1");
}

TEST(a_later_wave_is_practice_and_a_chosen_seed_is_ranked)
{
    ck_assert_int_eq(read_text(HEAD "wave 5\nplay\n").label.ranking, UNRANKED_PRACTICE);
    ck_assert_int_eq(read_text(HEAD "wave 1\nplay\n").label.ranking, RANKED);
}

TEST(a_secret_rule_is_a_cheat)
{
    const Rules rules = {.tunables = &(Tunable){"x", 0, 0, 1, .secret = true}, .tunable_count = 1};
    const Setup setup = {.wave = 1, .tunables = {1}};
    ck_assert_int_eq(replay_ranking(&rules, &setup, &(Label){0}), UNRANKED_CHEAT);
}

static const char *const SPELLINGS[] = {
    HEAD "play\n90 -\n30 LF\n12 F @212,-580\n",
    HEAD "play\n90 -\n30 LF\n12 F @212,-580",
    "\xEF\xBB\xBF" HEAD "play\r\n90 -\r\n30 LF\r\n12 F @212,-580\r\n",
    HEAD "play\n\u00A0\n90\u00A0-\n30 LF\u00A0\n12\u00A0\u00A0F @212,-580\n",
    HEAD "play\r90 -\r30 LF\r12 F @212,-580\r",
    "ASTRO-DEFENDER Replay 1\nSeed 42\nGAME Astro\nRules 1\nPLAY\n90 -\n30 fl\n12 f @212,-580\n",
    "\n# mine\n" HEAD "\n\nplay # go\n  90\t-  \n\n10 LF # left\n20 L F\n12F@212, -580\n\n",
};

TEST_EACH(a_typed_replay_reads_like_a_clean_one, COUNT(SPELLINGS))
{
    Replay replay = read_text(SPELLINGS[_i]);
    const Run *runs = replay.tape.runs;
    ck_assert(replay.rules == rules_of("astro") && replay.setup.seed == 42);
    ck_assert_uint_eq(replay.tape.count, 3);
    ck_assert(runs[0].end == 90 && input_equal(runs[0].input, (Input){0}));
    ck_assert(runs[1].end == 120 && input_equal(runs[1].input, (Input){BUTTON_LEFT | BUTTON_FIRE}));
    ck_assert(runs[2].end == 132 && input_equal(runs[2].input, (Input){BUTTON_FIRE, 1, 212, -580}));
    tape_free(&replay.tape);
}

static const char *const FAULTS[][2] = {
    {"", "bad: the file is empty"},
    {"\x1b[2J\x7f garbage\n", "bad:1: this is not a replay"},
    {"astro-defender replay 2\nanything\n", "bad:1: replay format 2 is newer"},
    {"astro-defender replay 1\ngame pong\n", "bad:2: this version has no game called \"pong\""},
    {"astro-defender replay 1\ngame astro\nrules 9\n", "bad:3: this needs revision 9"},
    {"astro-defender replay 1\nwave 2\n", "bad:2: a game line must come before"},
    {"astro-defender replay 1\ngame astro\nrules 1\nplay\n", "bad:4: a seed line must come"},
    {HEAD, "bad:4: the file is cut off"},
    {HEAD "seed 1\n", "bad:5: there is already a seed line"},
    {HEAD "wav 5\n", "bad:5: this version knows no \"wav\" line"},
    {HEAD "\x1b]0;x\a 5\n", "bad:5: this version knows no \"?]0;x?\" line"},
    {HEAD "wave 0\n", "bad:5: wave must be a whole number from 1"},
    {HEAD "wave 2 3\n", "bad:5: \"3\" does not belong"},
    {HEAD "set speed 1\n", "bad:5: astro has no rule called \"speed\""},
    {"astro-defender replay 1\ngame classic\nset bomb_rate nan\n", "bad:3: bomb_rate must be"},
    {"astro-defender replay 1\ngame classic\nset bomb_rate 0,5\n", "bad:3: bomb_rate must be"},
    {"astro-defender replay 1\ngame classic\nset invader_files 1.5\n", "must be a whole number"},
    {HEAD "date 2027-02-30\n", "bad:5: \"2027-02-30\" is not a date"},
    {HEAD "daily 2027-01-02\nplay\n", "bad:6: the seed is not that of the challenge"},
    {HEAD "unranked why\n", "bad:5: \"why\" is not a reason"},
    {HEAD "5 F\n", "bad:5: a play line must come"},
    {HEAD "play\n5\n", "bad:6: the buttons are missing"},
    {HEAD "play\n5 FQ\n", "bad:6: the buttons are LRUDFZXK"},
    {HEAD "play\n5 F | L\n", "bad:6: a second player's input needs the line \"players 2\""},
    {HEAD "players 2\nplay\n", "bad:6: revision 1 of the rules of astro is not for two"},
    {HEAD "players 3\n", "bad:5: players must be a whole number from 1 to 2"},
    {HEAD "play\n0 F\n", "bad:6: a line must last"},
    {HEAD "play\n-5 F\n", "bad:6: expected a number of ticks"},
    {HEAD "play\n5 F @1\n", "bad:6: the pointer must be"},
    {HEAD "play\n5 F @1,30001\n", "bad:6: the pointer must be"},
    {HEAD "play\n10368000 F\n1 -\n", "bad:7: the replay is over the limit of 10368000 ticks"},
    {HEAD "play\n99999999999999999999999 F\n", "bad:6: the replay is over the limit"},
    {HEAD "play\n5 F\nend 5 0 12ab\n", "bad:7: the hash must be"},
    {HEAD "play\n5 F\ncheck 6 0 1 0123456789abcdef\n", "bad:7: the input before this line"},
    {HEAD "play\nend 0 0 0123456789abcdef\n1 F\n", "bad:7: nothing may follow"},
    {HEAD "result 9 0 1\nplay\n5 F\n", "bad:7: the file is cut off"},
};

TEST_EACH(a_bad_replay_is_refused_with_file_line_and_cause, COUNT(FAULTS))
{
    test_write("bad", FAULTS[_i][0]);
    const Error error = refusal("bad");
    ASSERT_HAS(error.text, FAULTS[_i][1]);
}

TEST(a_recording_cut_anywhere_in_its_input_is_refused)
{
    write_game("a", 600);
    const char *text = test_read("a"), *last_input = strstr(text, "\nend ");
    while (*--last_input != '\n')
        ;
    for (off_t size = last_input + 2 - text; size >= 0; size--) {
        ck_assert_int_eq(truncate("a", size), 0);
        ck_assert_mem_eq(refusal("a").text, "a:", 2);
    }
}

TEST(an_edited_result_does_not_verify)
{
    Match *match = play_astro(1, 600);
    Error error;
    for (int field = 0; field < 4; field++) {
        Replay replay = replay_of(match, &(Label){0}, ENDING_END);
        replay.outcome.ticks += field == 0;
        replay.outcome.score += field == 1;
        replay.outcome.hash += field == 2;
        replay.outcome.wave += field == 3;
        ck_assert(file_replace("a", replay_print, &replay, &error) && !verifies("a", &error));
        ASSERT_HAS(error.text, (field == 3 ? "a: the result line" : "a: the end line disagrees"));
    }
    match_free(match);
}

TEST(restoring_stops_at_the_last_check_that_the_game_agrees_with)
{
    Match *match = play_astro(1, 300), *restored;
    const uint64_t sound = match_hash(match);
    Replay replay = replay_of(match, &(Label){0}, ENDING_CHECK);
    FILE *file = fopen("a", "w");
    replay_print(file, &replay);
    play_more(match, 300);
    Outcome wrong = replay_outcome(match->rules, match->state);
    wrong.hash++;
    replay_print_input(file, &match->tape, 300, ENDING_CHECK, &wrong);
    fclose(file);
    Error error;
    ck_assert_int_eq(replay_restore("a", &replay, &restored, &error), SALVAGED_PART);
    ASSERT_HAS(error.text, "a: the check line disagrees");
    ck_assert(match_hash(restored) == sound && tape_ticks(&restored->tape) == 300);
    match_free(match);
    match_free(restored);
}

TEST(what_is_past_a_limit_or_is_no_text_is_refused_unread)
{
    test_write("huge", HEAD "play\n");
    ck_assert_int_eq(truncate("huge", ((off_t)REPLAY_MAX_MIB << 20) + 1), 0);
    ck_assert_str_eq(refusal("huge").text,
                     "huge: the file is over the limit of 320 MiB for a replay");
    Error error = refusal("/dev/zero");
    ASSERT_HAS(error.text, "zero byte");
    char line[REPLAY_MAX_LINE + 2] = "";
    memset(line, '#', sizeof line - 1);
    test_write("long", line);
    error = refusal("long");
    ASSERT_HAS(error.text, "long:1: the line is over the limit");
    ck_assert_str_eq(refusal(".").text, ".: Is a directory");
    ck_assert_str_eq(refusal("none").text, "none: No such file or directory");
}

TEST(the_longest_game_fits_the_size_limit)
{
    const int64_t longest_line = sizeof "1 LRUDFZXK @-30000,-30000\r\n" - 1;
    ck_assert_int_lt(longest_line * TAPE_MAX_TICKS, (int64_t)REPLAY_MAX_MIB << 20);
}

static void write_to_pipe(void *path)
{
    write_game(path, 20000);
}

TEST(a_replay_passes_through_a_pipe)
{
    static char path[] = "pipe";
    ck_assert_int_eq(mkfifo(path, 0600), 0);
    const pid_t writer = start_job(write_to_pipe, path);
    Error error;
    ck_assert_msg(verifies(path, &error), "%s", error.text);
    await_job(writer);
}

static void record_between_other_output(void *unused)
{
    (void)unused;
    ck_assert(freopen("out", "w", stdout));
    puts("before");
    write_game("/dev/stdout", 10);
    puts("after");
    fflush(stdout);
}

TEST(a_replay_can_share_standard_output)
{
    await_job(start_job(record_between_other_output, NULL));
    ASSERT_HAS(test_read("out"), "before\nastro-defender replay 1\n");
    ASSERT_HAS(test_read("out"), "\nafter\n");
}

TEST(a_full_disk_leaves_the_old_replay_and_no_litter)
{
    test_write("a", "old");
    Match *match = play_astro(1, 2000);
    Error error;
    fill_disk(100);
    const bool written = replay_write("a", match, &(Label){0}, &error);
    fill_disk(-1);
    ck_assert(!written);
    ck_assert_str_eq(error.text, "a: File too large");
    ck_assert_str_eq(test_read("a"), "old");
    ck_assert_int_eq(count_files(".astro*"), 0);
    match_free(match);
}

TEST(a_name_is_printable_and_fits_its_columns)
{
    char name[NAME_SIZE];
    name_fit(name, "  a\x1b[31m\n\xff\xc2\x9b ");
    ck_assert_str_eq(name, "a?[31m???");
    name_fit(name, "xあいうえおかきくけこ");
    ck_assert_str_eq(name, "xあいうえおかき");
}
