/* Link's options, and the rules that they spell. */
#ifndef WEND_LINK_OPTIONS_H
#define WEND_LINK_OPTIONS_H

#include "wend/engine/game.h"
#include "wend/link/board.h"

typedef enum {
    LINK_MODE = OPTION_MODE,
    LINK_SIZE,
    LINK_FACES,
    LINK_TURNS,
    LINK_BORDER,
    LINK_SHIFT,
    LINK_DIFFICULTY,
    LINK_TIME,
    LINK_REFILL,
    LINK_LEVELS,
    LINK_HINTS,
    LINK_SHUFFLES,
    LINK_LAYOUT,
    LINK_BOARD,
    LINK_EMPTY,
    LINK_TILES,
    LINK_TRAIL,
    LINK_OPTION_COUNT,
} LinkOption;

/* The words of `faces`, and the word of `shift` that follows the shifts themselves. */
enum { FACES_AUTO, FACES_PAIRS };
enum { SHIFT_BY_LEVEL = SHIFT_COUNT };

extern const OptionTable LINK_OPTIONS;

LinkRules link_rules(const Options *options, int level);
const char *shift_name(Shift shift);

/* The shift that a value of the `shift` option gives a level. */
Shift shift_of_level(int word, int level);

#endif
