#include "games/hud.h"

#include <stdarg.h>
#include <stdio.h>

void hud_value(HudItem *item, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(item->value, sizeof item->value, format, arguments);
    va_end(arguments);
}
