#include "snake/rival/lookahead.h"

#include <limits.h>
#include <stdlib.h>

#include "snake/rival/fork.h"
#include "snake/rival/gamble.h"

enum {
    VICTORY = INT_MAX / 2,
    DEFEAT = -VICTORY,
    DECIDED = VICTORY / 4 * 3,       /* no appraisal comes near it */
    BY_MEETING = FORECAST_STEPS_MAX, /* the foe must guess right for that, so it is less sure */
    STEP_WORK = 30,
};

/* Worths by a judge. */
enum {
    JUDGED_DRAW = -WEIGHT_ONE / 2, /* a little worse than even odds, since it expects to win */
    CLEARLY_WORSE = 24,
    WORTH_A_GAMBLE = 48,
};

/* A step uses up depth by how many moves each snake has, so narrow lines are followed further. */
static const int DEPTH_BY_MOVES[DIRECTIONS + 1] = {0, 0, 2, 3, 3};
enum { FIRST_DEPTH = 2, USUAL_STEP_DEPTH = 6, GLANCE_DEPTH_MIN = 10, GLANCE_CUT = 5 };

typedef struct {
    const Tastes *tastes;
    int steps_max;
    int work, work_max;
    bool could_go_deeper;
    Memo memo;
} Lookahead;

static int pick(Lookahead *look, const Fork *fork, int own, int depth, int alpha, int beta);

static bool is_spent(const Lookahead *look) {
    return look->work > look->work_max;
}

/* Only then is the foe's end a victory. Otherwise there is still a life to lead, and the appraisal
 * counts the foe as shut in. */
static bool is_last_foe(const Forecast *forecast) {
    return forecast->pit->hungers && forecast->count == FIRST_BYSTANDER &&
           forecast->runners[FOE].length > 0;
}

/* Without a judge there is no telling what a draw is worth, and it plays on while it can. */
static int draw_worth(const Lookahead *look) {
    return look->tastes->judge != NULL ? JUDGED_DRAW : DEFEAT / 2;
}

/* The worth of a fork where SELF has no move. */
static int stuck_worth(const Lookahead *look, const Fork *fork) {
    return fork->foe_stays && is_last_foe(&fork->forecast) ? draw_worth(look)
                                                           : DEFEAT + fork->forecast.steps;
}

/* The worth to SELF of a pair of moves. */
static int take_step(Lookahead *look, const Fork *fork, int own, int foe, int depth, int alpha,
                     int beta) {
    const Forecast *now = &fork->forecast;
    Point to = fork->moves[SELF].cells[own];
    bool meets = !fork->foe_stays && point_equal(to, fork->moves[FOE].cells[foe]);
    int lead = now->runners[SELF].length - now->runners[FOE].length;
    if (meets && lead <= 0) {
        return lead == 0 ? draw_worth(look) : DEFEAT + BY_MEETING + now->steps;
    }
    bool foe_falls = meets || fork->foe_stays;
    bool foe_can_dodge = fork->moves[FOE].count > 1; /* and will, whatever this is worth */
    if (foe_falls && (foe_can_dodge || is_last_foe(now))) {
        return VICTORY - now->steps;
    }
    look->work += STEP_WORK;
    Fork next;
    forecast_copy(&next.forecast, now);
    forecast_move_head(&next.forecast, SELF, to);
    if (!foe_falls) {
        forecast_move_head(&next.forecast, FOE, fork->moves[FOE].cells[foe]);
    }
    depth -= 1 + DEPTH_BY_MOVES[fork->moves[SELF].count] + DEPTH_BY_MOVES[fork->moves[FOE].count];
    if (depth <= 0 || now->steps == look->steps_max) {
        look->could_go_deeper |= now->steps < look->steps_max;
        return appraise(&next.forecast, look->tastes, &look->work);
    }
    next.key = scramble(fork->key + (uint64_t)(1 + own * DIRECTIONS + foe));
    fork_open(&next);
    return next.moves[SELF].count == 0 ? stuck_worth(look, &next)
                                       : pick(look, &next, NOT_YET, depth, alpha, beta);
}

/* The worth of a move to whoever is picking. */
static int try_move(Lookahead *look, const Fork *fork, int own, int move, int depth, int alpha,
                    int beta) {
    return own == NOT_YET ? -pick(look, fork, move, depth, -beta, -alpha)
                          : -take_step(look, fork, own, move, depth, -beta, -alpha);
}

