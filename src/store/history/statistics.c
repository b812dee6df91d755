#include "store/history/statistics.h"

#include <stdlib.h>

enum { GRAND_TOUR, SEVEN_DAYS, REGULAR, MEDAL_COUNT };

static const Medal MEDALS[MEDAL_COUNT] = {
    [GRAND_TOUR] = {"grand-tour", N_("Grand tour"), N_("Score in every game of the arcade")},
    [SEVEN_DAYS] = {"seven-days", N_("Seven days"), N_("Play the daily challenge a week running")},
    [REGULAR] = {"regular", N_("Regular"), N_("Finish 100 ranked games")},
};

enum { WEEK = 7, REGULAR_GAMES = 100 };

static void award(Totals *totals, int medal, int64_t date)
{
    if (medal_in(totals->won, medal))
        return;
    totals->won |= (MedalSet)1 << medal;
    totals->won_at[medal] = date;
}

static void add_game(Totals *totals, const Played *played)
{
    const Tally *tally = &played->tally;
    totals->games++;
    totals->seconds += (double)played->ticks / rulebook_at(played->game)->hz;
    totals->shots += tally->all.shots;
    totals->hits += tally->all.hits;
    totals->kills += tally->all.kills;
    totals->fates[tally->fate]++;
    if (!played->ranked)
        return;
    totals->ranked++;
    totals->combo = imax(totals->combo, tally->combo);
    totals->multiplier = imax(totals->multiplier, tally->multiplier);
    totals->furthest_wave = imax(totals->furthest_wave, played->wave);
    if (!played_competes(played))
        return;
    totals->mean += ((double)played->score - totals->mean) / ++totals->competing;
    if (played->score > totals->best)
        totals->best = played->score;
}

static void add_medals(Statistics *statistics, const Played *played, unsigned *toured)
{
    Totals *own = &statistics->games[played->game], *arcade = &statistics->arcade;
    for (int i = 0; i < own->medal_count; i++)
        if (medal_in(played->tally.medals, i))
            award(own, i, played->date);
    *toured |= (unsigned)(played->score > 0) << played->game;
    if (*toured == (1U << rulebook_count()) - 1)
        award(arcade, GRAND_TOUR, played->date);
    if (arcade->ranked >= REGULAR_GAMES)
        award(arcade, REGULAR, played->date);
}

/* Call it from the latest game back. */
static void add_recent(Totals *totals, const Played *played)
{
    const int wanted = imin(totals->competing, RECENT_GAMES);
    if (played_competes(played) && totals->recent_count < wanted)
        totals->recent[wanted - ++totals->recent_count] = *played;
}

static void mark_day(Statistics *statistics, Day today, Day day, DayMark mark)
{
    const int place = CALENDAR_DAYS - 1 - (today - day);
    if (place >= 0 && place < CALENDAR_DAYS && statistics->calendar[place] < mark)
        statistics->calendar[place] = mark;
}

static int by_day(const void *first, const void *second)
{
    return *(const Day *)first - *(const Day *)second;
}

/* A challenge counts for its own day, even if it was saved and finished on another. */
static void add_streaks(Statistics *statistics, const Log *log, Day today)
{
    Day *days = xcalloc((size_t)log->count + 1, sizeof *days);
    size_t count = 0;
    for (const Played *played = log->games; played < log->games + log->count; played++)
        if (played->ranked && played->daily && played->daily <= today)
            days[count++] = played->daily;
    qsort(days, count, sizeof *days, by_day);
    int run = 0;
    for (size_t i = 0; i < count; i++) {
        const int gap = i ? days[i] - days[i - 1] : INT32_MAX;
        run = gap > 1 ? 1 : run + gap;
        statistics->longest_streak = imax(statistics->longest_streak, run);
        statistics->streak = days[i] >= today - 1 ? run : 0;
        mark_day(statistics, today, days[i], DAY_CHALLENGE);
        if (run >= WEEK)
            award(&statistics->arcade, SEVEN_DAYS, (int64_t)days[i] * SECONDS_PER_DAY);
    }
    free(days);
}

/* Small, so that sorting stays in the cache. */
typedef struct {
    int64_t date;
    int index;
} Place;

static int by_date(const void *first, const void *second)
{
    const Place *a = first, *b = second;
    return a->date != b->date ? (a->date > b->date) - (a->date < b->date) : a->index - b->index;
}

static void add_games(Statistics *statistics, const Log *log, Day today)
{
    Place *places = xcalloc((size_t)log->count, sizeof *places);
    for (int i = 0; i < log->count; i++)
        places[i] = (Place){log->games[i].date, i};
    qsort(places, (size_t)log->count, sizeof *places, by_date);
    unsigned toured = 0;
    for (int i = 0; i < log->count; i++) {
        const Played *played = &log->games[places[i].index];
        const Day day = day_of(played->date);
        add_game(&statistics->arcade, played);
        add_game(&statistics->games[played->game], played);
        if (played->ranked)
            add_medals(statistics, played, &toured);
        statistics->days_played += i == 0 || day != day_of(places[i - 1].date);
        mark_day(statistics, today, day, DAY_PLAYED);
    }
    for (int i = log->count - 1; i >= 0; i--) {
        const Played *played = &log->games[places[i].index];
        add_recent(&statistics->arcade, played);
        add_recent(&statistics->games[played->game], played);
    }
    free(places);
}

void statistics_add_up(Statistics *statistics, const Log *log, Day today)
{
    memset(statistics, 0, sizeof *statistics);
    statistics->arcade.medals = MEDALS;
    statistics->arcade.medal_count = MEDAL_COUNT;
    for (int game = 0; game < rulebook_count(); game++) {
        Totals *totals = &statistics->games[game];
        totals->rules = rulebook_at(game);
        totals->medals = tally_rules_of(totals->rules)->medals;
        totals->medal_count = tally_rules_of(totals->rules)->medal_count;
    }
    if (log->count == 0)
        return;
    add_games(statistics, log, today);
    add_streaks(statistics, log, today);
}

const Totals *statistics_of(const Statistics *statistics, int game)
{
    return game == ALL_GAMES ? &statistics->arcade : &statistics->games[game];
}

double statistics_share(const Statistics *statistics, const Played *played)
{
    const int64_t best = statistics->games[played->game].best;
    return best ? (double)played->score / (double)best : 0;
}

static void add_awards(const Statistics *statistics, int game, Awards *awards)
{
    const Totals *totals = statistics_of(statistics, game);
    for (int i = 0; i < totals->medal_count; i++) {
        const bool won = medal_in(totals->won, i);
        awards->at[awards->count++] = (Award){&totals->medals[i], game, won, totals->won_at[i]};
        awards->won += won;
    }
}

void statistics_awards(const Statistics *statistics, int game, Awards *awards)
{
    awards->count = awards->won = 0;
    for (int each = 0; game == ALL_GAMES && each < rulebook_count(); each++)
        add_awards(statistics, each, awards);
    add_awards(statistics, game, awards);
}
