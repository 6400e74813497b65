/* Text as characters and columns. No control code gets through here. */
#ifndef WEND_DRAW_TEXT_H
#define WEND_DRAW_TEXT_H

#include <wchar.h>

#include "wend/base/buffer.h"

/* A short text by value, so that it can stand in an argument list: label("%d", n).text */
typedef struct {
    char text[256];
} Label;

Label label(const char *format, ...) PRINTF_LIKE(1, 2);

/* Adds an item to a list, after a separator unless it is the first. An empty one adds nothing. */
void label_add(Label *list, const char *separator, const char *item);

/* "2:41" or "1:02:41" */
Label clock_label(Millis time);

/* Takes the next character off `text`. Whatever cannot be printed comes back as '?', so no
 * control code from a name or a file gets any further. */
wchar_t text_next(Span *text);

/* Whether it is a combining mark, such as an accent, which shares the cell of the character
 * before it. */
bool text_is_mark(wchar_t letter);

/* Takes the next character off `text` together with its marks. */
Span text_cut_glyph(Span *text);

/* In terminal columns. */
int text_width(const char *text);

bool text_is_printable(Span text);
bool text_is_ascii(Span text);

void text_add_char(Buffer *out, wchar_t letter);

/* Adds text that is safe to print. */
void text_add_clean(Buffer *out, Span text);

/* Copies as many printable characters as fit, each with all its marks. */
void text_copy_clean(char *to, size_t size, Span text);

#endif
