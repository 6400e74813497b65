#include "snake/rival/signs.h"

#include <stdlib.h>

#include "snake/rival/ground.h"

enum { MIDDLE = CHEQUERS_SIDE / 2, FAR_APART = 6 };

/* A value beyond its sign's range is read as the nearest one within it. */
static const uint8_t RANGES[SIGNS] = {
    [SIGN_PLACE] = 21,           [SIGN_HEALTH] = 26,
    [SIGN_SPARE_HEALTH] = 20,    [SIGN_WAYS] = 10,
    [SIGN_GROUND_NEAR] = 11,     [SIGN_GROUND_MIDWAY] = 18,
    [SIGN_GROUND] = 26,          [SIGN_GROUND_INLAND] = 24,
    [SIGN_GROUND_DEPTH] = 16,    [SIGN_GROUND_ON_SELF] = 14,
    [SIGN_GROUND_ON_OTHER] = 14, [SIGN_ROOM] = 24,
    [SIGN_OWN_EXIT] = 18,        [SIGN_OTHER_EXIT] = 18,
    [SIGN_SLACK] = 22,           [SIGN_FOOD_STEPS] = 14,
    [SIGN_GROUND_FOOD] = 6,      [SIGN_PROSPECT] = 26,
    [SIGN_PROSPECT_FOOD] = 6,    [SIGN_LEAD] = 12,
    [SIGN_LENGTH] = 20,          [SIGN_BEARING] = 28,
    [SIGN_GROUND_LEAD] = 47,     [SIGN_PROSPECT_LEAD] = 31,
    [SIGN_FRONTIER] = 12,
};

int sign_range(Sign sign) {
    return RANGES[sign >= SNAKE_SIGNS && sign < SIGN_LEAD ? sign - SNAKE_SIGNS : sign];
}

bool signs_apply(const Forecast *forecast) {
    const Pit *pit = forecast->pit;
    return pit->hungers && !pit->field.wrap && pit->field.size.width == CHEQUERS_SIDE &&
           pit->field.size.height == CHEQUERS_SIDE && forecast->count == FIRST_BYSTANDER &&
           forecast->runners[FOE].length > 0 &&
           chequers_colour(forecast_head(forecast, SELF)) ==
               chequers_colour(forecast_head(forecast, FOE)) &&
           cells_count(&pit->field.walls) == 0;
}

/* Exact up to 8, and coarser from there, since one cell matters less among many. */
static int grade(int count) {
    return min_int(min_int(count, 4 + count / 2), min_int(10 + count / 4, 15 + count / 8));
}

/* A number for two numbers in either order. */
static int pair(int a, int b) {
    int larger = max_int(a, b);
    return larger * (larger + 1) / 2 + min_int(a, b);
}

static int count_word(uint64_t cells) {
    return chequers_count((Chequers){{cells}});
}

static int count_both(Chequers a, Chequers b) {
    return chequers_count(chequers_both(a, b));
}

/* How many steps a snake's body stays on all those of the cells that it is on, up to 31. */
static inline int steps_on(const Duellist *snake, Chequers cells) {
    Chequers covered = chequers_both(duellist_body(snake, 0), cells);
    int steps = 0;
    for (int stride = 16; stride > 0; stride /= 2) {
        Chequers left = chequers_without(covered, duellist_body(snake, steps + stride));
        steps += stride * ((left.of[0] | left.of[1]) == 0);
    }
    return steps;
}

/* A path takes the colours by turns, and gains nothing from dead ends. */
static int room_of(const Duellist *snake) {
    Chequers reached = chequers_toggle(snake->ground, snake->at);
    int counts[COLOURS] = {count_word(snake->ground.of[0] & chequers_between(reached.of[1], 1)),
                           count_word(snake->ground.of[1] & chequers_between(reached.of[0], 0))};
    int own = chequers_colour(snake->at);
    return min_int(2 * counts[1 - own], 2 * counts[own] + 1);
}

