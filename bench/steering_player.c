#include "steering_player.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define SEEING_SECONDS 0.2
#define DECIDING_SECONDS 0.1
#define PLANNING_SECONDS 0.25
#define SHORTEST_PRESS 0.06
#define KEYS_PER_SECOND 6.0
#define KEYS_AT_ONCE 2.0
#define LONGEST_GAME 300

enum { MOST_LAG = 16 };

/* The keys that the player would hold, if holding worked. */
typedef struct {
    bool keys[ACTION_COUNT];
    double until; /* when it would let go of those that move it */
} Wish;

typedef struct {
    const Trial *trial;
    const Rules *rules;
    Rng rng;
    void *state, *seen, *imagined; /* the game now, as it was, and as the player thinks it is */
    Input unseen[MOST_LAG];        /* the inputs between the first two, oldest first */
    int unseen_count;
    Events events;

    SimKeyboard keyboard;
    Wish wish;
    bool served[ACTION_COUNT]; /* it has pressed the key since it began to want to */
    double pressed_at[ACTION_COUNT];
    double presses, next_decision;
} Player;

/* Runs what was seen forward to now. What has appeared since then, it can only make up. */
static void imagine(Player *player)
{
    memcpy(player->imagined, player->seen, player->rules->state_size);
    ((Core *)player->imagined)->rng.state = rng_next(&player->rng);
    for (int i = 0; i < player->unseen_count; i++)
        rules_tick(player->rules, player->imagined, player->unseen[i], &player->events);
}

static Input think(Player *player)
{
    Input input = player->trial->game->pilot(player->imagined);
    input.buttons |= BUTTON_FIRE;
    rules_tick(player->rules, player->imagined, input, &player->events);
    return input;
}

/* Of the moves that a finger can make, the nearest to `goal` that ends well clear; both in ticks.
 */
static int safe_move_near(const Outlook outlooks[2], int goal, int shortest)
{
    int best = goal, least = INT_MAX;
    for (int move = 1 - OUTLOOK_TICKS; move < OUTLOOK_TICKS; move++) {
        const Outlook *outlook = &outlooks[move > 0];
        const int ticks = abs(move);
        if (ticks >= outlook->count || outlook->risk[ticks] > 0 || (ticks > 0 && ticks < shortest))
            continue;
        const bool narrow =
            ticks > 0 && (outlook->risk[ticks - 1] > 0 ||
                          (ticks + 1 < outlook->count && outlook->risk[ticks + 1] > 0));
        const int cost = abs(move - goal) + narrow * shortest;
        if (cost < least) {
            least = cost;
            best = move;
        }
    }
    return best;
}

/*
 * One move in place of the autopilot's many: to where that would be in a quarter of a second. The
 * autopilot waits under a shot until the last tick, though, and no person would.
 */
static Wish wish_along_line(Player *player, double now)
{
    const int hz = player->rules->hz;
    Outlook outlooks[2] = {0};
    player->trial->game->foresee(player->imagined, 0, (Input){BUTTON_LEFT}, &outlooks[0]);
    player->trial->game->foresee(player->imagined, 0, (Input){BUTTON_RIGHT}, &outlooks[1]);
    Wish wish = {0};
    int goal = 0;
    for (int tick = 0; tick < num_ticks(PLANNING_SECONDS, hz); tick++) {
        const Input input = think(player);
        goal += input_axis(input, BUTTON_LEFT, BUTTON_RIGHT);
        wish.keys[ACTION_LASER] |= tick == 0 && input_held(input, BUTTON_LASER);
        wish.keys[ACTION_BOMB] |= input_held(input, BUTTON_BOMB);
    }
    /* A key that is already down can be let go at any moment. */
    const bool moving = player->keyboard.down[ACTION_LEFT] || player->keyboard.down[ACTION_RIGHT];
    const int move = safe_move_near(outlooks, goal, moving ? 1 : num_ticks(SHORTEST_PRESS, hz));
    wish.keys[move < 0 ? ACTION_LEFT : ACTION_RIGHT] = move != 0;
    wish.until = now + (abs(move) - 0.5) / hz;
    return wish;
}

static Wish wish_with_two_sticks(Player *player)
{
    const double SINE_OF_A_SIXTEENTH_TURN = 0.383;
    Input input = think(player);
    Wish wish = {.until = INFINITY};
    for (int i = 0; i < 4; i++)
        wish.keys[ACTION_LEFT + i] = input_held(input, (Button)(BUTTON_LEFT << i));
    if (player->trial->habit == HABIT_DRIVER)
        return wish;
    for (int tick = 0; !input.pointing && tick < num_ticks(PLANNING_SECONDS, player->rules->hz);
         tick++)
        input = think(player);
    Trace trace = {0};
    player->rules->trace(player->imagined, &trace);
    const Vec aim = input_aim(input, trace.ship, (Vec){0, 0});
    wish.keys[aim.x < 0 ? ACTION_AIM_LEFT : ACTION_AIM_RIGHT] =
        fabs(aim.x) > SINE_OF_A_SIXTEENTH_TURN;
    wish.keys[aim.y < 0 ? ACTION_AIM_UP : ACTION_AIM_DOWN] = fabs(aim.y) > SINE_OF_A_SIXTEENTH_TURN;
    return wish;
}

