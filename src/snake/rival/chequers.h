/* A set of cells of the standard duel's 11x11 field, as one word for each colour of a chequerboard.
 * Every step changes colour, so all the cells that a head can reach in some number of steps are in
 * one word, and a few shifts give the next. Cell number 11y + x is bit number / 2 of its word. */
#ifndef WEND_SNAKE_RIVAL_CHEQUERS_H
#define WEND_SNAKE_RIVAL_CHEQUERS_H

#include "wend/base/bits.h"
#include "wend/base/grid.h"

enum { CHEQUERS_SIDE = 11, COLOURS = 2 };

typedef struct {
    uint64_t of[COLOURS];
} Chequers;

/* Every eleventh bit: one colour's cells of one column. */
#define CHEQUERS_COLUMN UINT64_C(0x0080100200400801)

static inline int chequers_colour(Point at) {
    return (at.x + at.y) & 1;
}

/* Adds a cell that is not in the set, or removes one that is. */
static inline Chequers chequers_toggle(Chequers set, Point at) {
    uint64_t cell = bit((at.y * CHEQUERS_SIDE + at.x) / 2 % 64);
    uint64_t odd = cell & -(uint64_t)chequers_colour(at);
    return (Chequers){{set.of[0] ^ cell ^ odd, set.of[1] ^ odd}};
}

static inline uint64_t chequers_all(int colour) {
    return low_bits(CHEQUERS_SIDE * CHEQUERS_SIDE / 2 + 1 - colour);
}

static inline uint64_t chequers_left_edge(int colour) {
    return CHEQUERS_COLUMN << 5 * colour;
}

static inline uint64_t chequers_right_edge(int colour) {
    return CHEQUERS_COLUMN << (5 + 5 * colour);
}

static inline uint64_t chequers_inland(int colour) {
    uint64_t middle_rows = low_bits(55) & ~low_bits(6 - colour);
    return middle_rows & ~(chequers_left_edge(colour) | chequers_right_edge(colour));
}

/* Cells of one colour after a step. Those that go off the bottom are left for the caller to mask.
 */
static inline uint64_t chequers_step(uint64_t cells, int colour, Direction way) {
    switch (way) {
    case UP:
        return cells >> (6 - colour);
    case DOWN:
        return cells << (5 + colour);
    case LEFT:
        return (cells & ~chequers_left_edge(colour)) >> (1 - colour);
    default:
        return (cells & ~chequers_right_edge(colour)) << colour;
    }
}

static inline uint64_t chequers_beside(uint64_t cells, int colour) {
    return chequers_step(cells, colour, UP) | chequers_step(cells, colour, DOWN) |
           chequers_step(cells, colour, LEFT) | chequers_step(cells, colour, RIGHT);
}

/* The cells that have two or more of these beside them. */
static inline uint64_t chequers_between(uint64_t cells, int colour) {
    uint64_t up = chequers_step(cells, colour, UP);
    uint64_t down = chequers_step(cells, colour, DOWN);
    uint64_t left = chequers_step(cells, colour, LEFT);
    uint64_t right = chequers_step(cells, colour, RIGHT);
    return (up & down) | (left & right) | ((up | down) & (left | right));
}

static inline Chequers chequers_around(Chequers set) {
    return (Chequers){{chequers_beside(set.of[1], 1) & chequers_all(0),
                       chequers_beside(set.of[0], 0) & chequers_all(1)}};
}

static inline Chequers chequers_both(Chequers a, Chequers b) {
    return (Chequers){{a.of[0] & b.of[0], a.of[1] & b.of[1]}};
}

static inline Chequers chequers_without(Chequers a, Chequers b) {
    return (Chequers){{a.of[0] & ~b.of[0], a.of[1] & ~b.of[1]}};
}

static inline Chequers chequers_differing(Chequers a, Chequers b) {
    return (Chequers){{a.of[0] ^ b.of[0], a.of[1] ^ b.of[1]}};
}

/* Counts both words at once, in pairs of bits, then fours, then bytes. count_bits() would be two
 * calls into the compiler's library, unless the build is for one kind of processor. */
static inline int chequers_count(Chequers set) {
    const uint64_t pairs = UINT64_MAX / 3;
    const uint64_t fours = UINT64_MAX / 5;
    const uint64_t bytes = UINT64_MAX / 17;
    uint64_t a = set.of[0] - (set.of[0] >> 1 & pairs);
    uint64_t b = set.of[1] - (set.of[1] >> 1 & pairs);
    uint64_t sum = (a & fours) + (a >> 2 & fours) + (b & fours) + (b >> 2 & fours);
    return (int)(((sum & bytes) + (sum >> 4 & bytes)) * (UINT64_MAX / 255) >> 56);
}

#endif
