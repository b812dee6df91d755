/* What the helper lets on to the board. Its messages are never translated. */
#include "store/board/board.h"

/*
 * A game is known by its seed and by the ticks at which it scored. Spelling, labels, input after
 * the end and input that changes no score are then no way to enter it again.
 */
static uint64_t play_for_fingerprint(Match *match)
{
    const Core *core = match_core(match);
    Hash hash = {match->setup.seed};
    for (const char *letter = match->rules->id; *letter; letter++)
        hash_int(&hash, *letter);
    for (int64_t score = 0; match_step(match); score = core->score)
        if (core->score != score) {
            hash_int(&hash, core->ticks);
            hash_int(&hash, core->score);
        }
    return hash.value;
}

static bool judge(Replay *replay, Match *match, const char *path, Record *record, Error *error)
{
    if (replay->label.ranking != RANKED)
        return error_set(error, "%s: the game is unranked (%s)", path,
                         RANKING_NAMES[replay->label.ranking]);
    if (replay->ending != ENDING_END)
        return error_set(error, "%s: the replay has no end line", path);
    record->fingerprint = play_for_fingerprint(match);
    if (!replay_agrees(replay, match, path, error))
        return false;
    const Core *core = match_core(match);
    if (!core_ended(core) && core->ticks < TAPE_MAX_TICKS)
        return error_set(error, "%s: the game is not over", path);
    if (core->score <= 0)
        return error_set(error, "%s: the game has no score", path);
    record->rules = replay->rules;
    record->score = core->score;
    record->wave = core->wave;
    record->daily = replay->label.daily;
    return true;
}

bool board_judge(FILE *file, const char *path, Record *record, Error *error)
{
    Replay replay;
    if (!replay_read_stream(file, path, &replay, error))
        return false;
    Match *match = replay_start(&replay);
    const bool fair = judge(&replay, match, path, record, error);
    match_free(match);
    return fair;
}

bool board_admits(const Board *board, const Record *record, Error *error)
{
    if (record->daily > day_of(record->date))
        return error_set(error, "the challenge of %s has not begun",
                         field_of_day(record->daily).text);
    int total = 0, recent = 0;
    bool best = true;
    for (int i = 0; i < board->count; i++) {
        const Record *old = &board->at[i];
        if (old->fingerprint == record->fingerprint)
            return error_set(error, "this game is already on the board");
        if (old->uid != record->uid)
            continue;
        total++;
        recent += old->date > record->date - SECONDS_PER_DAY;
        if (old->rules == record->rules && (!record->daily || old->daily == record->daily))
            best = best && record->score > old->score;
    }
    if (!best)
        return error_set(error, "%s already has as good a score on the board", record->user);
    if (total >= BOARD_TOTAL_QUOTA || recent >= BOARD_DAILY_QUOTA)
        return error_set(error, "%s has reached the limit of %d scores in 24 hours or %d in all",
                         record->user, BOARD_DAILY_QUOTA, BOARD_TOTAL_QUOTA);
    return true;
}
