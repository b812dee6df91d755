/* The commands that need no terminal, and wrong usage. */
#include "support/files.h"
#include "support/player.h"

#include "base/text.h"
#include "games/rulebook.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

#define HEADER "astro-defender replay 1\ngame astro\nrules 1\nseed 42\nplay\n"

static const char *out, *err;

/* The arguments are as a shell reads them. */
static int run(const char *arguments)
{
    char script[256];
    text_format(script, sizeof script, "\"$0\" >out 2>err %s", arguments);
    const int status = process_run(LIST("/bin/sh", "-c", script, GAME), NULL, NULL, 0);
    out = test_read("out");
    err = test_read("err");
    return status;
}

static void expect_one_line(const char *text)
{
    ck_assert_msg(strstr(err, "astro-defender: ") == err && strstr(err, text) &&
                      strchr(err, '\n') == err + strlen(err) - 1,
                  "wanted one line with \"%s\", got \"%s\"", text, err);
}

static const char *const WRONG_USAGE[][2] = {
    {"--bogus", "--bogus is not an option"},
    {"-x", "-x is not an option"},
    {"pong", "the games are astro, "},
    {"astro march", "\"march\""},
    {"'\033[2J\n'", "\"?[2J?\""},
    {"--seed", "--seed needs a value"},
    {"--record=", "--record needs a value"},
    {"--demo=1", "--demo takes no value"},
    {"--seed -1", "--seed takes"},
    {"--seed 1x", "--seed takes"},
    {"--seed 18446744073709551616", "--seed takes"},
    {"--wave 0", "--wave takes"},
    {"arena --wave 2", "arena has no waves"},
    {"--simulate 99999999999", "--simulate takes"},
    {"--seed 1 --daily", "--seed does not go with --daily"},
    {"--wave 2 --daily", "--wave does not go with --daily"},
    {"--demo --scores", "does not go with"},
    {"--verify game --seed 1", "--seed does not go with --verify"},
    {"--replay game --trace", "--trace does not go with --replay"},
    {"--trace", "--trace needs"},
    {"--kiosk --record game", "--record does not go with --kiosk"},
    {"--kiosk-idle 5", "needs --kiosk"},
    {"--lang fr", "--lang"},
    {"--sound loud", "--sound"},
    {"--cells braille", "--cells"},
    {"--fps 0", "--fps"},
    {"--bandwidth fast", "--bandwidth"},
};

TEST_EACH(wrong_usage_gets_one_line_and_status_2, COUNT(WRONG_USAGE))
{
    ck_assert_int_eq(run(WRONG_USAGE[_i][0]), 2);
    expect_one_line(WRONG_USAGE[_i][1]);
    ck_assert_str_eq(out, "");
}

static const char *const FAILURES[][2] = {
    {"--verify missing", "missing: No such file"},
    {"--replay missing", "missing: No such file"},
    {"--verify .", ".: Is a directory"},
    {"--verify bad", "bad:7:"},
    {"--verify wrong", "wrong"},
    {"march --verify good", "of astro, not of march"},
    {"--simulate 1 --record no/game", "no/game"},
    {"--record no/game", "no/game"},
    {"--scores --config missing", "missing: No such file"},
    {"--simulate 1 >&-", "standard output"},
    {"", "must be a terminal"},
    {"--demo", "must be a terminal"},
    {"--check-terminal", "must be a terminal"},
};

TEST_EACH(a_failure_gets_one_line_and_status_1, COUNT(FAILURES))
{
    test_write("good", HEADER "9 F\n");
    test_write("bad", HEADER "9 F\n9 Y\n");
    test_write("wrong", HEADER "9 F\nend 9 10 0000000000000000\n");
    ck_assert_int_eq(run(FAILURES[_i][0]), 1);
    expect_one_line(FAILURES[_i][1]);
}

TEST(help_and_version_go_to_standard_output)
{
    ck_assert_int_eq(run("--version"), 0);
    ck_assert_str_eq(out, PACKAGE_STRING "\n");
    ck_assert_int_eq(run("--seed 1 -h"), 0);
    ck_assert(strstr(out, "Usage: astro-defender") == out && !*err);
    for (int i = 0; i < rulebook_count(); i++)
        ck_assert(strstr(out, rulebook_at(i)->id));
}

/* Each of these takes what it expects off the front of `out`. */
static void take_text(const char *text)
{
    ck_assert_msg(strncmp(out, text, strlen(text)) == 0, "wanted %s, got %.200s", text, out);
    out += strlen(text);
}

static void take_fields(const Match *match)
{
    const Core *core = match_core(match);
    char text[256];
    take_text(text_format(text, sizeof text,
                          "{\"game\":\"%s\",\"ticks\":%" PRIu32
                          ",\"phase\":\"%s\",\"wave\":%d,\"score\":%" PRId64
                          ",\"lives\":%d,\"hash\":\"%016" PRIx64 "\"",
                          match->rules->id, core->ticks, phase_name(core->phase), core->wave,
                          core->score, core->lives, match_hash(match)));
}

static void take_number(const char *before, double value)
{
    take_text(before);
    const char *digits = out + (*out == '-');
    const size_t whole = strspn(digits, "0123456789");
    char *end;
    const bool near = fabs(strtod(out, &end) - value) < 0.00051;
    if (!near || whole == 0 || (*digits == '0' && whole > 1) || end[-1] == '.')
        ck_abort_msg("%.20s is not %f in JSON", out, value);
    out = end;
}

