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

double astro_aimed_share(int waves_since)
{
    return waves_since < 0 ? 0 : num_min(0.5, 0.15 + 0.025 * waves_since);
}

double astro_volley_seconds(int waves_since)
{
    return num_max(2.5, 6 - 0.25 * waves_since);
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

double astro_saucer_speed(int wave)
{
    return imin(150, 95 + 5 * wave);
}

double astro_boss_shot_speed(int wave)
{
    return 180 + imin(3 * wave, 90);
}

AstroNews astro_news(const Astro *game, int wave)
{
    static const AstroNews OF_BOSS[] = {[ASTRO_TWIN_LANE_LEVEL] = ASTRO_NEWS_TWIN_BEAMS,
                                        [ASTRO_HULL_FIRE_LEVEL] = ASTRO_NEWS_HULL_SHOTS,
                                        [ASTRO_HASTE_LEVEL] = ASTRO_NEWS_SHORT_RESTS};
    const int level = wave / (int)game->rule[ASTRO_RULE_BOSS_EVERY];
    if (astro_is_boss_wave(game, wave))
        return level < COUNT(OF_BOSS) ? OF_BOSS[level] : ASTRO_NEWS_NONE;
    if (wave == game->rule[ASTRO_RULE_AIMED_WAVE])
        return ASTRO_NEWS_AIMED_SHOTS;
    if (wave == game->rule[ASTRO_RULE_DIVER_SHOT_WAVE])
        return ASTRO_NEWS_DIVERS_SHOOT;
    return wave == game->rule[ASTRO_RULE_VOLLEY_WAVE] ? ASTRO_NEWS_VOLLEYS : ASTRO_NEWS_NONE;
}
