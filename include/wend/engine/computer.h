/* What a game's computer player must provide. The driver seats it, and makes its moves. */
#ifndef WEND_ENGINE_COMPUTER_H
#define WEND_ENGINE_COMPUTER_H

#include "wend/engine/game.h"
#include "wend/engine/occupant.h"

/* What a computer player is told on taking a seat. */
typedef struct {
    const Options *options;
    const void *state;
    Seat seat;
    Skill skill;
    bool frugal; /* it shares its processor with other players, and must think less */
} Seating;

typedef struct {
    char move[32]; /* empty for none */
    bool gives_up; /* it cannot go on, and `move` hands the seat back */
} Decision;

enum { NO_DATE = -1 };

/* How a player's own program is asked for a seat's move in a round: a line for a line. */
typedef struct {
    /* The number of the step that the seat has to decide, or NO_DATE if it has none. */
    int (*date)(const void *state, Seat seat);

    void (*write_question)(const void *state, Seat seat, Buffer *line);

    /* Makes a move that the rules refuse once its step has passed. False if it is no answer. */
    bool (*read_answer)(Span answer, int date, Decision *decision);
} Dialect;

typedef struct {
    /* What the menu calls a game that is only there to be watched, or NULL. */
    const char *show_title, *show_about;

    /* For a solo game. Changes the options so that the computer plays from the start. */
    void (*take_over)(Options *options);

    /* Makes the mind that plays one seat, until the level ends or the seat is handed back. */
    void *(*open)(const Seating *seating);
    void (*close)(void *mind);

    /* Is called on taking the seat and after every tick. It may read only what a player sees.
     * In a round, any player's process may be the one that is asked after a tick, so a mind must
     * not count on having been asked after the last. */
    Decision (*decide)(void *mind, const void *state);

    const Dialect *dialect; /* NULL unless a player's own program can take its place */
} ComputerPlayer;

#endif
