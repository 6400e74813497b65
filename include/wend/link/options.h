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
    LINK_SQUEEZE,
    LINK_HINTS,
    LINK_SHUFFLES,
    LINK_RULES,
    LINK_ITEMS,
    LINK_LAYOUT,
    LINK_BOARD,
    LINK_EMPTY,
    LINK_TILES,
    LINK_TRAIL,
    LINK_OPTION_COUNT,
} LinkOption;

/* The words of `faces` and of `rules`. */
enum { FACES_AUTO, FACES_PAIRS };
enum { LINK_SOLO, LINK_RACE };

extern const OptionTable LINK_OPTIONS;

/* Of one level's options. */
LinkRules link_rules(const Options *options);
const char *shift_name(Shift shift);

#endif
