/* The commands. Beside src/games.c, only this names the games. */
#include <limits.h>

#include "wend/cli/command.h"
#include "wend/link/rules.h"
#include "wend/snake/rules.h"
#include "wend/views/link/tileset.h"

enum {
    TAKES_PLAY = TAKES_LOOK | TAKES(FLAG_RECORD),
    TAKES_RIVALS = TAKES(FLAG_RIVALS) | TAKES(FLAG_SKILL),
    TAKES_ROOM = TAKES_RIVALS | TAKES(FLAG_ROOM) | TAKES(FLAG_PRIVATE),
    TAKES_START = TAKES(FLAG_SEED) | TAKES(FLAG_DAILY) | TAKES(FLAG_LEVEL)
};

const Command COMMANDS[] = {
    {"", "[OPTIONS]", "open the menu", NULL, TAKES_LOOK, 0, 0, true, run_menu},
    {"link", "[OPTIONS]", "play Link", &LINK_GAME,
     TAKES_PLAY | TAKES_START | TAKES_ROOM | TAKES(FLAG_GHOST), 0, 0, true, run_game},
    {"snake", "[OPTIONS]", "play Snake", &SNAKE_GAME,
     TAKES_PLAY | TAKES_START | TAKES_ROOM | TAKES(FLAG_GHOST) | TAKES(FLAG_TWO_PLAYERS) |
         TAKES(FLAG_BOT) | TAKES(FLAG_WATCH),
     0, 0, true, run_game},
    {"resume", "[link|snake]", "go on with the newest saved game", NULL, TAKES_PLAY, 0, 1, true,
     run_resume},
    {"replay", "[--check] FILE", "watch a record, or verify it", NULL,
     TAKES_LOOK | TAKES(FLAG_CHECK), 1, 1, false, run_replay},
    {"rooms", "", "list rooms and games in progress", NULL, 0, 0, 0, true, run_rooms},
    {"watch", "[ROOM|PLAYER]", "watch one", NULL, TAKES_LOOK, 0, 1, true, run_watch},
    {"scores", "[--all] [link|snake]", "print the score tables", NULL, TAKES(FLAG_ALL), 0, 1, true,
     run_scores},
    {"list", "modes|tiles|layouts|mazes|themes", "print what there is to choose from", NULL, 0, 1,
     1, true, run_list},
    {"tiles", "IMAGE...", "print a tile set made from pictures", NULL, 0, 1, TILE_SET_MAX, false,
     run_tiles},
    {"host", "--dir DIR [--player NAME]", "serve one SSH player", NULL,
     TAKES(FLAG_DIR) | TAKES(FLAG_IDLE) | TAKES_PLAYER, 0, 0, false, run_host},
    {"link deal", "[OPTIONS]", "print boards that can be cleared", &LINK_GAME,
     TAKES_START | TAKES(FLAG_COUNT) | TAKES(FLAG_SOLUTION), 0, 0, false, run_deal},
    {"link path", "[OPTIONS] FILE MOVE...", "print the route of each move", &LINK_GAME, 0, 2,
     INT_MAX, false, run_path},
    {"link solve", "[OPTIONS] [FILE]", "solve boards, or prove it impossible", &LINK_GAME, 0, 0, 1,
     false, run_solve},
    {"snake simulate", "[OPTIONS]", "let the computer play without a terminal", &SNAKE_GAME,
     TAKES_START | TAKES(FLAG_RECORD) | TAKES(FLAG_GAMES) | TAKES(FLAG_TRACE) | TAKES_RIVALS |
         TAKES(FLAG_BOT),
     0, 0, false, run_simulate},
    {"snake step", "", "answer each position and its moves with the next", NULL, 0, 0, 0, false,
     run_step},
    {"snake choose", "[--skill S]", "answer each position with a move", NULL, TAKES(FLAG_SKILL), 0,
     0, false, run_choose},
    {0},
};
