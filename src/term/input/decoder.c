#include "term/input/decoder.h"

#include "base/text.h"
#include "term/input/layouts.h"

#include <string.h>

enum { BEL = 0x07, ESC = 0x1B, DEL = 0x7F, LARGEST_NUMBER = 0x10FFFF };
enum { SHIFT = 1, ALT = 2, CONTROL = 4, SUPER = 8 };
enum { PASTE_START = 200, PASTE_END = 201 };

#define ESCAPE_SECONDS 0.08
#define SLOW_ESCAPE_SECONDS 0.35
#define SEQUENCE_SECONDS 1.0

static TermEvent press(Key key)
{
    return (TermEvent){.type = TERM_KEY, .key = key, .layout_key = layout_place(key)};
}

static TermEvent plain_escape(void)
{
    TermEvent event = press(K_ESCAPE);
    event.plain = true;
    return event;
}

static bool is_bare(const Sequence *sequence)
{
    return !sequence->leader && sequence->field == 0 && sequence->numbers[0][0] == 0;
}

static bool control_key(Key letter, TermEvent *event)
{
    const TermEventType type = letter == 'z'   ? TERM_SUSPEND
                               : letter == 'l' ? TERM_REDRAW
                                               : TERM_QUIT;
    *event = (TermEvent){.type = type};
    return letter == 'c' || letter == '\\' || letter == 'z' || letter == 'l';
}

/* The key that sends a character; K_NONE for one that the game has no use for. */
static Key key_of(int code)
{
    enum { KITTY_FIRST = 57344, KITTY_LAST = 63743, KEYPAD_0 = 57399 };
    static const Key KEYPAD[] = {
        '0',  '1',    '2',       '3',         '4',    '5',     '6',      '7',     '8',    '9',
        '.',  '/',    '*',       '-',         '+',    K_ENTER, '=',      ',',     K_LEFT, K_RIGHT,
        K_UP, K_DOWN, K_PAGE_UP, K_PAGE_DOWN, K_HOME, K_END,   K_INSERT, K_DELETE};
    switch (code) {
    case '\r':
    case '\n':
        return K_ENTER;
    case '\t':
        return K_TAB;
    case '\b':
    case DEL:
        return K_BACKSPACE;
    case ESC:
        return K_ESCAPE;
    default:
        if (code >= KEYPAD_0 && code < KEYPAD_0 + COUNT(KEYPAD))
            return KEYPAD[code - KEYPAD_0];
        if (code >= KITTY_FIRST && code <= KITTY_LAST)
            return K_NONE;
        return text_char_width((uint32_t)code) < 0 ? K_NONE : (Key)code;
    }
}

static Key lettered_key(unsigned char letter)
{
    static const Key KEYS[DEL] = {
        ['A'] = K_UP,     ['B'] = K_DOWN, ['C'] = K_RIGHT,  ['D'] = K_LEFT,
        ['H'] = K_HOME,   ['F'] = K_END,  ['a'] = K_UP,     ['b'] = K_DOWN,
        ['c'] = K_RIGHT,  ['d'] = K_LEFT, /* rxvt, with Shift */
        ['M'] = K_ENTER,  ['P'] = K_F1,   ['Q'] = K_F1 + 1, ['R'] = K_F1 + 2,
        ['S'] = K_F1 + 3,
    };
    return letter < DEL ? KEYS[letter] : K_NONE;
}

static Key numbered_key(int number)
{
    static const Key KEYS[] = {
        [1] = K_HOME,     K_INSERT,        K_DELETE,    K_END,    K_PAGE_UP, K_PAGE_DOWN,
        K_HOME,           K_END,           [11] = K_F1, K_F1 + 1, K_F1 + 2,  K_F1 + 3,
        K_F1 + 4,         [17] = K_F1 + 5, K_F1 + 6,    K_F1 + 7, K_F1 + 8,  K_F1 + 9,
        [23] = K_F1 + 10, K_F12,
    };
    return number < COUNT(KEYS) ? KEYS[number] : K_NONE;
}

