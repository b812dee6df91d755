#include "audio/synth.h"

#include "audio/music.h"

#include <math.h>
#include <string.h>

static const float FADE_SECONDS = 0.008F;   /* for a volume to cross its whole range */
static const float TAIL_SECONDS = 0.002F;   /* time constant */
static const float RECOVERY_SECONDS = 0.2F; /* for the limiter to let go */
static const float INAUDIBLE = 1e-6F;

void synth_init(Synth *synth, Feed *feed, int rate)
{
    *synth = (Synth){.feed = feed, .rate = rate, .limiter = 1};
}

/* A free voice, or else the quietest. */
static Voice *take_voice(Bus *bus)
{
    Voice *quietest = bus->voices;
    for (Voice *voice = bus->voices; voice < bus->voices + SYNTH_VOICES; voice++) {
        if (!voice_busy(voice))
            return voice;
        if (voice->level < quietest->level)
            quietest = voice;
    }
    bus->tail += quietest->last;
    return quietest;
}

static void start_sound(Synth *synth, Bus *bus, const Sound *sound, int value, int wait)
{
    for (int i = 0; i < SOUND_NOTES && sound->notes[i].wave != WAVE_NONE; i++) {
        synth->seed += 0x9E3779B9U;
        voice_start(take_voice(bus), &sound->notes[i], value, synth->rate, wait, synth->seed);
    }
}

/* False if the sound last started less than its gap ago. */
static bool claim_gap(Synth *synth, const Sound *sound)
{
    SoundGap *oldest = synth->gaps;
    for (SoundGap *gap = synth->gaps; gap < synth->gaps + COUNT(synth->gaps); gap++) {
        if (gap->sound == sound && gap->until > synth->clock)
            return false;
        if (gap->until < oldest->until)
            oldest = gap;
    }
    *oldest = (SoundGap){sound, synth->clock + lround(sound->min_gap * synth->rate)};
    return true;
}

static void take_cues(Synth *synth, bool audible)
{
    Cue cue;
    for (int i = 0; i < FEED_CUES && feed_pop(synth->feed, &cue); i++)
        if (audible && claim_gap(synth, cue.sound))
            start_sound(synth, &synth->effects, cue.sound, cue.value, 0);
}

static void sequence(Synth *synth, Music music)
{
    if (music == MUSIC_OFF) {
        synth->step = 0;
        synth->step_in = 0;
        return;
    }
    if (synth->step_in < SYNTH_BLOCK) {
        Sound sound = music_step(music, synth->step);
        start_sound(synth, &synth->music, &sound, 0, (int)synth->step_in);
        synth->step = (synth->step + 1) % MUSIC_STEPS;
        synth->step_in += MUSIC_STEP_SECONDS * synth->rate;
    }
    synth->step_in -= SYNTH_BLOCK;
}

static void add_hum(Synth *synth, const Hum *wanted, float *mix)
{
    Voice *voice = &synth->hum_voice;
    if (!voice_busy(voice)) {
        synth->hum = wanted;
        if (wanted)
            voice_hold(voice, wanted->wave, wanted->volume, synth->rate);
    }
    const Hum *hum = synth->hum;
    if (!hum)
        return;
    if (hum != wanted)
        voice_release(voice);
    double wobble = sin(2 * M_PI * hum->wobbles_per_second * voice->age / synth->rate);
    voice_tune(voice, hum->hz + hum->depth_hz * wobble, synth->rate);
    voice_add(voice, mix, SYNTH_BLOCK);
}

/* Adds the bus's voices to what `dry` holds, and that to `mix` at a gain that nears `volume`. */
static void add_bus(Bus *bus, int volume, int rate, float *dry, float *mix)
{
    for (int i = 0; i < SYNTH_VOICES; i++)
        if (voice_busy(&bus->voices[i]))
            voice_add(&bus->voices[i], dry, SYNTH_BLOCK);

    float target = (float)volume / VOLUME_MAX;
    float reach = SYNTH_BLOCK / (FADE_SECONDS * (float)rate);
    float from = bus->gain, to = fminf(fmaxf(target, from - reach), from + reach);
    float tail = bus->tail, tail_decay = 1 - 1 / (TAIL_SECONDS * (float)rate);
    for (int i = 0; i < SYNTH_BLOCK; i++) {
        mix[i] += (dry[i] + tail) * (from + (to - from) * (float)(i + 1) / SYNTH_BLOCK);
        tail *= tail_decay;
    }
    bus->tail = fabsf(tail) < INAUDIBLE ? 0 : tail;
    bus->gain = to;
    if (to == 0)
        *bus = (Bus){0};
}

static void mix_block(Synth *synth, float *mix)
{
    AudioState state = feed_state(synth->feed);
    bool silenced = state.muted || state.paused;
    int effects_volume = silenced ? 0 : state.effects_volume;
    int music_volume = silenced ? 0 : state.music_volume;
    float effects[SYNTH_BLOCK] = {0}, music[SYNTH_BLOCK] = {0};

    take_cues(synth, effects_volume > 0);
    add_hum(synth, effects_volume > 0 ? state.hum : NULL, effects);
    add_bus(&synth->effects, effects_volume, synth->rate, effects, mix);
    if (music_volume > 0)
        sequence(synth, state.music);
    add_bus(&synth->music, music_volume, synth->rate, music, mix);
    synth->clock += SYNTH_BLOCK;
}

/* The highest gain, up to 1, that keeps a block under the ceiling. */
static float headroom(const float *block)
{
    float peak = SYNTH_CEILING;
    for (int i = 0; i < SYNTH_BLOCK; i++)
        peak = fabsf(block[i]) > peak ? fabsf(block[i]) : peak;
    return SYNTH_CEILING / peak;
}

/* The output runs a block late, so that the gain can slide down before a peak arrives. */
static void limit(Synth *synth, const float *next)
{
    float from = synth->limiter;
    float recovered = from + SYNTH_BLOCK / (RECOVERY_SECONDS * (float)synth->rate);
    float to = fminf(recovered, fminf(headroom(synth->ahead), headroom(next)));
    for (int i = 0; i < SYNTH_BLOCK; i++)
        synth->ready[i] = synth->ahead[i] * (from + (to - from) * (float)i / SYNTH_BLOCK);
    memcpy(synth->ahead, next, sizeof synth->ahead);
    synth->limiter = to;
}

void synth_render(Synth *synth, float *out, int count)
{
    while (count > 0) {
        if (synth->unread == 0) {
            float mix[SYNTH_BLOCK] = {0};
            mix_block(synth, mix);
            limit(synth, mix);
            synth->unread = SYNTH_BLOCK;
        }
        int taken = imin(count, synth->unread);
        memcpy(out, synth->ready + SYNTH_BLOCK - synth->unread, taken * sizeof *out);
        synth->unread -= taken;
        out += taken;
        count -= taken;
    }
}

bool synth_busy(const Synth *synth)
{
    for (int i = 0; i < SYNTH_VOICES; i++)
        if (voice_busy(&synth->effects.voices[i]) || voice_busy(&synth->music.voices[i]))
            return true;
    return voice_busy(&synth->hum_voice);
}
