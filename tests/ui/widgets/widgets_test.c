/* Menus, widgets, the text field and notices, drawn on a canvas alone. */
#include "base/text.h"
#include "support/test.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/notices.h"
#include "ui/widgets/text_field.h"
#include "ui/widgets/widgets.h"

static Canvas canvas;
static Settings settings;
static Menu menu;

static Rect blank(int columns, int rows)
{
    canvas_resize(&canvas, columns, rows, 1, 2);
    canvas_clear(&canvas);
    return canvas_area(&canvas);
}

/* The rows, parted by "|". */
static const char *drawn(void)
{
    static char text[2048];
    *text = '\0';
    for (int cell = 0; cell < canvas.columns * canvas.rows; cell++) {
        const uint32_t character = canvas.glyphs[cell] & GLYPH_CHARACTER;
        if (cell > 0 && cell % canvas.columns == 0)
            text_append(text, sizeof text, '|');
        if (character != GLYPH_TAIL)
            text_append(text, sizeof text, character ? character : ' ');
    }
    return text;
}

static void fill_menu(int count)
{
    settings_reset(&settings);
    menu_clear(&menu);
    for (int i = 0; i < count; i++)
        menu_add(&menu, i, (char[]){(char)('a' + i), '\0'}, NULL);
}

static MenuEvent press(Key key)
{
    return menu_input(&menu, &settings, &(TermEvent){TERM_KEY, STROKE_PRESS, key, key});
}

static MenuEvent click(MouseButton button, int column, int row)
{
    return menu_input(&menu, &settings,
                      &(TermEvent){TERM_MOUSE, .button = button, .column = column, .row = row});
}

TEST(a_menu_wraps_round_and_takes_the_players_own_keys)
{
    static const struct {
        Key key;
        int id;
    } STEPS[] = {{K_UP, 11},       {K_DOWN, 0},       {'s', 1},    {K_TAB, 2}, {'W', 1},
                 {K_PAGE_DOWN, 9}, {K_PAGE_DOWN, 11}, {K_HOME, 0}, {K_END, 11}};
    fill_menu(12);
    for (int i = 0; i < COUNT(STEPS); i++) {
        ck_assert_int_eq(press(STEPS[i].key), MENU_NOTHING);
        ck_assert_int_eq(menu_id(&menu), STEPS[i].id);
    }
    ck_assert_int_eq(press('a'), MENU_LESS);
    ck_assert_int_eq(press(K_RIGHT), MENU_MORE);
    ck_assert_int_eq(press(K_ENTER), MENU_CHOOSE);
    ck_assert_int_eq(press(K_ESCAPE), MENU_BACK);
}

TEST(a_sign_that_needs_shift_is_typed_as_that_sign_in_the_kitty_protocol)
{
    static const struct {
        const char *bytes;
        Key key, typed;
    } CASES[] = {{"\033[47:63;2u", '/', '?'},
                 {"\033[38:49:49;2u", '&', '1'}, /* on a French layout */
                 {"\033[97:65;2u", 'a', 'a'},
                 {"\033[47u", '/', '/'}};
    for (int i = 0; i < COUNT(CASES); i++) {
        Decoder decoder = {0};
        TermEvent events[DECODER_MAX_EVENTS] = {0};
        for (const char *byte = CASES[i].bytes; *byte; byte++)
            decoder_feed(&decoder, (unsigned char)*byte, events);
        ck_assert_uint_eq(events->key, CASES[i].key);
        ck_assert_uint_eq(typed_key(events), CASES[i].typed);
    }
}

TEST(neither_a_held_enter_nor_an_empty_menu_chooses)
{
    fill_menu(1);
    ck_assert_int_eq(menu_input(&menu, &settings, &(TermEvent){TERM_KEY, STROKE_REPEAT, K_ENTER}),
                     MENU_NOTHING);
    fill_menu(0);
    press(K_UP);
    ck_assert_int_eq(press(K_ENTER), MENU_NOTHING);
    ck_assert_int_eq(menu_id(&menu), -1);
}

TEST(left_and_right_cross_between_two_columns)
{
    fill_menu(5);
    menu.split = 2;
    press(K_RIGHT);
    ck_assert_int_eq(menu_id(&menu), 2);
    press(K_END);
    press(K_LEFT);
    ck_assert_int_eq(menu_id(&menu), 1);
}

TEST(a_long_menu_scrolls_and_a_click_chooses_what_is_under_it)
{
    fill_menu(10);
    menu.selected = 5;
    menu_draw(&menu, &canvas, blank(6, 4), HUE_CYAN);
    ck_assert_str_eq(drawn(), "↑ d   |  e   |▸ f   |↓ g   ");
    ck_assert_int_eq(click(MOUSE_LEFT, 2, 1), MENU_CHOOSE);
    ck_assert_int_eq(menu_id(&menu), 4);
    ck_assert_int_eq(click(MOUSE_LEFT, 2, 4), MENU_NOTHING);
    click(MOUSE_DOWN, 0, 0);
    ck_assert_int_eq(menu_id(&menu), 5);
    ck_assert_int_eq(click(MOUSE_RIGHT, 0, 0), MENU_BACK);
}

TEST(a_click_on_the_left_mark_lowers_a_value)
{
    fill_menu(0);
    menu_add(&menu, 0, "音量", "60")->adjustable = true;
    menu_draw(&menu, &canvas, blank(14, 1), HUE_CYAN);
    ck_assert_str_eq(drawn(), "▸ 音量  ◂ 60 ▸");
    ck_assert_int_eq(click(MOUSE_LEFT, 8, 0), MENU_LESS);
    ck_assert_int_eq(click(MOUSE_LEFT, 13, 0), MENU_CHOOSE);
}

