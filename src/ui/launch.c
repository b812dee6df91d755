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

static bool is_asked_for(const Launch *launch, const Entry *entry)
{
    if (launch->daily)
        return entry->label.daily == day_asked_for(launch);
    const int wave = iclamp(launch->wave, 1, entry->rules->last_wave);
    for (int i = 0; launch->tuned && i < entry->rules->tunable_count; i++)
        if (launch->tunables[i] != entry->setup.tunables[i])
            return false;
    return (!launch->seeded || entry->setup.seed == launch->seed) &&
           (!(launch->seeded || launch->wave) || entry->setup.wave == wave);
}

const Entry *launch_find_save(const Launch *launch, const Entries *saves)
{
    for (int i = 0; i < saves->count; i++)
        if (is_asked_for(launch, &saves->at[i]))
            return &saves->at[i];
    return NULL;
}
