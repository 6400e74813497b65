#include "wend/snake/rival.h"

#include <stdio.h>
#include <stdlib.h>

#include "snake/rival/lookahead.h"
#include "wend/base/memory.h"
#include "wend/snake/round.h"

enum { WHOLE_FIELD = 2 * FIELD_SIDE_MAX };

/* How a skill plays. */
typedef struct {
    int blunders;     /* the percentage of steps on which it goes straight on without looking */
    int drifts;       /* and on which it does so if the next cell is free */
    int reach;        /* how near a head must be for its moves to be thought about */
    int steps;        /* that it looks ahead, if the budget allows */
    int lonely_steps; /* and when no head is that near */
    const Tastes *tastes;
} Manner;

static const Tastes GREEDY = {.food = 1};
static const Tastes WARY = {.food = 1, .safety = 1000};
static const Tastes ROOMY = {.food = 1, .space = 20, .safety = 1000};
static const Tastes HUNTING = {.food = 4, .space = 6, .safety = 2000, .spite = 80};
static const Tastes THIEVING = {
    .food = 4, .treat = 1, .space = 2, .elbow = 30, .safety = 4000, .spite = 50};
static const Tastes DUELLING = {.food = 1, .space = 50, .safety = 1500, .lead = 700, .spite = 100};

/* The champion's, wherever its judge knows the game. */
static const Tastes JUDGED = {.judge = &CHAMPION_JUDGE};

static const Manner IN_ARENA[] = {
    [SKILL_EASY] = {12, 75, 0, 1, 1, &GREEDY},
    [SKILL_NORMAL] = {0, 55, 2, 1, 1, &WARY},
    [SKILL_HARD] = {0, 15, 14, 4, 2, &HUNTING},
    [SKILL_CHAMPION] = {0, 0, WHOLE_FIELD, 5, 2, &THIEVING},
};

static const Manner IN_DUEL[] = {
    [SKILL_EASY] = {2, 30, 2, 1, 1, &GREEDY},
    [SKILL_NORMAL] = {0, 0, WHOLE_FIELD, 2, 2, &ROOMY},
    [SKILL_HARD] = {0, 0, WHOLE_FIELD, FORECAST_STEPS_MAX, 2, &DUELLING},
    [SKILL_CHAMPION] = {0, 0, WHOLE_FIELD, FORECAST_STEPS_MAX, 2, &DUELLING},
};

/* Work is counted in rows swept, of which a thousand take about two microseconds. */
static const struct {
    int usual, frugal;
} BUDGETS[] = {
    [SKILL_EASY] = {10000, 10000},
    [SKILL_NORMAL] = {10000, 10000},
    [SKILL_HARD] = {150000, 60000},
    [SKILL_CHAMPION] = {1500000, 900000},
};

/* What all the seats together may spend for each millisecond of a step: about a fifth of a core,
 * or a fortieth. */
enum { WORK_A_MILLI = 100000, FRUGAL_WORK_A_MILLI = 12000 };

/* A forced move needs no thought. */
static int budget(const RivalQuestion *question) {
    int most = question->frugal ? BUDGETS[question->skill].frugal : BUDGETS[question->skill].usual;
    int share = (question->frugal ? FRUGAL_WORK_A_MILLI : WORK_A_MILLI) / question->pit->seats;
    int open_ways = 0;
    for (Direction way = UP; way <= LEFT; way++) {
        open_ways += !pit_is_blocked(question->pit, question->seat, way);
    }
    if (open_ways <= 1) {
        return 0;
    }
    return question->step_time > 0 ? min_int(most, share * question->step_time) : most;
}

/* From 0 to 99, by what is on the field. The clock has no part in it, or the wait for a late turn
 * would undo every blunder. */
static int whim(const Pit *pit, const PitSnake *snake) {
    uint64_t hash = (uint64_t)snake->health;
    for (int i = 0; i < snake->length; i++) {
        hash = scramble(hash + (uint64_t)(snake->body[i].y * FIELD_SIDE_MAX + snake->body[i].x));
    }
    for (int y = 0; y < pit->field.size.height; y++) {
        hash = scramble(hash + pit->field.food.rows[y]);
    }
    return (int)(hash % 100);
}

Direction rival_choose(const RivalQuestion *question) {
    const Pit *pit = question->pit;
    const PitSnake *snake = &pit->snakes[question->seat];
    const Manner *manner = &(pit->hungers ? IN_DUEL : IN_ARENA)[question->skill];
    int roll = whim(pit, snake);
    bool is_stuck = (question->resting & bit(question->seat)) != 0;
    if (roll < manner->blunders || (roll < manner->drifts && !is_stuck &&
                                    !pit_is_blocked(pit, question->seat, snake->heading))) {
        return snake->heading;
    }
    Trails trails;
    Forecast now;
    forecast_begin(&now, &trails, question, manner->reach);
    bool is_judged = question->skill == SKILL_CHAMPION && signs_apply(&now);
    LookLimits limits = {now.runners[FOE].length > 0 ? manner->steps : manner->lonely_steps,
                         budget(question)};
    return look_ahead(&now, is_judged ? &JUDGED : manner->tastes, limits, snake->heading, roll).way;
}

/* A mind remembers nothing: it is the question, less what changes. */
static void *open_mind(const Seating *seating) {
    RivalQuestion *question = allocate(1, sizeof *question);
    *question =
        (RivalQuestion){.seat = seating->seat, .skill = seating->skill, .frugal = seating->frugal};
    return question;
}

static Decision decide(void *mind, const void *opaque) {
    const SnakeRound *state = opaque;
    RivalQuestion question = *(const RivalQuestion *)mind;
    Decision decision = {0};
    if (state->pit.snakes[question.seat].length == 0) {
        return decision;
    }
    question.pit = &state->pit;
    question.step_time = state->step_time;
    for (Seat seat = 0; seat < state->pit.seats && !state->is_duel; seat++) {
        question.resting |=
            state->contenders[seat].phase == PHASE_IN_PERIL ? (unsigned)bit(seat) : 0;
    }
    Direction way = rival_choose(&question);
    if (way != contender_heading(state, question.seat)) {
        snprintf(decision.move, sizeof decision.move, "%c %d", direction_letter(way), state->steps);
    }
    return decision;
}

const ComputerPlayer SNAKE_RIVAL = {
    .open = open_mind, .close = free, .decide = decide, .dialect = &SNAKE_DIALECT};
