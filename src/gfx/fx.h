/*
 * Effects: particles, rings, rising texts, flashes and shake, in logical pixels and seconds. They
 * have a generator of their own and never touch a game's state. A zeroed Fx has none.
 */
#ifndef GFX_FX_H
#define GFX_FX_H

#include "gfx/scene.h"

typedef struct {
    Vec at;
    Hue hue;
    int count;      /* at full size; a small screen shows some of them */
    double speed;   /* the fastest; they scatter in all directions */
    double seconds; /* the longest life; the shortest is 3/7 of it */
    double gravity;
    Box walls;    /* to bounce inside, if it has a width */
    double delay; /* seconds until it goes off */
} Burst;

typedef struct {
    Vec at, velocity;
    double age; /* below 0 while its burst is delayed */
    double seconds, gravity;
    double rank; /* 0 to 1: the lower, the smaller the screens that show it */
    Hue hue;
} Particle;

typedef struct {
    Vec at;
    double radius, age, seconds;
    Hue hue;
} Ring;

typedef struct {
    Vec at;
    double age;
    Hue hue;
    char text[56];
} Popup;

enum { FX_PARTICLES = 400, FX_RINGS = 24, FX_POPUPS = 8 };

typedef struct {
    const Theme *theme; /* for fx_hue(); set by the owner before a game reacts */
    int player;         /* and so are these: whose screen it is, as in Scene */
    char laser_key[32]; /* the name of the key for BUTTON_LASER, or empty */
    Rng rng;
    double clock;
    Box walls;
    int particle_count, ring_count, popup_count;
    Particle particles[FX_PARTICLES];
    Ring rings[FX_RINGS];
    Popup popups[FX_POPUPS];
    Ring flash;
    double next_flash; /* on the clock */
    double shake, shake_decay;
    double tremor, tremor_half_life;
} Fx;

#define FX_POPUP_SECONDS 1.0

static inline Hue fx_hue(const Fx *fx, Role role, Hue own)
{
    return theme_hue(fx->theme, role, own);
}

void fx_burst(Fx *fx, Burst burst);

/* A ring that grows to `radius` and fades. */
void fx_ring(Fx *fx, Vec at, Hue hue, double radius, double seconds);

/* A text that rises and fades. When there are too many the oldest goes. */
void fx_popup(Fx *fx, Vec at, Hue hue, const char *format, ...) PRINTF_LIKE(4, 5);

/* A moment of light over a disc. Whatever is asked, there are at most three a second. */
void fx_flash(Fx *fx, Vec at, Hue hue, double radius);

/* Shakes the field by up to `amplitude`, which dies away within `seconds`. */
void fx_shake(Fx *fx, double amplitude, double seconds);

/* A shake that decays exponentially. It is true to scale, so a small screen hides a slight one. */
void fx_tremor(Fx *fx, double amplitude, double half_life);

/* Removes every effect. The limit on flashes still holds. */
void fx_clear(Fx *fx);

void fx_advance(Fx *fx, double seconds);

/* How far to move the scene for this frame, in whole pixels. */
Vec fx_jolt(const Fx *fx, const Scene *scene);

/* Draw after the sky and before the game, so that no effect hides anything. */
void fx_draw(const Fx *fx, const Scene *scene);

/* Draw these after the game: each is shown whole or not at all, and covers nothing. */
void fx_draw_popups(const Fx *fx, const Scene *scene);

#endif
