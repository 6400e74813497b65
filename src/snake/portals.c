#include "snake/portals.h"

#include <stdlib.h>

enum { CLEARING = 2, TRIES = 2000 };

static bool is_in_clearing(const Field *field, Point at) {
    for (int y = at.y - CLEARING; y <= at.y + CLEARING; y++) {
        for (int x = at.x - CLEARING; x <= at.x + CLEARING; x++) {
            Point near = {x, y};
            if (!field_is_floor(field, near) || cells_have(&field->body, near) ||
                cells_have(&field->limited, near)) {
                return false;
            }
        }
    }
    return true;
}

/* The ends mirror each other through the centre, as most mazes do. */
void portals_scatter(Field *field, Rng *rng) {
    Size size = field->size;
    int far = (size.width + size.height) / 2;
    for (int i = 0; i < TRIES && field->portals.count < PORTALS_MAX; i++) {
        Point one;
        one.x = rng_below(rng, size.width);
        one.y = rng_below(rng, size.height);
        Point other = {size.width - 1 - one.x, size.height - 1 - one.y};
        int wanted = far - far * i / TRIES / 2; /* it asks for less as it goes on */
        if (abs(one.x - other.x) + abs(one.y - other.y) >= wanted && is_in_clearing(field, one) &&
            is_in_clearing(field, other)) {
            field_open_portal(field, one, other);
        }
    }
}
