#include "wend/snake/field.h"

#include <assert.h>
#include <stdlib.h>

enum { PORTAL_SPACING = 4 };

static Point beside(const Field *field, Point from, Direction direction) {
    Point to = point_step(from, direction);
    if (field->wrap && !size_contains(field->size, to)) {
        return (Point){wrap_int(to.x, field->size.width), wrap_int(to.y, field->size.height)};
    }
    return to;
}

Point field_neighbour(const Field *field, Point from, Direction direction) {
    Point to = beside(field, from, direction);
    for (int i = 0; i < 2 * field->portals.count; i++) {
        const Point *ends = field->portals.ends[i / 2];
        if (point_equal(to, ends[i % 2])) {
            return beside(field, ends[1 - i % 2], direction);
        }
    }
    return to;
}

bool field_is_floor(const Field *field, Point at) {
    return size_contains(field->size, at) && !cells_have(&field->walls, at);
}

Direction field_direction(const Field *field, Point from, Point to) {
    Direction direction = UP;
    while (direction < LEFT && !point_equal(field_neighbour(field, from, direction), to)) {
        direction++;
    }
    return direction;
}

/* Even if the field wraps. */
static bool are_spaced(Size size, Point a, Point b) {
    int across = abs(a.x - b.x);
    int down = abs(a.y - b.y);
    return min_int(across, size.width - across) + min_int(down, size.height - down) >=
           PORTAL_SPACING;
}

bool field_open_portal(Field *field, Point one, Point other) {
    Portals *portals = &field->portals;
    bool fits = portals->count < PORTALS_MAX && are_spaced(field->size, one, other);
    for (int i = 0; i < 2 * portals->count; i++) {
        Point end = portals->ends[i / 2][i % 2];
        fits &= are_spaced(field->size, end, one) && are_spaced(field->size, end, other);
    }
    if (fits) {
        portals->ends[portals->count][0] = one;
        portals->ends[portals->count++][1] = other;
        cells_add(&field->walls, one);
        cells_add(&field->walls, other);
    }
    return fits;
}

CellSet field_solid_walls(const Field *field) {
    CellSet walls = field->walls;
    for (int i = 0; i < 2 * field->portals.count; i++) {
        cells_remove(&walls, field->portals.ends[i / 2][i % 2]);
    }
    return walls;
}

void field_limit_food(Field *field, Point at, int limit) {
    assert(field_is_floor(field, at) && limit >= 1 && limit <= FOOD_LIMIT_MAX);
    cells_add(&field->limited, at);
    field->limits[at.y][at.x] = (uint8_t)limit;
}

/* The cells of a row where food may lie. */
static uint64_t free_cells(const Field *field, int y) {
    uint64_t cells = low_bits(field->size.width) & ~(field->walls.rows[y] | field->body.rows[y]);
    for (uint64_t rest = field->limited.rows[y]; rest != 0; rest &= rest - 1) {
        int limit = field->limits[y][lowest_bit(rest)];
        if (field->length >= limit * limit) {
            cells &= ~bit(lowest_bit(rest));
        }
    }
    return cells;
}

int field_free_count(const Field *field) {
    int count = 0;
    for (int y = 0; y < field->size.height; y++) {
        count += count_bits(free_cells(field, y));
    }
    return count;
}

bool field_can_turn(const Field *field, Direction direction) {
    return field->length == 1 || direction != opposite(field->heading);
}

static inline StepResult judge_step(const Field *field, Direction direction, Point to) {
    if (!field_is_floor(field, to)) {
        return STEP_HITS_WALL;
    }
    if (!field_can_turn(field, direction) ||
        (cells_have(&field->body, to) && !point_equal(to, field_tail(field)))) {
        return STEP_HITS_BODY;
    }
    return cells_have(&field->food, to) ? STEP_EATS : STEP_MOVES;
}

StepResult field_probe(const Field *field, Direction direction) {
    return judge_step(field, direction, field_neighbour(field, field_head(field), direction));
}

static void place_segment(Field *field, int index, Point at) {
    field->ring[(unsigned)(field->head + index) % FIELD_CELLS_MAX] =
        (Segment){(uint8_t)at.x, (uint8_t)at.y};
    cells_add(&field->body, at);
}

StepResult field_step(Field *field, Direction direction) {
    Point to = field_neighbour(field, field_head(field), direction);
    StepResult result = judge_step(field, direction, to);
    if (step_is_fatal(result)) {
        return result;
    }
    if (result == STEP_EATS) {
        cells_remove(&field->food, to);
        field->length++;
    } else {
        cells_remove(&field->body, field_tail(field));
    }
    field->head = (field->head + FIELD_CELLS_MAX - 1) % FIELD_CELLS_MAX;
    field->heading = direction;
    place_segment(field, 0, to);
    return result;
}

void field_extend(Field *field, Point at) {
    place_segment(field, field->length++, at);
}

Point field_shorten(Field *field) {
    Point tail = field_tail(field);
    cells_remove(&field->body, tail);
    field->length--;
    return tail;
}

static bool drop_one(Field *field, Rng *rng) {
    uint64_t empty[FIELD_SIDE_MAX] = {0};
    int count = 0;
    for (int y = 0; y < field->size.height; y++) {
        empty[y] = free_cells(field, y) & ~field->food.rows[y];
        count += count_bits(empty[y]);
    }
    if (count == 0) {
        return false;
    }
    /* Records depend on this order: the nth empty cell, row by row. */
    int nth = rng_below(rng, count);
    int y = 0;
    for (; nth >= count_bits(empty[y]); y++) {
        nth -= count_bits(empty[y]);
    }
    for (; nth > 0; nth--) {
        empty[y] &= empty[y] - 1;
    }
    cells_add(&field->food, (Point){lowest_bit(empty[y]), y});
    return true;
}

bool field_drop_food(Field *field, Rng *rng) {
    int outgrown = 0;
    for (int y = 0; y < field->size.height; y++) {
        uint64_t lost = field->food.rows[y] & ~free_cells(field, y);
        outgrown += count_bits(lost);
        field->food.rows[y] &= ~lost;
    }
    for (; outgrown > 0; outgrown--) {
        drop_one(field, rng);
    }
    return drop_one(field, rng);
}
