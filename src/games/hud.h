/* A game's readings, as data. The screens lay them out beside the field, or in rows above it. */
#ifndef GAMES_HUD_H
#define GAMES_HUD_H

#include "gfx/ink.h"
#include "sim/input.h"

typedef enum {
    HUD_GAP,   /* a blank line in the side panel */
    HUD_TEXT,  /* label, value */
    HUD_BAR,   /* label, a bar `fill` of the way along, value */
    HUD_ICONS, /* label, `count` times the icon */
} HudKind;

typedef struct {
    HudKind kind;
    const char *label; /* translated; at most 8 columns beside a bar, 9 otherwise */
    const char *brief; /* for the rows of a narrow screen; NULL leaves the reading out there */
    Hue hue;           /* HUE_NONE greys it out */
    Button button;     /* if any, its key is shown before the label */
    char value[40];
    double fill;
    uint32_t icon;
    int count;
} HudItem;

enum { HUD_ITEMS = 28 };

typedef struct {
    int player; /* whose readings are wanted, as in Scene; set by whoever asks for them */
    int count;
    HudItem items[HUD_ITEMS];
} Hud;

/* Returns the item as stored, for hud_value(). */
static inline HudItem *hud_add(Hud *hud, HudItem item)
{
    hud->count = imin(hud->count + 1, HUD_ITEMS);
    hud->items[hud->count - 1] = item;
    return &hud->items[hud->count - 1];
}

void hud_value(HudItem *item, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
