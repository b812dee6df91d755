#include "cli/headless.h"

#include <inttypes.h>

static void print_fields(const Match *match)
{
    const Core *core = match_core(match);
    printf("{\"game\":\"%s\",\"ticks\":%" PRIu32 ",\"phase\":\"%s\",\"wave\":%d,\"score\":%" PRId64
           ",\"lives\":%d,\"hash\":\"%016" PRIx64 "\"",
           match->rules->id, core->ticks, phase_name(core->phase), core->wave, core->score,
           core->lives, match_hash(match));
}

/* To a thousandth. A trace is mostly these, and printf's %g would take nine tenths of its time. */
static void print_coordinate(double value)
{
    enum { DECIMALS = 3 };
    char text[32], *start = text + sizeof text;
    uint64_t rest = (uint64_t)(fabs(value) * 1000 + 0.5);
    const bool negative = value < 0 && rest > 0;
    int decimals = DECIMALS;
    for (; decimals > 0 && rest % 10 == 0; decimals--)
        rest /= 10;
    for (int digits = 1; rest > 0 || digits <= decimals + 1; digits++, rest /= 10) {
        *--start = (char)('0' + rest % 10);
        if (digits == decimals)
            *--start = '.';
    }
    if (negative)
        *--start = '-';
    while (start < text + sizeof text)
        putchar_unlocked(*start++);
}

static void print_point(Vec point)
{
    putchar_unlocked('[');
    print_coordinate(point.x);
    putchar_unlocked(',');
    print_coordinate(point.y);
    putchar_unlocked(']');
}

static void print_list(const char *name, const TraceList *list)
{
    printf(",\"%s\":[", name);
    for (int i = 0; i < list->count; i++) {
        if (i > 0)
            putchar_unlocked(',');
        print_point(list->at[i]);
    }
    putchar_unlocked(']');
}

static void print_trace(const Match *match)
{
    Trace trace;
    trace.enemies.count = trace.shots.count = trace.enemy_shots.count = 0;
    match->rules->trace(match->state, &trace);
    print_fields(match);
    fputs(",\"ship\":", stdout);
    print_point(trace.ship);
    print_list("enemies", &trace.enemies);
    print_list("shots", &trace.shots);
    print_list("enemy_shots", &trace.enemy_shots);
    puts("}");
}

static void print_summary(const Options *options, const Match *match)
{
    if (options->trace)
        return;
    print_fields(match);
    puts("}");
}

bool headless_simulate(const Options *options, const Settings *settings, Error *error)
{
    const Game *game = options->game ? options->game : game_at(0);
    Label label;
    const Setup setup = launch_setup(&options->launch, settings, game->rules, &label);
    /* With no date, the same command writes the same file. */
    label = (Label){.daily = label.daily, .ranking = UNRANKED_AUTOPILOT};
    Match *match = match_new(game->rules, &setup, (Tape){0});
    while (match_core(match)->ticks < options->ticks &&
           match_play(match, game->pilot(match->state)))
        if (options->trace)
            print_trace(match);
    const bool recorded = !options->record || replay_write(options->record, match, &label, error);
    print_summary(options, match);
    match_free(match);
    return recorded;
}

bool read_named_replay(const Options *options, Replay *replay, Error *error)
{
    if (!replay_read(options->file, replay, error))
        return false;
    if (!options->game || options->game->rules == replay->rules)
        return true;
    tape_free(&replay->tape);
    return error_set(error, _("%s: this is a replay of %s, not of %s"), options->file,
                     replay->rules->id, options->game->rules->id);
}

bool headless_verify(const Options *options, Error *error)
{
    Replay replay;
    if (!read_named_replay(options, &replay, error))
        return false;
    Match *match = replay_start(&replay);
    while (match_step(match))
        if (options->trace)
            print_trace(match);
    print_summary(options, match);
    const bool agrees = replay_agrees(&replay, match, options->file, error);
    match_free(match);
    return agrees;
}
