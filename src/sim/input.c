#include "sim/input.h"

#include <stdlib.h>

bool input_equal(Input a, Input b)
{
    return a.buttons == b.buttons && a.pointing == b.pointing && a.x == b.x && a.y == b.y;
}

int input_axis(Input input, Button negative, Button positive)
{
    return input_held(input, positive) - input_held(input, negative);
}

double input_steer(Input input, double x, double key_step, double pointer_step)
{
    if (input.pointing && !input_held(input, BUTTON_LEFT) && !input_held(input, BUTTON_RIGHT))
        return num_clamp(input.x, x - pointer_step, x + pointer_step);
    return x + key_step * input_axis(input, BUTTON_LEFT, BUTTON_RIGHT);
}

Vec input_aim(Input input, Vec from, Vec otherwise)
{
    Vec line = {input.x, input.y};
    if (abs(input.x) != INPUT_FAR && abs(input.y) != INPUT_FAR)
        line = vec_sub(line, from);
    const double length = vec_length(line);
    return input.pointing && length > 0 ? vec_scale(line, 1 / length) : otherwise;
}