static bool finish_key(const Decoder *decoder, unsigned char final, TermEvent *event)
{
    const int *code = decoder->sequence.numbers[0], *how = decoder->sequence.numbers[1];
    const int modifiers = imax(how[0] - 1, 0);
    *event = press(final == 'u'   ? key_of(code[0])
                   : final == '~' ? numbered_key(code[0])
                                  : lettered_key(final));
    if (final == 'u' && code[1] && (modifiers & SHIFT))
        event->shifted_key = key_of(code[1]);
    if (final == 'u' && code[2])
        event->layout_key = key_of(code[2]);
    event->stroke = how[1] == 3 ? STROKE_RELEASE : how[1] == 2 ? STROKE_REPEAT : STROKE_PRESS;
    event->shift = (modifiers & SHIFT) || (final >= 'a' && final <= 'd');
    /* A release counts whatever its modifiers: they need not be those of the press. */
    if (final != 'u' || event->stroke == STROKE_RELEASE || !(modifiers & (CONTROL | ALT | SUPER)))
        return event->key != K_NONE;
    return (modifiers & CONTROL) && event->stroke == STROKE_PRESS &&
           control_key(event->key < DEL ? event->key : event->layout_key, event);
}

static bool finish_mouse(int code, int column, int row, bool released, TermEvent *event)
{
    enum { BUTTON = 3, MOTION = 32, WHEEL = 64, EXTRA = 128 };
    *event = (TermEvent){.type = TERM_MOUSE, .column = column - 1, .row = row - 1};
    event->button = (MouseButton)((code & BUTTON) + (code & WHEEL ? MOUSE_UP : 0));
    event->stroke = code & MOTION ? STROKE_MOVE : released ? STROKE_RELEASE : STROKE_PRESS;
    return code >= 0 && code < EXTRA && event->button <= MOUSE_DOWN && column > 0 && row > 0;
}

/* Reports end in the same letters as keys do, but have other numbers before them. */
static bool has_shape_of_key(const Sequence *sequence, unsigned char final)
{
    if (final == 'u' || final == '~')
        return true;
    return final >= 'a' ? is_bare(sequence) : final != 'M' && sequence->numbers[0][0] <= 1;
}

static bool finish_sequence(Decoder *decoder, unsigned char final, TermEvent *event)
{
    const int first = decoder->sequence.numbers[0][0], second = decoder->sequence.numbers[1][0];
    const bool bare = is_bare(&decoder->sequence);
    *event = (TermEvent){.number = first, .row = first - 1, .column = second - 1};
    if (decoder->sequence.leader == '<' && (final == 'M' || final == 'm'))
        return finish_mouse(first, second, decoder->sequence.numbers[2][0], final == 'm', event);
    if (decoder->sequence.leader) {
        event->type = final == 'u' ? TERM_KEYBOARD : TERM_IDENTITY;
        return decoder->sequence.leader == '?' && (final == 'u' || final == 'c');
    }
    if (final == '~' && (first == PASTE_START || first == PASTE_END)) {
        decoder->pasting = first == PASTE_START;
        return false;
    }
    if (bare && (final == 'M' || final == '[')) {
        decoder->state = final == 'M' ? DECODE_OLD_MOUSE : DECODE_CONSOLE_KEY;
        return false;
    }
    if (final == 'n' || final == 'R')
        event->type = final == 'n' ? TERM_ECHO : TERM_CURSOR;
    else if (final == 'I' || final == 'O')
        event->type = final == 'I' ? TERM_FOCUS_IN : TERM_FOCUS_OUT;
    else
        return !decoder->pasting && has_shape_of_key(&decoder->sequence, final) &&
               finish_key(decoder, final, event);
    return true;
}

static bool feed_sequence(Decoder *decoder, unsigned char byte, TermEvent *event)
{
    Sequence *sequence = &decoder->sequence;
    /* rxvt ends its shifted editing keys with a byte that elsewhere comes before the last. */
    const bool rxvt_end = byte == '$' && !sequence->leader && sequence->field == 0;
    if (byte >= '@' || rxvt_end) {
        decoder->state = DECODE_TEXT;
        if (sequence->opener == '[')
            return finish_sequence(decoder, byte, event);
        const bool is_key = !decoder->pasting && finish_key(decoder, byte, event);
        event->plain = true;
        return is_key;
    }
    if (byte == ';') {
        sequence->field = imin(sequence->field + 1, DECODER_FIELDS);
        sequence->part = 0;
    } else if (byte == ':') {
        sequence->part = imin(sequence->part + 1, DECODER_FIELDS);
    } else if (byte < '0' || byte > '9') {
        sequence->leader = byte;
    } else if (sequence->field < DECODER_FIELDS && sequence->part < DECODER_FIELDS) {
        int *number = &sequence->numbers[sequence->field][sequence->part];
        *number = imin(*number * 10 + byte - '0', LARGEST_NUMBER);
    }
    return false;
}

