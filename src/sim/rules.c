#include "sim/rules.h"

const char *phase_name(Phase phase)
{
    static const char *const NAMES[] = {
        [PHASE_COUNTDOWN] = "countdown", [PHASE_PLAY] = "play", [PHASE_DYING] = "dying",
        [PHASE_CLEAR] = "clear",         [PHASE_OVER] = "over", [PHASE_WON] = "won",
    };
    return NAMES[phase];
}

static void set_standard(const Rules *rules, double tunables[TUNABLES_MAX])
{
    for (int i = 0; i < rules->tunable_count; i++)
        tunables[i] = rules->tunables[i].standard;
}

Setup rules_setup(const Rules *rules, uint64_t seed)
{
    Setup setup = {.seed = seed, .wave = 1, .revision = rules->revision, .players = 1};
    set_standard(rules, setup.tunables);
    return setup;
}

bool rules_changed(const Rules *rules, const Setup *setup)
{
    for (int i = 0; i < rules->tunable_count; i++)
        if (setup->tunables[i] != rules->tunables[i].standard)
            return true;
    return false;
}

void rules_apply_preset(const Rules *rules, const Preset *preset, double tunables[TUNABLES_MAX])
{
    set_standard(rules, tunables);
    for (int i = 0; i < preset->value_count; i++)
        tunables[preset->values[i].tunable] = preset->values[i].value;
}

void rules_start(const Rules *rules, void *state, const Setup *setup)
{
    memset(state, 0, rules->state_size);
    *(Core *)state = (Core){.phase = PHASE_PLAY,
                            .players = imax(1, setup->players),
                            .wave = setup->wave,
                            .rng = {setup->seed}};
    rules->start(state, setup);
}

void rules_tick(const Rules *rules, void *state, Input input, Events *events)
{
    rules_tick_players(rules, state, (const Input[PLAYERS_MAX]){input}, events);
}

void rules_tick_players(const Rules *rules, void *state, const Input *inputs, Events *events)
{
    Core *core = state;
    events->count = 0;
    if (core_ended(core))
        return;
    core->ticks++;
    if (core->players > 1)
        rules->tick_duo(state, inputs, events);
    else
        rules->tick(state, inputs[0], events);
}

uint64_t rules_hash(const Rules *rules, const void *state)
{
    const Core *core = state;
    Hash hash = {core->rng.state};
    hash_int(&hash, core->phase);
    hash_int(&hash, core->ticks);
    hash_int(&hash, core->wave);
    hash_int(&hash, core->lives);
    hash_int(&hash, core->score);
    rules->hash(state, &hash);
    return hash.value;
}
