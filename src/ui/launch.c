#include "ui/launch.h"

#include <time.h>
#include <unistd.h>

static Day day_asked_for(const Launch *launch)
{
    return !launch->daily ? 0 : launch->day ? launch->day : day_of(time(NULL));
}

Setup launch_setup(const Launch *launch, const Settings *settings, const Rules *rules, Label *label)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    *label = (Label){.date = now.tv_sec, .daily = day_asked_for(launch)};

    Rng chance = {(uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec +
                  ((uint64_t)getpid() << 40)};
    const uint64_t seed = launch->seeded ? launch->seed : rng_next(&chance) >> 16;
    /* The day's challenge is the same for everyone, whatever they have tinkered with. */
    Setup setup = launch->daily ? rules_setup(rules, daily_seed(label->daily))
                                : settings_setup(settings, rulebook_find(rules->id), seed);
    setup.wave = iclamp(launch->wave, 1, rules->last_wave);
    if (launch->tuned)
        memcpy(setup.tunables, launch->tunables, sizeof setup.tunables);
    return setup;
}

/* A practice game is not what plain Enter asks for. A cheat's secret rule is no matter. */
static bool is_asked_for(const Launch *launch, const Settings *settings, const Entry *entry)
{
    if (launch->daily)
        return entry->label.daily == day_asked_for(launch);
    const Rules *rules = entry->rules;
    const Setup asked = launch_setup(launch, settings, rules, &(Label){0});
    const bool any_rules = !launch->tuned && !rules_changed(rules, &entry->setup);
    for (int i = 0; !any_rules && i < rules->tunable_count; i++)
        if (!rules->tunables[i].secret && asked.tunables[i] != entry->setup.tunables[i])
            return false;
    return entry->setup.wave == asked.wave && (!launch->seeded || entry->setup.seed == asked.seed);
}

const Entry *launch_find_save(const Launch *launch, const Settings *settings, const Entries *saves)
{
    for (int i = 0; i < saves->count; i++)
        if (is_asked_for(launch, settings, &saves->at[i]))
            return &saves->at[i];
    return NULL;
}