/* The report of terminals without SGR mouse mode: three bytes, each 32 too high. */
static bool feed_old_mouse(Decoder *decoder, unsigned char byte, TermEvent *event)
{
    decoder->sequence.numbers[decoder->sequence.field++][0] = byte - ' ';
    if (decoder->sequence.field < DECODER_FIELDS)
        return false;
    decoder->state = DECODE_TEXT;
    const int code = decoder->sequence.numbers[0][0];
    const bool released = code == MOUSE_NONE;
    return finish_mouse(released ? MOUSE_LEFT : code, decoder->sequence.numbers[1][0],
                        decoder->sequence.numbers[2][0], released, event);
}

/* OSC, DCS and their kin: replies, of which only the terminal's name was asked for. */
static bool feed_string(Decoder *decoder, unsigned char byte, TermEvent *event)
{
    Sequence *string = &decoder->sequence;
    if (byte != ESC && byte != BEL) {
        if (string->field < COUNT(string->text) - 1)
            string->text[string->field++] = (char)(byte < DEL ? byte : '?');
        return false;
    }
    /* An Escape here starts the string's end mark or the next sequence, and is never a key. */
    decoder->state = byte == ESC ? DECODE_ESCAPE : DECODE_TEXT;
    decoder->late = byte == ESC;
    *event = (TermEvent){TERM_NAME};
    memcpy(event->name, string->text + 2, sizeof event->name);
    return string->opener == 'P' && strncmp(string->text, ">|", 2) == 0;
}

static bool feed_text(Decoder *decoder, unsigned char byte, bool with_alt, TermEvent *event)
{
    wchar_t character = byte;
    const size_t length = byte < 0x80 ? 1 : mbrtowc(&character, (char *)&byte, 1, &decoder->utf8);
    const bool unfinished = length == (size_t)-2;
    decoder->state = byte == ESC              ? DECODE_ESCAPE
                     : with_alt && unfinished ? DECODE_ALT
                                              : DECODE_TEXT;
    if (!unfinished)
        decoder->utf8 = (mbstate_t){0};
    if (length != 1 || byte == ESC)
        return false;
    *event = press(key_of(imin(character, LARGEST_NUMBER)));
    event->plain = true;
    if (decoder->pasting) {
        event->type = TERM_PASTE;
        return event->key != K_NONE && event->key < K_LEFT;
    }
    if (event->key != K_NONE)
        return !with_alt;
    return byte < ' ' && control_key(key_fold(byte + '@'), event);
}

static bool is_one_of(unsigned char byte, const char *bytes)
{
    return byte && strchr(bytes, byte);
}

/* Whether a byte that comes after the wait is over is more likely to be the rest than a key. */
static bool joins_late(const Decoder *decoder, unsigned char byte)
{
    switch (decoder->state) {
    case DECODE_ESCAPE:
        return is_one_of(byte, "[O\\");
    case DECODE_CSI:
        return is_one_of(byte, "0123456789;:<?ABCDFHIMORcmnu~");
    case DECODE_STRING:
        return is_one_of(byte, "0123456789>!$+=");
    default:
        return false;
    }
}

static int feed_escape(Decoder *decoder, unsigned char byte, TermEvent *events)
{
    const bool opens_string = is_one_of(byte, "P]X^_") && !decoder->pasting;
    if (byte == '[' || byte == 'O' || opens_string) {
        decoder->state = opens_string ? DECODE_STRING : byte == '[' ? DECODE_CSI : DECODE_SS3;
        decoder->sequence = (Sequence){byte};
        return 0;
    }
    /* tmux holds Escape back, and then sends it in one piece with the next sequence. */
    if (byte == ESC && !decoder->pasting) {
        const bool holds = (decoder->slow_link || decoder->kitty_keys) && !decoder->escape_held;
        decoder->escape_held |= holds;
        events[0] = plain_escape();
        return holds ? 0 : 1;
    }
    return feed_text(decoder, byte, true, events);
}

