#include "term/input/layouts.h"

enum {
    FULL_WIDTH_FIRST = 0xFF01,
    FULL_WIDTH_LAST = 0xFF5E,
    FULL_WIDTH_SPACE = 0x3000,
};

/* The same keys, as a script and as a US layout has them. */
typedef struct {
    const uint_least32_t *letters;
    const char *places;
} Layout;

static const Layout LAYOUTS[] = {
    /* Russian, with the letters that Ukrainian and Belarusian add */
    {U"йцукенгшщзхъфывапролджэёячсмитьбюїієўґ", "qwertyuiop[]asdfghjkl;'`zxcvbnm,.]s'o\\"},
    /* Greek */
    {U"ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"},
    /* Hebrew */
    {U"קראטוןםפשדגכעיחלךףזסבהנמצתץ", "ertyuiopasdfghjkl;zxcvbnm,."},
    /* Persian, which has on letter keys what Arabic has beside them */
    {U"چیکگپظطزذد", "]d;'mzxcbn"},
    /* Arabic */
    {U"ضصثقفغعهخحجشسيبلاتنمكئءؤرﻻىةو", "qwertyuiop[asdfghjkl;zxcvbnm,"},
    /* Thai */
    {U"ๆไำพะัีรนยบลฟหกดเ้่าสวงผปแอิืทมใฝ", "qwertyuiop[]asdfghjkl;'zxcvbnm,./"},
    /* Georgian */
    {U"ქწერტყუიოპასდფგჰჯკლზხცვბნმ", "qwertyuiopasdfghjklzxcvbnm"},
    /* Korean */
    {U"ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ", "qwertyuiopasdfghjklzxcvbnm"},
    /* The vowels of a Japanese input method, which leaves consonants as full-width letters */
    {U"あいうえお", "aiueo"},
};

Key layout_place(Key key)
{
    if (key <= '~' || key >= K_LEFT)
        return key;
    if (key == FULL_WIDTH_SPACE)
        return ' ';
    if (key >= FULL_WIDTH_FIRST && key <= FULL_WIDTH_LAST)
        return key_fold(key - FULL_WIDTH_FIRST + '!');
    const Key letter = key_fold(key);
    for (const Layout *layout = LAYOUTS; layout < LAYOUTS + COUNT(LAYOUTS); layout++)
        for (int i = 0; layout->letters[i]; i++)
            if (layout->letters[i] == letter)
                return (Key)layout->places[i];
    return key;
}
