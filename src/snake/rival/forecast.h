/* A pit as a search sees it: light to copy, and stepped by two snakes only, the one that is
 * choosing and its nearest foe. The heads of the bystanders stay put while their tails draw in. */
#ifndef WEND_SNAKE_RIVAL_FORECAST_H
#define WEND_SNAKE_RIVAL_FORECAST_H

#include <string.h>

#include "snake/rival/chequers.h"
#include "wend/snake/rival.h"

enum { FORECAST_STEPS_MAX = 40, TRAIL_MAX = PIT_LENGTH_MAX + FORECAST_STEPS_MAX };

/* The places of the snakes in a forecast. The bystanders follow. */
enum { SELF, FOE, FIRST_BYSTANDER };

/* The cells that each snake has been on, from its tail. A step only adds to the end, so one of
 * these serves every forecast of a search. */
typedef struct {
    Segment cells[FIRST_BYSTANDER + SEATS_MAX][TRAIL_MAX];

    /* On 11x11, every cell before a place, toggled. Two of these differ by a stretch of body. */
    Chequers passed[FIRST_BYSTANDER][TRAIL_MAX + 1];
} Trails;

typedef struct {
    int tail, head; /* places in its trail */
    int pauses;     /* steps before its tail moves */
    int length;     /* 0 if there is no such snake */
    int health;
    int meals;  /* since the search began, with more for an early one */
    int treats; /* the same, times what each was worth beyond a plain one */
} Runner;

typedef struct {
    const Pit *pit;
    Trails *trails;
    int steps; /* from the pit */
    int count;
    Runner runners[FIRST_BYSTANDER + SEATS_MAX];
    Chequers chequered_food; /* on 11x11 */
    CellSet open, food;
} Forecast;

enum { MEAL_WORTH = 64 };

/* There is no foe unless a head is within `reach` cells. */
void forecast_begin(Forecast *forecast, Trails *trails, const RivalQuestion *question, int reach);

/* What the food on a cell is worth beyond a plain meal. */
static inline int forecast_treat(const Forecast *forecast, Point at) {
    return frenzy_fruit(&forecast->pit->frenzy, at).worth - PLAIN_WORTH;
}

static inline Point forecast_cell(const Forecast *forecast, int runner, int place) {
    Segment cell = forecast->trails->cells[runner][place];
    return (Point){cell.x, cell.y};
}

static inline Point forecast_head(const Forecast *forecast, int runner) {
    return forecast_cell(forecast, runner, forecast->runners[runner].head);
}

/* Copies only the snakes and rows that are in use. */
static inline void forecast_copy(Forecast *to, const Forecast *from) {
    size_t rows = (size_t)from->pit->field.size.height * sizeof from->open.rows[0];
    memcpy(to, from, offsetof(Forecast, open) + rows);
    memcpy(&to->food, &from->food, rows);
}

/* A step begins with this, after which `open` is the cells that a head may enter. */
void forecast_draw_tails(Forecast *forecast);

/* Whether a head survives going that way, unless it meets another, and where that is. */
static inline bool forecast_can_go(const Forecast *forecast, int runner, Direction way, Point *to) {
    const Field *field = &forecast->pit->field;
    Point head = forecast_head(forecast, runner);
    *to = field->wrap || field->portals.count > 0 ? field_neighbour(field, head, way)
                                                  : point_step(head, way);
    return size_contains(field->size, *to) && cells_have(&forecast->open, *to) &&
           (forecast->runners[runner].health > 1 || !forecast->pit->hungers ||
            cells_have(&forecast->food, *to));
}

void forecast_move_head(Forecast *forecast, int runner, Point to);

#endif
