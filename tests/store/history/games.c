#include "store/history/games.h"

#include "games/game.h"

Input by_autopilot(const Match *match)
{
    return game_of(match->rules)->pilot(match->state);
}

Input by_nobody(const Match *match)
{
    (void)match;
    return (Input){0};
}

Match *play_by(Hand *hand, const char *id, uint64_t seed, uint32_t ticks)
{
    const Setup setup = rules_setup(rules_of(id), seed);
    Match *match = match_new(rules_of(id), &setup, (Tape){0});
    while (match_core(match)->ticks < ticks && match_play(match, hand(match)))
        ;
    return match;
}

Tally tally_of(const Match *match, Curve *curve)
{
    Tallier *tallier =
        tally_begin(match->rules, &match->setup, match->tape, match_core(match)->ticks);
    return tally_end(tallier, curve ? curve : &(Curve){0});
}

bool has_medal(const Rules *rules, MedalSet medals, const char *id)
{
    const TallyRules *own = tally_rules_of(rules);
    for (int i = 0; i < own->medal_count; i++)
        if (strcmp(own->medals[i].id, id) == 0)
            return medal_in(medals, i);
    ck_abort_msg("%s has no medal %s", rules->id, id);
    return false;
}
