#include "snake/rival/lookahead.h"

#include <limits.h>

enum {
    VICTORY = INT_MAX / 2,
    DEFEAT = -VICTORY,
    UNANSWERED = INT_MAX,
    DRAW = DEFEAT / 2,               /* it plays on while it can */
    DECIDED = VICTORY / 4,           /* no appraisal comes near it */
    BY_MEETING = FORECAST_STEPS_MAX, /* the foe must guess right for that, so it is less sure */
    STEP_WORK = 30,
};

typedef struct {
    const Tastes *tastes;
    int work, work_max;

    /* Each snake's best move when the search was last at a step, which it tries first. */
    Direction best[FORECAST_STEPS_MAX + 1][FIRST_BYSTANDER];
} Lookahead;

static int choose(Lookahead *look, const Forecast *now, int depth, int alpha, int beta);

/* `drawn` has had its tails drawn in. `foe_to` is NULL if no foe moves. */
static int take_step(Lookahead *look, const Forecast *drawn, Point to, const Point *foe_to,
                     int depth, int alpha, int beta) {
    Forecast next = *drawn;
    look->work += STEP_WORK;
    forecast_move_head(&next, SELF, to);
    if (foe_to != NULL) {
        forecast_move_head(&next, FOE, *foe_to);
    }
    return depth == 1 ? appraise(&next, look->tastes, &look->work)
                      : choose(look, &next, depth - 1, alpha, beta);
}

/* For a foe with no move that it survives. Unless that ends a duel, there is still a life to lead,
 * and the appraisal counts the foe as shut in. */
static int outlive(Lookahead *look, const Forecast *drawn, Point to, int depth, int alpha,
                   int beta) {
    bool is_last_foe =
        drawn->pit->hungers && drawn->count == FIRST_BYSTANDER && drawn->runners[FOE].length > 0;
    return is_last_foe ? VICTORY - drawn->steps
                       : take_step(look, drawn, to, NULL, depth, alpha, beta);
}

/* The worth of going to a cell, after the foe's best answer. */
static int answer(Lookahead *look, const Forecast *drawn, Point to, int depth, int alpha,
                  int beta) {
    int lead = drawn->runners[SELF].length - drawn->runners[FOE].length;
    Direction *best = &look->best[drawn->steps][FOE];
    Direction first = *best;
    int least = UNANSWERED;
    for (unsigned i = 0; i < DIRECTIONS && least > alpha; i++) {
        Direction way = (first + i) % DIRECTIONS;
        Point foe_to;
        if (!forecast_can_go(drawn, FOE, way, &foe_to) || (point_equal(to, foe_to) && lead > 0)) {
            continue;
        }
        int worth = lead == 0 ? DRAW : DEFEAT + BY_MEETING + drawn->steps;
        if (!point_equal(to, foe_to)) {
            worth = take_step(look, drawn, to, &foe_to, depth, alpha, min_int(beta, least));
        }
        *best = worth < least ? way : *best;
        least = min_int(least, worth);
    }
    return least == UNANSWERED ? outlive(look, drawn, to, depth, alpha, beta) : least;
}

/* The worth of the best move, which is left in `best`. It is void if the work runs out. */
static int choose(Lookahead *look, const Forecast *now, int depth, int alpha, int beta) {
    Forecast drawn = *now;
    forecast_draw_tails(&drawn);
    Direction *best = &look->best[drawn.steps][SELF];
    int most = DEFEAT + drawn.steps;
    Direction first = *best;
    for (unsigned i = 0; i < DIRECTIONS && most < beta; i++) {
        Direction way = (first + i) % DIRECTIONS;
        Point to;
        if (forecast_can_go(&drawn, SELF, way, &to)) {
            int worth = answer(look, &drawn, to, depth, max_int(alpha, most), beta);
            if (look->work > look->work_max) {
                break;
            }
            *best = worth > most ? way : *best;
            most = max_int(most, worth);
        }
    }
    return most;
}

/* A search that is cut short still counts: it tried the last one's best move first, and changed to
 * another only when that was proved better. */
Direction look_ahead(const Forecast *now, const Tastes *tastes, LookLimits limits,
                     Direction favourite) {
    Lookahead look = {.tastes = tastes, .work_max = INT_MAX, .best[1][SELF] = favourite};
    int worth = 0;
    for (int depth = 1; depth <= limits.steps && look.work <= look.work_max &&
                        worth > DEFEAT + DECIDED && worth < VICTORY - DECIDED;
         depth++) {
        worth = choose(&look, now, depth, DEFEAT, VICTORY);
        look.work_max = limits.work;
    }
    return look.best[1][SELF];
}
