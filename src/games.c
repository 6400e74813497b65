#include "wend/games.h"

#include "views/link/race_view.h"
#include "views/snake/view.h"
#include "wend/link/rival.h"
#include "wend/snake/rival.h"

const Registry GAMES = {
    .count = 2,
    .entries = {{&LINK_GAME, NULL, &LINK_VIEW}, {&SNAKE_GAME, &SNAKE_AUTOPILOT, &SNAKE_VIEW}},
    .rounds = {{&LINK_RACE_GAME, &LINK_RIVAL, &LINK_RACE_VIEW},
               {&SNAKE_ARENA_GAME, &SNAKE_RIVAL, &SNAKE_ROUND_VIEW},
               {&SNAKE_DUEL_GAME, &SNAKE_RIVAL, &SNAKE_ROUND_VIEW}},
};
