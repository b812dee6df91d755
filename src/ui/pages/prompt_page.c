/* A dialog that asks for a line of text. */
#include "ui/pages/pages.h"

#include "ui/widgets/menu.h"
#include "ui/widgets/text_field.h"
#include "ui/widgets/widgets.h"

typedef struct {
    Page page;
    const char *title;
    TextField field;
    PromptAccept *accept;
    int subject;
    Error refusal;
} Prompt;

static void input(App *app, Page *page, const TermEvent *event)
{
    Prompt *prompt = (Prompt *)page;
    const Key key = event->stroke == STROKE_PRESS ? typed_key(event) : K_NONE;
    if (key == K_ESCAPE || (key == K_ENTER && prompt->accept(app, prompt->subject,
                                                             prompt->field.text, &prompt->refusal)))
        page_close(page);
    text_field_input(&prompt->field, event);
}

static void draw(App *app, Page *page)
{
    const Prompt *prompt = (Prompt *)page;
    Canvas *canvas = &app->canvas;
    const Hint hints[] = {hint_button(K_ENTER, _("accept")), hint_button(K_ESCAPE, _("cancel"))};
    /* The page beneath steps back, and its lettering goes rather than be cut in two. */
    canvas_fill(canvas, canvas_pixels_of(canvas, canvas_area(canvas)), INK_NONE);
    canvas_dim(canvas, canvas_area(canvas), SHADE_DIM);
    Rect area = draw_dialog(canvas, canvas_area(canvas), 40, 6, HUE_YELLOW, prompt->title);
    take_top(&area, 1);
    text_field_draw(&prompt->field, canvas, take_top(&area, 1));
    app_draw_buttons(app, take_bottom(&area, 1), hints, COUNT(hints));
    draw_paragraph(canvas, area, INK_NOTICE, true, prompt->refusal.text);
}

void prompt_open(App *app, const char *title, const char *offer, PromptAccept *accept, int subject)
{
    static const PageKind KIND = {.input = input, .draw = draw, .overlay = true};
    Prompt *prompt = app_push(app, &KIND, sizeof *prompt);
    *prompt = (Prompt){prompt->page, title, text_field_offer(offer), accept, subject};
    prompt->page.typing = prompt->page.owns_keys = true;
}
