/* What the helper lets on to the board. */
#include "store/board/helper.h"

const char *const VERDICT_NAMES[BOARD_VERDICT_COUNT] = {
    [BOARD_ADDED] = "added",
    [BOARD_ADDED_BARE] = "added-without-replay",
    [BOARD_AWAITS_PARTNER] = "awaits-partner",
    [BOARD_NOT_OVER] = "not-over",
    [BOARD_NOT_BEST] = "not-best",
    [BOARD_NOT_A_PAIR] = "not-a-pair",
    [BOARD_REPEAT] = "repeat",
    [BOARD_OVER_QUOTA] = "over-quota",
    [BOARD_UNSOUND] = "unsound",
    [BOARD_FAILED] = "failed",
};

#define REFUSE(verdict, ...) (error_set(error, __VA_ARGS__), verdict)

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

Verdict board_judge(const Replay *replay, Match *match, const char *path, Record *record,
                    Error *error)
{
    if (replay->label.ranking != RANKED)
        return REFUSE(BOARD_UNSOUND, "%s: the game is unranked (%s)", path,
                      RANKING_NAMES[replay->label.ranking]);
    if (replay->ending != ENDING_END)
        return REFUSE(BOARD_UNSOUND, "%s: the replay has no end line", path);
    record->fingerprint = play_for_fingerprint(match);
    if (!replay_agrees(replay, match, path, error))
        return BOARD_UNSOUND;
    const Core *core = match_core(match);
    if (!core_ended(core) && core->ticks < TAPE_MAX_TICKS)
        return REFUSE(BOARD_NOT_OVER, "%s: the game is not over", path);
    if (core->score <= 0)
        return REFUSE(BOARD_UNSOUND, "%s: the game has no score", path);
    record->rules = replay->rules;
    record->revision = replay->setup.revision;
    record->score = core->score;
    record->lives = imax(core->lives, 0);
    record->ticks = core->ticks;
    record->wave = core->wave;
    record->daily = replay->label.daily;
    return BOARD_ADDED;
}

Verdict board_find_partner(const Replay *replay, Record *record, Error *error)
{
    if (replay->setup.players == 1)
        return BOARD_ADDED;
    const uint32_t *users = replay->label.users;
    if (!replay->label.has_users || (users[0] == record->uid) == (users[1] == record->uid))
        return REFUSE(BOARD_NOT_A_PAIR, "this is not a game of %s and another user", record->user);
    record->pair = true;
    record->partner_uid = users[users[0] == record->uid];
    return BOARD_ADDED;
}

/* A word that the partner has not confirmed holds nothing back. */
static bool is_as_good(const Record *old, const Record *record)
{
    return (old->role == RECORD_COUNTS || old->role == RECORD_CONFIRMS) &&
           old->rules == record->rules && record_team(old) == record_team(record) &&
           (!record->daily || old->daily == record->daily) &&
           standing_compare(record_standing(old), record_standing(record)) <= 0;
}

/* A game that has been taken off the board bars only those who had it there. */
static bool bars(const Record *old, const Record *record)
{
    if (!records_share_entry(old, record))
        return old->fingerprint == record->fingerprint && old->role == RECORD_COUNTS;
    return old->role != RECORD_WAITS || old->uid == record->uid;
}

Verdict board_admit(const Board *board, const Record *record, Error *error)
{
    if (record->daily > day_of(record->date))
        return REFUSE(BOARD_UNSOUND, "the challenge of %s has not begun",
                      field_of_day(record->daily).text);
    int total = 0, recent = 0;
    bool best = true;
    for (int i = 0; i < board->count; i++) {
        const Record *old = &board->at[i];
        if (bars(old, record))
            return REFUSE(BOARD_REPEAT, ALREADY_THERE);
        if (old->uid != record->uid || old->role == RECORD_REMOVES)
            continue;
        total++;
        recent += old->date > record->date - SECONDS_PER_DAY;
        best = best && !is_as_good(old, record);
    }
    if (!best)
        return REFUSE(BOARD_NOT_BEST, "%s already has as good a score on the board", record->user);
    if (total >= BOARD_TOTAL_QUOTA || recent >= BOARD_DAILY_QUOTA)
        return REFUSE(BOARD_OVER_QUOTA,
                      "%s has reached the limit of %d scores in 24 hours or %d in all",
                      record->user, BOARD_DAILY_QUOTA, BOARD_TOTAL_QUOTA);
    return BOARD_ADDED;
}
