/* What each event sounds like. */
#include "games/astro/view.h"

#define CHIME                                                                                      \
    {                                                                                              \
        {                                                                                          \
            BEEP(WAVE_SQUARE, 740, 0, 0.07, 0.11), BEEP(WAVE_SQUARE, 1180, 0.06, 0.07, 0.11)       \
        }                                                                                          \
    }
#define RUN(shape, a, b, c, d, length, gap, level)                                                 \
    {                                                                                              \
        {                                                                                          \
            BEEP(shape, a, 0, length, level), BEEP(shape, b, gap, length, level),                  \
                BEEP(shape, c, 2 * (gap), length, level), BEEP(shape, d, 3 * (gap), length, level) \
        }                                                                                          \
    }

const Sound astro_sounds[ASTRO_EVENT_COUNT] = {
    [ASTRO_EVENT_SHOT] = {{TONE(WAVE_SQUARE, 900, 240, 0.09, 0.09)}},
    [ASTRO_EVENT_CANNONS] = {{TONE(WAVE_TRIANGLE, 1500, 360, 0.13, 0.08)}},
    [ASTRO_EVENT_KILL] = {{NOISE(0.14, 0.15, 1300), TONE(WAVE_SAW, 320, 60, 0.1, 0.08)},
                          .min_gap = 0.04},
    [ASTRO_EVENT_LIFE_LOST] = {{NOISE(0.55, 0.3, 500), TONE(WAVE_SAW, 220, 40, 0.45, 0.14)}},
    [ASTRO_EVENT_SHOTS_CANCEL] = {{TONE(WAVE_SQUARE, 1300, 500, 0.05, 0.06)}},
    [ASTRO_EVENT_SHIELD_BREAK] = {{NOISE(0.25, 0.2, 900), TONE(WAVE_SAW, 900, 200, 0.22, 0.1)}},
    [ASTRO_EVENT_STEP] = {{{WAVE_SQUARE, 66, 66, .hz_per_value = 18, .seconds = 0.06,
                            .volume = 0.045}}},
    [ASTRO_EVENT_MULTIPLIER] = {{{WAVE_SQUARE, 420, 780, .hz_per_value = 90, .seconds = 0.09,
                                  .volume = 0.1}}},
    [ASTRO_EVENT_CAPSULE] = CHIME,
    [ASTRO_EVENT_LASER_READY] = CHIME,
    [ASTRO_EVENT_SAUCER_KILL] = {{BEEP(WAVE_SQUARE, 660, 0, 0.09, 0.11),
                                  BEEP(WAVE_SQUARE, 880, 0.07, 0.09, 0.11),
                                  BEEP(WAVE_SQUARE, 1150, 0.14, 0.09, 0.11)}},
    [ASTRO_EVENT_EXTRA_LIFE] = RUN(WAVE_TRIANGLE, 523, 659, 784, 1046, 0.09, 0.08, 0.13),
    [ASTRO_EVENT_CLEAR] = RUN(WAVE_SQUARE, 392, 523, 659, 784, 0.11, 0.09, 0.1),
    [ASTRO_EVENT_PERFECT] = RUN(WAVE_TRIANGLE, 660, 880, 990, 1320, 0.1, 0.07, 0.12),
    [ASTRO_EVENT_LASER] = {{TONE(WAVE_SAW, 180, 1800, 0.7, 0.1)}},
    /* A chord that climbs an octave and a half over a roar. */
    [ASTRO_EVENT_LASERS_JOIN] = {{TONE(WAVE_SAW, 110, 330, 0.9, 0.12),
                                  TONE(WAVE_SAW, 165, 495, 0.9, 0.1),
                                  TONE(WAVE_SQUARE, 440, 1320, 0.9, 0.07), NOISE(0.7, 0.2, 2400)},
                                 .min_gap = 1},
    [ASTRO_EVENT_BOMB] = {{NOISE(0.55, 0.3, 800)}},
    [ASTRO_EVENT_PART_DESTROYED] = {{NOISE(0.35, 0.2, 700)}},
    /* A long fall as the wreck burns, and then its last blast. */
    [ASTRO_EVENT_BOSS_DOWN] = {{TONE(WAVE_SAW, 260, 50, 0.85, 0.1),
                                {WAVE_NOISE, .delay = (double)ASTRO_BURN_TICKS / ASTRO_HZ,
                                 .seconds = 0.7, .volume = 0.3, .fade = FADE_LINEAR,
                                 .filter = FILTER_LOW, .cutoff_hz = 600}}},
    [ASTRO_EVENT_INVASION] = {{NOISE(0.6, 0.3, 500)}},
    [ASTRO_EVENT_BOSS_WARNS] = {{TONE(WAVE_SQUARE, 740, 740, 0.12, 0.07)}},
    [ASTRO_EVENT_BOSS_FIRES] = {{TONE(WAVE_SAW, 300, 80, 0.35, 0.09)}},
    [ASTRO_EVENT_GAME_OVER] = {{TONE(WAVE_TRIANGLE, 300, 70, 0.9, 0.14)}},
};

const Hum *astro_hum(const void *state)
{
    static const Hum SAUCER = {WAVE_TRIANGLE, 520, 90, 9, 0.04};
    return astro_saucer_hums(state) ? &SAUCER : NULL;
}
