/* The levels of a map as stops on a trail that winds down the screen, chapter by chapter. */
#ifndef WEND_SCREENS_TRAIL_H
#define WEND_SCREENS_TRAIL_H

#include "wend/draw/canvas.h"
#include "wend/engine/level_map.h"
#include "wend/store/profile.h"

/* Stops are counted from 0. */
typedef struct {
    const LevelMap *map;
    Stars stars;
    int selected;

    int columns, rows;
    Point places[LEVELS_MAX]; /* as a column and a row */
    int row_height;
    int top;   /* the first row in view */
    Rect area; /* where it was last drawn */
} Trail;

/* The first level is open, and so is each that has stars or follows one that has. Where one game
 * goes through them all, so is each that it must have passed. */
bool trail_is_open(const Trail *trail, int stop);

/* Lays the stops out in at most so many columns of the screen, and returns how many it takes. */
int trail_lay_out(Trail *trail, int width_max);

void trail_draw(Trail *trail, Canvas *canvas, Rect area);

/* Where an arrow leads from the selected stop. Off the end of a row, the trail goes on. */
int trail_neighbour(const Trail *trail, Direction direction);

/* The stop at a place on the screen, or -1. A scroll mark stands for one that is out of view. */
int trail_stop_at(const Trail *trail, Point at);

#endif
