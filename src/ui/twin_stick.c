#include "ui/twin_stick.h"

#define HOLD_SECONDS 0.15

void twin_stick_key(TwinStick *stick, Action action, double now)
{
    if (action < (Action)STICK_ACTIONS)
        stick->until[action] = now + HOLD_SECONDS;
}

Input twin_stick_tick(TwinStick *stick, const bool *down, double now)
{
    bool held[STICK_ACTIONS];
    Input input = {0};
    for (int i = 0; i < STICK_ACTIONS; i++) {
        held[i] = down ? down[i] : now < stick->until[i];
        input.buttons |= (uint8_t)(i < ACTION_AIM_LEFT && held[i] ? 1 << i : 0);
    }
    input.x = (int16_t)(INPUT_FAR * (held[ACTION_AIM_RIGHT] - held[ACTION_AIM_LEFT]));
    input.y = (int16_t)(INPUT_FAR * (held[ACTION_AIM_DOWN] - held[ACTION_AIM_UP]));
    input.pointing = input.x || input.y;
    input.buttons |= input.pointing ? BUTTON_FIRE : 0;
    return input;
}
