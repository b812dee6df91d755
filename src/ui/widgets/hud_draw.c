#include "ui/widgets/hud_draw.h"

#include "base/text.h"
#include "ui/widgets/widgets.h"

enum { LABEL_WIDTH = 11, BRIEF_BAR = 4 };

static Key key_of(const Settings *settings, Button button)
{
    const Action action = button == BUTTON_LASER  ? ACTION_LASER
                          : button == BUTTON_BOMB ? ACTION_BOMB
                                                  : ACTION_GIVE_UP;
    return button ? settings->keys[action] : K_NONE;
}

static void add_button(Buttons *buttons, Rect place, Key key)
{
    if (!buttons || !key || buttons->count == MOST_HINTS)
        return;
    buttons->places[buttons->count] = place;
    buttons->keys[buttons->count++] = key;
}

/* Icons stand apart if there is room. */
static int value_width(const HudItem *item, int bar, int pitch)
{
    if (item->kind == HUD_ICONS)
        return imax(1, (item->count - 1) * pitch + 1);
    return text_width(item->value) + (item->kind == HUD_BAR ? bar + (*item->value != '\0') : 0);
}

/* At the right end of the line; a bar takes all that the text leaves. */
static void draw_value(Canvas *canvas, Rect line, const HudItem *item, int pitch)
{
    const Ink ink = item->hue ? INK(item->hue, SHADE_LIGHT) : INK_QUIET;
    if (item->kind == HUD_ICONS) {
        for (int i = 0; i < imax(item->count, 1) && i * pitch < line.w; i++)
            canvas_glyph(canvas, line.x + line.w - 1 - i * pitch, line.y,
                         item->count ? glyph_make(item->icon, ink) : glyph_make('-', INK_QUIET));
        return;
    }
    draw_right(canvas, line, ink, item->value);
    line.w -= value_width(item, 0, pitch);
    if (item->kind == HUD_BAR && line.w > 0)
        draw_bar(canvas, line, item->fill, item->hue ? item->hue : HUE_STEEL);
}

static int draw_label(Canvas *canvas, Rect line, const KeyName *key, const char *label, Ink ink)
{
    const int x = canvas_text(canvas, line.x, line.y, INK_KEY, key->text);
    return canvas_text(canvas, x + (x > line.x && *label), line.y, ink, label);
}

int hud_panel_width(const Hud *hud)
{
    int width = 0;
    for (const HudItem *item = hud->items; item < hud->items + hud->count; item++)
        width = imax(width, text_width(item->label) + 1 + text_width(item->value));
    return width;
}

void hud_draw_panel(Canvas *canvas, Rect area, const Settings *settings, const Hud *hud,
                    Buttons *buttons)
{
    int excess = hud->count - area.h, gaps = 0;
    for (int i = 0; i < hud->count; i++)
        gaps += hud->items[i].kind == HUD_GAP;
    for (const HudItem *item = hud->items; item < hud->items + hud->count && area.h > 0; item++) {
        gaps -= item->kind == HUD_GAP;
        if (item->kind == HUD_GAP ? excess > 0 : !item->hue && excess > gaps) {
            excess--;
            continue;
        }
        const Rect line = take_top(&area, 1);
        if (item->kind == HUD_GAP)
            continue;
        const Key bound = key_of(settings, item->button);
        const KeyName key = bound ? key_label(bound) : (KeyName){""};
        add_button(buttons, line, bound);
        int x = 1 + draw_label(canvas, line, &key, item->label, item->hue ? INK_LABEL : INK_QUIET);
        if (item->kind == HUD_BAR)
            x = imax(x, line.x + LABEL_WIDTH);
        draw_value(canvas, (Rect){x, line.y, line.x + line.w - x, 1}, item, 2);
    }
}

int hud_draw_row(Canvas *canvas, Rect *line, const Settings *settings, const Hud *hud, int first,
                 Buttons *buttons)
{
    for (; first < hud->count; first++) {
        const HudItem *item = &hud->items[first];
        if (!item->brief)
            continue;
        const Key bound = key_of(settings, item->button);
        const KeyName key = bound ? key_label(bound) : (KeyName){""};
        const int label =
            text_width(key.text) + text_width(item->brief) + (*key.text && *item->brief);
        const int value = value_width(item, BRIEF_BAR, 1), width = label + (label > 0) + value;
        if (width > line->w)
            break;
        add_button(buttons, (Rect){line->x, line->y, width, 1}, bound);
        draw_label(canvas, *line, &key, item->brief, INK_LABEL);
        draw_value(canvas, (Rect){line->x + width - value, line->y, value, 1}, item, 1);
        const int used = imin(width + 2, line->w);
        line->x += used;
        line->w -= used;
    }
    return first;
}
