#include "wend/draw/text.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>

Label label(const char *format, ...) {
    Label made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

void label_add(Label *list, const char *separator, const char *item) {
    if (item[0] != '\0') {
        *list = label("%s%s%s", list->text, list->text[0] != '\0' ? separator : "", item);
    }
}

Label clock_label(Millis time) {
    long long seconds = time / 1000;
    if (seconds >= 3600) {
        return label("%lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    return label("%lld:%02lld", seconds / 60, seconds % 60);
}

static bool is_plain(wchar_t letter) {
    return letter >= L' ' && letter <= L'~';
}

wchar_t text_next(Span *text) {
    /* Most text is ASCII, and asking the C library about it would be much of a frame's work. */
    if (text->length > 0 && is_plain((unsigned char)text->start[0])) {
        text->length--;
        return (unsigned char)*text->start++;
    }
    wchar_t letter = L'?';
    mbstate_t state = {0};
    size_t length = mbrtowc(&letter, text->start, text->length, &state);
    bool valid = length > 0 && length <= text->length;
    *text = span_skip(*text, valid ? length : 1);
    return valid && wcwidth(letter) >= 0 ? letter : L'?';
}

/* Unlike accents, these characters of no width act on their neighbours: they can reorder a line,
 * or change the width of an emoji. */
static bool is_formatting(wchar_t letter) {
    static const wchar_t ranges[][2] = {
        {0x061c, 0x061c}, {0x180b, 0x180f},   {0x2000, 0x206f},   {0xfe00, 0xfe0f},
        {0xfeff, 0xffff}, {0x1bca0, 0x1bca3}, {0x1d173, 0x1d17a}, {0xe0000, 0xe0fff},
    };
    for (int i = 0; i < COUNT_OF(ranges) && letter >= ranges[i][0]; i++) {
        if (letter <= ranges[i][1]) {
            return wcwidth(letter) == 0;
        }
    }
    return false;
}

bool text_is_mark(wchar_t letter) {
    return letter != L'\0' && wcwidth(letter) == 0 && !is_formatting(letter);
}

Span text_cut_glyph(Span *text) {
    Span glyph = *text;
    text_next(text);
    for (Span rest = *text; rest.length > 0 && wcwidth(text_next(&rest)) == 0;) {
        *text = rest;
    }
    glyph.length -= text->length;
    return glyph;
}

int text_width(const char *text) {
    int width = 0;
    for (Span rest = span_of(text); rest.length > 0;) {
        wchar_t letter = text_next(&rest);
        width += is_plain(letter) ? 1 : wcwidth(letter);
    }
    return width;
}

bool text_is_printable(Span text) {
    while (text.length > 0) {
        bool is_question_mark = text.start[0] == '?';
        if (text_next(&text) == L'?' && !is_question_mark) {
            return false;
        }
    }
    return true;
}

bool text_is_ascii(Span text) {
    for (size_t i = 0; i < text.length; i++) {
        if ((unsigned char)text.start[i] > '~') {
            return false;
        }
    }
    return true;
}

void text_add_char(Buffer *out, wchar_t letter) {
    char bytes[MB_LEN_MAX];
    mbstate_t state = {0};
    size_t length = wcrtomb(bytes, letter, &state);
    buffer_add(out, length <= sizeof bytes ? (Span){bytes, length} : span_of("?"));
}

void text_add_clean(Buffer *out, Span text) {
    while (text.length > 0) {
        wchar_t letter = text_next(&text);
        if (!is_formatting(letter)) {
            text_add_char(out, letter);
        }
    }
}

void text_copy_clean(char *to, size_t size, Span text) {
    Buffer clean = {0};
    text_add_clean(&clean, text);
    Span all = buffer_span(&clean);
    Span kept = {all.start, 0};
    for (Span rest = all; all.length - rest.length < size; text_cut_glyph(&rest)) {
        kept.length = all.length - rest.length;
        if (rest.length == 0) {
            break;
        }
    }
    span_copy(kept, to, size);
    buffer_free(&clean);
}
