/* A Snake field: all that a player, or a pilot, can see. Time, score and chance are elsewhere. */
#ifndef WEND_SNAKE_FIELD_H
#define WEND_SNAKE_FIELD_H

#include "wend/base/bits.h"
#include "wend/base/grid.h"
#include "wend/base/rng.h"

enum { FIELD_SIDE_MIN = 4, FIELD_SIDE_MAX = 64, FIELD_CELLS_MAX = FIELD_SIDE_MAX * FIELD_SIDE_MAX };

typedef struct {
    uint64_t rows[FIELD_SIDE_MAX];
} CellSet;

typedef struct {
    uint8_t x, y;
} Segment;

/* Where a long snake could eat but never get out again, a cell has a limit: food lies on it only
 * while the snake is shorter than the square of that. So a limit of 1 allows none. */
enum { FOOD_LIMIT_MAX = 26 };

enum { PORTALS_MAX = 2 };

/* A step into one end of a portal comes out of the other, and goes on the same way. Nothing ever
 * lies on an end, so ends are among the walls. */
typedef struct {
    int count;
    Point ends[PORTALS_MAX][2];
} Portals;

typedef struct {
    Size size;
    bool wrap;
    Portals portals;
    CellSet walls, body, food;
    CellSet limited;                                /* the cells that have a limit */
    uint8_t limits[FIELD_SIDE_MAX][FIELD_SIDE_MAX]; /* by row and column */
    Direction heading;                              /* of the last step */
    int length;
    int head; /* where the head is in `ring`; the rest of the body follows it */
    Segment ring[FIELD_CELLS_MAX];
} Field;

typedef enum { STEP_MOVES, STEP_EATS, STEP_HITS_WALL, STEP_HITS_BODY } StepResult;

static inline bool cells_have(const CellSet *set, Point at) {
    return (set->rows[at.y] & bit(at.x)) != 0;
}

static inline void cells_add(CellSet *set, Point at) {
    set->rows[at.y] |= bit(at.x);
}

static inline void cells_remove(CellSet *set, Point at) {
    set->rows[at.y] &= ~bit(at.x);
}

static inline int cells_count(const CellSet *set) {
    int count = 0;
    for (int y = 0; y < FIELD_SIDE_MAX; y++) {
        count += count_bits(set->rows[y]);
    }
    return count;
}

static inline bool step_is_fatal(StepResult result) {
    return result >= STEP_HITS_WALL;
}

/* Segment 0 is the head and segment length - 1 the tail. */
static inline Point field_segment(const Field *field, int index) {
    Segment segment = field->ring[(unsigned)(field->head + index) % FIELD_CELLS_MAX];
    return (Point){segment.x, segment.y};
}

static inline Point field_head(const Field *field) {
    return field_segment(field, 0);
}

static inline Point field_tail(const Field *field) {
    return field_segment(field, field->length - 1);
}

/* The next cell in a direction, through any portal. Unless the field wraps, it may lie outside. */
Point field_neighbour(const Field *field, Point from, Direction direction);

/* Whether a cell is on the field and no wall. */
bool field_is_floor(const Field *field, Point at);

/* The direction from a cell to one beside it. */
Direction field_direction(const Field *field, Point from, Point to);

/* Joins two cells of the floor. False, and no change, if the field has all its portals, or if two
 * ends would be so near that a cell could lead to another in two ways. */
bool field_open_portal(Field *field, Point one, Point other);

/* The walls, without the ends of portals. */
CellSet field_solid_walls(const Field *field);

/* Gives a floor cell a limit, from 1 to FOOD_LIMIT_MAX. */
void field_limit_food(Field *field, Point at, int limit);

/* The cells where food lies or could fall. The field is full when there are none. */
int field_free_count(const Field *field);

/* A snake longer than one cannot reverse. */
bool field_can_turn(const Field *field, Direction direction);

/* What a step would do. */
StepResult field_probe(const Field *field, Direction direction);

/* Takes a step. A fatal one leaves the snake where it is. */
StepResult field_step(Field *field, Direction direction);

/* Adds a cell behind the tail, to lay out a snake from its head. */
void field_extend(Field *field, Point at);

/* Takes off the last segment, and returns where it was. */
Point field_shorten(Field *field);

/* Puts food on a uniformly random empty cell. False if there is none. Food that the snake has
 * grown too long to fetch falls anew. */
bool field_drop_food(Field *field, Rng *rng);

#endif
