/* What terminals send, and what it means. */
#include "term/input/decoder.h"

#include "base/text.h"
#include "sim/rng.h"
#include "support/test.h"

typedef struct {
    Decoder decoder;
    char text[512]; /* its reports so far, in words */
} Log;

static void note(Log *log, const TermEvent *event)
{
    static const char *const TYPES[] = {
        [TERM_FOCUS_IN] = "focus",   [TERM_FOCUS_OUT] = "blur", [TERM_REDRAW] = "redraw",
        [TERM_SUSPEND] = "suspend",  [TERM_QUIT] = "quit",      [TERM_ECHO] = "echo",
        [TERM_IDENTITY] = "identity"};
    static const char *const STROKES[] = {"", "/repeat", "/up", "/move"};
    static const char *const BUTTONS[] = {"left", "middle",   "right",
                                          "none", "wheel-up", "wheel-down"};
    const size_t used = strlen(log->text), size = sizeof log->text - used;
    char *end = log->text + used;
    const bool foreign = event->layout_key != event->key;
    if (event->type == TERM_KEY)
        text_format(end, size, " %s%s%s%s%s", event->shift ? "shift-" : "",
                    key_word(event->key).text, foreign ? "=" : "",
                    foreign ? key_word(event->layout_key).text : "", STROKES[event->stroke]);
    else if (event->type == TERM_PASTE)
        text_format(end, size, " pasted-%s", key_word(event->key).text);
    else if (event->type == TERM_MOUSE)
        text_format(end, size, " %s@%d,%d%s", BUTTONS[event->button], event->column, event->row,
                    STROKES[event->stroke]);
    else if (event->type == TERM_CURSOR)
        text_format(end, size, " cursor@%d,%d", event->column, event->row);
    else if (event->type == TERM_NAME)
        text_format(end, size, " name=%s", event->name);
    else if (event->type == TERM_KEYBOARD)
        text_format(end, size, " flags=%d", event->number);
    else
        text_format(end, size, " %s", TYPES[event->type]);
}

static void feed(Log *log, const char *bytes, size_t size)
{
    TermEvent events[DECODER_MAX_EVENTS];
    for (size_t i = 0; i < size; i++)
        for (int r = 0, count = decoder_feed(&log->decoder, (unsigned char)bytes[i], events);
             r < count; r++)
            note(log, &events[r]);
}

static void fall_silent(Log *log, double seconds)
{
    const double patience = decoder_patience(&log->decoder);
    TermEvent event;
    if (patience > 0 && seconds >= patience && decoder_expire(&log->decoder, &event))
        note(log, &event);
}

static const char *words(const Log *log)
{
    return log->text + (*log->text == ' ');
}

static const struct {
    const char *bytes, *meaning;
} CASES[] = {
    {"aZ ?", "a Z space ?"},
    {"\r\n\t\177\b", "enter enter tab backspace backspace"},
    {"é日🚀", "é 日 🚀"},
    {"\003\034\032\014\001", "quit quit suspend redraw"},
    {"\033[A\033[B\033[C\033[D", "up down right left"},
    {"\033OA\033OB\033OC\033OD\033OM", "up down right left enter"},
    {"\033[1;2D\033[d", "shift-left shift-left"},
    {"\033[H\033[F\033[1~\033[4~\033[5~\033[6~\033[2~\033[3~",
     "home end home end pageup pagedown insert delete"},
    {"\033OP\033[15~\033[24~\033[[B", "f1 f5 f12 f2"},
    {"\033", "escape"},
    {"\033\033[D", "escape left"},
    {"\033\033[0n", "escape echo"},

    /* With Alt. */
    {"\033q\033\177\033\r\033 \033фa", "a"},
    {"\033\003", "quit"},

    /* Other layouts, and an input method. */
    {"фцзФ", "ф=a ц=w з=p Ф=a"},
    {"іσשشㅁฟა", "і=s σ=s ש=a ش=a ㅁ=a ฟ=a ა=a"},
    {"ａＤ？　あ", "ａ=a Ｄ=d ？=? 　=space あ=a"},
    {"\033[1092u\033[1072::97u", "ф=a а=a"}, /* what the terminal says comes first */

    /* The kitty keyboard protocol. */
    {"\033[D\033[1;1:2D\033[1;1:3D", "left left/repeat left/up"},
    {"\033[97u\033[97;1:2u\033[97;1:3u", "a a/repeat a/up"},
    {"\033[32u\033[13u\033[27u\033[127u", "space enter escape backspace"},
    {"\033[97;65u\033[1;129D\033[97;193:3u", "a left a/up"}, /* Caps Lock and Num Lock */
    {"\033[97u\033[97;5:3u", "a a/up"},
    {"\033[57441;2u\033[97:65;2u\033[57441;1:3u", "shift-a"},
    {"\033[1092::97u", "ф=a"},
    {"\033[99;5u\033[122;5u\033[99;69u\033[1089::99;5u", "quit suspend quit quit"},
    {"\033[113;3u\033[113;9u\033[99;5:2u", ""},   /* Alt-Q, Super-Q, Ctrl-C repeating */
    {"\033[57417;129u\033[57414u", "left enter"}, /* the keypad */

    {"\033[<35;10;5M", "none@9,4/move"},
    {"\033[<0;300;1M\033[<32;2;1M\033[<0;2;1m", "left@299,0 left@1,0/move left@1,0/up"},
    {"\033[<2;1;1M\033[<64;1;1M\033[<65;1;1M", "right@0,0 wheel-up@0,0 wheel-down@0,0"},
    {"\033[<0;0;0M\033[<66;1;1M\033[<128;1;1M", ""},
    {"\033[M q!\033[M#q!", "left@80,0 left@80,0/up"},
    {"\033[I\033[O", "focus blur"},

    {"\033[0n\033[1;2R\033[?15u\033[?62;1;22c", "echo cursor@1,0 flags=15 identity"},
    {"\033[>1;95;0c\033[?2026;2$y\033[99999999999999~\033[1;2;3;4;5;6;7Zq", "q"},
    {"\033[1;\003", "quit"},
    {"\033[32;10;10M\033[5;10H\033[1;2c\033[8;24;80t\033[4;2$y\033[3$q", "q"},
    {"\033]11;rgb:dada/0000/0000\033\\\033]52;c;cXVpdA==\007a", "a"},
    {"\033P1$r0m\033\\\033P!|7E565445\033\\\033]0;ф\033[Dq", "left q"},
    {"\033P>|XTerm(379)\033\\a", "name=XTerm(379) a"},
    {"\033P>|a name that is longer than the room\033\\", "name=a name that is longer t"},
    {"\xff\xe6\x97q\x80", "q"},

    {"\033[200~q é\r\003\033[D\033\033[201~q", "pasted-q pasted-space pasted-é q"},
    {"\033[200~a\033[0nb\033[201~", "pasted-a echo pasted-b"},
};

