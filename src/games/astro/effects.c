/* What each event looks like. */
#include "games/astro/view.h"

#include "base/i18n.h"

#define GRAVITY 160
/* A shake of strength 1 moves the field by up to 10, and strength falls by 1.2 a second. */
#define SHAKE_REACH 10
#define SHAKE_DECAY 1.2

static void shake(Fx *fx, double strength)
{
    fx_shake(fx, strength * SHAKE_REACH, strength / SHAKE_DECAY);
}

static void explode(Fx *fx, Vec at, Hue hue, double size)
{
    fx_burst(fx, (Burst){at, hue, (int)(18 * size), 100 + 30 * size, 0.7, GRAVITY});
    fx_ring(fx, at, hue, 26 * size, 0.15 + 0.06 * size);
}

static void spark(Fx *fx, Vec at, Hue hue)
{
    fx_burst(fx, (Burst){at, hue, 6, 90, 0.3, GRAVITY});
}

static Vec above(Vec at, double by)
{
    return (Vec){at.x, at.y - by};
}

static void show_damage(Fx *fx, const Event *event)
{
    const Vec at = event->at;
    switch ((AstroEvent)event->type) {
    case ASTRO_EVENT_KILL:
        explode(fx, at, fx_hue(fx, ROLE_ALIENS, astro_alien_hues[event->kind]), 1);
        break;
    case ASTRO_EVENT_SAUCER_KILL:
    case ASTRO_EVENT_PART_DESTROYED:
        explode(fx, at, HUE_ORANGE, 2);
        fx_popup(fx, at, HUE_YELLOW, "+%d", event->value);
        break;
    case ASTRO_EVENT_SHOTS_CANCEL:
    case ASTRO_EVENT_BOSS_DEFLECTS:
        spark(fx, at, HUE_WHITE);
        break;
    case ASTRO_EVENT_SHOT_BURNT:
    case ASTRO_EVENT_GROUND_HIT:
    case ASTRO_EVENT_BOSS_HIT:
        spark(fx, at, HUE_ORANGE);
        break;
    case ASTRO_EVENT_BARRIER_HIT:
        spark(fx, at, HUE_GREEN);
        break;
    case ASTRO_EVENT_LIFE_LOST:
    case ASTRO_EVENT_INVASION:
        explode(fx, at, fx_hue(fx, ROLE_SHIP, HUE_ICE), 3);
        explode(fx, at, HUE_ORANGE, 2);
        shake(fx, 0.5);
        break;
    case ASTRO_EVENT_BOSS_DOWN:
        explode(fx, at, HUE_PINK, 6);
        explode(fx, at, HUE_YELLOW, 4);
        shake(fx, 0.45);
        break;
    case ASTRO_EVENT_BOMB:
        fx_flash(fx, at, HUE_YELLOW, 240);
        fx_ring(fx, at, HUE_YELLOW, 240, 0.5);
        shake(fx, 0.35);
        break;
    case ASTRO_EVENT_LASER:
        shake(fx, 0.18);
        break;
    default:
        break;
    }
}

static void show_news(Fx *fx, const Astro *game, const Event *event)
{
    static const char *const POWERS[ASTRO_POWER_COUNT] = {
        N_("WIDE SHOT"), N_("RAPID FIRE"), N_("SHIELD"), N_("CANNON"), N_("SLOW SHOTS")};
    const Vec at = event->at;
    switch ((AstroEvent)event->type) {
    case ASTRO_EVENT_POINTS:
        fx_popup(fx, at, astro_multiplier_hues[game->combo.multiplier], "+%d", event->value);
        break;
    case ASTRO_EVENT_MULTIPLIER:
        fx_popup(fx, (Vec){ASTRO_WIDTH / 2.0, 400}, astro_multiplier_hues[event->value],
                 _("COMBO ×%d"), event->value);
        break;
    case ASTRO_EVENT_CAPSULE:
        if (event->value)
            fx_popup(fx, above(at, 24), astro_power_hues[event->kind], "+%d", event->value);
        else
            fx_popup(fx, above(at, 24), astro_power_hues[event->kind], "%s",
                     _(POWERS[event->kind]));
        break;
    case ASTRO_EVENT_SHIELD_BREAK:
        explode(fx, at, astro_power_hues[ASTRO_POWER_SHIELD], 2);
        fx_popup(fx, above(at, 30), HUE_LIME, "%s", _("SHIELD BREAK"));
        break;
    case ASTRO_EVENT_LASER_READY:
        fx_popup(fx, above(at, 120), HUE_VIOLET, "%s", _("LASER READY"));
        break;
    case ASTRO_EVENT_EXTRA_LIFE:
        fx_popup(fx, above(at, 150), HUE_GREEN, "%s", _("1UP"));
        break;
    case ASTRO_EVENT_CORE_OPEN:
        fx_popup(fx, (Vec){game->boss.x, 230}, HUE_RED, "%s", _("CORE OPEN"));
        break;
    case ASTRO_EVENT_BOSS_DOWN:
        /* Inside the rings of the blast, which would hide texts on their way out. */
        fx_popup(fx, above(at, 35), HUE_PINK, "%s", _("BOSS DOWN"));
        if (event->value)
            fx_popup(fx, above(at, -35), HUE_YELLOW, "%s", _("BOMB +1"));
        break;
    default:
        break;
    }
}

void astro_react(Fx *fx, const void *state, const Event *event)
{
    if (event->type == ASTRO_EVENT_WAVE)
        fx_clear(fx);
    show_damage(fx, event);
    show_news(fx, state, event);
}
