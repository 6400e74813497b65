/* All of a field but its snakes. */
#ifndef WEND_VIEWS_SNAKE_SCENERY_H
#define WEND_VIEWS_SNAKE_SCENERY_H

#include "views/snake/brush.h"

/* The floor and its edges, which give nothing away. An edge is solid where it is a wall, dotted
 * where it wraps, and a row of arrows where the field goes on out of sight. */
void draw_bare_field(const Plot *plot);

/* Walls, portals and food, and with `grid` a dot on every other cell. */
void draw_scenery(const Plot *plot, bool grid);

/* A route of `count` Directions from a cell. */
void draw_plan(const Plot *plot, Point from, const uint8_t *steps, int count);

#endif
