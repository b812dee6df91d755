#include "ui/widgets/notices.h"

#include "base/i18n.h"
#include "base/text.h"
#include "ui/widgets/widgets.h"

#include <search.h>
#include <string.h>

#define SHORTEST_SECONDS 2.0
#define LONGEST_SECONDS 8.0

enum { MOST_ROWS = 4 };

static int compare(const void *one, const void *other)
{
    return strcmp(one, other);
}

void notices_add(Notices *notices, const char *text)
{
    Error line;
    error_set(&line, "%s", text);
    if (tfind(line.text, &notices->index, compare))
        return;
    messages_add(&notices->all, &line);
    tsearch(notices->all.lines[notices->all.count - 1], &notices->index, compare);
}

Messages notices_take(Notices *notices)
{
    const Messages all = notices->all;
    for (int i = 0; i < all.count; i++)
        tdelete(all.lines[i], &notices->index, compare);
    *notices = (Notices){0};
    return all;
}

static void expire(Notices *notices, double now, double seconds)
{
    if (notices->since > 0 && now - notices->since > seconds) {
        notices->shown = notices->all.count;
        notices->since = 0;
    }
}

void notices_dismiss(Notices *notices, double now)
{
    expire(notices, now, SHORTEST_SECONDS);
}

void notices_draw(Notices *notices, Canvas *canvas, double now)
{
    expire(notices, now, LONGEST_SECONDS);
    const int waiting = notices->all.count - notices->shown;
    if (waiting == 0)
        return;
    if (notices->since == 0)
        notices->since = now;

    char more[96] = "", text[sizeof(Error) + sizeof more];
    if (waiting > 1)
        text_format(more, sizeof more, _("(and %d more, listed when you quit)"), waiting - 1);
    text_format(text, sizeof text, "%s %s", notices->all.lines[notices->shown], more);
    Rect area = {1, 0, canvas->columns - 2, MOST_ROWS};
    area.h = imin(area.h, draw_paragraph(NULL, area, INK_NOTICE, false, text));
    canvas_cover(canvas, rect_grow(area, 1, 0), 0);
    draw_paragraph(canvas, area, INK_NOTICE, false, text);
    canvas_highlight(canvas, rect_grow(area, 1, 0), INK_NOTICE);
}
