#include "wend/snake/pit.h"

#include <assert.h>
#include <string.h>

Point pit_ahead(const Pit *pit, Seat seat, Direction way) {
    return field_neighbour(&pit->field, pit_segment(&pit->snakes[seat], 0), way);
}

bool pit_is_reversal(const Pit *pit, Seat seat, Direction way) {
    const PitSnake *snake = &pit->snakes[seat];
    return snake->length > 1 && point_equal(pit_ahead(pit, seat, way), pit_segment(snake, 1));
}

/* Whether one of the segments from `first` up to `end` is on a cell. */
static bool covers(const PitSnake *snake, int first, int end, Point at) {
    for (int i = first; i < end; i++) {
        if (point_equal(pit_segment(snake, i), at)) {
            return true;
        }
    }
    return false;
}

bool pit_is_blocked(const Pit *pit, Seat seat, Direction way) {
    Point to = pit_ahead(pit, seat, way);
    bool is_blocked = !field_is_floor(&pit->field, to);
    for (Seat other = 0; other < pit->seats && !is_blocked; other++) {
        is_blocked = covers(&pit->snakes[other], 0, pit->snakes[other].length - 1, to);
    }
    return is_blocked;
}

int pit_snakes_left(const Pit *pit) {
    int count = 0;
    for (Seat seat = 0; seat < pit->seats; seat++) {
        count += pit->snakes[seat].length > 0;
    }
    return count;
}

void pit_extend(Pit *pit, Seat seat, Point at) {
    PitSnake *snake = &pit->snakes[seat];
    assert(snake->length < PIT_LENGTH_MAX);
    snake->body[snake->length++] = (Segment){(uint8_t)at.x, (uint8_t)at.y};
    cells_add(&pit->field.body, at);
}

static void mark_bodies(Pit *pit) {
    pit->field.body = (CellSet){{0}};
    for (Seat seat = 0; seat < pit->seats; seat++) {
        for (int i = 0; i < pit->snakes[seat].length; i++) {
            cells_add(&pit->field.body, pit_segment(&pit->snakes[seat], i));
        }
    }
}

void pit_remove(Pit *pit, Seat seat) {
    pit->snakes[seat].length = 0;
    mark_bodies(pit);
}

/* A snake that this kills is gone at once, so it blocks nobody. */
static SnakeEvent move_and_feed(Pit *pit, Seat seat, Direction way) {
    PitSnake *snake = &pit->snakes[seat];
    Point to = pit_ahead(pit, seat, way);
    bool is_floor = field_is_floor(&pit->field, to);
    bool eats = is_floor && cells_have(&pit->field.food, to);
    snake->heading = way;
    snake->health = eats ? FULL_HEALTH : snake->health - pit->hungers;
    if (!is_floor || snake->health == 0) {
        snake->length = 0;
        return (SnakeEvent){is_floor ? EVENT_STARVED : EVENT_HIT_WALL, to, NO_SEAT};
    }
    memmove(&snake->body[1], &snake->body[0], (size_t)(snake->length - 1) * sizeof(Segment));
    snake->body[0] = (Segment){(uint8_t)to.x, (uint8_t)to.y};
    if (eats && snake->length < PIT_LENGTH_MAX) {
        pit_extend(pit, seat, pit_segment(snake, snake->length - 1));
    }
    return (SnakeEvent){eats ? EVENT_ATE : EVENT_NONE, to, NO_SEAT};
}

static bool has_bit(unsigned seats, Seat seat) {
    return (seats & bit(seat)) != 0;
}

/* How much of a snake is left when the cells of `blades` have cut it. A tail gets away. */
static int length_after_cuts(const PitSnake *snake, const CellSet *blades) {
    for (int i = 2; i < snake->length - 1; i++) {
        if (cells_have(blades, pit_segment(snake, i)) &&
            !covers(snake, 0, 2, pit_segment(snake, i))) {
            return i;
        }
    }
    return snake->length;
}

