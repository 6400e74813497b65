/* The definition of a legal match: the route between two tiles, by breadth-first search. */
#ifndef WEND_LINK_ROUTE_H
#define WEND_LINK_ROUTE_H

#include "wend/link/board.h"

enum { ROUTE_STEPS_MAX = (BOARD_WIDTH_MAX + 2) * (BOARD_HEIGHT_MAX + 2) };

typedef struct {
    int turns;
    int length;
    uint8_t steps[ROUTE_STEPS_MAX]; /* Directions, from the pair's first cell */
} LinkRoute;

typedef enum {
    ROUTE_FOUND,
    ROUTE_OFF_BOARD,
    ROUTE_NOT_A_TILE,
    ROUTE_SAME_TILE,
    ROUTE_DIFFERENT_FACES,
    ROUTE_TOO_MANY_TURNS, /* `route` then holds the best there is */
    ROUTE_BLOCKED,
} RouteVerdict;

/* Finds the route with the fewest turns and, among those, the fewest steps. */
RouteVerdict route_find(const Board *board, const LinkRules *rules, Pair pair, LinkRoute *route);

/* Why a pair was refused, in a few words. */
const char *route_refusal(RouteVerdict verdict);

#endif
