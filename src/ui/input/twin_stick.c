#include "ui/input/twin_stick.h"

#include "ui/input/release_guess.h"

#include <limits.h>

#define CHORD_GAP 0.11       /* two keys closer than this are down together */
#define REPEAT_GAP 0.13      /* one key closer than this to itself is held */
#define FIRST_REPEAT_GAP 0.8 /* a keyboard starts to repeat within this */
#define UNHEARD_SECONDS 3.0  /* enough to cross the field */

enum {
    LATCHED = INT_MAX,
    COAST_TAPS = 3,       /* how long a move goes on once another key has cut off its repeat */
    SMART_STEP_TICKS = 5, /* a step that can be lengthened is better short */
    LINGER_TICKS = 3,     /* two fingers never lift at quite the same time */
};

static const uint8_t MOVES[] = {BUTTON_LEFT, BUTTON_RIGHT, BUTTON_UP, BUTTON_DOWN};

static KeyStream next_stream(const TwinStick *stick, Action action, double now)
{
    const double gap = now - stick->last_time;
    if (stick->stream == STREAM_NONE || action != stick->last_key)
        return STREAM_PRESSED;
    if (gap < REPEAT_GAP)
        return STREAM_REPEATING;
    return stick->stream == STREAM_PRESSED && gap < FIRST_REPEAT_GAP ? STREAM_IN_DOUBT
                                                                     : STREAM_PRESSED;
}

static void coast(TwinStick *stick, int ticks)
{
    for (int axis = 0; axis < COUNT(stick->move); axis++)
        if (stick->move[axis].ticks > 0)
            stick->move[axis].ticks = imax(stick->move[axis].ticks, ticks);
}

static void push(TwinStick *stick, StickAxis *own, StickAxis *other, int sign, int ticks)
{
    const double now = stick->last_time;
    if (stick->stream == STREAM_PRESSED)
        stick->chord = other->ticks > 0 && now - other->seen < CHORD_GAP;
    *own = (StickAxis){sign, ticks, now};
    if (stick->chord && stick->stream != STREAM_IN_DOUBT)
        *other = (StickAxis){other->sign, ticks, now};
}

/* A new direction replaces the old. In doubt, a diagonal stands until a repeat is overdue. */
static void latch_on(TwinStick *stick, StickAxis *own, StickAxis *other, int sign, int patience)
{
    push(stick, own, other, sign, LATCHED);
    if (!stick->chord)
        other->ticks = 0;
    else if (stick->stream == STREAM_IN_DOUBT)
        other->ticks = imin(other->ticks, patience);
}

static void push_stick(TwinStick *stick, Action action, int tap_ticks, bool latch)
{
    const bool moves = action < ACTION_AIM_LEFT;
    const int axis = (int)action / 2 % 2, sign = action % 2 ? 1 : -1;
    StickAxis *axes = moves ? stick->move : stick->aim, *own = &axes[axis], *other = &axes[!axis];
    if (!moves) {
        latch_on(stick, own, other, sign, tap_ticks);
        stick->fire_ticks = tap_ticks;
    } else if (!latch) {
        push(stick, own, other, sign, tap_ticks);
    } else if (own->ticks > 0 && own->sign != sign) {
        own->ticks = other->ticks = 0;
        stick->chord = false;
    } else {
        latch_on(stick, own, other, sign, tap_ticks);
    }
}

void twin_stick_key(TwinStick *stick, const Game *game, Steering steering, Action action,
                    double now)
{
    const bool moves = action < ACTION_AIM_LEFT, smart = steering == STEERING_SMART;
    const bool cuts_a_move = action != stick->last_key && stick->last_key < ACTION_AIM_LEFT &&
                             stick->stream == STREAM_REPEATING &&
                             now - stick->last_time < REPEAT_GAP;
    stick->stream = next_stream(stick, action, now);
    stick->last_key = action;
    stick->last_time = now;
    if (moves && stick->unheard > 0)
        stick->move[0].ticks = stick->move[1].ticks = stick->unheard = 0;
    const bool short_step = smart && moves && stick->stream != STREAM_REPEATING;
    if (action < (Action)STICK_ACTIONS)
        push_stick(stick, action, short_step ? SMART_STEP_TICKS : game->tap_ticks,
                   steering == STEERING_LATCH);
    if (moves)
        stick->may_run_on = smart;
    /* The key that was repeating is very likely still down, unless this one turns the tank. */
    if (cuts_a_move && (!moves || stick->chord))
        coast(stick, COAST_TAPS * game->tap_ticks);
    if (cuts_a_move && !moves && smart)
        stick->unheard = num_ticks(UNHEARD_SECONDS, game->rules->hz);
}