static void read_snake(const Duellist *snake, const Duellist *other, Chequers food,
                       int values[SNAKE_SIGNS]) {
    const uint64_t *gained = snake->gained;
    Chequers inland = {{chequers_inland(0), chequers_inland(1)}};
    Chequers edge =
        chequers_without(chequers_around(chequers_toggle(snake->ground, snake->at)), other->ground);
    Chequers ways =
        chequers_without(chequers_around(snake->head),
                         chequers_differing(duellist_body(snake, 1), duellist_body(other, 1)));
    int room = room_of(snake);
    int own_exit = steps_on(snake, edge);
    int other_exit = steps_on(other, edge);
    values[SIGN_PLACE] = pair(abs(snake->at.x - MIDDLE), abs(snake->at.y - MIDDLE));
    values[SIGN_HEALTH] = snake->runner.health / 4;
    values[SIGN_SPARE_HEALTH] = grade(2 + snake->runner.health - snake->food_steps);
    values[SIGN_WAYS] = pair(chequers_count(ways), count_word(gained[1]));
    values[SIGN_GROUND_NEAR] = chequers_count((Chequers){{gained[1], gained[2]}});
    values[SIGN_GROUND_MIDWAY] = grade(chequers_count((Chequers){{gained[3], gained[4]}}));
    values[SIGN_GROUND] = grade(chequers_count(snake->ground));
    values[SIGN_GROUND_INLAND] = grade(count_both(snake->ground, inland));
    values[SIGN_GROUND_DEPTH] = grade(snake->depth);
    values[SIGN_GROUND_ON_SELF] = grade(count_both(snake->ground, duellist_body(snake, 0)));
    values[SIGN_GROUND_ON_OTHER] = grade(count_both(snake->ground, duellist_body(other, 0)));
    values[SIGN_ROOM] = grade(room);
    values[SIGN_OWN_EXIT] = grade(own_exit);
    values[SIGN_OTHER_EXIT] = grade(other_exit);
    values[SIGN_SLACK] = 8 + room - min_int(own_exit, other_exit);
    values[SIGN_FOOD_STEPS] = grade(snake->food_steps);
    values[SIGN_GROUND_FOOD] = count_both(snake->ground, food);
    values[SIGN_PROSPECT] = grade(chequers_count(snake->prospect));
    values[SIGN_PROSPECT_FOOD] = count_both(snake->prospect, food);
}

/* How many more cells one set has than another, in lots, from the middle of the sign's range. */
static int surplus(Sign sign, Chequers own, Chequers other, int lot) {
    return (sign_range(sign) * lot / 2 + chequers_count(own) - chequers_count(other)) / lot;
}

static void read_both(const Duellist *leader, const Duellist *other, int values[SIGNS]) {
    values[SIGN_LEAD] = grade(leader->runner.length - other->runner.length);
    values[SIGN_LENGTH] = other->runner.length / 2 - 1;
    values[SIGN_BEARING] = pair(min_int(abs(leader->at.x - other->at.x), FAR_APART),
                                min_int(abs(leader->at.y - other->at.y), FAR_APART));
    values[SIGN_GROUND_LEAD] = surplus(SIGN_GROUND_LEAD, leader->ground, other->ground, 3);
    values[SIGN_PROSPECT_LEAD] = surplus(SIGN_PROSPECT_LEAD, leader->prospect, other->prospect, 6);
    values[SIGN_FRONTIER] = grade(count_both(chequers_around(leader->ground), other->ground));
}

void signs_read(const Forecast *forecast, Signs *signs) {
    signs->leader = forecast->runners[SELF].length < forecast->runners[FOE].length ? FOE : SELF;
    Duellist snakes[2];
    ground_share(forecast, signs->leader, snakes);
    int values[SIGNS];
    read_snake(&snakes[0], &snakes[1], forecast->chequered_food, values);
    read_snake(&snakes[1], &snakes[0], forecast->chequered_food, values + SNAKE_SIGNS);
    read_both(&snakes[0], &snakes[1], values);
    int first_row = 0;
    for (Sign sign = 0; sign < SIGNS; sign++) {
        int range = sign_range(sign);
        signs->rows[sign] = (uint16_t)(first_row + clamp_int(values[sign], 0, range - 1));
        first_row += range;
    }
}
