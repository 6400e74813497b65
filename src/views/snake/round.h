/* The view of the arena and the duel. round.c steers and follows the game, round_draw.c draws the
 * field, and scoreboard.c what is round it. */
#ifndef WEND_VIEWS_SNAKE_ROUND_H
#define WEND_VIEWS_SNAKE_ROUND_H

#include "views/snake/serpent.h"
#include "views/snake/view.h"

typedef struct {
    PitSnake body; /* as it was when last on the field */
    Trace trace;
    bool is_on_field;
    SnakeEvent end;  /* what last took it off, or EVENT_NONE */
    Millis ended_at; /* on the app's clock */
} SeenSnake;

typedef struct {
    Point camera; /* the first cell in sight, on a field that scrolls */
    SeenSnake snakes[SEATS_MAX];
    bool is_over;
    Millis over_at;
} RoundView;

static inline const SnakeRound *round_state(const Stage *stage) {
    return match_state(stage->match);
}

Owner owner_of(const Stage *stage, Seat seat);

/* A seat's snake, or what is left of it. Its length is 0 if it has never been seen. */
Serpent round_serpent(const Stage *stage, Seat seat);

void round_draw(Stage *stage, Canvas *canvas);

/* The room that the scoreboard leaves for the field and its frame. */
Rect scoreboard_room(const Stage *stage, const Canvas *canvas);

/* The clock and the seats. On a short screen they lie on the frame, so draw that first. */
void draw_scoreboard(const Stage *stage, Canvas *canvas, Rect field);

#endif
