/* A keyboard, a terminal and a link, simulated: fingers go in, and bytes reach the real controls.
 */
#ifndef BENCH_STEERING_KEYBOARD_H
#define BENCH_STEERING_KEYBOARD_H

#include "ui/input/controls.h"

typedef struct {
    double repeat_delay;
    double bunch; /* the link delivers only this often; 0 for at once */
} Connection;

typedef struct {
    Connection connection;
    const ControlContext *context;
    Controls controls;
    Decoder decoder;
    bool down[ACTION_COUNT];
    Action repeating; /* ACTION_COUNT for none */
    double next_repeat, next_delivery;
    char sent[512];
} SimKeyboard;

SimKeyboard keyboard_make(const ControlContext *context, Connection connection);

/* A finger goes down on an action's key, or comes off it. */
void keyboard_set(SimKeyboard *keyboard, Action action, bool down, double now);

/* The input of the tick at that time. */
Input keyboard_tick(SimKeyboard *keyboard, double now);

#endif
