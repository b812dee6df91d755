/* Astro Defender's readings. */
#include "games/astro/view.h"

#include "base/i18n.h"

static void add_boss(Hud *hud, const AstroBoss *boss)
{
    static const char *const PARTS[ASTRO_PARTS] = {N_("LEFT"), N_("RIGHT"), N_("CORE")};
    const bool open = astro_core_open(boss);
    hud_add(hud, (HudItem){HUD_GAP});
    hud_value(hud_add(hud, (HudItem){HUD_TEXT, _("BOSS"), NULL, HUE_ORANGE}),
              open ? _("%d: hit core") : _("%d: hit turrets"), boss->level);
    for (AstroPartId id = 0; id < ASTRO_PARTS; id++) {
        const AstroPart *part = &boss->parts[id];
        const bool target = part->health > 0 && (id != ASTRO_CORE || open);
        hud_add(hud,
                (HudItem){HUD_BAR, _(PARTS[id]), target ? "" : NULL, target ? HUE_ORANGE : HUE_NONE,
                          .fill = (double)part->health / part->max_health});
    }
}

static void add_power(Hud *hud, const char *label, const char *letter, AstroPower power, int ticks)
{
    const int full = power == ASTRO_POWER_SLOW ? ASTRO_SLOW_TICKS : ASTRO_POWER_TICKS;
    hud_add(hud,
            (HudItem){HUD_BAR, label, ticks ? letter : NULL,
                      ticks ? astro_power_hues[power] : HUE_NONE, .fill = (double)ticks / full});
}

/* Enough to arrange a joined laser, and to know when one is on one's own. */
static void add_partner(Hud *hud, const AstroShip *partner)
{
    const Hue hue = partner->player ? HUE_YELLOW : HUE_ICE;
    if (partner->gone)
        hud_value(hud_add(hud, (HudItem){HUD_TEXT, _("PARTNER"), NULL, HUE_STEEL}), "%s",
                  _("down"));
    else
        hud_add(hud, (HudItem){HUD_BAR, _("PARTNER"), NULL, hue,
                               .fill = partner->laser.gauge / ASTRO_FULL_GAUGE});
}

void astro_hud(Hud *hud, const void *state)
{
    const Astro *game = state;
    const AstroShip *ship = &game->ships[hud->player % game->core.players];
    hud_value(
        hud_add(hud, (HudItem){HUD_BAR, _("COMBO"), "",
                               game->combo.ticks ? astro_multiplier_hues[game->combo.multiplier]
                                                 : HUE_NONE,
                               .fill = (double)game->combo.ticks /
                                       astro_ticks(game->rule[ASTRO_RULE_COMBO_WINDOW])}),
        "×%d", game->combo.multiplier);
    hud_add(hud, (HudItem){HUD_GAP});

    const bool ready = ship->laser.gauge >= ASTRO_FULL_GAUGE;
    hud_add(hud,
            (HudItem){HUD_BAR, ready ? _("READY") : _("LASER"), "", ready ? HUE_PINK : HUE_VIOLET,
                      BUTTON_LASER, .fill = ship->laser.gauge / ASTRO_FULL_GAUGE});
    if (astro_is_duo(game))
        add_partner(hud, &game->ships[!ship->player]);
    hud_add(hud, (HudItem){HUD_ICONS, _("BOMB"), "", HUE_YELLOW, BUTTON_BOMB, .icon = U'●',
                           .count = game->bombs});
    hud_add(hud, (HudItem){HUD_GAP});

    add_power(hud, _("WIDE"), "W", ASTRO_POWER_WIDE, ship->wide);
    add_power(hud, _("RAPID"), "R", ASTRO_POWER_RAPID, ship->rapid);
    if (game->rule[ASTRO_RULE_SLOW_CAPSULE] != 0)
        add_power(hud, _("SLOW"), "T", ASTRO_POWER_SLOW, game->slow);
    hud_add(hud, (HudItem){HUD_ICONS, _("SHIELD"), ship->shield ? "S" : NULL,
                           ship->shield ? astro_power_hues[ASTRO_POWER_SHIELD] : HUE_NONE,
                           .icon = U'◆', .count = ship->shield});
    hud_value(
        hud_add(hud, (HudItem){HUD_TEXT, _("CANNON"), ship->cannons ? "" : NULL,
                               ship->cannons ? astro_power_hues[ASTRO_POWER_CANNON] : HUE_NONE}),
        "B %d/%d", ship->cannons, ASTRO_MAX_CANNONS);
    if (game->boss.present)
        add_boss(hud, &game->boss);
}
