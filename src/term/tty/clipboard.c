#include "term/tty/clipboard.h"

static void add_piece(Bytes *out, const char *piece, bool through_screen)
{
    bytes_add_text(out, through_screen ? "\033P" : "");
    bytes_add_text(out, piece);
    bytes_add_text(out, through_screen ? "\033\\" : "");
}

void clipboard_add(Bytes *out, const char *text, bool through_screen)
{
    static const char BASE64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    add_piece(out, "\033]52;c;", through_screen);
    for (size_t size; (size = strnlen(text, 3)) > 0; text += size) {
        uint32_t bits = 0;
        char digits[] = "====";
        for (size_t i = 0; i < size; i++)
            bits |= (uint32_t)(unsigned char)text[i] << (16 - 8 * i);
        for (size_t i = 0; i <= size; i++)
            digits[i] = BASE64[bits >> (18 - 6 * i) & 63];
        add_piece(out, digits, through_screen);
    }
    add_piece(out, "\a", through_screen);
}
