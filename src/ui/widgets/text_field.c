#include "ui/widgets/text_field.h"

#include "base/text.h"
#include "ui/widgets/widgets.h"

#include <string.h>

TextField text_field_offer(const char *text)
{
    TextField field = {.offered = true};
    name_fit(field.text, text);
    return field;
}

static void erase_last(char *text)
{
    const char *last = text;
    for (const char *at = text; *at; text_next(&at))
        last = at;
    text[last - text] = '\0';
}

static bool shows(Key character)
{
    char text[8] = "";
    text_append(text, sizeof text, character);
    return field_is_visible(text);
}

void text_field_input(TextField *field, const TermEvent *event)
{
    const bool typed = event->type == TERM_KEY && event->stroke != STROKE_RELEASE;
    if (!typed && event->type != TERM_PASTE)
        return;
    if (event->key == K_BACKSPACE || event->key == K_DELETE) {
        erase_last(field->text);
        field->offered = false;
    } else if (event->key < K_LEFT && (!field->offered || shows(event->key))) {
        if (field->offered)
            *field = (TextField){""};
        if (text_width(field->text) + text_char_width(event->key) <= NAME_COLUMNS)
            text_append(field->text, sizeof field->text, event->key);
    }
}

void text_field_draw(const TextField *field, Canvas *canvas, Rect line)
{
    line = rect_around(rect_centre(line), TEXT_FIELD_WIDTH, 1);
    canvas_cover(canvas, line, glyph_make('_', INK_QUIET));
    const int end = field->offered
                        ? canvas_text_inverse(canvas, line.x, line.y, INK_LABEL, field->text)
                        : canvas_text(canvas, line.x, line.y, INK_STRONG, field->text);
    canvas_text_inverse(canvas, end, line.y, INK_KEY, " ");
}
