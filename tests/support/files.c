#include "support/files.h"

#include "games/rulebook.h"
#include "store/saves.h"
#include "support/test.h"

#include <glob.h>

#define SAVES DATA "/saves/*/*.replay"
#define SCORES DATA "/scores/*/*.replay"

static int count_matches(const char *pattern)
{
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    const int count = (int)found.gl_pathc;
    globfree(&found);
    return count;
}

static Path last_match(const char *pattern)
{
    glob_t found;
    ck_assert_msg(glob(pattern, 0, NULL, &found) == 0, "nothing matches %s", pattern);
    const Path path = path_format("%s", found.gl_pathv[found.gl_pathc - 1]);
    globfree(&found);
    return path;
}

int count_saves(void)
{
    return count_matches(SAVES);
}

int count_scores(void)
{
    return count_matches(SCORES);
}

Path newest_save(void)
{
    return last_match(SAVES);
}

Path newest_score(void)
{
    return last_match(SCORES);
}

/* A save may be read while it is being added to. */
static Replay read_replay(const char *path)
{
    Replay replay;
    Error error;
    ck_assert_msg(replay_salvage(path, &replay, &error) != SALVAGED_NOTHING, "%s", error.text);
    return replay;
}

Replay summary_of(const char *path)
{
    Replay replay = read_replay(path);
    tape_free(&replay.tape);
    return replay;
}

Core end_of(const char *path)
{
    Replay replay = read_replay(path);
    Match *match;
    Error error;
    ck_assert_msg(replay_play(&replay, path, &match, &error), "%s", error.text);
    const Core core = *match_core(match);
    match_free(match);
    return core;
}

uint32_t ticks_holding(const char *path, unsigned buttons)
{
    Replay replay = read_replay(path);
    uint32_t ticks = 0, start = 0;
    for (size_t i = 0; i < replay.tape.count; start = replay.tape.runs[i++].end)
        if ((replay.tape.runs[i].input.buttons & buttons) == buttons)
            ticks += replay.tape.runs[i].end - start;
    tape_free(&replay.tape);
    return ticks;
}

Core save_game(const char *id, Moment moment, double seconds)
{
    const Rules *rules = rulebook_at(rulebook_find(id));
    const Setup setup = rules_setup(rules, 1);
    Match *match = match_new(rules, &setup, (Tape){0});
    const Core *core = match_core(match);
    Store store;
    Save *save;
    Error error;
    store_init(&store, NULL, false);
    ck_assert_msg(save_create(&store, match, &(Label){0}, &save, &error), "%s", error.text);

    for (bool reached = false; !reached;) {
        const int lives = core->lives;
        ck_assert(match_play(match, (Input){core->score ? 0 : BUTTON_FIRE}));
        const bool dies = core->lives < lives && core->ticks > (UNDER_WAY + seconds) * rules->hz;
        reached = core_ended(core) || (moment == AT_FIRST_DEATH && dies);
    }
    match_seek(match, core->ticks - (uint32_t)(seconds * rules->hz));
    ck_assert_msg(save_upto(save, match, core->ticks, &error), "%s", error.text);
    save_close(save);
    const Core saved = *core;
    match_free(match);
    return saved;
}
