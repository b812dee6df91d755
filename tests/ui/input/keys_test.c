/* What keys mean to the pages, and what the hints say of them. */
#include "base/text.h"
#include "support/test.h"
#include "ui/input/control_hints.h"
#include "ui/input/keys.h"
#include "ui/widgets/text_field.h"

static Settings settings;

static TermEvent typed(const char *bytes)
{
    Decoder decoder = {0};
    TermEvent events[DECODER_MAX_EVENTS] = {0};
    for (; *bytes; bytes++)
        decoder_feed(&decoder, (unsigned char)*bytes, events);
    return events[0];
}

static bool brings_hint(const char *bytes)
{
    const TermEvent event = typed(bytes);
    return layout_hint(&settings, &event) != NULL;
}

TEST(only_a_letter_that_cannot_be_placed_brings_the_hint_about_layouts)
{
    settings_reset(&settings);
    ck_assert(brings_hint("日") && brings_hint("љ") && brings_hint("한"));
    ck_assert(!brings_hint("ф") && !brings_hint("и") && !brings_hint("é") && !brings_hint("ế"));
    ck_assert(!brings_hint("\033[1113::113u") && !brings_hint("€") && !brings_hint("j"));
    Error error;
    ck_assert(settings_bind(&settings, ACTION_BOMB, U'љ', &error) && !brings_hint("љ"));
}

TEST(a_key_that_is_bound_as_it_is_does_not_also_act_by_its_place)
{
    settings_reset(&settings);
    const TermEvent event = typed("з");
    ck_assert(is_pause_key(&settings, &event) && typed_key(&event) == 'p');
    Error error;
    ck_assert(settings_bind(&settings, ACTION_BOMB, pressed_key(&event), &error));
    ck_assert(!is_pause_key(&settings, &event));
    ck_assert_int_eq(event_action(&settings, &event), ACTION_BOMB);
}

static Leftover leftover;

static bool is_left_over(const char *bytes, bool in_play, double now)
{
    const TermEvent event = typed(bytes);
    return leftover_take(&leftover, &settings, &event, in_play, now);
}

TEST(a_key_held_or_tapped_past_the_end_of_play_is_left_over_until_it_rests)
{
    settings_reset(&settings);
    ck_assert(!is_left_over("d", true, 10));
    ck_assert(is_left_over("d", false, 10.66));
    for (int tap = 1; tap <= 10; tap++)
        ck_assert(is_left_over(tap % 2 ? "a" : "в", false, 10.66 + tap * 0.5));
    ck_assert(!is_left_over("d", false, 17) && !is_left_over("a", false, 17.1));

    is_left_over("d", true, 20);
    ck_assert(!is_left_over("e", false, 20.1) && !is_left_over("d", false, 20.2));
}

TEST(typing_what_does_not_show_leaves_the_offered_name)
{
    TextField field = text_field_offer("Anna");
    static const char *const INVISIBLE[] = {"\u200B", " ", "\uFEFF", "\u0301", "\u3164"};
    for (int i = 0; i < COUNT(INVISIBLE); i++) {
        const TermEvent event = typed(INVISIBLE[i]);
        text_field_input(&field, &event);
        ck_assert_str_eq(field.text, "Anna");
    }
}

static const char *hints_for(const char *game, bool releases, bool pointing)
{
    static char text[200];
    const ControlContext context = {game_at(rulebook_find(game)), &settings, NULL, releases};
    Hints hints = {0};
    control_hints_add(&hints, &(Controls){.pointing = pointing}, &context, false);
    *text = '\0';
    for (int i = 0; i < hints.count; i++)
        text_format(text + strlen(text), sizeof text - strlen(text), "%s:%s;", hints.at[i].keys,
                    hints.at[i].effect);
    return text;
}

TEST(hints_are_true_for_the_device_in_use)
{
    settings_reset(&settings);
    ck_assert_str_eq(hints_for("astro", true, false), "← →:move;Space:fire;");
    ck_assert_str_eq(hints_for("astro", true, true), "Mouse:move;Click:fire;");
    ck_assert_str_eq(hints_for("astro", false, true), "Mouse:move;:auto-fire;");
    ck_assert_str_eq(hints_for("arena", false, true), "W A S D:move;Mouse:aim;:auto-fire;");
    settings.steering = STEERING_LATCH;
    ck_assert_str_eq(hints_for("astro", false, false), "← →:move;↓:stop;:auto-fire;");
    ck_assert_str_eq(hints_for("astro", true, false), "← →:move;Space:fire;");
}
