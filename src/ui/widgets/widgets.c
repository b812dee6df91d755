#include "ui/widgets/widgets.h"

#include "base/text.h"

#include <inttypes.h>
#include <string.h>
#include <wchar.h>

enum { LINE_SIZE = 1024, HINT_GAP = 2 };

Short format_score(int64_t score)
{
    char backward[sizeof(Short)];
    int length = 0;
    do {
        if (length % 4 == 3)
            backward[length++] = ',';
        backward[length++] = (char)('0' + score % 10);
    } while ((score /= 10) > 0);
    Short out = {""};
    for (int i = 0; i < length; i++)
        out.text[i] = backward[length - 1 - i];
    return out;
}

Rect take_top(Rect *rect, int rows)
{
    const Rect top = {rect->x, rect->y, rect->w, iclamp(rows, 0, rect->h)};
    rect->y += top.h;
    rect->h -= top.h;
    return top;
}

Rect take_bottom(Rect *rect, int rows)
{
    rows = iclamp(rows, 0, rect->h);
    rect->h -= rows;
    return (Rect){rect->x, rect->y + rect->h, rect->w, rows};
}

/* The end of as much of a text as fits in so many columns. */
static const char *fitting(const char *text, int columns)
{
    const char *end = text;
    for (uint32_t character;
         (character = text_next(&text)) && (columns -= text_char_width(character)) >= 0;)
        end = text;
    return end;
}

void draw_left(Canvas *canvas, Rect line, Ink ink, const char *text)
{
    char cut[LINE_SIZE];
    if (*fitting(text, line.w))
        text = text_format(cut, sizeof cut, "%.*s…", (int)(fitting(text, line.w - 1) - text), text);
    if (line.h > 0 && line.w > 0)
        canvas_text(canvas, line.x, line.y, ink, text);
}

void draw_right(Canvas *canvas, Rect line, Ink ink, const char *text)
{
    const int width = imin(text_width(text), line.w);
    draw_left(canvas, (Rect){line.x + line.w - width, line.y, width, line.h}, ink, text);
}

/* Japanese has no spaces. It breaks anywhere but before a closing mark or after an opening one. */
static bool breaks_between(uint32_t before, uint32_t after)
{
    return after == ' ' || (text_char_width(after) == 2 && !wcschr(L"(（「", (wchar_t)before) &&
                            !wcschr(L"、。）」！？ーっゃゅょァィゥェォッャュョ", (wchar_t)after));
}

static const char *line_end(const char *text, int columns)
{
    const char *limit = fitting(text, imax(columns, 2)), *end = limit;
    for (uint32_t before = text_next(&text), after; *limit && text <= limit; before = after) {
        const char *start = text;
        after = text_next(&text);
        if (breaks_between(before, after))
            end = start;
    }
    return end;
}

int draw_paragraph(Canvas *canvas, Rect area, Ink ink, bool centred, const char *text)
{
    int rows = 0;
    for (; *text; rows++) {
        const char *end = line_end(text, area.w);
        char line[LINE_SIZE];
        text_format(line, sizeof line, "%.*s", (int)(end - text), text);
        if (canvas && rows < area.h)
            canvas_text(canvas, area.x + (centred ? (area.w - text_width(line)) / 2 : 0),
                        area.y + rows, ink, line);
        text = end + strspn(end, " ");
    }
    return rows;
}

void draw_score_line(Canvas *canvas, Rect line, int rank, const char *name, int64_t score)
{
    const Short points = name ? format_score(score) : (Short){"-"};
    const int width = text_width(points.text);
    draw_right(canvas, (Rect){line.x, line.y, 2, line.h}, INK_QUIET, format_score(rank).text);
    draw_left(canvas, (Rect){line.x + 3, line.y, line.w - width - 4, line.h}, INK_LABEL,
              name ? name : "");
    draw_right(canvas, line, name ? INK(HUE_STEEL, SHADE_BASE) : INK_QUIET, points.text);
}

