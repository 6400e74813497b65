#include "snake/round/spawn.h"

#include <stdlib.h>

#include "snake/round/common.h"

/* More of any than this makes a place no better, so that chance has many to choose from. */
enum {
    AMPLE_DISTANCE = 10,
    AMPLE_RUNWAY = 8,
    AMPLE_MARGIN = 2,
    AMPLE_MERIT = AMPLE_DISTANCE + AMPLE_RUNWAY + AMPLE_MARGIN
};

enum { STANDARD_SIDE = 11, MIDDLE = STANDARD_SIDE / 2, STANDARD_SPOTS = 4 };

typedef struct {
    Point at;
    Direction heading;
    int runway; /* the free cells straight ahead */
    int margin; /* and on the side that has fewest */
} Spot;

static bool is_free(const Field *field, Point at) {
    return field_is_floor(field, at) && !cells_have(&field->body, at);
}

static Spot facing_room(const Field *field, Point at) {
    Spot best = {at, UP, 0, AMPLE_MARGIN};
    for (Direction way = UP; way <= LEFT; way++) {
        int runway = 0;
        for (Point to = point_step(at, way); is_free(field, to); to = point_step(to, way)) {
            runway++;
        }
        best.heading = runway > best.runway ? way : best.heading;
        best.runway = max_int(best.runway, runway);
        best.margin = min_int(best.margin, runway);
    }
    return best;
}

static void appear(SnakeRound *state, Seat seat, Spot spot, Millis now) {
    PitSnake *snake = &state->pit.snakes[seat];
    snake->health = FULL_HEALTH;
    snake->heading = spot.heading;
    while (snake->length < state->start_length) {
        pit_extend(&state->pit, seat, spot.at);
    }
    Contender *contender = &state->contenders[seat];
    contender->phase = PHASE_POISED;
    contender->phase_ends = now + POISE_TIME;
    contender->rethinks = true;
    contender->event = (SnakeEvent){EVENT_APPEARED, spot.at, NO_SEAT};
    contender->event_at = now;
}

static int distance_from_heads(const Pit *pit, Point at) {
    int nearest = AMPLE_DISTANCE;
    for (Seat seat = 0; seat < pit->seats; seat++) {
        if (pit->snakes[seat].length > 0) {
            Point head = pit_segment(&pit->snakes[seat], 0);
            nearest = min_int(nearest, abs(head.x - at.x) + abs(head.y - at.y));
        }
    }
    return nearest;
}

/* The best spot from a random cell on, round the field. */
static void spawn(SnakeRound *state, Seat seat, Millis now) {
    const Field *field = &state->pit.field;
    int cells = field->size.width * field->size.height;
    int first = rng_below(&state->rng, cells);
    Spot best = {0};
    int best_merit = -1;
    for (int i = 0; i < cells && best_merit < AMPLE_MERIT; i++) {
        int cell = (first + i) % cells;
        Point at = {cell % field->size.width, cell / field->size.width};
        if (is_free(field, at) && !cells_have(&field->food, at)) {
            Spot spot = facing_room(field, at);
            int merit = distance_from_heads(&state->pit, at) + min_int(spot.runway, AMPLE_RUNWAY) +
                        spot.margin;
            best = merit > best_merit ? spot : best;
            best_merit = max_int(best_merit, merit);
        }
    }
    if (best_merit >= 0) {
        appear(state, seat, best, now);
    } else {
        state->contenders[seat].phase = PHASE_DOWN;
    }
}

/* In a random order, since the first to come has the most choice. */
void spawn_apart(SnakeRound *state, unsigned seats, Millis now) {
    uint16_t order[SEATS_MAX];
    int count = 0;
    for (Seat seat = 0; seat < state->pit.seats; seat++) {
        if ((seats & bit(seat)) != 0) {
            order[count++] = (uint16_t)seat;
        }
    }
    rng_shuffle(&state->rng, order, count);
    for (int i = 0; i < count; i++) {
        spawn(state, order[i], now);
    }
}

static bool is_on_rim(int coordinate) {
    return coordinate == 0 || coordinate == STANDARD_SIDE - 1;
}

/* On the rim, a diagonal step from the snake, and not in a corner. */
static Point first_food(Point spot, Rng *rng) {
    Point at = spot;
    while (is_on_rim(at.x) == is_on_rim(at.y)) {
        at.x = spot.x + 2 * rng_below(rng, 2) - 1;
        at.y = spot.y + 2 * rng_below(rng, 2) - 1;
    }
    return at;
}

bool spawn_standard(SnakeRound *state, Millis now) {
    static const Point spots[2][STANDARD_SPOTS] = {{{1, 1}, {9, 1}, {1, 9}, {9, 9}},
                                                   {{5, 1}, {1, 5}, {9, 5}, {5, 9}}};
    Field *field = &state->pit.field;
    if (field->size.width != STANDARD_SIDE || field->size.height != STANDARD_SIDE ||
        cells_count(&field->walls) > 0 || state->pit.seats > STANDARD_SPOTS) {
        return false;
    }
    const Point *kind = spots[rng_below(&state->rng, COUNT_OF(spots))];
    uint16_t order[STANDARD_SPOTS] = {0, 1, 2, 3};
    rng_shuffle(&state->rng, order, STANDARD_SPOTS);
    Spot chosen[STANDARD_SPOTS];
    for (int i = 0; i < STANDARD_SPOTS; i++) {
        chosen[i] = facing_room(field, kind[order[i]]); /* while the field is still empty */
    }
    for (Seat seat = 0; seat < state->pit.seats; seat++) {
        appear(state, seat, chosen[seat], now);
        cells_add(&field->food, first_food(chosen[seat].at, &state->rng));
    }
    cells_add(&field->food, (Point){MIDDLE, MIDDLE});
    return true;
}
