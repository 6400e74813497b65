/* The locale, and translations. */
#ifndef WEND_DRAW_LANGUAGE_H
#define WEND_DRAW_LANGUAGE_H

#include "wend/draw/text.h"

/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): gettext's custom */
#define _(text) translate(text)

/* Sets the locale up, and returns whether the terminal speaks UTF-8. Text inside Wend is UTF-8
 * either way. */
bool language_start(void);

/* Takes "en", the name of a file in data/po/, or "auto", which follows the environment as
 * language_start() does. Returns whether a translation was asked for by name: whoever does that
 * has a terminal for it, whatever the locale says. */
bool language_choose(const char *name);

/* Translations are off until this turns them on: they need more than ASCII. */
void language_translate(bool on);

const char *translate(const char *text);

#endif
