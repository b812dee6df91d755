/* A list to choose from with keys or the mouse. Pages fill it anew whenever they draw it. */
#ifndef UI_WIDGETS_MENU_H
#define UI_WIDGETS_MENU_H

#include "gfx/canvas.h"
#include "ui/input/keys.h"

typedef struct {
    int id; /* the page's own */
    char label[112], value[96];
    Hue hue;         /* of the label; HUE_NONE for plain */
    bool adjustable; /* left and right change the value */
    Rect drawn;
} MenuItem;

enum { MENU_ITEMS = INT32_MAX };

/* A zeroed Menu is empty, with its first item selected. */
typedef struct {
    MenuItem *items;
    int count, capacity, selected, top;
    int split; /* the first item of a second column, or 0 */
} Menu;

typedef enum { MENU_NOTHING, MENU_CHOOSE, MENU_LESS, MENU_MORE, MENU_BACK } MenuEvent;

/* Empties the list, and keeps the place in it. */
void menu_clear(Menu *menu);
void menu_free(Menu *menu);

/* The item stays where it is until the next is added. */
MenuItem *menu_add(Menu *menu, int id, const char *label, const char *value);

/* The id of the selected item; -1 if there is none. */
int menu_id(const Menu *menu);

/* Keeps the selection on an item while others come and go. Without such an item it stays put. */
void menu_select(Menu *menu, int id);

MenuEvent menu_input(Menu *menu, const Settings *settings, const TermEvent *event);

/* What it needs to show all of every item. */
int menu_width(const Menu *menu);
int menu_rows(const Menu *menu);

/* Scrolls if it has to. */
void menu_draw(Menu *menu, Canvas *canvas, Rect area, Hue hue);

#endif
