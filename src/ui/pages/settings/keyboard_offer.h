/* On an AZERTY keyboard the key where "left" belongs is Q, which quits. */
#ifndef UI_PAGES_SETTINGS_KEYBOARD_OFFER_H
#define UI_PAGES_SETTINGS_KEYBOARD_OFFER_H

#include "ui/app.h"

/* Asks, once, if the locale suggests such a keyboard and the keys are still QWERTY's. */
void keyboard_offer_open_if_due(App *app);

#endif
