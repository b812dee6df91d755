#include "ui/input/control_hints.h"

#include "base/text.h"

static void add_keys(Hints *hints, const Settings *settings, const Action *actions, int count,
                     const char *effect)
{
    char keys[sizeof hints->at[0].keys] = "";
    for (int i = 0; i < count; i++) {
        const size_t used = strlen(keys);
        text_format(keys + used, sizeof keys - used, i ? " %s" : "%s",
                    key_label(settings->keys[actions[i]]).text);
    }
    hints_add(hints, keys, effect);
}

static void add_steering(Hints *hints, const ControlContext *context, bool pointing)
{
    static const Action MOVE[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    static const Action AIM[] = {ACTION_AIM_LEFT, ACTION_AIM_RIGHT, ACTION_AIM_UP, ACTION_AIM_DOWN};
    const Settings *settings = context->settings;
    const bool latches = !context->releases && settings->steering == STEERING_LATCH;
    if (context->game->scheme == SCHEME_TWIN_STICK) {
        add_keys(hints, settings, MOVE, COUNT(MOVE), _("move"));
        if (latches)
            hints_add(hints, _("Opposite"), _("stop"));
        if (pointing)
            hints_add(hints, _("Mouse"), _("aim"));
        else
            add_keys(hints, settings, AIM, COUNT(AIM), _("aim"));
    } else if (pointing) {
        hints_add(hints, _("Mouse"), _("move"));
    } else {
        add_keys(hints, settings, AIM, 2, _("move"));
        if (latches)
            hints_add_action(hints, settings, ACTION_AIM_DOWN, _("stop"));
    }
}

void control_hints_add(Hints *hints, const Controls *controls, const ControlContext *context,
                       bool specials)
{
    const Settings *settings = context->settings;
    const bool pointing = controls && controls->pointing;
    const unsigned buttons = specials ? context->game->buttons : 0;
    add_steering(hints, context, pointing);
    if (controls_auto_fire(context))
        hints_add(hints, "", _("auto-fire"));
    else if (pointing)
        hints_add(hints, _("Click"), _("fire"));
    else
        hints_add_action(hints, settings, ACTION_FIRE, _("fire"));
    if (buttons & BUTTON_LASER)
        hints_add_action(hints, settings, ACTION_LASER, _("laser"));
    if (buttons & BUTTON_BOMB)
        hints_add_action(hints, settings, ACTION_BOMB, _("bomb"));
    if (buttons & BUTTON_GIVE_UP)
        hints_add_action(hints, settings, ACTION_GIVE_UP, _("give up"));
}

const char *control_hints_keys(const ControlContext *context)
{
    const bool drives = context->game->scheme == SCHEME_TWIN_STICK;
    if (context->releases)
        return _("Hold a key to move, and let go to stop.");
    switch (context->settings->steering) {
    case STEERING_LATCH:
        return drives ? _("A direction runs until you press the opposite one.")
                      : _("A direction runs until you press Down.");
    case STEERING_SMART:
        return drives ? _("Tap or hold to drive. The gun aims until you do.")
                      : _("Tap to step, tap fast to run. Dodges run on.");
    default:
        return _("Tap to step. Tap fast, or hold, to run.");
    }
}

const char *control_hints_mouse(const ControlContext *context)
{
    if (!context->settings->mouse)
        return "";
    return context->game->scheme == SCHEME_TWIN_STICK
               ? _("The mouse aims exactly: click in the field.")
               : _("The mouse steers exactly: click in the field.");
}

void control_hints_draw(const ControlContext *context)
{
    Canvas *canvas = context->scene->canvas;
    const char *keys = control_hints_keys(context), *mouse = control_hints_mouse(context);
    Rect area = context->scene->cells;
    const int key_rows = draw_paragraph(NULL, area, INK_STRONG, true, keys);
    const int rows = key_rows + draw_paragraph(NULL, area, INK_TEXT, true, mouse);
    take_bottom(&area, area.h / 4);
    area = take_bottom(&area, rows);
    canvas_cover(canvas, area, ' ');
    draw_paragraph(canvas, take_top(&area, key_rows), INK_STRONG, true, keys);
    draw_paragraph(canvas, area, INK_TEXT, true, mouse);
}
