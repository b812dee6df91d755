#include "store/file.h"
#include "store/replay/replay.h"

#include <inttypes.h>

/* A long game has millions of lines, and printf would take most of the time. */
static void put_number(FILE *file, int64_t number)
{
    char digits[20];
    int count = 0;
    if (number < 0) {
        putc_unlocked('-', file);
        number = -number;
    }
    do
        digits[count++] = (char)('0' + number % 10);
    while (number /= 10);
    while (count)
        putc_unlocked(digits[--count], file);
}

static void put_run(FILE *file, uint32_t ticks, Input input)
{
    put_number(file, ticks);
    putc_unlocked(' ', file);
    if (!input.buttons)
        putc_unlocked('-', file);
    for (int bit = 0; REPLAY_BUTTONS[bit]; bit++)
        if (input.buttons & 1 << bit)
            putc_unlocked(REPLAY_BUTTONS[bit], file);
    if (input.pointing) {
        putc_unlocked(' ', file);
        putc_unlocked('@', file);
        put_number(file, input.x);
        putc_unlocked(',', file);
        put_number(file, input.y);
    }
    putc_unlocked('\n', file);
}

void replay_print_input(FILE *file, const Tape *tape, uint32_t from, Ending ending,
                        const Outcome *outcome)
{
    for (size_t i = tape_find(tape, from);
         i < tape->count && from < outcome->ticks && !ferror(file); i++) {
        const uint32_t end =
            tape->runs[i].end < outcome->ticks ? tape->runs[i].end : outcome->ticks;
        put_run(file, end - from, tape->runs[i].input);
        from = end;
    }
    fprintf(file, "%s %" PRIu32 " %" PRId64, ending == ENDING_END ? "end" : "check", outcome->ticks,
            outcome->score);
    if (ending == ENDING_CHECK)
        fprintf(file, " %d", outcome->wave);
    fprintf(file, " %016" PRIx64 "\n", outcome->hash);
}

static void print_setup(FILE *file, const Rules *rules, const Setup *setup)
{
    fprintf(file, "game %s\nrules %d\nseed %" PRIu64 "\n", rules->id, setup->revision, setup->seed);
    if (setup->wave != 1)
        fprintf(file, "wave %d\n", setup->wave);
    for (int i = 0; i < rules->tunable_count; i++)
        if (setup->tunables[i] != rules->tunables[i].standard)
            fprintf(file, "set %s %s\n", rules->tunables[i].name,
                    field_of_real(setup->tunables[i]).text);
}

static void print_label(FILE *file, const Label *label, Ranking ranking)
{
    char name[NAME_SIZE];
    name_fit(name, label->name);
    if (label->date > 0)
        fprintf(file, "date %s\n", field_of_time(label->date).text);
    if (*name)
        fprintf(file, "name %s\n", name);
    if (label->daily)
        fprintf(file, "daily %s\n", field_of_day(label->daily).text);
    if (ranking != RANKED)
        fprintf(file, "unranked %s\n", RANKING_NAMES[ranking]);
}

void replay_print(FILE *file, const void *data)
{
    const Replay *replay = data;
    const Outcome *outcome = &replay->outcome;
    fprintf(file, "astro-defender replay %d\n", REPLAY_FORMAT);
    print_setup(file, replay->rules, &replay->setup);
    print_label(file, &replay->label,
                replay_ranking(replay->rules, &replay->setup, &replay->label));
    if (replay->ending == ENDING_END && outcome->wave)
        fprintf(file, "result %" PRIu32 " %" PRId64 " %d\n", outcome->ticks, outcome->score,
                outcome->wave);
    fputs("play\n", file);
    replay_print_input(file, &replay->tape, 0, replay->ending, outcome);
}

bool replay_write(const char *path, const Match *match, const Label *label, Error *error)
{
    const Replay replay = replay_of(match, label, ENDING_END);
    return file_replace(path, replay_print, &replay, error);
}
