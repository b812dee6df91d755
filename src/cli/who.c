#include "cli/who.h"

#include "base/i18n.h"
#include "base/text.h"
#include "cli/tables.h"
#include "net/survey.h"

#include <inttypes.h>
#include <stdlib.h>

static void print_json(FILE *out, const Presence *presence)
{
    const Card *card = &presence->card;
    const Activity state = card->activity > ACTIVITY_PAUSED ? ACTIVITY_PAUSED : card->activity;
    fprintf(out, "{\"uid\":%lu,\"pid\":%ld", (unsigned long)presence->who.user,
            (long)presence->who.process);
    tables_print_json_string(out, "user", presence->who.name);
    fprintf(out,
            ",\"game\":\"%s\",\"mode\":\"%s\",\"state\":\"%s\","
            "\"score\":%" PRId64 ",\"wave\":%d,\"ticks\":%" PRIu32 "}",
            card->rules->id, MODE_NAMES[card->mode], ACTIVITY_NAMES[state], card->score, card->wave,
            card->ticks);
}

/* printf pads by bytes; these columns go by display width. */
static void print_line(FILE *out, const char *name, const char *game, const char *score,
                       const char *doing)
{
    enum { GAME_AND_SCORE = 20 };
    fprintf(out, "%s%*s%s%*s%s  %s\n", name, imax(NAME_COLUMNS + 2 - text_width(name), 1), "", game,
            imax(GAME_AND_SCORE - text_width(game) - text_width(score), 1), "", score, doing);
}

static void print_text(FILE *out, const Presence *list, int count)
{
    if (count == 0)
        fprintf(out, "%s\n", _("Nobody who allows watchers is playing."));
    else
        print_line(out, _("Name"), _("Game"), _("Score"), _("Doing"));
    for (const Presence *one = list; one < list + count; one++) {
        char score[24] = "-";
        if (one->card.activity != ACTIVITY_WAITING)
            text_format(score, sizeof score, "%" PRId64, one->card.score);
        print_line(out, one->who.name, one->card.rules->id, score, card_doing(&one->card));
    }
}

void who_print(FILE *out, bool kiosk, bool json)
{
    Survey survey = {kiosk};
    survey_wait(&survey);
    int count;
    Presence *list = survey_list(&survey, &count);
    if (json) {
        fputs("{\"players\":[", out);
        for (int i = 0; i < count; i++) {
            fputs(i ? "," : "", out);
            print_json(out, &list[i]);
        }
        fputs("]}\n", out);
    } else {
        print_text(out, list, count);
    }
    free(list);
    survey_free(&survey);
}
