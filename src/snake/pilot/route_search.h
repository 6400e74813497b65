/* Finds a good route to the food by simulated annealing: it varies a route at random, and keeps
 * the variation if its steps and the estimated cost of what follows are not much worse. */
#ifndef WEND_SNAKE_PILOT_ROUTE_SEARCH_H
#define WEND_SNAKE_PILOT_ROUTE_SEARCH_H

#include "snake/pilot/route_draft.h"

enum { SEARCH_MEMOS = 4096 };

/* A route that has been costed. */
typedef struct {
    uint32_t key;
    int cost;
} RouteMemo;

typedef struct {
    const Network *network;
    Drafter drafter;
    RouteCosts costs;
    RouteMemo memos[SEARCH_MEMOS];
} RouteSearch;

typedef struct {
    const Exits *allowed;
    int span;   /* as for drafter_begin */
    int budget; /* of work, whose unit is about that of visiting a cell */
} SearchLimits;

/* Expects a zeroed RouteSearch. */
void search_init(RouteSearch *search, const Graph *graph, const Network *network);

/* Gives the best route that it finds among those that are safe. A route is safe if it wins, or
 * leaves the snake along the streets, or eats the only food and leaves it certain to rejoin them.
 * The shortest route is always tried. */
bool search_route(RouteSearch *search, const Field *field, SearchLimits limits, SnakeRoute *route);

#endif