void draw_bar(Canvas *canvas, Rect line, double fill, Hue hue)
{
    /* Only nothing looks empty, and only everything looks full. */
    const int lit = fill <= 0   ? 0
                    : fill >= 1 ? line.w
                                : iclamp(num_round(fill * line.w), 1, line.w - 1);
    canvas_cover(canvas, line, glyph_make(U'─', INK_QUIET));
    canvas_cover(canvas, (Rect){line.x, line.y, lit, line.h},
                 glyph_make(U'━', INK(hue, SHADE_BASE)));
}

void draw_frame(Canvas *canvas, Rect inside, Ink ink)
{
    const int left = inside.x - 1, right = inside.x + inside.w;
    const int top = inside.y - 1, bottom = inside.y + inside.h;
    canvas_cover(canvas, (Rect){inside.x, top, inside.w, 1}, glyph_make(U'─', ink));
    canvas_cover(canvas, (Rect){inside.x, bottom, inside.w, 1}, glyph_make(U'─', ink));
    canvas_cover(canvas, (Rect){left, inside.y, 1, inside.h}, glyph_make(U'│', ink));
    canvas_cover(canvas, (Rect){right, inside.y, 1, inside.h}, glyph_make(U'│', ink));
    canvas_glyph(canvas, left, top, glyph_make(U'╭', ink));
    canvas_glyph(canvas, right, top, glyph_make(U'╮', ink));
    canvas_glyph(canvas, left, bottom, glyph_make(U'╰', ink));
    canvas_glyph(canvas, right, bottom, glyph_make(U'╯', ink));
}

Rect draw_dialog(Canvas *canvas, Rect over, int w, int h, Hue hue, const char *title)
{
    Rect box =
        rect_around(rect_centre(over), imin(w + 2, canvas->columns - 2), imin(h, canvas->rows - 2));
    box.x = iclamp(box.x, 1, canvas->columns - 1 - box.w);
    box.y = iclamp(box.y, 1, canvas->rows - 1 - box.h);
    canvas_cover(canvas, box, 0);
    draw_frame(canvas, box, INK(hue, SHADE_MID));
    char padded[LINE_SIZE];
    canvas_text_centred(canvas, (Rect){box.x, box.y - 1, box.w, 1}, INK(hue, SHADE_LIGHT),
                        text_format(padded, sizeof padded, " %s ", title));
    return rect_grow(box, -1, 0);
}

static int hint_width(const Hint *hint)
{
    return text_width(hint->keys) + (*hint->keys != '\0') + text_width(hint->effect);
}

Hint hint_button(Key key, const char *effect)
{
    Hint hint = {"", effect, key};
    text_clean(hint.keys, sizeof hint.keys, key_label(key).text);
    return hint;
}

int place_hints(Rect area, bool centred, const Hint *hints, int count, Rect places[MOST_HINTS])
{
    int rows = 0;
    for (int first = 0, end; first < count; first = end, rows++) {
        int width = hint_width(&hints[first]);
        for (end = first + 1; end < count && width + HINT_GAP + hint_width(&hints[end]) <= area.w;
             end++)
            width += HINT_GAP + hint_width(&hints[end]);
        int x = area.x + (centred ? (area.w - width) / 2 : 0);
        for (int i = first; i < end; x += places[i++].w + HINT_GAP)
            places[i] = (Rect){x, area.y + rows, hint_width(&hints[i]), rows < area.h};
    }
    return rows;
}

int draw_hints(Canvas *canvas, Rect area, bool centred, const Hint *hints, int count)
{
    Rect places[MOST_HINTS] = {0};
    const int rows = place_hints(area, centred, hints, count, places);
    for (int i = 0; canvas && i < count && places[i].h; i++) {
        /* A star between two would read as punctuation. */
        if (i > 0 && places[i].y == places[i - 1].y) {
            const int gap = places[i - 1].x + places[i - 1].w;
            canvas_cover(canvas, (Rect){gap, places[i].y, places[i].x - gap, 1}, 0);
        }
        canvas_cover(canvas, places[i], 0);
        const int x = canvas_text(canvas, places[i].x, places[i].y, INK_KEY, hints[i].keys);
        canvas_text(canvas, x + (*hints[i].keys != '\0'), places[i].y, INK_LABEL, hints[i].effect);
    }
    return rows;
}