TEST(scores_and_durations_read_as_people_write_them)
{
    ck_assert_str_eq(format_score(0).text, "0");
    ck_assert_str_eq(format_score(999).text, "999");
    ck_assert_str_eq(format_score(INT64_MAX).text, "9,223,372,036,854,775,807");
    ck_assert_str_eq(field_of_duration(187 * 60 + 59, 60).text, "3:07");
    ck_assert_str_eq(field_of_duration(3787 * 50, 50).text, "1:03:07");
}

TEST(no_star_shows_through_a_line_of_hints)
{
    const Rect area = blank(18, 1);
    canvas_cover(&canvas, area, glyph_make('.', INK_QUIET));
    draw_hints(&canvas, area, true, (Hint[]){{"P", "pause"}, {"Q", "end"}}, 2);
    ck_assert_str_eq(drawn(), "..P pause  Q end..");
}

TEST(text_is_cut_and_aligned_by_its_width)
{
    draw_left(&canvas, blank(6, 1), INK_TEXT, "日本語です");
    ck_assert_str_eq(drawn(), "日本… ");
    draw_right(&canvas, blank(6, 1), INK_TEXT, "日本");
    ck_assert_str_eq(drawn(), "  日本");
    draw_score_line(&canvas, blank(15, 1), 3, "山田太郎", 12340);
    ck_assert_str_eq(drawn(), " 3 山田… 12,340");
}

TEST(paragraphs_break_at_spaces_and_never_before_a_closing_mark)
{
    ck_assert_int_eq(draw_paragraph(&canvas, blank(7, 3), INK_TEXT, false, "one two abcdefghi"), 3);
    ck_assert_str_eq(drawn(), "one two|abcdefg|hi     ");
    draw_paragraph(&canvas, blank(6, 2), INK_TEXT, false, "あいう。え");
    ck_assert_str_eq(drawn(), "あい  |う。え");
}

TEST(a_bar_is_empty_or_full_only_when_it_is)
{
    draw_bar(&canvas, blank(4, 1), 0.001, HUE_CYAN);
    ck_assert_str_eq(drawn(), "━───");
    draw_bar(&canvas, blank(4, 1), 0.999, HUE_CYAN);
    ck_assert_str_eq(drawn(), "━━━─");
}

TEST(hints_wrap_whole_and_can_be_found_again)
{
    const Hint hints[] = {{"P", "pause"}, {"", "auto"}, hint_button(K_ESCAPE, "back")};
    Rect places[MOST_HINTS];
    ck_assert_int_eq(draw_hints(&canvas, blank(14, 2), true, hints, COUNT(hints)), 2);
    ck_assert_str_eq(drawn(), "P pause  auto |   Esc back   ");
    place_hints(canvas_area(&canvas), true, hints, COUNT(hints), places);
    ck_assert(rect_holds(places[2], 3, 1) && rect_holds(places[2], 10, 1) &&
              !rect_holds(places[2], 11, 1));
}

static void type(TextField *field, const char *text)
{
    for (Key key; (key = text_next(&text));)
        text_field_input(field, &(TermEvent){TERM_KEY, .key = key == '<' ? K_BACKSPACE : key});
}

TEST(typing_replaces_the_text_on_offer_but_backspace_edits_it)
{
    TextField field = text_field_offer("Ann");
    type(&field, " Bo b");
    ck_assert_str_eq(field.text, "Bo b");
    field = text_field_offer("山田");
    type(&field, "<本");
    ck_assert_str_eq(field.text, "山本");
    type(&field, "<<<");
    text_field_input(&field, &(TermEvent){TERM_KEY, .key = K_LEFT});
    text_field_input(&field, &(TermEvent){TERM_KEY, STROKE_RELEASE, 'a'});
    ck_assert_str_eq(field.text, "");
}

TEST(a_field_holds_so_many_columns_and_no_more_bytes_than_a_name)
{
    TextField field = text_field_offer("");
    type(&field, "a一二三四五六七八bc");
    ck_assert_str_eq(field.text, "a一二三四五六七b");
    for (int i = 0; i < NAME_SIZE; i++)
        type(&field, "\u0301");
    ck_assert_uint_lt(strlen(field.text), NAME_SIZE);
    ck_assert_int_eq(text_width(field.text), NAME_COLUMNS);
}

TEST(a_notice_is_kept_once_however_many_there_are)
{
    Notices notices = {0};
    for (int i = 0; i < 400; i++)
        notices_add(&notices, format_score(i % 200).text);
    Messages all = notices_take(&notices);
    ck_assert_int_eq(all.count, 200);
    messages_free(&all);
}

TEST(a_notice_outlasts_the_keys_that_come_at_once)
{
    Notices notices = {0};
    notices_add(&notices, "\033[m");
    blank(7, 1);
    notices_draw(&notices, &canvas, 10);
    notices_dismiss(&notices, 11);
    blank(7, 1);
    notices_draw(&notices, &canvas, 11);
    ck_assert_str_eq(drawn(), " ?[m   ");
    notices_dismiss(&notices, 13);
    blank(7, 1);
    notices_draw(&notices, &canvas, 13);
    ck_assert_str_eq(drawn(), "       ");
    Messages all = notices_take(&notices);
    messages_free(&all);
}
