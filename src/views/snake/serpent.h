/* One snake on screen, whatever rules it lives by: its body, its meals and its end. */
#ifndef WEND_VIEWS_SNAKE_SERPENT_H
#define WEND_VIEWS_SNAKE_SERPENT_H

#include "views/snake/brush.h"
#include "wend/snake/round.h"

/* What a view remembers of a snake's past, which the rules have no use for. */
typedef struct {
    int length, steps;
    Point head, tail;
    Point left;    /* the cell that the tail came from */
    CellSet meals; /* where it ate; the body is pale there until the tail has passed */
    Point meal;
    int meal_fresh; /* for how many more steps the last meal is shown */
} Trace;

typedef enum { SERPENT_ALIVE, SERPENT_DEAD, SERPENT_VICTOR } Mood;

typedef struct {
    const void *body;
    Point (*segment)(const void *body, int index); /* from the head; they may lie on one another */
    int length;
    Direction heading; /* of its next step */

    Mood mood;
    Millis mood_age;
} Serpent;

/* How long a death and a victory move for. */
enum { DEATH_TIME = 600, VICTORY_TIME = 1800, EFFECT_FRAME = 50 };

/* Alive, and heading the way of its last step. Each points into its argument. */
Serpent serpent_on_field(const Field *field);
Serpent serpent_in_pit(const PitSnake *snake);

/* For a snake that has just appeared, and after each change. */
void trace_start(Trace *trace, const Serpent *serpent);
void trace_follow(Trace *trace, const Serpent *serpent);

void draw_serpent(const Plot *plot, const Serpent *serpent, const Trace *trace, const Skin *skin);

#endif
