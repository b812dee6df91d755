/* Files as releases have written them. Every later release must read them: never edit one. */
#include "store/board/helper.h"
#include "store/config/config_file.h"
#include "store/guests.h"
#include "store/rivals.h"
#include "store/support.h"

#include <sys/stat.h>
#include <unistd.h>

#define SAMPLES SOURCE_DIR "/tests/samples/"
#define SAVE "data/saves/astro/2027-01-02-26700000000000-1234-1.replay"
#define PAIR_SAVE "pair-saves/astro/2027-01-02-26700000000000-1234-1.replay"

enum { DAY = 20820, SCORE = 8990, SAVED_SCORE = 1040, PAIR_SCORE = 15120 };

static Outcome verify(const char *path, Replay *replay)
{
    Match *match;
    Error error;
    ck_assert_msg(replay_read(path, replay, &error), "%s", error.text);
    ck_assert_msg(replay_play(replay, path, &match, &error), "%s", error.text);
    const Outcome outcome = replay_outcome(match->rules, match->state);
    match_free(match);
    return outcome;
}

TEST(the_sample_replays_play)
{
    Replay replay;
    const Outcome typed = verify(SAMPLES "typed.replay", &replay);
    ck_assert(typed.ticks == 133 && typed.wave == 5);
    ck_assert_uint_eq(verify(SAMPLES "changed.replay", &replay).ticks, 600);
    ck_assert_int_eq(replay.label.ranking, UNRANKED_CHANGED_RULES);
    ck_assert_uint_eq(verify(SAMPLES "data/last.replay", &replay).ticks, 600);
    ck_assert(replay.label.ranking == UNRANKED_PRACTICE && replay.setup.seed == UINT64_MAX);
}

TEST(the_sample_score_is_listed_and_is_the_game_on_the_sample_board)
{
    Store store;
    store_init(&store, SAMPLES "data", false);
    store.board_log = SAMPLES "board";
    Entries scores = scores_list(&store, rules_of("astro"), NULL);
    const Entry *best = scores_days_best(&scores, DAY);
    ck_assert(best && best->outcome.score == SCORE && best->label.date == 1798874494);
    ck_assert_str_eq(best->label.name, "さくら");

    Record record = {0}, top[TOP_TEN];
    Error error;
    Replay replay;
    ck_assert(replay_read(best->path.text, &replay, &error));
    Match *match = replay_start(&replay);
    ck_assert_msg(board_judge(&replay, match, "", &record, &error) == BOARD_ADDED, "%s",
                  error.text);
    match_free(match);
    Board board = board_load(&store, NULL);
    ck_assert_int_eq(board_top(&board, rules_of("astro"), 0, top), 2);
    ck_assert(top[0].score == 250000 && top[0].wave == 14 && top[0].date == 1798874600);
    ck_assert(top[1].score == SCORE && top[1].daily == DAY && top[1].uid == 1000);
    ck_assert_str_eq(top[1].user, "sakura");
    ck_assert_uint_eq(top[1].fingerprint, record.fingerprint);
    board_free(&board);
    entries_free(&scores);
}

TEST(the_sample_save_continues)
{
    test_write(SAVE, test_read(SAMPLES SAVE));
    const Store store = test_store();
    Entries saves = saves_list(&store, rules_of("astro"), NULL);
    ck_assert_int_eq(saves.count, 1);
    Match *match;
    Label label;
    Save *save = save_open(&store, &saves.at[0], &match, &label, NULL);
    ck_assert(save && match_core(match)->ticks == 900 && match_core(match)->score == SAVED_SCORE);
    save_close(save);
    match_free(match);
    entries_free(&saves);
}

TEST(the_second_sample_board_has_lives_a_removal_and_the_sample_pair)
{
    Store store;
    store_init(&store, SAMPLES "data-2", false);
    store.board_log = SAMPLES "board-2";
    Board board = board_load(&store, NULL);
    Record top[TOP_TEN];
    ck_assert_int_eq(board_top(&board, rules_of("march"), 0, top), 2);
    ck_assert(top[0].uid == 1002 && top[0].lives == 3 && top[0].ticks == 7500 && top[1].lives == 2);

    Board pairs = board_rank(&board, (Contest){rules_of("astro"), .pairs = true});
    Entries scores = scores_list_pairs(&store, rules_of("astro"), NULL);
    Error error;
    ck_assert(pairs.count == 1 && scores.count == 1 && pairs.at[0].score == PAIR_SCORE);
    ck_assert(scores.at[0].outcome.score == PAIR_SCORE && scores_check(&scores.at[0], &error));
    ck_assert_str_eq(pairs.at[0].partner, "ann");
    entries_free(&scores);
    board_free(&pairs);
    board_free(&board);
}

