/* What is announced between waves. */
#include "games/astro/view.h"

#include "base/i18n.h"
#include "base/text.h"
#include "gfx/props.h"

static void draw_clear(const Scene *scene, const Astro *game)
{
    static const char *const NEWS[] = {
        [ASTRO_NEWS_AIMED_SHOTS] = N_("They take aim now: watch for red"),
        [ASTRO_NEWS_DIVERS_SHOOT] = N_("Divers shoot back now"),
        [ASTRO_NEWS_VOLLEYS] = N_("They fire in threes now"),
        [ASTRO_NEWS_STRONGER_BOSS] = N_("The boss has grown stronger"),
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
    prop_banner(scene, game->perfect_bonus ? HUE_YELLOW : HUE_GREEN,
                game->perfect_bonus ? _("PERFECT") : _("CLEAR"), lines);
}

void astro_draw_banner(const Scene *scene, const Astro *game)
{
    if (game->core.phase == PHASE_CLEAR) {
        draw_clear(scene, game);
    } else if (game->banner > 0 && game->core.phase == PHASE_PLAY) {
        char headline[32];
        const char *const warning[] = {_("BOSS: turrets first, then the core"), NULL};
        text_format(headline, sizeof headline, _("WAVE %d"), game->core.wave);
        prop_banner(scene, game->boss.present ? HUE_RED : HUE_CYAN, headline,
                    game->boss.present ? warning : NULL);
    }
}
