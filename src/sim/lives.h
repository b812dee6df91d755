/* For a game whose only tunable is its lives. */
#ifndef SIM_LIVES_H
#define SIM_LIVES_H

#include "base/i18n.h"
#include "sim/rules.h"

enum { MOST_LIVES = 99 };

#define LIVES_TUNABLE(standard)                                                                    \
    {                                                                                              \
        "lives", (standard), 1, MOST_LIVES, .whole = true, .about = N_("Lives at the start")       \
    }

static const Preset NINE_LIVES = {N_("First evening"), N_("Nine lives, to learn the game on"),
                                  &(const PresetValue){0, 9}, 1};

#endif