static bool has_two_sticks(const Player *player)
{
    return player->trial->game->scheme == SCHEME_TWIN_STICK;
}

static void decide(Player *player, double now)
{
    imagine(player);
    player->wish =
        has_two_sticks(player) ? wish_with_two_sticks(player) : wish_along_line(player, now);
    player->next_decision = now + DECIDING_SECONDS * rng_range(&player->rng, 0.7, 1.2);
}

static bool wants(const Player *player, Action action, double now)
{
    return player->wish.keys[action] && (action > ACTION_DOWN || now < player->wish.until);
}

static bool press(Player *player, Action action, double now)
{
    if (player->presses < 1 || player->keyboard.down[action])
        return false;
    player->presses--;
    player->pressed_at[action] = now;
    keyboard_set(&player->keyboard, action, true, now);
    return true;
}

static void lift(Player *player, Action action, double now)
{
    if (now - player->pressed_at[action] >= SHORTEST_PRESS)
        keyboard_set(&player->keyboard, action, false, now);
}

static void hold_keys(Player *player, double now)
{
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (wants(player, action, now))
            press(player, action, now);
        else
            lift(player, action, now);
}

/* A latch that is no longer wanted ends by Down, or for a tank by the opposite key. */
static void end_latch(Player *player, Input last, double now)
{
    bool moves = false;
    for (Action action = ACTION_LEFT; action <= ACTION_DOWN; action++)
        moves |= wants(player, action, now);
    for (int i = 0; !moves && i < 4; i++)
        if (input_held(last, (Button)(BUTTON_LEFT << i))) {
            press(player, has_two_sticks(player) ? (Action)(i ^ 1) : ACTION_DOWN, now);
            return;
        }
}

/* It taps again when the ship has stopped, or is about to, and once for each change of aim. */
static void tap_keys(Player *player, double now)
{
    const bool latches = player->trial->steering == STEERING_LATCH;
    const Input last = player->unseen[imax(player->unseen_count - 1, 0)];
    bool aim_changed = false;
    for (Action action = ACTION_AIM_LEFT; action <= ACTION_AIM_DOWN; action++)
        aim_changed |= player->served[action] && !wants(player, action, now);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const bool moves = action <= ACTION_DOWN;
        const bool going = moves && input_held(last, (Button)(BUTTON_LEFT << action));
        const bool due = now - player->pressed_at[action] >= 1 / KEYS_PER_SECOND;
        lift(player, action, now);
        if (!wants(player, action, now) || (moves ? due && !(latches && going) : aim_changed))
            player->served[action] = false;
        if (wants(player, action, now) && !player->served[action])
            player->served[action] = press(player, action, now);
    }
    if (latches)
        end_latch(player, last, now);
}

static void play_tick(Player *player, double now)
{
    const Rules *rules = player->rules;
    if (now >= player->next_decision)
        decide(player, now);
    player->presses = num_min(player->presses + KEYS_PER_SECOND / rules->hz, KEYS_AT_ONCE);
    if (player->trial->habit == HABIT_ADEPT)
        tap_keys(player, now);
    else
        hold_keys(player, now);

    const Input input = keyboard_tick(&player->keyboard, now);
    rules_tick(rules, player->state, input, &player->events);
    player->unseen[player->unseen_count++] = input;
    if (player->unseen_count > imin(num_ticks(SEEING_SECONDS, rules->hz), MOST_LAG - 1)) {
        rules_tick(rules, player->seen, player->unseen[0], &player->events);
        memmove(player->unseen, player->unseen + 1, (size_t)--player->unseen_count * sizeof(Input));
    }
}

int64_t trial_score(const Trial *trial, uint64_t seed)
{
    const Rules *rules = trial->game->rules;
    const size_t size = rules->state_size;
    Player player = {trial, rules, {~seed}, xcalloc(1, size), xcalloc(1, size), xcalloc(1, size)};
    const Setup setup = rules_setup(rules, seed);
    rules_start(rules, player.state, &setup);
    rules_start(rules, player.seen, &setup);

    /* The gun fires by itself in every trial, so that only the steering differs. */
    Settings settings;
    settings_reset(&settings);
    settings.steering = trial->steering;
    settings.auto_fire = AUTO_FIRE_ON;
    const ControlContext context = {trial->game, &settings, NULL, trial->releases, player.state};
    player.keyboard = keyboard_make(&context, trial->connection);

    const Core *core = player.state;
    while (!core_ended(core) && core->ticks < (uint32_t)(LONGEST_GAME * rules->hz))
        play_tick(&player, (double)core->ticks / rules->hz);
    const int64_t score = core->score;
    free(player.state);
    free(player.seen);
    free(player.imagined);
    return score;
}
