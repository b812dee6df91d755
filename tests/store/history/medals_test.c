/* Every medal can be won in a ranked game, and none is won for nothing. */
#include "store/history/games.h"

#include "games/astro/state.h"
#include "store/history/statistics.h"

enum { SEEDS = 40 };

static const Trace *trace_of(const Match *match)
{
    static Trace trace;
    trace.enemies.count = trace.shots.count = trace.enemy_shots.count = 0;
    match->rules->trace(match->state, &trace);
    return &trace;
}

/* Holds its fire until a bomb would take thirty. */
static Input by_bomber(const Match *match)
{
    const Trace *trace = trace_of(match);
    int near = 0;
    for (int i = 0; i < trace->enemies.count; i++)
        near += vec_length(vec_sub(trace->enemies.at[i], trace->ship)) < 230;
    Input input = by_autopilot(match);
    input.buttons &= BUTTON_LEFT | BUTTON_RIGHT;
    input.buttons |= near >= 30 ? BUTTON_BOMB : 0;
    return input;
}

static Input by_spoiler(const Match *match)
{
    const Astro *game = match->state;
    Input input = by_autopilot(match);
    input.buttons |= game->boss.mode == ASTRO_WARNING ? BUTTON_BOMB : 0;
    return input;
}

/* Walks into bombs until it has one life left. */
static Input by_daredevil(const Match *match)
{
    const Trace *trace = trace_of(match);
    if (match_core(match)->lives == 1 || trace->enemy_shots.count == 0)
        return by_autopilot(match);
    return (Input){.pointing = true, .x = (int16_t)trace->enemy_shots.at[0].x};
}

/* Sends one shot up ahead of the fleet, for its top row to walk into. */
static Input by_ambusher(const Match *match)
{
    const bool now = match_core(match)->ticks == 190 + match->setup.seed;
    return (Input){now ? BUTTON_FIRE : 0, .pointing = true, .x = 950};
}

static const struct {
    const char *game;
    Hand *hand;
    uint32_t ticks;
    const char *only; /* NULL: all the game's medals that no other row names */
} WAYS[] = {
    {"astro", by_bomber, 10000, "big-bang"},
    {"astro", by_spoiler, 10000, "not-today"},
    {"astro", by_autopilot, 30000},
    {"march", by_autopilot, 10000},
    {"classic", by_daredevil, 5000, "last-stand"},
    {"classic", by_autopilot, 12000},
    {"vector", by_ambusher, 300, "headhunter"},
    {"vector", by_autopilot, 15000},
    {"arena", by_autopilot, 4000},
};

static bool is_won_this_way(int way, const char *id)
{
    if (WAYS[way].only)
        return strcmp(WAYS[way].only, id) == 0;
    for (int other = 0; other < COUNT(WAYS); other++)
        if (WAYS[other].only && strcmp(WAYS[other].only, id) == 0)
            return false;
    return true;
}

TEST_EACH(every_medal_can_be_won, COUNT(WAYS))
{
    const TallyRules *rules = tally_rules_of(rules_of(WAYS[_i].game));
    MedalSet missing = 0;
    for (int i = 0; i < rules->medal_count; i++)
        missing |= (MedalSet)is_won_this_way(_i, rules->medals[i].id) << i;
    ck_assert_uint_ne(missing, 0);
    for (uint64_t seed = 1; seed <= SEEDS && missing; seed++) {
        Match *match = play_by(WAYS[_i].hand, WAYS[_i].game, seed, WAYS[_i].ticks);
        missing &= ~tally_of(match, NULL).medals;
        match_free(match);
    }
    for (int i = 0; i < rules->medal_count; i++)
        ck_assert_msg(!medal_in(missing, i), "%s was never won", rules->medals[i].id);
}

TEST(doing_nothing_wins_no_medal)
{
    for (int game = 0; game < rulebook_count(); game++) {
        Match *match = play_by(by_nobody, rulebook_at(game)->id, 3, TAPE_MAX_TICKS);
        ck_assert_uint_eq(tally_of(match, NULL).medals, 0);
        match_free(match);
    }
}

TEST(the_eightfold_medal_comes_on_the_tick_of_the_eighth_multiplier)
{
    Match *match = play_by(by_autopilot, "astro", 1, 0);
    const Astro *game = match->state;
    while (game->combo.multiplier < 8)
        ck_assert(match_play(match, by_autopilot(match)));
    const Tally tally = tally_of(match, NULL);
    ck_assert(has_medal(match->rules, tally.medals, "eightfold"));
    ck_assert_int_eq(tally.multiplier, 8);
    ck_assert_int_eq(tally.combo, game->combo.kills);
    match_seek(match, game->core.ticks - 1);
    ck_assert(!has_medal(match->rules, tally_of(match, NULL).medals, "eightfold"));
    match_free(match);
}

TEST(medals_have_distinct_ids_and_texts_that_fit_the_smallest_screen)
{
    static Statistics statistics;
    static Awards awards;
    statistics_add_up(&statistics, &(Log){0}, 1);
    statistics_awards(&statistics, ALL_GAMES, &awards);
    ck_assert_int_ge(awards.count, 24);
    for (int i = 0; i < awards.count; i++) {
        const Medal *medal = awards.at[i].medal;
        ck_assert_msg(text_width(medal->title) <= 14 && text_width(medal->how) <= 44, "%s",
                      medal->id);
        ck_assert(!strpbrk(medal->id, ", \"\\") && !strpbrk(medal->title, "\"\\") &&
                  !strpbrk(medal->how, "\"\\"));
        for (int other = 0; other < i; other++)
            ck_assert_str_ne(medal->id, awards.at[other].medal->id);
    }
}
