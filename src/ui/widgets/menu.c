#include "ui/widgets/menu.h"

#include "base/text.h"
#include "ui/widgets/widgets.h"

#include <stdlib.h>

enum { MARGIN = 2, COLUMN_GAP = 2, PAGE = 8 };

void menu_clear(Menu *menu)
{
    menu->count = 0;
}

void menu_free(Menu *menu)
{
    free(menu->items);
    *menu = (Menu){0};
}

MenuItem *menu_add(Menu *menu, int id, const char *label, const char *value)
{
    if (menu->count == menu->capacity) {
        menu->capacity = 2 * menu->capacity + PAGE;
        menu->items = xrealloc(menu->items, (size_t)menu->capacity, sizeof *menu->items);
    }
    MenuItem *item = &menu->items[menu->count++];
    *item = (MenuItem){.id = id};
    text_format(item->label, sizeof item->label, "%s", label);
    text_format(item->value, sizeof item->value, "%s", value ? value : "");
    return item;
}

int menu_id(const Menu *menu)
{
    return menu->count ? menu->items[imin(menu->selected, menu->count - 1)].id : -1;
}

void menu_select(Menu *menu, int id)
{
    for (int i = 0; i < menu->count; i++)
        if (menu->items[i].id == id)
            menu->selected = i;
}

static MenuEvent move_to(Menu *menu, int index)
{
    menu->selected = iclamp(index, 0, imax(menu->count - 1, 0));
    return MENU_NOTHING;
}

static MenuEvent take_mouse(Menu *menu, const TermEvent *event)
{
    if (event->stroke != STROKE_PRESS)
        return MENU_NOTHING;
    if (event->button == MOUSE_UP || event->button == MOUSE_DOWN)
        return move_to(menu, menu->selected + (event->button == MOUSE_UP ? -1 : 1));
    if (event->button != MOUSE_LEFT)
        return event->button == MOUSE_RIGHT ? MENU_BACK : MENU_NOTHING;
    for (int i = 0; i < menu->count; i++) {
        const MenuItem *item = &menu->items[i];
        if (!rect_holds(item->drawn, event->column, event->row))
            continue;
        menu->selected = i;
        const int less = item->drawn.x + item->drawn.w - MARGIN - text_width(item->value) - 2;
        return item->adjustable && abs(event->column - less) <= 1 ? MENU_LESS : MENU_CHOOSE;
    }
    return MENU_NOTHING;
}

static MenuEvent go_sideways(Menu *menu, MenuEvent choice)
{
    if (!menu->split)
        return choice;
    const bool in_second = menu->selected >= menu->split;
    return move_to(menu, in_second ? imin(menu->selected - menu->split, menu->split - 1)
                                   : menu->selected + menu->split);
}

MenuEvent menu_input(Menu *menu, const Settings *settings, const TermEvent *event)
{
    if (event->type == TERM_MOUSE)
        return take_mouse(menu, event);
    const Key key = typed_key(event);
    const Action action = key ? event_action(settings, event) : ACTION_COUNT;
    /* A key that is held from the page before must not choose on this one. */
    if (key == K_ENTER || key == K_ESCAPE || key == K_BACKSPACE)
        return event->stroke != STROKE_PRESS ? MENU_NOTHING
               : key != K_ENTER              ? MENU_BACK
               : menu->count                 ? MENU_CHOOSE
                                             : MENU_NOTHING;
    if (key == K_UP || (key < K_LEFT && action == ACTION_UP))
        return move_to(menu, menu->selected ? menu->selected - 1 : menu->count);
    if (key == K_DOWN || key == K_TAB || (key < K_LEFT && action == ACTION_DOWN))
        return move_to(menu, menu->selected + 1 < menu->count ? menu->selected + 1 : 0);
    if (key == K_LEFT || (key < K_LEFT && action == ACTION_LEFT))
        return go_sideways(menu, MENU_LESS);
    if (key == K_RIGHT || (key < K_LEFT && action == ACTION_RIGHT))
        return go_sideways(menu, MENU_MORE);
    if (key == K_PAGE_UP || key == K_PAGE_DOWN)
        return move_to(menu, menu->selected + (key == K_PAGE_UP ? -PAGE : PAGE));
    if (key == K_HOME || key == K_END)
        return move_to(menu, key == K_HOME ? 0 : menu->count);
    return MENU_NOTHING;
}

static int width_of(const Menu *menu, int first, int end)
{
    int width = 0;
    for (int i = first; i < end; i++) {
        const MenuItem *item = &menu->items[i];
        width =
            imax(width, text_width(item->label) + (*item->value ? 3 + text_width(item->value) : 0));
    }
    return width + 2 * MARGIN;
}

int menu_width(const Menu *menu)
{
    const int second = width_of(menu, menu->split, menu->count);
    return menu->split ? width_of(menu, 0, menu->split) + COLUMN_GAP + second : second;
}

int menu_rows(const Menu *menu)
{
    return imax(menu->split, menu->count - menu->split);
}

static void draw_item(Canvas *canvas, MenuItem *item, Rect line, bool selected, Hue hue)
{
    item->drawn = line;
    const Ink own = item->hue ? INK(item->hue, SHADE_BASE) : INK_TEXT;
    const Rect text = rect_grow(line, -MARGIN, 0);
    const int value_w = imin(text_width(item->value), text.w * 2 / 3);
    const Rect value = {text.x + text.w - value_w, line.y, value_w, 1};
    canvas_cover(canvas, line, 0);
    draw_left(canvas, (Rect){text.x, line.y, text.w - value_w - (value_w > 0), 1}, own,
              item->label);
    draw_right(canvas, value, INK(HUE_STEEL, SHADE_BASE), item->value);
    if (!selected)
        return;
    canvas_glyph(canvas, line.x, line.y, U'▸');
    if (item->adjustable) {
        canvas_glyph(canvas, value.x - 2, line.y, U'◂');
        canvas_glyph(canvas, value.x + value.w + 1, line.y, U'▸');
    }
    canvas_highlight(canvas, line, INK(item->hue ? item->hue : hue, SHADE_BASE));
}

void menu_draw(Menu *menu, Canvas *canvas, Rect area, Hue hue)
{
    move_to(menu, menu->selected);
    if (menu->split) {
        const int second_w = width_of(menu, menu->split, menu->count);
        for (int i = 0; i < menu->count; i++) {
            const Rect line =
                i < menu->split
                    ? (Rect){area.x, area.y + i, area.w - second_w - COLUMN_GAP, 1}
                    : (Rect){area.x + area.w - second_w, area.y + i - menu->split, second_w, 1};
            draw_item(canvas, &menu->items[i], line, i == menu->selected, hue);
        }
        return;
    }
    /* An item stays in view on either side of the selected one, under the marks for more. */
    menu->top = iclamp(menu->top, menu->selected + 2 - area.h, menu->selected - 1);
    menu->top = iclamp(menu->top, 0, menu->count - area.h);
    for (int row = 0, i = menu->top; row < area.h && i < menu->count; row++, i++) {
        draw_item(canvas, &menu->items[i], (Rect){area.x, area.y + row, area.w, 1},
                  i == menu->selected, hue);
        if ((row == 0 && i > 0) || (row == area.h - 1 && i < menu->count - 1))
            canvas_glyph(canvas, area.x, area.y + row, glyph_make(row ? U'↓' : U'↑', INK_KEY));
    }
}
