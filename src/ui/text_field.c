#include "ui/text_field.h"

#include "base/text.h"
#include "ui/widgets.h"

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

void text_field_input(TextField *field, const Report *report)
{
    const bool typed = report->type == REPORT_KEY && report->stroke != STROKE_RELEASE;
    if (!typed && report->type != REPORT_PASTE)
        return;
    if (report->key == K_BACKSPACE || report->key == K_DELETE) {
        erase_last(field->text);
        field->offered = false;
    } else if (report->key < K_LEFT && !(field->offered && report->key == ' ')) {
        if (field->offered)
            *field = (TextField){""};
        if (text_width(field->text) + text_char_width(report->key) <= NAME_COLUMNS)
            text_append(field->text, sizeof field->text, report->key);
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
