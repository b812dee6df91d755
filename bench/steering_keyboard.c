#include "steering_keyboard.h"

#include "base/text.h"

#include <string.h>

#define REPEAT_SECONDS 0.04

SimKeyboard keyboard_make(const ControlContext *context, Connection connection)
{
    return (SimKeyboard){connection, context, .repeating = ACTION_COUNT};
}

static void send(SimKeyboard *keyboard, Action action, Stroke stroke)
{
    const Key key = keyboard->context->settings->keys[action];
    const size_t used = strlen(keyboard->sent), room = sizeof keyboard->sent - used;
    char *end = keyboard->sent + used;
    const int arrow = key >= K_LEFT ? "DCAB"[key - K_LEFT] : 0;
    if (keyboard->context->releases)
        text_format(end, room, "\033[%u;1:%d%c", arrow ? 1 : key, (int)stroke + 1,
                    arrow ? arrow : 'u');
    else if (stroke != STROKE_RELEASE)
        text_format(end, room, "%s%c", arrow ? "\033[" : "", arrow ? arrow : (int)key);
}

void keyboard_set(SimKeyboard *keyboard, Action action, bool down, double now)
{
    if (keyboard->down[action] == down)
        return;
    keyboard->down[action] = down;
    send(keyboard, action, down ? STROKE_PRESS : STROKE_RELEASE);
    if (down) {
        keyboard->repeating = action;
        keyboard->next_repeat = now + keyboard->connection.repeat_delay;
    } else if (keyboard->repeating == action) {
        keyboard->repeating = ACTION_COUNT;
    }
}

static void deliver(SimKeyboard *keyboard, double now)
{
    TermEvent events[DECODER_MAX_EVENTS];
    for (const char *byte = keyboard->sent; *byte; byte++) {
        const int count = decoder_feed(&keyboard->decoder, (unsigned char)*byte, events);
        for (int i = 0; i < count; i++)
            controls_event(&keyboard->controls, keyboard->context, &events[i], now);
    }
    *keyboard->sent = '\0';
}

Input keyboard_tick(SimKeyboard *keyboard, double now)
{
    if (keyboard->repeating != ACTION_COUNT && now >= keyboard->next_repeat) {
        send(keyboard, keyboard->repeating, STROKE_REPEAT);
        keyboard->next_repeat += REPEAT_SECONDS;
    }
    if (now >= keyboard->next_delivery) {
        deliver(keyboard, now);
        keyboard->next_delivery += keyboard->connection.bunch;
    }
    return controls_tick(&keyboard->controls, keyboard->context);
}
