#include "ui/input/controls.h"

#include "ui/widgets/menu.h"

#include <limits.h>

#define JOIN_GAP 0.21  /* taps closer than this are one motion */
#define REPEAT_GAP 0.1 /* and closer than this, a key that is held */
#define BUNCH_GAP 0.01 /* and closer than this, keys that a link has bunched */
#define SHORTEST_RUN 0.07
#define LONGEST_RUN 0.13 /* with a tick of delay, motion ends within 150 ms of the last key */
#define COAST_SECONDS 0.35
#define FIRE_SECONDS 0.15

enum { LATCHED = INT_MAX };

static int heading_of(Action action)
{
    return (action == ACTION_RIGHT || action == ACTION_AIM_RIGHT) -
           (action == ACTION_LEFT || action == ACTION_AIM_LEFT);
}

static void steer_by_tap(Controls *controls, const ControlContext *context, int heading, double now)
{
    const int hz = context->game->rules->hz;
    const double gap = now - controls->last_tap;
    if (heading == 0) {
        /* This key has ended the other's repeat, which is very likely still held down. */
        if (controls->repeating && controls->run_ticks > 0)
            controls->run_ticks = num_ticks(COAST_SECONDS, hz);
        controls->repeating = false;
        return;
    }
    const bool joins = heading == controls->heading && gap < JOIN_GAP;
    if (!joins)
        controls->run_ticks = context->game->tap_ticks;
    else if (gap < BUNCH_GAP)
        controls->run_ticks =
            imin(controls->run_ticks + context->game->tap_ticks, num_ticks(LONGEST_RUN, hz));
    else
        controls->run_ticks = num_ticks(num_clamp(2 * gap + 0.02, SHORTEST_RUN, LONGEST_RUN), hz);
    controls->repeating = joins && gap < REPEAT_GAP;
    controls->heading = heading;
    controls->last_tap = now;
}

static void steer_by_latch(Controls *controls, const ControlContext *context, Action action,
                           bool nudge)
{
    const int heading = heading_of(action);
    if (action == ACTION_DOWN || action == ACTION_AIM_DOWN)
        controls->run_ticks = 0;
    if (heading == 0)
        return;
    controls->run_ticks = nudge ? context->game->tap_ticks : LATCHED;
    controls->heading = heading;
}

static void take_key(Controls *controls, const ControlContext *context, const TermEvent *event,
                     double now)
{
    const Action action = event_action(context->settings, event);
    if (action != ACTION_COUNT) {
        controls->held[action] = event->stroke != STROKE_RELEASE;
        controls->pressed[action] |= event->stroke == STROKE_PRESS;
    }
    if (event->stroke == STROKE_RELEASE)
        return;
    if (action == ACTION_FIRE)
        controls->fire_ticks = num_ticks(FIRE_SECONDS, context->game->rules->hz);

    if (context->game->scheme == SCHEME_TWIN_STICK) {
        controls->pointing &= action < ACTION_AIM_LEFT || action > ACTION_AIM_DOWN;
        twin_stick_key(&controls->twin, action, now, context->game->tap_ticks,
                       context->settings->steering == STEERING_LATCH);
        return;
    }
    controls->pointing &= heading_of(action) == 0;
    if (context->settings->steering == STEERING_LATCH)
        steer_by_latch(controls, context, action, event->shift);
    else
        steer_by_tap(controls, context, heading_of(action), now);
}

static void take_mouse(Controls *controls, const ControlContext *context, const TermEvent *event)
{
    controls->column = event->column;
    controls->row = event->row;
    if (event->button == MOUSE_RIGHT && event->stroke == STROKE_PRESS)
        controls->pressed[ACTION_LASER] = true;
    if (event->button == MOUSE_NONE ||
        (event->button == MOUSE_LEFT && event->stroke == STROKE_RELEASE))
        controls->clicking = false;
    if (event->button == MOUSE_LEFT && event->stroke == STROKE_PRESS &&
        (controls->pointing || rect_holds(context->scene->cells, event->column, event->row))) {
        controls->pointing = controls->clicking = controls->pressed[ACTION_FIRE] = true;
        controls->run_ticks = 0;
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

bool controls_fire_themselves(const Controls *controls, const ControlContext *context)
{
    const AutoFire setting = context->settings->auto_fire;
    return setting == AUTO_FIRE_ON ||
           (setting == AUTO_FIRE_AUTO && !context->releases && !controls->pointing);
}

static bool is_down(const Controls *controls, Action action)
{
    return controls->held[action] || controls->pressed[action];
}

static Input steer_along_line(Controls *controls, const ControlContext *context)
{
    bool left = controls->run_ticks > 0 && controls->heading < 0;
    bool right = controls->run_ticks > 0 && controls->heading > 0;
    if (controls->run_ticks != LATCHED)
        num_run_down(&controls->run_ticks);
    if (context->releases) {
        left = is_down(controls, ACTION_LEFT) || is_down(controls, ACTION_AIM_LEFT);
        right = is_down(controls, ACTION_RIGHT) || is_down(controls, ACTION_AIM_RIGHT);
    }
    return (Input){(uint8_t)((left ? BUTTON_LEFT : 0) | (right ? BUTTON_RIGHT : 0))};
}

static Input steer_twin_stick(Controls *controls, const ControlContext *context)
{
    bool down[STICK_ACTIONS];
    for (Action action = 0; action < (Action)STICK_ACTIONS; action++)
        down[action] = is_down(controls, action);
    return twin_stick_tick(&controls->twin, context->releases ? down : NULL);
}

static int16_t coordinate(double value)
{
    return (int16_t)iclamp(num_round(value), 1 - INPUT_FAR, INPUT_FAR - 1);
}

Input controls_tick(Controls *controls, const ControlContext *context)
{
    const bool twin = context->game->scheme == SCHEME_TWIN_STICK;
    Input input = twin ? steer_twin_stick(controls, context) : steer_along_line(controls, context);
    controls->pointing &= context->settings->mouse;
    if (controls->pointing) {
        const Vec place = scene_place(context->scene, controls->column, controls->row);
        input.buttons &= (uint8_t)~BUTTON_FIRE;
        input.pointing = true;
        input.x = coordinate(place.x);
        input.y = twin ? coordinate(place.y) : 0;
    }

    const bool key_fires =
        context->releases ? controls->held[ACTION_FIRE] : controls->fire_ticks > 0;
    num_run_down(&controls->fire_ticks);
    if (key_fires || controls->pressed[ACTION_FIRE] || controls->clicking ||
        controls_fire_themselves(controls, context))
        input.buttons |= BUTTON_FIRE;
    const unsigned specials = (controls->pressed[ACTION_LASER] ? BUTTON_LASER : 0) |
                              (controls->pressed[ACTION_BOMB] ? BUTTON_BOMB : 0) |
                              (controls->pressed[ACTION_GIVE_UP] ? BUTTON_GIVE_UP : 0);
    input.buttons |= (uint8_t)(specials & context->game->buttons);
    memset(controls->pressed, 0, sizeof controls->pressed);
    return input;
}

void controls_drop(Controls *controls)
{
    *controls = (Controls){
        .pointing = controls->pointing, .column = controls->column, .row = controls->row};
}

bool controls_busy(const Controls *controls, const ControlContext *context)
{
    for (Action action = 0; context->releases && action < ACTION_COUNT; action++)
        if (controls->held[action])
            return true;
    return controls->clicking;
}
