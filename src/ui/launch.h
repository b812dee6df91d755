/* What is asked of a new game, by the command line or by a page. */
#ifndef UI_LAUNCH_H
#define UI_LAUNCH_H

#include "store/config/settings.h"
#include "store/store.h"

/* A zeroed Launch asks for an ordinary game. */
typedef struct {
    bool seeded, daily;
    uint64_t seed;
    int wave; /* 0 if not given */
    Day day;  /* of the daily challenge; 0 for whichever it is when the game starts */
    bool tuned;
    double tunables[TUNABLES_MAX]; /* if `tuned`, in place of those in the settings */
    bool races;                    /* against the arcade's ghost */
} Launch;

/* The seed, wave and tunables of a new game. */
Setup launch_setup(const Launch *launch, const Settings *settings, const Rules *rules,
                   Label *label);

/* The first of some saves that is what the launch asks for, or NULL. */
const Entry *launch_find_save(const Launch *launch, const Settings *settings, const Entries *saves);

#endif