/* A move after the first is given a glance, and no more if a judge finds it clearly worse. */
static int try_later_move(Lookahead *look, const Fork *fork, int own, int move, int depth,
                          int alpha, int beta) {
    if (look->tastes->judge != NULL && depth > GLANCE_DEPTH_MIN && abs(alpha) < DECIDED) {
        int bar = alpha - CLEARLY_WORSE;
        int worth = try_move(look, fork, own, move, depth - depth / 4 - GLANCE_CUT, bar, bar + 1);
        if (worth <= bar) {
            return worth < -DECIDED ? worth : alpha;
        }
    }
    return try_move(look, fork, own, move, depth, alpha, beta);
}

/* Notes the best move, and returns its worth to whoever picks it, which is void if the work runs
 * out. */
static int pick(Lookahead *look, const Fork *fork, int own, int depth, int alpha, int beta) {
    const Moves *moves = &fork->moves[fork_picker(own)];
    if (moves->count == 1) {
        return try_move(look, fork, own, 0, depth, alpha, beta);
    }
    int best = memo_recall(&look->memo, fork, own);
    int most = try_move(look, fork, own, best, depth, alpha, beta);
    for (int i = 1, move = best; i < moves->count && most < beta && !is_spent(look); i++) {
        move = move + 1 == moves->count ? 0 : move + 1;
        int worth = try_later_move(look, fork, own, move, depth, max_int(alpha, most), beta);
        if (worth > most && !is_spent(look)) {
            best = worth > alpha ? move : best;
            most = worth;
        }
    }
    memo_note(&look->memo, fork, own, best);
    if (most > alpha) {
        memo_note_habit(&look->memo, fork, fork_picker(own), moves->ways[best]);
    }
    return most;
}

/* Whether another move does clearly better against the answer that the safest one fears. If not,
 * the foe gains nothing by seeing the move, and no gamble can beat it. */
static bool is_timid(Lookahead *look, const Fork *root, int safest, int worth, int depth) {
    int feared = memo_recall(&look->memo, root, safest);
    int bar = worth + WORTH_A_GAMBLE;
    for (int own = 0; own < root->moves[SELF].count; own++) {
        if (own != safest && take_step(look, root, own, feared, depth, bar, bar + 1) > bar) {
            return true;
        }
    }
    return false;
}

/* Each step that a defeat is put off is a straw to clutch at, and no defeat is as good as none. */
static int chance_after(int worth) {
    enum { STRAW = CERTAIN / 4096, STRAWS_MAX = 64 };
    return worth < -DECIDED ? min_int(worth - DEFEAT, STRAWS_MAX) * STRAW
                            : max_int(chance_of(worth), STRAWS_MAX * STRAW);
}

static Bet weigh_gamble(Lookahead *look, const Fork *root, int depth, int roll) {
    Gamble gamble = {root->moves[SELF].count, root->moves[FOE].count, {{0}}};
    for (int own = 0; own < gamble.own_moves; own++) {
        for (int foe = 0; foe < gamble.foe_moves; foe++) {
            gamble.chances[own][foe] =
                chance_after(take_step(look, root, own, foe, depth, DEFEAT, VICTORY));
        }
    }
    return gamble_bet(&gamble, roll);
}

/* A search that is cut short still counts: it tried the last one's safest move first, and changed
 * to another only when that was proved safer. It does not overrule a gamble, though. */
static Bet deepen(Lookahead *look, const Fork *root, int work, int roll) {
    Bet bet = {0};
    bool gambles = false;
    for (int depth = FIRST_DEPTH; look->could_go_deeper && !is_spent(look);
         depth += USUAL_STEP_DEPTH) {
        look->could_go_deeper = false;
        int worth = pick(look, root, NOT_YET, depth, DEFEAT, VICTORY);
        int safest = memo_recall(&look->memo, root, NOT_YET);
        bool should_gamble = look->tastes->judge != NULL && worth < DECIDED && !is_spent(look) &&
                             is_timid(look, root, safest, worth, depth);
        Bet deeper = should_gamble ? weigh_gamble(look, root, depth, roll)
                                   : (Bet){safest, chance_after(worth)};
        if (!is_spent(look)) {
            bet = deeper;
            gambles = should_gamble;
        } else if (!gambles) {
            bet.move = safest;
        }
        look->work_max = work;
    }
    return bet;
}

Choice look_ahead(const Forecast *now, const Tastes *tastes, LookLimits limits, Direction favourite,
                  int roll) {
    Lookahead look = {tastes, limits.steps, .work_max = INT_MAX, .could_go_deeper = true};
    Fork root = {.forecast = *now};
    fork_open(&root);
    if (root.moves[SELF].count == 0) {
        return (Choice){favourite, chance_after(stuck_worth(&look, &root))};
    }
    memo_note_habit(&look.memo, &root, SELF, favourite);
    Bet bet = deepen(&look, &root, limits.work, roll);
    return (Choice){root.moves[SELF].ways[bet.move], bet.chance};
}