TEST_EACH(a_sequence_means_the_same_wherever_the_link_splits_it, COUNT(CASES))
{
    const char *bytes = CASES[_i].bytes;
    for (size_t size = strlen(bytes), cut = 0; cut < size; cut++) {
        Log log = {0};
        feed(&log, bytes, cut);
        fall_silent(&log, cut > 0 && bytes[cut - 1] == '\033' ? 0.05 : 0.5);
        feed(&log, bytes + cut, size - cut);
        fall_silent(&log, 1);
        ck_assert_str_eq(words(&log), CASES[_i].meaning);
    }
}

TEST(the_late_rest_of_a_sequence_is_not_taken_for_keys)
{
    Log log = {0};
    feed(&log, "\033", 1);
    fall_silent(&log, 0.5);
    feed(&log, "[D", 2);
    ck_assert_str_eq(words(&log), "escape left");
}

TEST_EACH(a_key_that_is_split_after_escape_is_whole_on_a_slow_link_or_under_kitty, 2)
{
    Log log = {.decoder = {.slow_link = _i == 0, .kitty_keys = _i == 1}};
    feed(&log, "\033", 1);
    fall_silent(&log, 0.15);
    feed(&log, "[D\033", 3);
    ck_assert_str_eq(words(&log), "left");
    fall_silent(&log, 1);
    ck_assert_str_eq(words(&log), "left escape");
}

TEST(on_a_slow_link_a_reply_may_come_in_the_middle_of_a_key)
{
    static const char *const STORIES[][2] = {{"\033\033[0n\033[0n[D", "echo echo left"},
                                             {"\033\033[0n", "echo escape"},
                                             {"\033\033[0nq", "echo escape q"},
                                             {"\033\033[D", "escape left"},
                                             {"\033\033", "escape escape"},
                                             {"\033\033\033", "escape escape escape"}};
    for (int i = 0; i < COUNT(STORIES); i++) {
        Log log = {.decoder = {.slow_link = true}};
        feed(&log, STORIES[i][0], strlen(STORIES[i][0]));
        fall_silent(&log, 0.5);
        fall_silent(&log, 0.5);
        ck_assert_str_eq(words(&log), STORIES[i][1]);
    }
}

TEST(a_report_that_a_stall_cut_in_two_presses_no_key)
{
    Log log = {0};
    feed(&log, "\033[<35;1", 7);
    fall_silent(&log, 5);
    ck_assert(decoder_patience(&log.decoder) == 0);
    feed(&log, "0;5M", 4);
    ck_assert_str_eq(words(&log), "none@9,4/move");
}

TEST(every_kind_of_string_is_passed_over_but_alt_with_its_opener_swallows_nothing)
{
    for (const char *opener = "P]X^_"; *opener; opener++) {
        Log log = {0};
        char bytes[32];
        text_format(bytes, sizeof bytes, "\033%cGi=1;quit\033\\\033%c", *opener, *opener);
        feed(&log, bytes, strlen(bytes));
        fall_silent(&log, 0.1);
        feed(&log, "ad", 2);
        ck_assert_str_eq(words(&log), "a d");
    }
}

TEST(a_finished_key_leaves_nothing_to_wake_up_for)
{
    Log log = {0};
    feed(&log, "a\033[D\033[0n", 8);
    ck_assert(decoder_patience(&log.decoder) == 0);
}

TEST(after_any_garbage_and_a_silence_keys_work_again)
{
    static const char TELLING[] = "\033\033\033[[[OM<?;:2001~u";
    Rng rng = {1};
    for (int round = 0; round < 2000; round++) {
        Log log = {0};
        for (int left = rng_below(&rng, 30); left > 0; left--) {
            const char any = (char)rng_below(&rng, 256);
            feed(&log, rng_chance(&rng, 0.2) ? &any : &TELLING[rng_below(&rng, sizeof TELLING - 1)],
                 1);
        }
        fall_silent(&log, 1);
        fall_silent(&log, 1);
        *log.text = '\0';
        feed(&log, "q\033[D", 4);
        ck_assert_str_eq(words(&log), "q left");
    }
}
