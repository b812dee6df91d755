/* The lines of a replay after `play`. */
#include "base/i18n.h"
#include "store/replay/reader.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

static bool take_coordinate(Reader *reader, char before, int16_t *coordinate)
{
    char *start = reader->rest + strspn(reader->rest, " \t");
    if (*start++ != before)
        return false;
    const long value = strtol(start, &reader->rest, 10);
    *coordinate = (int16_t)value;
    return reader->rest != start && value >= -INPUT_FAR && value <= INPUT_FAR;
}

bool reader_input(Reader *reader, Input *input)
{
    bool any = false;
    *input = (Input){0};
    for (char c; (c = *reader->rest) && c != '@' && c != '#' && c != '|'; reader->rest++) {
        if (c == ' ' || c == '\t')
            continue;
        const char *const letters = REPLAY_BUTTONS;
        const char *letter = strchr(letters, toupper((unsigned char)c));
        if (!letter && c != '-')
            return reader_fail(reader, _("the buttons are %s, or - for none, not \"%s\""), letters,
                               reader_word(reader));
        if (letter)
            input->buttons |= (uint8_t)(1 << (letter - letters));
        any = true;
    }
    if (!any)
        return reader_fail(reader, _("the buttons are missing: write - for none"));
    input->pointing = *reader->rest == '@';
    if (input->pointing &&
        !(take_coordinate(reader, '@', &input->x) && take_coordinate(reader, ',', &input->y)))
        return reader_fail(reader, _("the pointer must be @X,Y, with whole numbers from %d to %d"),
                           -INPUT_FAR, INPUT_FAR);
    reader->rest += strspn(reader->rest, " \t");
    return true;
}

bool reader_at_run(const Reader *reader)
{
    return isdigit((unsigned char)*reader->rest);
}

bool reader_run(Reader *reader, const Setup *setup, Tape *tape)
{
    const unsigned long long ticks = strtoull(reader->rest, &reader->rest, 10);
    if (ticks == 0)
        return reader_fail(reader, _("a line must last at least one tick"));
    if (ticks > TAPE_MAX_TICKS - tape_ticks(tape))
        return reader_fail(reader, _("the replay is over the limit of %d ticks"), TAPE_MAX_TICKS);
    Input input, second = {0};
    if (!reader_input(reader, &input))
        return false;
    if (*reader->rest == '|') {
        if (setup->players < 2)
            return reader_fail(reader, _("a second player's input needs the line \"%s\""),
                               "players 2");
        reader->rest++;
        if (!reader_input(reader, &second))
            return false;
    }
    if (!reader_finish_line(reader))
        return false;
    tape_append_duo(tape, input, second, (uint32_t)ticks);
    return true;
}

bool reader_ending(Reader *reader, Ending *ending, Outcome *outcome)
{
    const char *word = reader_word(reader);
    const bool is_check = strcasecmp(word, "check") == 0;
    if (!is_check && strcasecmp(word, "end") != 0)
        return reader_fail(reader, _("expected a number of ticks or \"end\", not \"%s\""), word);
    *ending = is_check ? ENDING_CHECK : ENDING_END;
    return reader_outcome(reader, is_check, true, outcome) && reader_finish_line(reader);
}
