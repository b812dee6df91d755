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

/* The sparks of a boss's death, in time with the fireballs and the blast that view_wreck.c draws.
 */
static void wreck_boss(Fx *fx, Vec core, Hue hue)
{
    enum { CHAIN = 5 };
    const double burn = (double)ASTRO_BURN_TICKS / ASTRO_HZ;
    for (int i = 1; i < CHAIN; i++) {
        const Vec at = {core.x + 0.4 * ASTRO_BOSS_W * num_sin(2.4 * i), core.y};
        fx_burst(fx, (Burst){at, HUE_ORANGE, 24, 170, 0.6, GRAVITY, .delay = burn * i / CHAIN});
    }
    fx_burst(fx, (Burst){core, hue, 90, 420, 0.75, GRAVITY, .delay = burn});
    fx_burst(fx, (Burst){core, HUE_YELLOW, 70, 300, 0.75, GRAVITY, .delay = burn});
    shake(fx, 0.45);
}

static void show_damage(Fx *fx, const Astro *game, const Event *event)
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
        explode(fx, at, astro_ship_hue(fx->theme, event->player), 3);
        explode(fx, at, HUE_ORANGE, 2);
        shake(fx, 0.5);
        break;
    case ASTRO_EVENT_BOSS_DOWN:
        wreck_boss(fx, at, astro_boss_hue(fx->theme, &game->boss));
        break;
    case ASTRO_EVENT_BOMB:
        fx_flash(fx, at, HUE_YELLOW, ASTRO_WIDTH + ASTRO_HEIGHT);
        fx_ring(fx, at, HUE_YELLOW, game->rule[ASTRO_RULE_BOMB_RADIUS], 0.5);
        shake(fx, 0.35);
        break;
    case ASTRO_EVENT_LASER:
        shake(fx, 0.18);
        break;
    case ASTRO_EVENT_LASERS_JOIN:
        fx_flash(fx, at, HUE_VIOLET, ASTRO_WIDTH / 2.0);
        explode(fx, at, HUE_VIOLET, 5);
        shake(fx, 0.45);
        break;
    default:
        break;
    }
}

static void show_catch(Fx *fx, const AstroShip *ship, const Event *event)
{
    static const char *const POWERS[ASTRO_POWER_COUNT] = {
        N_("WIDE SHOT"), N_("RAPID FIRE"), N_("SHIELD"), N_("CANNON"), N_("SLOW SHOTS")};
    const Hue hue = astro_power_hues[event->kind];
    const Vec at = above(event->at, 40);
    if (event->value) {
        fx_popup(fx, at, hue, "+%d", event->value);
    } else if (event->kind == ASTRO_POWER_CANNON) {
        fx_ring(fx, box_centre(astro_ship_box(ship)), hue, 70, 0.4);
        fx_popup(fx, at, hue, "%s %d/%d", _(POWERS[event->kind]), ship->cannons, ASTRO_MAX_CANNONS);
    } else {
        fx_popup(fx, at, hue, "%s", _(POWERS[event->kind]));
    }
}

static void show_news(Fx *fx, const Astro *game, const Event *event)
{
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
        show_catch(fx, &game->ships[event->player], event);
        break;
    case ASTRO_EVENT_SHIELD_BREAK:
        explode(fx, at, astro_power_hues[ASTRO_POWER_SHIELD], 2);
        fx_popup(fx, above(at, 30), HUE_LIME, "%s", _("SHIELD BREAK"));
        break;
    case ASTRO_EVENT_LASER_READY:
        if (event->player == fx->player)
            fx_popup(fx, above(at, 120), HUE_VIOLET, *fx->laser_key ? "%s [%s]" : "%s%s",
                     _("LASER READY"), fx->laser_key);
        break;
    case ASTRO_EVENT_LASERS_JOIN:
        fx_popup(fx, (Vec){at.x < ASTRO_WIDTH / 2.0 ? 380 : 100, 430}, HUE_VIOLET, "%s",
                 _("TWIN LASER"));
        break;
    case ASTRO_EVENT_EXTRA_LIFE:
        fx_popup(fx, above(at, 150), HUE_GREEN, "%s", _("1UP"));
        break;
    case ASTRO_EVENT_CORE_OPEN:
        fx_popup(fx, (Vec){game->boss.x, 230}, HUE_YELLOW, "%s", _("CORE OPEN"));
        break;
    case ASTRO_EVENT_BOSS_DOWN:
        if (event->value)
            fx_popup(fx, above(at, -100), HUE_YELLOW, "%s", _("BOMB +1"));
        break;
    default:
        break;
    }
}

void astro_react(Fx *fx, const void *state, const Event *event)
{
    if (event->type == ASTRO_EVENT_WAVE)
        fx_clear(fx);
    show_damage(fx, state, event);
    show_news(fx, state, event);
}
