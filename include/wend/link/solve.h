/* Decides whether a board can be cleared. Budgets count work, not time, so every machine gives
 * the same answer. */
#ifndef WEND_LINK_SOLVE_H
#define WEND_LINK_SOLVE_H

#include "wend/link/board.h"

typedef enum { SOLVED, IMPOSSIBLE, UNKNOWN } Solvability;

typedef enum {
    BUDGET_QUICK,    /* short enough to run between two frames */
    BUDGET_FRUGAL,   /* about two seconds and 20 MB, which a host can spare for a hint */
    BUDGET_THOROUGH, /* a few seconds and 100 MB */
} Budget;

typedef struct {
    int length;
    Pair moves[BOARD_PAIRS_MAX];
} Solution;

/* Every face must have an even count. `solution` is meaningful only when SOLVED. */
Solvability solve_board(const Board *board, const LinkRules *rules, Budget budget,
                        Solution *solution);

/* The same search, done a little at a time. It keeps nothing that it was given. */
typedef struct Search Search;

Search *search_new(const Board *board, const LinkRules *rules, Budget budget);

/* Goes on for about as long as a frame lasts. True once there is no more to do. */
bool search_think(Search *search);

/* Answers with what it knows by now, and frees the search. */
Solvability search_finish(Search *search, Solution *solution);

/* Gives one up. Takes NULL too. */
void search_free(Search *search);

/* Finds some legal move. False at a dead end. */
bool find_any_move(const Board *board, const LinkRules *rules, Pair *pair);

/* The moves that the tiles' `plan` numbers spell out on a board fresh from the dealer. */
void solution_from_plan(const Board *board, Shift shift, Solution *solution);

/* Renumbers the tiles' `plan` after a solution, so that the next search starts from it. */
void plan_from_solution(Board *board, Shift shift, const Solution *solution);

#endif
