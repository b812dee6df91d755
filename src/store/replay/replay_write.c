#include "store/file.h"
#include "store/replay/replay.h"

#include <inttypes.h>

Field replay_spell_input(Input input)
{
    Field field = {"-"};
    size_t length = 0;
    for (int bit = 0; REPLAY_BUTTONS[bit]; bit++)
        if (input.buttons & 1 << bit)
            field.text[length++] = REPLAY_BUTTONS[bit];
    length += length == 0;
    if (input.pointing)
        snprintf(field.text + length, sizeof field.text - length, " @%d,%d", input.x, input.y);
    return field;
}

void replay_print_runs(FILE *file, const Tape *tape, uint32_t from, uint32_t to)
{
    for (size_t i = tape_find(tape, from); i < tape->count && from < to && !ferror(file); i++) {
        const Run *run = &tape->runs[i];
        const uint32_t end = run->end < to ? run->end : to;
        const bool second = !input_equal(run->second, (Input){0});
        fprintf(file, "%" PRIu32 " %s%s%s\n", end - from, replay_spell_input(run->input).text,
                second ? " | " : "", second ? replay_spell_input(run->second).text : "");
        from = end;
    }
}

void replay_print_ending(FILE *file, Ending ending, const Outcome *outcome)
{
    fprintf(file, "%s %" PRIu32 " %" PRId64, ending == ENDING_END ? "end" : "check", outcome->ticks,
            outcome->score);
    if (ending == ENDING_CHECK)
        fprintf(file, " %d", outcome->wave);
    fprintf(file, " %016" PRIx64 "\n", outcome->hash);
}

void replay_print_input(FILE *file, const Tape *tape, uint32_t from, Ending ending,
                        const Outcome *outcome)
{
    replay_print_runs(file, tape, from, outcome->ticks);
    replay_print_ending(file, ending, outcome);
}

static void print_setup(FILE *file, const Rules *rules, const Setup *setup)
{
    fprintf(file, "game %s\nrules %d\nseed %" PRIu64 "\n", rules->id, setup->revision, setup->seed);
    if (setup->players > 1)
        fprintf(file, "players %d\n", setup->players);
    if (setup->wave != 1)
        fprintf(file, "wave %d\n", setup->wave);
    for (int i = 0; i < rules->tunable_count; i++)
        if (setup->tunables[i] != rules->tunables[i].standard)
            fprintf(file, "set %s %s\n", rules->tunables[i].name,
                    field_of_real(setup->tunables[i]).text);
}

static void print_name(FILE *file, const char *word, const char *text)
{
    char name[NAME_SIZE];
    name_fit(name, text);
    if (*name)
        fprintf(file, "%s %s\n", word, name);
}

static void print_label(FILE *file, const Label *label, Ranking ranking)
{
    if (label->date > 0)
        fprintf(file, "date %s\n", field_of_time(label->date).text);
    print_name(file, "name", label->name);
    print_name(file, "partner", label->partner);
    if (label->has_users)
        fprintf(file, "users %" PRIu32 " %" PRIu32 "\n", label->users[0], label->users[1]);
    if (label->daily)
        fprintf(file, "daily %s\n", field_of_day(label->daily).text);
    if (ranking != RANKED)
        fprintf(file, "unranked %s\n", RANKING_NAMES[ranking]);
}

void replay_print_header(FILE *file, const Replay *replay)
{
    const Outcome *outcome = &replay->outcome;
    fprintf(file, "astro-defender replay %d\n", REPLAY_FORMAT);
    print_setup(file, replay->rules, &replay->setup);
    print_label(file, &replay->label,
                replay_ranking(replay->rules, &replay->setup, &replay->label));
    if (replay->ending == ENDING_END && outcome->wave)
        fprintf(file, "result %" PRIu32 " %" PRId64 " %d\n", outcome->ticks, outcome->score,
                outcome->wave);
    fputs("play\n", file);
}

void replay_print(FILE *file, const void *data)
{
    const Replay *replay = data;
    replay_print_header(file, replay);
    replay_print_input(file, &replay->tape, 0, replay->ending, &replay->outcome);
}

bool replay_write(const char *path, const Match *match, const Label *label, Error *error)
{
    const Replay replay = replay_of(match, label, ENDING_END);
    return file_replace(path, replay_print, &replay, error);
}
