#include "wend/snake/rival.h"

#include <stdio.h>
#include <stdlib.h>

#include "snake/rival/lookahead.h"
#include "wend/base/memory.h"
#include "wend/snake/round.h"

enum { WHOLE_FIELD = 2 * FIELD_SIDE_MAX, LONELY_STEPS_MAX = 2 };

/* How a skill plays. */
typedef struct {
    int blunders; /* the percentage of steps on which it goes straight on without looking */
    int drifts;   /* and on which it does so if the next cell is free */
    int reach;    /* how near a head must be for its moves to be thought about */
    Tastes tastes;
    int steps; /* that it looks ahead, if the budget allows */
} Manner;

/* The champion plays as `hard` does, on a larger budget. */
static const Manner IN_ARENA[] = {
    [SKILL_EASY] = {12, 65, 0, {.food = 1}, 1},
    [SKILL_NORMAL] = {0, 35, 2, {.food = 1, .safety = 1000}, 1},
    [SKILL_HARD] = {0, 0, 14, {.food = 4, .space = 6, .safety = 2000, .spite = 80}, 4},
};

static const Manner IN_DUEL[] = {
    [SKILL_EASY] = {2, 30, 2, {.food = 1}, 1},
    [SKILL_NORMAL] = {0, 0, WHOLE_FIELD, {.food = 1, .space = 20, .safety = 1000}, 2},
    [SKILL_HARD] = {0,
                    0,
                    WHOLE_FIELD,
                    {.food = 1, .space = 50, .safety = 1500, .lead = 700, .spite = 100},
                    FORECAST_STEPS_MAX},
};

/* In rows swept, of which a thousand take a microsecond or two. */
static const struct {
    int usual, frugal;
} BUDGETS[] = {
    [SKILL_EASY] = {10000, 10000},
    [SKILL_NORMAL] = {10000, 10000},
    [SKILL_HARD] = {150000, 60000},
    [SKILL_CHAMPION] = {1200000, 150000},
};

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
    const Manner *manner =
        &(pit->hungers ? IN_DUEL : IN_ARENA)[min_int((int)question->skill, SKILL_HARD)];
    int roll = whim(pit, snake);
    bool is_stuck = (question->resting & bit(question->seat)) != 0;
    if (roll < manner->blunders || (roll < manner->drifts && !is_stuck &&
                                    !pit_is_blocked(pit, question->seat, snake->heading))) {
        return snake->heading;
    }
    Trails trails;
    Forecast now;
    forecast_begin(&now, &trails, question, manner->reach);
    LookLimits limits = {manner->steps, question->frugal ? BUDGETS[question->skill].frugal
                                                         : BUDGETS[question->skill].usual};
    if (now.runners[FOE].length == 0) {
        limits.steps = min_int(limits.steps, LONELY_STEPS_MAX);
    }
    return look_ahead(&now, &manner->tastes, limits, snake->heading);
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

const ComputerPlayer SNAKE_RIVAL = {.open = open_mind, .close = free, .decide = decide};
