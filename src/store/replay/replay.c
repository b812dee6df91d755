/* Between a replay and a match. */
#include "store/replay/replay.h"

#include "base/i18n.h"

const char *const RANKING_NAMES[RANKING_COUNT] = {
    [UNRANKED_PRACTICE] = "practice",
    [UNRANKED_AUTOPILOT] = "autopilot",
    [UNRANKED_CHANGED_RULES] = "changed-rules",
    [UNRANKED_CHEAT] = "cheat",
    [UNRANKED_WINGMAN] = "wingman",
    [UNRANKED_DISAGREED] = "disagreed",
};

Ranking replay_ranking(const Rules *rules, const Setup *setup, const Label *label)
{
    if (label->ranking != RANKED)
        return label->ranking;
    for (int i = 0; i < rules->tunable_count; i++)
        if (rules->tunables[i].secret && setup->tunables[i] != rules->tunables[i].standard)
            return UNRANKED_CHEAT;
    if (rules_changed(rules, setup))
        return UNRANKED_CHANGED_RULES;
    return setup->wave == 1 ? RANKED : UNRANKED_PRACTICE;
}

Outcome replay_outcome(const Rules *rules, const void *state)
{
    const Core *core = state;
    return (Outcome){core->ticks, core->score, core->wave, rules_hash(rules, state)};
}

Replay replay_of(const Match *match, const Label *label, Ending ending)
{
    Replay replay = {match->rules, match->setup, *label, match->tape, ending};
    replay.outcome = replay_outcome(match->rules, match->state);
    return replay;
}

Match *replay_start(Replay *replay)
{
    Match *match = match_new(replay->rules, &replay->setup, replay->tape);
    replay->tape = (Tape){0};
    return match;
}

bool replay_agrees(const Replay *replay, const Match *match, const char *path, Error *error)
{
    if (replay->ending == ENDING_NONE)
        return true;
    const Outcome real = replay_outcome(match->rules, match->state);
    const Outcome *said = &replay->outcome, *result = &replay->result;
    if (said->ticks != real.ticks || said->score != real.score || said->hash != real.hash)
        return error_set(error,
                         _("%s: the %s line disagrees with the game: it says %lu %lld %016llx "
                           "(ticks, score, hash), but playing gives %lu %lld %016llx"),
                         path, replay->ending == ENDING_END ? "end" : "check",
                         (unsigned long)said->ticks, (long long)said->score,
                         (unsigned long long)said->hash, (unsigned long)real.ticks,
                         (long long)real.score, (unsigned long long)real.hash);
    if (result->wave &&
        (result->ticks != real.ticks || result->score != real.score || result->wave != real.wave))
        return error_set(error,
                         _("%s: the result line disagrees with the game: playing gives %lu %lld %d "
                           "(ticks, score, wave)"),
                         path, (unsigned long)real.ticks, (long long)real.score, real.wave);
    return true;
}

bool replay_play(Replay *replay, const char *path, Match **match, Error *error)
{
    *match = replay_start(replay);
    match_seek(*match, TAPE_MAX_TICKS);
    return replay_agrees(replay, *match, path, error);
}
