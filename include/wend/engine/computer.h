/* What a game's computer player must provide. The driver seats it, and makes its moves. */
#ifndef WEND_ENGINE_COMPUTER_H
#define WEND_ENGINE_COMPUTER_H

#include "wend/engine/game.h"

typedef struct {
    char move[32]; /* empty for none */
    bool gives_up; /* it cannot go on, and `move` hands the seat back */
} Decision;

typedef struct {
    /* What the menu calls a game that is only there to be watched. */
    const char *show_title, *show_about;

    /* Changes the options so that the computer plays from the start. */
    void (*take_over)(Options *options);

    /* Makes the mind that plays one seat, until the level ends or the seat is handed back. A
     * `frugal` one shares its processor with other players, and thinks less. */
    void *(*open)(const Options *options, const void *state, Seat seat, bool frugal);
    void (*close)(void *mind);

    /* Is called on taking the seat and after every tick. It may read only what a player sees. */
    Decision (*decide)(void *mind, const void *state);
} ComputerPlayer;

#endif
