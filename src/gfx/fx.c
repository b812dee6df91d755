#include "gfx/fx.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>

#define FLASH_SECONDS 0.12
#define FLASH_GAP 0.34

void fx_burst(Fx *fx, Burst burst)
{
    fx->walls = burst.walls;
    for (int i = 0; i < burst.count && fx->particle_count < FX_PARTICLES; i++) {
        /* The golden angle spreads any first few evenly round the circle. */
        const double angle = 2.4 * i + fx->clock * 50 + rng_range(&fx->rng, -0.4, 0.4);
        const double speed = burst.speed * rng_range(&fx->rng, 0.35, 1);
        fx->particles[fx->particle_count++] = (Particle){
            .at = burst.at,
            .velocity = {speed * num_cos(angle), speed * num_sin(angle)},
            .age = -burst.delay,
            .seconds = burst.seconds * rng_range(&fx->rng, 3.0 / 7, 1),
            .gravity = burst.gravity,
            .rank = (double)i / burst.count,
            .hue = burst.hue,
        };
    }
}

void fx_ring(Fx *fx, Vec at, Hue hue, double radius, double seconds)
{
    if (fx->ring_count < FX_RINGS)
        fx->rings[fx->ring_count++] = (Ring){at, radius, 0, seconds, hue};
}

static void drop_oldest_popup(Fx *fx)
{
    memmove(fx->popups, fx->popups + 1, (size_t)--fx->popup_count * sizeof(Popup));
}

void fx_popup(Fx *fx, Vec at, Hue hue, const char *format, ...)
{
    if (fx->popup_count == FX_POPUPS)
        drop_oldest_popup(fx);
    Popup *popup = &fx->popups[fx->popup_count++];
    *popup = (Popup){.at = at, .hue = hue};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(popup->text, sizeof popup->text, format, arguments);
    va_end(arguments);
}

void fx_flash(Fx *fx, Vec at, Hue hue, double radius)
{
    if (fx->clock < fx->next_flash)
        return;
    fx->next_flash = fx->clock + FLASH_GAP;
    fx->flash = (Ring){at, radius, 0, FLASH_SECONDS, hue};
}

void fx_shake(Fx *fx, double amplitude, double seconds)
{
    if (amplitude <= fx->shake)
        return;
    fx->shake = amplitude;
    fx->shake_decay = amplitude / seconds;
}

void fx_tremor(Fx *fx, double amplitude, double half_life)
{
    fx->tremor = num_max(fx->tremor, amplitude);
    fx->tremor_half_life = half_life;
}

void fx_clear(Fx *fx)
{
    fx->particle_count = fx->ring_count = fx->popup_count = 0;
    fx->flash.seconds = fx->shake = fx->tremor = 0;
}

static void move_particle(Particle *particle, Box walls, double seconds)
{
    particle->velocity.y += particle->gravity * seconds;
    const Vec next = vec_add(particle->at, vec_scale(particle->velocity, seconds));
    if (walls.w == 0 || box_holds(walls, next))
        particle->at = next;
    else if (next.x < walls.x || next.x > walls.x + walls.w)
        particle->velocity.x *= -1;
    else
        particle->velocity.y *= -1;
}

static void move_particles(Fx *fx, double seconds)
{
    for (int i = fx->particle_count - 1; i >= 0; i--) {
        Particle *particle = &fx->particles[i];
        if (particle->age >= 0)
            move_particle(particle, fx->walls, seconds);
        if ((particle->age += seconds) >= particle->seconds)
            *particle = fx->particles[--fx->particle_count];
    }
}

void fx_advance(Fx *fx, double seconds)
{
    fx->clock += seconds;
    fx->flash.age += seconds;
    fx->shake = num_max(0, fx->shake - fx->shake_decay * seconds);
    if (fx->tremor > 0)
        fx->tremor *= exp2(-seconds / fx->tremor_half_life);
    move_particles(fx, seconds);
    for (int i = fx->ring_count - 1; i >= 0; i--)
        if ((fx->rings[i].age += seconds) >= fx->rings[i].seconds)
            fx->rings[i] = fx->rings[--fx->ring_count];
    for (int i = 0; i < fx->popup_count; i++)
        fx->popups[i].age += seconds;
    while (fx->popup_count > 0 && fx->popups[0].age >= FX_POPUP_SECONDS)
        drop_oldest_popup(fx);
}
