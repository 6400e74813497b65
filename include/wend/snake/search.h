/* Finds a good route to the food by simulated annealing: it varies a route at random, and keeps
 * the variation if its steps and the judge's estimate of what follows are not much worse. */
#ifndef WEND_SNAKE_SEARCH_H
#define WEND_SNAKE_SEARCH_H

#include "wend/snake/sketch.h"

enum { SEARCH_MEMOS = 4096 };

/* A route that has been judged. */
typedef struct {
    uint32_t key;
    int cost;
} Memo;

typedef struct {
    const Network *network;
    Sketch sketch;
    Judge judge;
    Memo memos[SEARCH_MEMOS];
} Search;

typedef struct {
    const Moves *moves;
    int span;   /* as for sketch_begin */
    int budget; /* of work, whose unit is about that of visiting a cell */
} Brief;

/* Expects a zeroed Search. */
void search_init(Search *search, const Graph *graph, const Network *network);

/* Gives the best route that it finds among those that are safe. A route is safe if it wins, or
 * leaves the snake along the streets, or eats the only food and leaves it certain to rejoin them.
 * The shortest route is always tried. */
bool search_route(Search *search, const Field *field, Brief brief, Route *route);

#endif