static int feed(Decoder *decoder, unsigned char byte, TermEvent *events)
{
    if (decoder->late && !joins_late(decoder, byte))
        decoder->state = DECODE_TEXT;
    decoder->late = false;
    const DecodeState state = decoder->state;
    if (state == DECODE_ESCAPE)
        return feed_escape(decoder, byte, events);
    if ((state == DECODE_CSI || state == DECODE_SS3) && byte >= ' ' && byte < DEL)
        return feed_sequence(decoder, byte, events);
    if (state == DECODE_STRING && (byte >= ' ' || byte == ESC || byte == BEL))
        return feed_string(decoder, byte, events);
    if (state == DECODE_OLD_MOUSE && byte >= ' ')
        return feed_old_mouse(decoder, byte, events);
    if (state == DECODE_CONSOLE_KEY && byte >= 'A' && byte <= 'E') {
        decoder->state = DECODE_TEXT;
        events[0] = press(K_F1 + (Key)(byte - 'A'));
        return 1;
    }
    return feed_text(decoder, byte, state == DECODE_ALT && byte > DEL, events);
}

static bool is_reply(const TermEvent *event)
{
    return event->type >= TERM_ECHO && event->type <= TERM_NAME;
}

int decoder_feed(Decoder *decoder, unsigned char byte, TermEvent events[DECODER_MAX_EVENTS])
{
    if (decoder->escape_held && decoder->state == DECODE_TEXT && is_one_of(byte, "[O")) {
        decoder->escape_held = false;
        decoder->state = DECODE_ESCAPE;
    }
    if (feed(decoder, byte, events) == 0)
        return 0;
    if (!decoder->escape_held || is_reply(&events[0]))
        return 1;
    decoder->escape_held = false;
    events[1] = events[0];
    events[0] = plain_escape();
    return 2;
}

/* A paste that has lost its end mark, and a held Escape, end in a silence that echoes go on in. */
bool decoder_breaks_silence(const Decoder *decoder, const TermEvent *events, int count)
{
    return !decoder->escape_held &&
           (!decoder->pasting || (count > 0 && events[0].type == TERM_PASTE));
}

/* What has come so far is all that a key sends: Escape, or Alt with one that opens a string. */
static bool may_be_a_key(const Decoder *decoder)
{
    const bool bare_string = decoder->state == DECODE_STRING && decoder->sequence.field == 0;
    return (decoder->state == DECODE_ESCAPE || bare_string) && !decoder->late && !decoder->pasting;
}

double decoder_patience(const Decoder *decoder)
{
    if (may_be_a_key(decoder) || decoder->escape_held)
        return decoder->kitty_keys  ? SEQUENCE_SECONDS
               : decoder->slow_link ? SLOW_ESCAPE_SECONDS
                                    : ESCAPE_SECONDS;
    /* A link can stall in the middle of a report for any length of time. */
    const bool stays = decoder->state == DECODE_CSI && decoder->late;
    return (decoder->state != DECODE_TEXT && !stays) || decoder->pasting ? SEQUENCE_SECONDS : 0;
}

bool decoder_expire(Decoder *decoder, TermEvent *event)
{
    *event = plain_escape();
    if (decoder->escape_held) {
        decoder->escape_held = false;
        decoder->late = decoder->state == DECODE_TEXT;
        decoder->state = decoder->late ? DECODE_ESCAPE : decoder->state;
        return true;
    }
    const bool was_key = may_be_a_key(decoder);
    const bool in_report = decoder->state == DECODE_CSI && !is_bare(&decoder->sequence);
    decoder->late = was_key || in_report;
    decoder->state = decoder->late ? decoder->state : DECODE_TEXT;
    decoder->pasting = false;
    decoder->utf8 = (mbstate_t){0};
    return was_key && decoder->state == DECODE_ESCAPE;
}