TEST(the_sample_duo_continues)
{
    test_write("data/" PAIR_SAVE, test_read(SAMPLES "data-2/" PAIR_SAVE));
    const Store store = test_store();
    Entries saves = saves_list_pairs(&store, rules_of("astro"), NULL);
    ck_assert_int_eq(saves.count, 1);
    Match *match;
    Label label;
    Save *save = save_open(&store, &saves.at[0], &match, &label, NULL);
    ck_assert(save && match_core(match)->ticks == 900 && label.users[1] == 1002);
    save_close(save);
    match_free(match);
    entries_free(&saves);
}

static void ask_for_news(void *unused)
{
    (void)unused;
    Store store = test_store();
    store.board_log = "board";
    ck_assert_int_eq(setuid(1000), 0);
    const bool first_visit = file_is_missing("data/visit");
    ck_assert_int_eq(rivals_news(&store, DAY).count, first_visit);
}

TEST(the_sample_visit_has_seen_the_record_that_was_taken)
{
    if (getuid() != 0 && getuid() != 1000) {
        test_skip("it needs root, or the user id 1000");
        return;
    }
    test_write("board", test_read(SAMPLES "board-2"));
    test_write("data/visit", test_read(SAMPLES "data-2/visit"));
    ck_assert(chmod(".", 0755) == 0 && chmod("data", 0755) == 0 && chmod("data/visit", 0644) == 0);
    await_job(start_job(ask_for_news, NULL));
    ck_assert_int_eq(unlink("data/visit"), 0);
    await_job(start_job(ask_for_news, NULL));
}

TEST(the_sample_words_are_refused)
{
    static NameRules rules;
    char name[NAME_SIZE];
    Error error;
    ck_assert(guests_read_refused(&rules, SAMPLES "refused-words", &error));
    ck_assert(!guests_make_name(&rules, "a fool", name, &error));
    ck_assert(!guests_make_name(&rules, "ass", name, &error));
    ck_assert(guests_make_name(&rules, "Cassie", name, &error));
}

TEST(the_sample_configuration_applies)
{
    static const Key KEYS[] = {0x444,   0x432, K_HOME, K_END, 'h',   'l', K_PAGE_UP, K_PAGE_DOWN,
                               K_ENTER, ';',   ' ',    K_F12, K_TAB, '#', K_DELETE};
    ConfigFile config;
    Messages messages = {0};
    ck_assert(config_file_load(&config, "none", SAMPLES "config.ini", &messages) &&
              messages.count == 0);
    const Settings *s = &config.settings;
    ck_assert_str_eq(setting_text(s, setting_find(NULL, "language")).text, "ja");
    ck_assert(s->cells == CELLS_SEXTANT && s->focus);
    ck_assert(!s->shake && !s->stars && !s->glow && !s->popups && !s->particles && !s->flashes);
    ck_assert(s->fps == 30 && s->bandwidth == 256 && s->sound == SOUND_OFF && s->mute);
    ck_assert(s->music_volume == 15 && s->effects_volume == 100 && s->idle_pause == 0);
    ck_assert(s->steering == STEERING_LATCH && s->auto_fire == AUTO_FIRE_ON && !s->mouse);
    ck_assert(!s->share_scores && s->konami);
    ck_assert_str_eq(s->name, "さくら ;\"7\"");
    ck_assert_mem_eq(s->keys, KEYS, sizeof KEYS);
    const Theme *theme = settings_theme(s);
    ck_assert(theme->palette == PALETTE_CONTRAST && theme->hues[ROLE_ENEMY_SHOTS] == HUE_ORANGE);
    const int ranks = field_find_tunable(rules_of("classic"), "invader_ranks");
    ck_assert(s->tunables[rulebook_find("classic")][ranks] == 3);
}
