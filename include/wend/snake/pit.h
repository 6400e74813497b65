/* A pit is a field with several snakes, which all step at once under Battlesnake's standard rules.
 * It is all that a player can see of a round. Time, score and chance are elsewhere. */
#ifndef WEND_SNAKE_PIT_H
#define WEND_SNAKE_PIT_H

#include "wend/snake/frenzy.h"

enum { FULL_HEALTH = 100, PIT_LENGTH_MAX = 512 };

/* Segments may share a cell: all of them at the start, and the last two after a meal. */
typedef struct {
    int length; /* 0 for a snake that is not on the field */
    int health;
    Direction heading; /* of the last step */
    Segment body[PIT_LENGTH_MAX];
} PitSnake;

typedef struct {
    Field field;  /* has no snake of its own: its `body` is the cells of all those below */
    bool hungers; /* each step costs health */
    int seats;
    PitSnake snakes[SEATS_MAX];
    Frenzy frenzy; /* which pit_step() leaves alone */
} Pit;

typedef enum {
    EVENT_NONE,
    EVENT_ATE,
    EVENT_APPEARED,
    /* The rest take a snake off the field. */
    EVENT_STARVED,
    EVENT_HIT_WALL,
    EVENT_HIT_ITSELF,
    EVENT_HIT_OTHER,
    EVENT_MET_HEAD, /* of a snake that was no shorter */
    EVENT_RESIGNED,
} SnakeEventKind;

typedef struct {
    SnakeEventKind kind;
    Point at;   /* where the head was going, which may be off the field */
    Seat other; /* whom it hit or met, or NO_SEAT */
} SnakeEvent;

static inline bool event_is_fatal(SnakeEventKind kind) {
    return kind >= EVENT_STARVED;
}

/* Segment 0 is the head and segment length - 1 the tail. */
static inline Point pit_segment(const PitSnake *snake, int index) {
    return (Point){snake->body[index].x, snake->body[index].y};
}

/* The cell that a step would take a snake's head to. */
Point pit_ahead(const Pit *pit, Seat seat, Direction way);

/* Whether that step would be back into its own neck. */
bool pit_is_reversal(const Pit *pit, Seat seat, Direction way);

/* Whether it would hit a wall or a body, whichever way the others went. */
bool pit_is_blocked(const Pit *pit, Seat seat, Direction way);

int pit_snakes_left(const Pit *pit);

/* Adds a segment behind a snake's tail, to lay it out from its head. */
void pit_extend(Pit *pit, Seat seat, Point at);

void pit_remove(Pit *pit, Seat seat);

/* Before a step: each snake with scissors, unless it rests, cuts off the body that it is about to
 * run into. A head and a neck cannot be cut. */
void pit_cut(Pit *pit, const Direction ways[SEATS_MAX], unsigned resting);

/* Steps every snake but those with a bit in `resting`, removes the ones that this kills, and says
 * what happened to each. It adds no food. */
void pit_step(Pit *pit, const Direction ways[SEATS_MAX], unsigned resting,
              SnakeEvent events[SEATS_MAX]);

/* Puts food on a uniformly random empty cell that is beside no head. False if there is none. */
bool pit_drop_food(Pit *pit, Rng *rng);

#endif
