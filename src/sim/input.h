/* What the player does in one tick: all that the rules ever learn from outside. */
#ifndef SIM_INPUT_H
#define SIM_INPUT_H

#include "sim/geom.h"

typedef enum {
    BUTTON_LEFT = 1 << 0,
    BUTTON_RIGHT = 1 << 1,
    BUTTON_UP = 1 << 2,
    BUTTON_DOWN = 1 << 3,
    BUTTON_FIRE = 1 << 4,
    BUTTON_LASER = 1 << 5,
    BUTTON_BOMB = 1 << 6,
    BUTTON_GIVE_UP = 1 << 7,
} Button;

/* A pointer with a coordinate at plus or minus this is a direction and not a place. */
enum { INPUT_FAR = 30000 };

typedef struct {
    uint8_t buttons; /* a set of Button */
    bool pointing;
    int16_t x, y; /* the pointer, within INPUT_FAR of 0; both 0 unless pointing */
} Input;

static inline bool input_held(Input input, Button button)
{
    return (input.buttons & button) != 0;
}

bool input_equal(Input a, Input b);

/* -1, 0 or 1 from two opposed buttons, which cancel. */
int input_axis(Input input, Button negative, Button positive);

/* Where a ship at x goes: a step by the keys if one is held, or else toward the pointer. */
double input_steer(Input input, double x, double key_step, double pointer_step);

/* The unit vector from a place toward the pointer, or `otherwise` if that gives no direction. */
Vec input_aim(Input input, Vec from, Vec otherwise);

#endif
