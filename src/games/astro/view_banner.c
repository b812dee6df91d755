/* What is announced between waves. */
#include "games/astro/view.h"

#include "base/i18n.h"
#include "base/text.h"
#include "gfx/props.h"

static void draw_clear(const Scene *scene, const Astro *game)
{
    static const char *const NEWS[] = {
        [ASTRO_NEWS_AIMED_SHOTS] = N_("They take aim now: mind the round shots"),
        [ASTRO_NEWS_DIVERS_SHOOT] = N_("Divers shoot back now"),
        [ASTRO_NEWS_VOLLEYS] = N_("They fire in threes now"),
        [ASTRO_NEWS_TWIN_BEAMS] = N_("This one fires twin beams"),
        [ASTRO_NEWS_HULL_SHOTS] = N_("This one aims five shots at once"),
        [ASTRO_NEWS_SHORT_RESTS] = N_("This one hardly rests"),
    };
    const int next = game->core.wave + 1;
    char bonus[48], coming[64];
    const char *lines[4] = {0};
    int count = 0;
    if (game->perfect_bonus)
        lines[count++] = text_format(bonus, sizeof bonus, _("Untouched: +%d"), game->perfect_bonus);
    lines[count++] = text_format(
        coming, sizeof coming,
        astro_is_boss_wave(game, next) ? _("Next: wave %d, BOSS") : _("Next: wave %d"), next);
    if (astro_news(game, next) != ASTRO_NEWS_NONE)
        lines[count] = _(NEWS[astro_news(game, next)]);
    if (astro_wreck_age(game) >= 0 && astro_wreck_age(game) < ASTRO_BURN_TICKS)
        prop_heading(scene, HUE_ORANGE, heading_make(N_("BOSS DOWN")), lines);
    else if (game->perfect_bonus)
        prop_heading(scene, HUE_YELLOW, heading_make(N_("PERFECT")), lines);
    else
        prop_heading(scene, HUE_GREEN, heading_make(N_("CLEAR")), lines);
}

void astro_draw_banner(const Scene *scene, const Astro *game)
{
    if (game->core.phase == PHASE_CLEAR) {
        draw_clear(scene, game);
    } else if (game->banner > 0 && game->core.phase == PHASE_PLAY) {
        const char *const warning[] = {_("BOSS: turrets first, then the core"), NULL};
        prop_heading(scene, game->boss.present ? HUE_ORANGE : HUE_CYAN,
                     heading_make(N_("WAVE %d"), game->core.wave),
                     game->boss.present ? warning : NULL);
    }
}
