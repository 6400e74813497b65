/* The locale, translations, and the step from bytes to characters. */
#ifndef WEND_UI_LANGUAGE_H
#define WEND_UI_LANGUAGE_H

#include <wchar.h>

#include "wend/base/buffer.h"

/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): gettext's custom */
#define _(text) translate(text)

/* Sets the locale up, and returns whether the terminal speaks UTF-8. Text inside Wend is UTF-8
 * either way. */
bool language_start(void);

/* Translations are off until this turns them on: they need more than ASCII. */
void language_translate(bool on);

const char *translate(const char *text);

/* Takes the next character off `text`. Whatever cannot be printed comes back as '?', so no
 * control code from a name or a file gets any further. */
wchar_t text_next(Span *text);

/* In terminal columns. */
int text_width(const char *text);

bool text_is_printable(Span text);
bool text_is_ascii(Span text);

void text_add_char(Buffer *out, wchar_t letter);

/* Adds text that is safe to print. */
void text_add_clean(Buffer *out, Span text);

/* Copies as many whole, printable characters as fit. */
void text_copy_clean(char *to, size_t size, Span text);

#endif
