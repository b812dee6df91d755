/* The Practice page, in the real program. */
#include "games/game.h"
#include "games/rulebook.h"
#include "store/scores.h"
#include "support/files.h"
#include "support/player.h"

#define ON_PRACTICE "Del standard"
#define RECORD "game.replay"

static Pty *start_in_practice(const char *game, PtyOptions options)
{
    Pty *pty = start(ARCADE(game, "--record", RECORD), options);
    expect_text(pty, ON_GAME_PAGE);
    choose(pty, "Practice");
    expect_text(pty, ON_PRACTICE);
    return pty;
}

static void go(Pty *pty)
{
    pty_send(pty, "g");
    expect_gone(pty, ON_PRACTICE);
    play_for(pty, 0.2);
}

static void type_value(Pty *pty, const char *text)
{
    pty_tap(pty, K_ENTER);
    expect_text(pty, "cancel");
    pty_send(pty, text);
    pty_tap(pty, K_ENTER);
}

static double played_tunable(const char *name)
{
    const Replay replay = summary_of(RECORD);
    return replay.setup.tunables[field_find_tunable(replay.rules, name)];
}

TEST_EACH(every_game_starts_under_a_preset_from_the_smallest_screen, rulebook_count())
{
    const Rules *rules = rulebook_at(_i);
    Pty *pty = start_in_practice(rules->id, (PtyOptions){50, 18});
    expect_line(pty, "Start", "Ranked");
    choose(pty, "Rules");
    expect_line(pty, "Rules", rules->presets[0].name);
    go(pty);
    quit(pty);
    const PresetValue first = rules->presets[0].values[0];
    ck_assert_double_eq(played_tunable(rules->tunables[first.tunable].name), first.value);
}

TEST(a_rule_is_described_and_can_be_stepped_typed_and_reset)
{
    Pty *pty = start_in_practice("classic", (PtyOptions){0});
    move_to(pty, "bomb_rate");
    expect_text(pty, "Bombs a second");
    expect_text(pty, "From 0 to 1; standard 0.05");
    pty_tap(pty, K_RIGHT);
    expect_line(pty, "bomb_rate", "0.06");
    expect_line(pty, "Start", "Own rules: unranked");
    pty_send(pty, "\033[3~");
    expect_line(pty, "Start", "Ranked");

    type_value(pty, "7");
    expect_text(pty, "from 0 to 1");
    pty_tap(pty, K_BACKSPACE);
    pty_send(pty, "0.125\r");
    expect_gone(pty, "cancel");
    expect_line(pty, "Rules", "Edited");
    move_to(pty, "First wave");
    type_value(pty, "12");
    expect_gone(pty, "cancel");
    go(pty);
    quit(pty);
    ck_assert_double_eq(played_tunable("bomb_rate"), 0.125);
    ck_assert_int_eq(summary_of(RECORD).setup.wave, 12);
}

TEST(the_next_ordinary_game_is_ranked_even_with_a_practice_game_saved)
{
    Pty *pty = start_in_practice("march", (PtyOptions){0});
    choose(pty, "Rules");
    go(pty);
    expect_text(pty, "unranked");
    play_until_under_way(pty);
    quit(pty);
    ck_assert_int_eq(count_saves(), 1);

    pty = start_at(ARCADE("march"), ON_GAME_PAGE);
    enter_game(pty);
    ck_assert(!pty_shows(pty, "unranked"));
    quit(pty);
}

TEST(configured_rules_are_the_starting_point_and_stay_as_they_are)
{
    configure("[classic]\nship_speed = 333\n");
    Pty *pty = start_in_practice("classic", (PtyOptions){0});
    expect_line(pty, "Rules", "Configured");
    choose(pty, "Rules");
    expect_line(pty, "Rules", "Standard");
    pty_tap(pty, K_ESCAPE);
    expect_gone(pty, ON_PRACTICE);
    choose(pty, "Play");
    expect_text(pty, "Own rules: unranked");
    play_for(pty, 0.2);
    quit(pty);
    ck_assert_double_eq(played_tunable("ship_speed"), 333);
}

/* The autopilot's moves, stored as a ranked game of the player's. */
static void store_game_to_wave(int wave)
{
    const Game *game = game_at(rulebook_find("astro"));
    const Setup setup = rules_setup(game->rules, 1);
    Match *match = match_new(game->rules, &setup, (Tape){0});
    while (match_core(match)->wave < wave)
        ck_assert(match_play(match, game->pilot(match->state)));
    Store store;
    Save *save;
    Error error;
    Messages messages = {0};
    const Label label = {.name = "ada", .date = 1};
    store_init(&store, NULL, false);
    ck_assert_msg(save_create(&store, match, &label, &save, &error), "%s", error.text);
    scores_finish(&store, save, match, &label, &messages);
    ck_assert_int_eq(messages.count, 0);
    match_free(match);
}

TEST(a_boss_can_be_practised_once_a_ranked_game_has_met_it)
{
    Pty *pty = start_in_practice("astro", (PtyOptions){0});
    move_to(pty, "Boss");
    expect_text(pty, "Reach a boss");
    quit(pty);

    store_game_to_wave(5);
    pty = start_in_practice("astro", (PtyOptions){0});
    choose(pty, "Boss");
    expect_line(pty, "First wave", "5");
    go(pty);
    expect_text(pty, "hit turrets");
    quit(pty);
}

#ifdef ENABLE_NLS
TEST(a_full_line_of_japanese_hints_keeps_its_last_character_in_the_smallest_window)
{
    Pty *pty = start(ARCADE("astro", "--lang", "ja"), (PtyOptions){.cols = 50, .rows = 18});
    choose(pty, "練習");
    expect_text(pty, "Del 標準");
    expect_text(pty, "Esc 戻る");
    quit(pty);
}
#endif
