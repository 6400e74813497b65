#include "wend/games.h"

#include "views/link/view.h"
#include "views/snake/view.h"

const Registry GAMES = {
    .count = 2,
    .entries = {{&LINK_GAME, NULL, &LINK_VIEW}, {&SNAKE_GAME, &SNAKE_AUTOPILOT, &SNAKE_VIEW}},
};