static void take_point(const char *before, Vec point)
{
    take_number(before, point.x);
    take_number(",", point.y);
    take_text("]");
}

static void take_list(const char *before, const TraceList *list)
{
    take_text(before);
    for (int i = 0; i < list->count; i++)
        take_point(i ? ",[" : "[", list->at[i]);
    take_text("]");
}

static Match *simulate(int game, const char *more)
{
    char arguments[128];
    text_format(arguments, sizeof arguments, "%s --seed 7 --record game %s", rulebook_at(game)->id,
                more);
    ck_assert_int_eq(run(arguments), 0);
    ck_assert_str_eq(err, "");
    Replay replay;
    Error error;
    ck_assert_msg(replay_read("game", &replay, &error), "%s", error.text);
    ck_assert(replay.rules == rulebook_at(game) && replay.setup.seed == 7);
    return replay_start(&replay);
}

TEST_EACH(a_simulation_and_its_replay_print_the_same_summary, rulebook_count())
{
    Match *match = simulate(_i, "--simulate 900");
    const char *summary = out;
    match_seek(match, UINT32_MAX);
    ck_assert_uint_eq(match_core(match)->ticks, 900);
    take_fields(match);
    ck_assert_str_eq(out, "}\n");
    ck_assert_int_eq(run("--verify game --lang ja"), 0);
    ck_assert_str_eq(out, summary);
    ck_assert(file_is_missing(DATA));
    match_free(match);
}

TEST_EACH(a_trace_has_a_line_of_json_for_every_tick, rulebook_count())
{
    Match *match = simulate(_i, "--simulate 240 --trace");
    const char *lines = out;
    while (match_step(match)) {
        Trace trace = {0};
        match->rules->trace(match->state, &trace);
        take_fields(match);
        take_point(",\"ship\":[", trace.ship);
        take_list(",\"enemies\":[", &trace.enemies);
        take_list(",\"shots\":[", &trace.shots);
        take_list(",\"enemy_shots\":[", &trace.enemy_shots);
        take_text("}\n");
    }
    ck_assert_str_eq(out, "");
    ck_assert_int_eq(run("--verify game --trace"), 0);
    ck_assert(strcmp(out, lines) == 0);
    match_free(match);
}

TEST(a_replay_can_be_typed_into_a_pipe)
{
    test_write("game", HEADER "90 -\n30 LF\n12 F @212,580\n1 FX\n");
    ck_assert_int_eq(run("--verify /dev/stdin <game"), 0);
    take_text("{\"game\":\"astro\",\"ticks\":133,\"phase\":\"play\",\"wave\":1,");
}

TEST(the_options_for_a_new_game_set_its_wave_and_seed)
{
    ck_assert_int_eq(run("--simulate 0 --wave 5 --seed 18446744073709551615 --record game"), 0);
    ck_assert(strstr(out, "\"ticks\":0,") && strstr(out, "\"wave\":5,"));
    ck_assert_uint_eq(summary_of("game").setup.seed, UINT64_MAX);

    const Day before = day_of(time(NULL));
    ck_assert_int_eq(run("--simulate 1 --daily --record game"), 0);
    const uint64_t seed = summary_of("game").setup.seed;
    ck_assert(seed == daily_seed(before) || seed == daily_seed(day_of(time(NULL))));

    ck_assert_int_eq(run("--simulate 1"), 0);
    const char *first = out;
    ck_assert_int_eq(run("--simulate 1"), 0);
    ck_assert_str_ne(out, first);
}

TEST(another_configuration_changes_the_rules_but_not_the_daily_challenge)
{
    test_write("own.ini", "[classic]\ninvader_ranks = 1\n");
    ck_assert_int_eq(run("classic --config own.ini --simulate 1 --record game"), 0);
    Replay replay = summary_of("game");
    ck_assert(rules_changed(replay.rules, &replay.setup));
    ck_assert_int_eq(run("classic --config own.ini --simulate 1 --record game --daily"), 0);
    replay = summary_of("game");
    ck_assert(!rules_changed(replay.rules, &replay.setup));
}

TEST(a_configuration_in_a_pipe_is_read_once)
{
    char said[512];
    const char *script = "printf '[classic]\\noops\\ninvader_ranks = 1\\n' |"
                         "\"$0\" classic --config /dev/stdin --simulate 1 --record game";
    ck_assert_int_eq(process_run(LIST("sh", "-c", script, GAME), NULL, said, sizeof said), 0);
    ck_assert(strstr(said, "/dev/stdin:2:"));
    const Replay replay = summary_of("game");
    ck_assert(rules_changed(replay.rules, &replay.setup));
}

TEST(scores_are_printed_from_the_folder_that_is_named)
{
    save_game("astro", AT_GAME_OVER, 0);
    configure("name = Annabel");
    quit(start_game(ARCADE("astro"), (PtyOptions){0}));
    ck_assert_int_eq(run("--scores"), 0);
    ck_assert(strstr(out, "Annabel") && *out != '{');
    ck_assert_int_eq(run("march --scores"), 0);
    ck_assert(!strstr(out, "Annabel"));

    ck_assert(rename(DATA, "elsewhere") == 0);
    ck_assert_int_eq(run("--scores --json"), 0);
    ck_assert(!strstr(out, "Annabel"));
    ck_assert_int_eq(run("--scores --json --data elsewhere"), 0);
    ck_assert(strstr(out, "\"Annabel\""));
}
