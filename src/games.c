#include "wend/games.h"

#include "views/link/view.h"
#include "views/snake/view.h"
#include "wend/snake/rival.h"

const Registry GAMES = {
    .count = 2,
    .entries = {{&LINK_GAME, NULL, &LINK_VIEW}, {&SNAKE_GAME, &SNAKE_AUTOPILOT, &SNAKE_VIEW}},
    .rounds = {{&SNAKE_ARENA_GAME, &SNAKE_RIVAL, &SNAKE_ROUND_VIEW},
               {&SNAKE_DUEL_GAME, &SNAKE_RIVAL, &SNAKE_ROUND_VIEW}},
};
