#include "ui/chase.h"

#include "base/i18n.h"
#include "base/text.h"
#include "ui/widgets/widgets.h"

enum { CHEER_SECONDS = 4, VALUE_COLUMNS = 15 };

void chase_follow(Chase *chase, const Match *match, bool playing)
{
    const Core *core = match_core(match);
    const Rival *next = rivals_next(&chase->rivals, core->score);
    if (!playing) {
        chase->passed = NULL;
    } else if (next != chase->next) {
        /* The list is best first, so the best of those now behind follows the next ahead. */
        chase->passed = next ? next + 1 : chase->rivals.at;
        chase->passed_at = core->ticks;
    }
    chase->next = next;
}

/* A name is cut to leave room for the score. The player's own scores go by their rank. */
static void name_rival(char *out, size_t size, const Chase *chase, const Rival *rival, int columns)
{
    *out = '\0';
    if (rival->own && !chase->rivals.from_board) {
        text_format(out, size, "#%d", rival->rank);
        return;
    }
    const char *name = rival->own ? _("you") : rival->name;
    for (uint32_t character;
         (character = text_next(&name)) && text_width(out) + text_char_width(character) <= columns;)
        text_append(out, size, character);
}

void chase_add_reading(const Chase *chase, const Match *match, Hud *hud)
{
    const uint32_t since = match_core(match)->ticks - chase->passed_at;
    const bool cheers = chase->passed && since < CHEER_SECONDS * (uint32_t)match->rules->hz;
    const Rival *rival = cheers ? chase->passed : chase->next;
    if (!rival)
        return;
    const Short score = format_score(rival->score);
    char name[NAME_SIZE];
    name_rival(name, sizeof name, chase, rival, VALUE_COLUMNS - 1 - text_width(score.text));
    const char *label = cheers ? _("PASSED") : _("NEXT");
    HudItem *item = hud_add(
        hud, (HudItem){HUD_TEXT, label, cheers ? label : NULL, cheers ? HUE_YELLOW : HUE_VIOLET});
    hud_value(item, "%s %s", name, score.text);
}