void twin_stick_forget(TwinStick *stick)
{
    *stick = (TwinStick){.diagonal = stick->diagonal, .linger = stick->linger};
}

/* The keys of the move that have ticks left. */
static Input running(const TwinStick *stick)
{
    Input move = {0};
    for (int axis = 0; axis < COUNT(stick->move); axis++)
        if (stick->move[axis].ticks > 0)
            move.buttons |= MOVES[2 * axis + (stick->move[axis].sign > 0)];
    return move;
}

/* Smart steering's turn, when one of the last tick's keys has run out. It looks again each step. */
static void run_on(TwinStick *stick, const ControlContext *context)
{
    const Input kept = running(stick);
    Input move = kept;
    for (int axis = 0; axis < COUNT(stick->move); axis++)
        if (stick->move[axis].ticks == 0)
            move.buttons |=
                (uint8_t)(stick->last_move.buttons & (MOVES[2 * axis] | MOVES[2 * axis + 1]));
    if (move.buttons == kept.buttons)
        return;
    const int step = context->game->tap_ticks;
    const bool drives_on = stick->unheard > 0 && guess_way_is_open(context, move, step);
    const RunOn run = drives_on ? (RunOn){move, step} : guess_run_on(context, move, kept);
    for (int axis = 0; axis < COUNT(stick->move); axis++)
        if (stick->move[axis].ticks == 0 &&
            input_axis(run.move, MOVES[2 * axis], MOVES[2 * axis + 1]))
            stick->move[axis].ticks = imin(run.ticks, step);
    stick->unheard = drives_on ? stick->unheard : 0;
}

/* Adds a stick's guess to its four keys, and takes a tick off each axis. */
static void infer(StickAxis axes[2], bool *down)
{
    for (StickAxis *axis = axes; axis < axes + 2; axis++) {
        *down++ |= axis->ticks > 0 && axis->sign < 0;
        *down++ |= axis->ticks > 0 && axis->sign > 0;
        if (axis->ticks != LATCHED)
            num_run_down(&axis->ticks);
    }
}

static Input input_of(const bool *down)
{
    Input input = {0};
    for (int i = 0; i < COUNT(MOVES); i++)
        input.buttons |= (uint8_t)(down[ACTION_LEFT + i] ? MOVES[i] : 0);
    input.x = (int16_t)(INPUT_FAR * (down[ACTION_AIM_RIGHT] - down[ACTION_AIM_LEFT]));
    input.y = (int16_t)(INPUT_FAR * (down[ACTION_AIM_DOWN] - down[ACTION_AIM_UP]));
    input.pointing = input.x || input.y;
    return input;
}

static Input hold_diagonal(TwinStick *stick, Input input)
{
    const Input was = stick->diagonal;
    if (input.x && input.y) {
        stick->diagonal = input;
        stick->linger = LINGER_TICKS;
    } else if (stick->linger > 0 && (input.x == was.x || input.y == was.y)) {
        stick->linger--;
        input.x = was.x;
        input.y = was.y;
    } else {
        stick->linger = 0;
    }
    return input;
}

Input twin_stick_tick(TwinStick *stick, const ControlContext *context, const bool *down)
{
    if (stick->may_run_on)
        run_on(stick, context);
    bool keys[STICK_ACTIONS];
    memcpy(keys, down, sizeof keys);
    const bool fires = input_of(keys).pointing || stick->fire_ticks > 0;
    infer(stick->move, &keys[ACTION_LEFT]);
    infer(stick->aim, &keys[ACTION_AIM_LEFT]);
    Input input = context->releases ? hold_diagonal(stick, input_of(keys)) : input_of(keys);
    stick->last_move = (Input){input.buttons};
    input.buttons |= fires ? BUTTON_FIRE : 0;
    num_run_down(&stick->fire_ticks);
    num_run_down(&stick->unheard);
    return input;
}
