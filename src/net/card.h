/* What a player is doing, in one line for the lists of who is there. */
#ifndef NET_CARD_H
#define NET_CARD_H

#include "net/channel.h"

typedef enum { MODE_SOLO, MODE_DUO, MODE_RACE, MODE_COUNT } Mode;

typedef enum {
    ACTIVITY_AWAY,    /* from any game */
    ACTIVITY_WAITING, /* for a partner */
    ACTIVITY_PLAYING,
    ACTIVITY_OVER,
    ACTIVITY_PAUSED, /* on purpose; the rest are the other reasons for a pause */
    ACTIVITY_UNFOCUSED,
    ACTIVITY_IDLE,
    ACTIVITY_HELD_UP,
    ACTIVITY_STALLED,
    ACTIVITY_COUNT
} Activity;

extern const char *const MODE_NAMES[MODE_COUNT];
extern const char *const ACTIVITY_NAMES[ACTIVITY_COUNT];

/* A zeroed Card is that of someone who is away. */
typedef struct {
    Activity activity;
    const Rules *rules;
    Mode mode;
    uint32_t ticks;
    int64_t score;
    int wave;
} Card;

bool card_equal(const Card *a, const Card *b);
void card_send(Channel *channel, const Card *card);
bool card_read(Channel *channel, Card *card);

/* "playing", "paused", "waiting for a partner" and so on, translated. */
const char *card_doing(const Card *card);

#endif
