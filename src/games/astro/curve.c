#include "games/astro/curve.h"

#include "games/astro/state.h"

double astro_formation_speed(int wave, int alive)
{
    const double dead_share = 1 - (double)alive / ASTRO_ALIENS;
    const double last_few = (alive <= 3 ? 55 : 0) + (alive == 1 ? 75 : 0);
    return num_min(240, 16 + 7 * imin(wave - 1, 12) + 130 * num_pow(dead_share, 1.7) + last_few);
}

double astro_step_seconds(int alive)
{
    return num_clamp(0.65 * alive / ASTRO_ALIENS + 0.08, 0.1, 0.73);
}

double astro_fire_seconds(int wave)
{
    return wave <= 13 ? num_max(0.3, 1.15 - 0.07 * (wave - 1))
                      : num_max(0.18, 0.3 - 0.007 * (wave - 13));
}

int astro_enemy_shot_cap(int wave)
{
    return wave <= 5 ? wave + 2 : imin(12, 7 + (wave - 5) / 4);
}

double astro_enemy_shot_speed(int wave)
{
    return imin(330, 150 + 14 * wave);
}

double astro_aimed_share(int wave)
{
    return wave < ASTRO_AIMED_WAVE ? 0 : num_min(0.5, 0.15 + 0.025 * (wave - ASTRO_AIMED_WAVE));
}

double astro_volley_seconds(int wave)
{
    return num_max(2.5, 6 - 0.25 * (wave - ASTRO_VOLLEY_WAVE));
}

double astro_flight_seconds(int wave)
{
    return num_max(2.5, 6 - 0.25 * wave);
}

int astro_flyer_cap(int wave)
{
    return imin(ASTRO_MAX_FLYERS, 1 + wave / 3);
}

double astro_flyer_speed(int wave)
{
    return imin(260, 155 + 7 * wave);
}

double astro_boss_shot_speed(int wave)
{
    return 180 + imin(3 * wave, 90);
}

AstroNews astro_news(int wave)
{
    const int level = wave / ASTRO_BOSS_EVERY;
    if (astro_is_boss_wave(wave) && level > 1 && level <= ASTRO_TOUGHEST_BOSS)
        return ASTRO_NEWS_STRONGER_BOSS;
    switch (wave) {
    case ASTRO_AIMED_WAVE:
        return ASTRO_NEWS_AIMED_SHOTS;
    case ASTRO_FLYER_FIRE_WAVE:
        return ASTRO_NEWS_DIVERS_SHOOT;
    case ASTRO_VOLLEY_WAVE:
        return ASTRO_NEWS_VOLLEYS;
    default:
        return ASTRO_NEWS_NONE;
    }
}
