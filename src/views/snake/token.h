/* How the pieces of a frenzy look. Each has two letters that are the same in every look, so that
 * colour only ever helps. */
#ifndef WEND_VIEWS_SNAKE_TOKEN_H
#define WEND_VIEWS_SNAKE_TOKEN_H

#include "wend/draw/theme.h"
#include "wend/snake/frenzy.h"

/* Letters on a coloured ground, or without colour in reverse. */
typedef struct {
    const char *letters;
    Style style;
    bool is_hollow; /* where there is room, it is a ring */
} Token;

Token token_of_power(const Theme *theme, Power power);
Token token_of_portal(const Theme *theme, int nth);

int colour_of_fruit(const Theme *theme, int worth);

/* Both are translated. */
const char *power_name(Power power);
const char *power_advice(Power power);

#endif
