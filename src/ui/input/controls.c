#include "ui/input/controls.h"

#include "ui/input/keys.h"

#define FIRE_SECONDS 0.15
#define OWN_AIM_SECONDS 4.0

static bool is_twin_stick(const ControlContext *context)
{
    return context->game->scheme == SCHEME_TWIN_STICK;
}

static bool is_aim(Action action)
{
    return action >= ACTION_AIM_LEFT && action <= ACTION_AIM_DOWN;
}

/* A release is matched by its key, since Shift may have come or gone and changed its action. */
static void track(Controls *controls, const TermEvent *event, Action action)
{
    for (Action each = 0; each < ACTION_COUNT; each++)
        if (controls->held[each] == event->key)
            controls->held[each] = K_NONE;
    if (action != ACTION_COUNT && event->stroke != STROKE_RELEASE)
        controls->held[action] = event->key;
}

static void guess(Controls *controls, const ControlContext *context, const TermEvent *event,
                  Action action, double now)
{
    /* A stray key among those that are reported in full has no Down key to end a latch. */
    const Steering steering = context->releases ? STEERING_TAP : context->settings->steering;
    if (action == ACTION_FIRE)
        controls->fire_ticks = num_ticks(FIRE_SECONDS, context->game->rules->hz);
    if (is_twin_stick(context))
        twin_stick_key(&controls->twin, context->game, steering, action, now);
    else
        line_steering_key(&controls->line, context->game, steering, action, event->shift, now);
}

static void take_key(Controls *controls, const ControlContext *context, const TermEvent *event,
                     double now)
{
    const Action action = event_action(context->settings, event);
    const bool reported = context->releases && !event->plain;
    if (!event->plain)
        track(controls, event, action);
    if (reported && action < (Action)STICK_ACTIONS) {
        controls->line = (LineSteering){0};
        twin_stick_forget(&controls->twin);
    }
    if (event->stroke == STROKE_RELEASE)
        return;
    if (action != ACTION_COUNT)
        controls->pressed[action] |= event->stroke == STROKE_PRESS;
    controls->pointing &= is_twin_stick(context) ? !is_aim(action) : line_heading(action) == 0;
    if (!reported)
        guess(controls, context, event, action, now);
}

static void take_mouse(Controls *controls, const ControlContext *context, const TermEvent *event)
{
    const bool presses = event->stroke == STROKE_PRESS;
    controls->column = event->column;
    controls->row = event->row;
    controls->pressed[ACTION_LASER] |= presses && event->button == MOUSE_RIGHT;
    controls->pressed[ACTION_BOMB] |= presses && event->button == MOUSE_MIDDLE;
    if (event->button == MOUSE_NONE ||
        (event->button == MOUSE_LEFT && event->stroke == STROKE_RELEASE))
        controls->clicking = false;
    if (event->button == MOUSE_LEFT && presses &&
        (controls->pointing || rect_holds(context->scene->cells, event->column, event->row))) {
        controls->pointing = controls->clicking = controls->pressed[ACTION_FIRE] = true;
        controls->line = (LineSteering){0};
    }
}

void controls_event(Controls *controls, const ControlContext *context, const TermEvent *event,
                    double now)
{
    if (event->type == TERM_KEY)
        take_key(controls, context, event, now);
    else if (event->type == TERM_MOUSE && context->settings->mouse)
        take_mouse(controls, context, event);
}

bool controls_auto_fire(const ControlContext *context)
{
    const AutoFire setting = context->settings->auto_fire;
    return setting == AUTO_FIRE_ON || (setting == AUTO_FIRE_AUTO && !context->releases);
}

static bool is_down(const Controls *controls, const ControlContext *context, Action action)
{
    return context->releases && (controls->held[action] || controls->pressed[action]);
}

static Input steer(Controls *controls, const ControlContext *context)
{
    bool down[STICK_ACTIONS];
    for (Action action = 0; action < (Action)STICK_ACTIONS; action++)
        down[action] = is_down(controls, context, action);
    if (is_twin_stick(context))
        return twin_stick_tick(&controls->twin, context, down);
    Input input = line_steering_tick(&controls->line, context);
    input.buttons |= down[ACTION_LEFT] || down[ACTION_AIM_LEFT] ? BUTTON_LEFT : 0;
    input.buttons |= down[ACTION_RIGHT] || down[ACTION_AIM_RIGHT] ? BUTTON_RIGHT : 0;
    return input;
}

static int16_t coordinate(double value)
{
    return (int16_t)iclamp(num_round(value), 1 - INPUT_FAR, INPUT_FAR - 1);
}

static void point_at(Input *input, Vec place)
{
    input->pointing = true;
    input->x = coordinate(place.x);
    input->y = coordinate(place.y);
}

static bool fires(const Controls *controls, const ControlContext *context)
{
    return is_down(controls, context, ACTION_FIRE) || controls->fire_ticks > 0 ||
           controls->pressed[ACTION_FIRE] || controls->clicking || controls_auto_fire(context);
}

/* For a player who only drives. */
static void aim_for_player(Controls *controls, const ControlContext *context, Input *input)
{
    for (Action action = ACTION_AIM_LEFT; action <= ACTION_AIM_DOWN; action++)
        if (controls->pressed[action] || is_down(controls, context, action))
            controls->aimed_ticks = num_ticks(OWN_AIM_SECONDS, context->game->rules->hz);
    const bool own_aim = !num_run_down(&controls->aimed_ticks) || controls->pointing;
    if (own_aim || context->settings->steering != STEERING_SMART || !context->state ||
        !context->game->nearest_threat)
        return;
    *input = (Input){input->buttons};
    Vec threat;
    if (input_held(*input, BUTTON_FIRE) && context->game->nearest_threat(context->state, &threat))
        point_at(input, threat);
}

Input controls_tick(Controls *controls, const ControlContext *context)
{
    Input input = steer(controls, context);
    controls->pointing &= context->settings->mouse;
    if (controls->pointing) {
        const Vec place = scene_place(context->scene, controls->column, controls->row);
        input.buttons &= (uint8_t)~BUTTON_FIRE;
        point_at(&input, (Vec){place.x, is_twin_stick(context) ? place.y : 0});
    }
    const unsigned specials = (controls->pressed[ACTION_LASER] ? BUTTON_LASER : 0) |
                              (controls->pressed[ACTION_BOMB] ? BUTTON_BOMB : 0) |
                              (controls->pressed[ACTION_GIVE_UP] ? BUTTON_GIVE_UP : 0);
    input.buttons |= (uint8_t)(specials & context->game->buttons);
    input.buttons |= fires(controls, context) ? BUTTON_FIRE : 0;
    aim_for_player(controls, context, &input);
    num_run_down(&controls->fire_ticks);
    memset(controls->pressed, 0, sizeof controls->pressed);
    return input;
}

void controls_drop(Controls *controls)
{
    *controls = (Controls){.aimed_ticks = controls->aimed_ticks,
                           .pointing = controls->pointing,
                           .column = controls->column,
                           .row = controls->row};
}

bool controls_busy(const Controls *controls, const ControlContext *context)
{
    for (Action action = 0; context->releases && action < ACTION_COUNT; action++)
        if (controls->held[action])
            return true;
    return controls->clicking;
}
