/* The three kinds of alien. Each outline runs clockwise from the top of its axis. */
#include "games/vector/state.h"

/* clang-format off */
const VectorSpecies vector_species[VECTOR_KINDS] = {
    [VECTOR_SQUID] = {100, {40, 48}, {18, {
        {0, -24},                                   /* antenna */
        {3, -15}, {14, -13}, {20, 1},               /* dome */
        {6, 3},                                     /* waist */
        {20, 12}, {19, 24}, {12, 13},               /* tentacle */
        {5, 11}, {0, 24}, {-5, 11},                 /* spike */
        {-12, 13}, {-19, 24}, {-20, 12},
        {-6, 3},
        {-20, 1}, {-14, -13}, {-3, -15}}}},
    [VECTOR_CRAB] = {50, {46, 44}, {20, {
        {0, -11},
        {19, -22}, {23, -4},                        /* raised claw, side claw */
        {14, -2}, {23, 12},                         /* three legs */
        {13, 5}, {19, 22},
        {9, 7}, {10, 22},
        {3, 7}, {0, 17}, {-3, 7},                   /* spike */
        {-10, 22}, {-9, 7},
        {-19, 22}, {-13, 5},
        {-23, 12}, {-14, -2},
        {-23, -4}, {-19, -22}}}},
    [VECTOR_HUMANOID] = {20, {42, 50}, {20, {
        {0, -25}, {11, -14}, {7, -4},               /* helmet */
        {15, -3}, {16, -17}, {21, -16}, {20, 4},    /* arm */
        {8, 5},
        {18, 25}, {7, 25}, {0, 10}, {-7, 25}, {-18, 25}, /* legs */
        {-8, 5},
        {-20, 4}, {-21, -16}, {-16, -17}, {-15, -3},
        {-7, -4}, {-11, -14}}}},
};
/* clang-format on */
