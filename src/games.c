#include "wend/games.h"

#include "views/link/view.h"
#include "views/snake/view.h"
#include "wend/link/race.h"
#include "wend/link/rival.h"

const Registry GAMES = {
    .count = 2,
    .entries = {{&LINK_GAME, NULL, &LINK_VIEW}, {&SNAKE_GAME, &SNAKE_AUTOPILOT, &SNAKE_VIEW}},
    .rounds = {{&LINK_RACE_GAME, &LINK_RIVAL, NULL}},
};
