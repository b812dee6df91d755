#include "audio/feed.h"

_Static_assert(ATOMIC_INT_LOCK_FREE == 2 && ATOMIC_POINTER_LOCK_FREE == 2,
               "only lock-free atomics suit a callback, or work between processes");

/* The packed state: two flags, then a byte for each number. */
enum { MUTED = 1, PAUSED = 2, MUSIC_AT = 8, MUSIC_VOLUME_AT = 16, EFFECTS_VOLUME_AT = 24 };

bool feed_push(Feed *feed, Cue cue)
{
    unsigned pushed = atomic_load_explicit(&feed->pushed, memory_order_relaxed);
    if (pushed - atomic_load_explicit(&feed->popped, memory_order_acquire) == FEED_CUES)
        return false;
    feed->cues[pushed % FEED_CUES] = cue;
    atomic_store_explicit(&feed->pushed, pushed + 1, memory_order_release);
    return true;
}

bool feed_pop(Feed *feed, Cue *cue)
{
    unsigned popped = atomic_load_explicit(&feed->popped, memory_order_relaxed);
    if (popped == atomic_load_explicit(&feed->pushed, memory_order_acquire))
        return false;
    *cue = feed->cues[popped % FEED_CUES];
    atomic_store_explicit(&feed->popped, popped + 1, memory_order_release);
    return true;
}

bool feed_set(Feed *feed, AudioState state)
{
    unsigned packed = (state.muted ? MUTED : 0U) | (state.paused ? PAUSED : 0U) |
                      (unsigned)state.music << MUSIC_AT |
                      (unsigned)iclamp(state.music_volume, 0, VOLUME_MAX) << MUSIC_VOLUME_AT |
                      (unsigned)iclamp(state.effects_volume, 0, VOLUME_MAX) << EFFECTS_VOLUME_AT;
    bool new_hum = atomic_exchange(&feed->hum, state.hum) != state.hum;
    return atomic_exchange(&feed->state, packed) != packed || new_hum;
}

AudioState feed_state(const Feed *feed)
{
    unsigned packed = atomic_load(&feed->state);
    return (AudioState){
        .muted = packed & MUTED,
        .paused = packed & PAUSED,
        .music = (Music)(uint8_t)(packed >> MUSIC_AT),
        .music_volume = (uint8_t)(packed >> MUSIC_VOLUME_AT),
        .effects_volume = (uint8_t)(packed >> EFFECTS_VOLUME_AT),
        .hum = atomic_load(&feed->hum),
    };
}

bool feed_silenced(const Feed *feed)
{
    return atomic_load(&feed->state) & (MUTED | PAUSED);
}

bool feed_has_work(const Feed *feed)
{
    AudioState state = feed_state(feed);
    bool music = state.music != MUSIC_OFF && state.music_volume > 0;
    bool effects = state.hum || atomic_load(&feed->pushed) != atomic_load(&feed->popped);
    return !state.muted && !state.paused && (music || (effects && state.effects_volume > 0));
}
