/* Points, sizes and directions on a grid whose origin is at the top left. */
#ifndef WEND_BASE_GRID_H
#define WEND_BASE_GRID_H

#include "wend/base/common.h"

typedef struct {
    int x, y;
} Point;

typedef struct {
    int width, height;
} Size;

/* Clockwise, so that turning is arithmetic. */
typedef enum { UP, RIGHT, DOWN, LEFT } Direction;
enum { DIRECTIONS = 4 };

static inline Direction opposite(Direction direction) {
    return (Direction)((direction + 2) % DIRECTIONS);
}

static inline Point point_step(Point from, Direction direction) {
    return (Point){from.x + (direction == RIGHT) - (direction == LEFT),
                   from.y + (direction == DOWN) - (direction == UP)};
}

static inline bool point_equal(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

static inline bool size_contains(Size size, Point at) {
    return at.x >= 0 && at.x < size.width && at.y >= 0 && at.y < size.height;
}

static inline char direction_letter(Direction direction) {
    return "URDL"[direction];
}

static inline bool direction_parse(char letter, Direction *direction) {
    for (Direction each = UP; each <= LEFT; each++) {
        if (direction_letter(each) == letter) {
            *direction = each;
            return true;
        }
    }
    return false;
}

#endif