void pit_cut(Pit *pit, const Direction ways[SEATS_MAX], unsigned resting) {
    CellSet blades = {{0}};
    for (Seat seat = 0; seat < pit->seats; seat++) {
        if (pit->frenzy.streaks[seat].power == POWER_SCISSORS && pit->snakes[seat].length > 0 &&
            !has_bit(resting, seat) &&
            field_is_floor(&pit->field, pit_ahead(pit, seat, ways[seat]))) {
            cells_add(&blades, pit_ahead(pit, seat, ways[seat]));
        }
    }
    for (Seat seat = 0; seat < pit->seats; seat++) {
        PitSnake *snake = &pit->snakes[seat];
        int kept = length_after_cuts(snake, &blades);
        for (; snake->length > kept; snake->length--) {
            Point cleared = pit_segment(snake, snake->length - 1);
            cells_remove(&pit->field.body, cleared);
            frenzy_spill(&pit->field, cleared, snake->length - 1 - kept);
        }
    }
}

/* Of several heads that it met, the longest is to blame, and nobody if that is a tie: the order of
 * the seats must not decide who scores. */
static void judge_meeting(const Pit *pit, Seat seat, SnakeEvent *event) {
    int longest = 0;
    for (Seat other = 0; other < pit->seats; other++) {
        const PitSnake *snake = &pit->snakes[other];
        if (other != seat && snake->length >= max_int(longest, pit->snakes[seat].length) &&
            point_equal(pit_segment(snake, 0), event->at)) {
            event->kind = EVENT_MET_HEAD;
            event->other = snake->length > longest ? other : NO_SEAT;
            longest = snake->length;
        }
    }
}

/* The head of a resting snake is in the way as its body is. */
static void judge(const Pit *pit, Seat seat, unsigned resting, SnakeEvent *event) {
    for (Seat other = 0; other < pit->seats; other++) {
        const PitSnake *snake = &pit->snakes[other];
        if (covers(snake, has_bit(resting, other) ? 0 : 1, snake->length, event->at)) {
            event->kind = other == seat ? EVENT_HIT_ITSELF : EVENT_HIT_OTHER;
            event->other = other == seat ? NO_SEAT : other;
            return;
        }
    }
    judge_meeting(pit, seat, event);
}

void pit_step(Pit *pit, const Direction ways[SEATS_MAX], unsigned resting,
              SnakeEvent events[SEATS_MAX]) {
    for (Seat seat = 0; seat < pit->seats; seat++) {
        bool moves = pit->snakes[seat].length > 0 && !has_bit(resting, seat);
        events[seat] =
            moves ? move_and_feed(pit, seat, ways[seat]) : (SnakeEvent){.other = NO_SEAT};
    }
    for (Seat seat = 0; seat < pit->seats; seat++) {
        if (pit->snakes[seat].length > 0 && !has_bit(resting, seat)) {
            cells_remove(&pit->field.food, events[seat].at);
            judge(pit, seat, resting, &events[seat]);
        }
    }
    for (Seat seat = 0; seat < pit->seats; seat++) {
        if (event_is_fatal(events[seat].kind)) {
            pit->snakes[seat].length = 0;
        }
    }
    mark_bodies(pit);
}

/* Food that lies beside a head already is not barred, or it would fall anew. */
bool pit_drop_food(Pit *pit, Rng *rng) {
    CellSet bodies = pit->field.body;
    for (Seat seat = 0; seat < pit->seats; seat++) {
        for (Direction way = UP; way <= LEFT && pit->snakes[seat].length > 0; way++) {
            Point beside = pit_ahead(pit, seat, way);
            if (field_is_floor(&pit->field, beside) && !cells_have(&pit->field.food, beside)) {
                cells_add(&pit->field.body, beside);
            }
        }
    }
    bool dropped = field_drop_food(&pit->field, rng);
    pit->field.body = bodies;
    return dropped;
}
