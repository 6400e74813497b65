#include "snake/rival/fork.h"

void fork_open(Fork *fork) {
    forecast_draw_tails(&fork->forecast);
    for (int runner = SELF; runner <= FOE; runner++) {
        Moves *moves = &fork->moves[runner];
        int count = 0;
        for (Direction way = UP; way <= LEFT && fork->forecast.runners[runner].length > 0; way++) {
            moves->ways[count] = way;
            count += forecast_can_go(&fork->forecast, runner, way, &moves->cells[count]);
        }
        moves->count = count;
    }
    fork->foe_stays = fork->moves[FOE].count == 0;
    fork->moves[FOE].count += fork->foe_stays;
}

static uint16_t *slot_of(Memo *memo, const Fork *fork, int own) {
    bool is_first = fork->forecast.steps == 1;
    return (is_first ? memo->first_slots : &memo->slots[fork->key % MEMO_SLOTS]) + 1 + own;
}

/* It has room for a move below it, and is never 0, as an empty slot is. */
static int tag_of(const Fork *fork) {
    return (int)(fork->key >> 50 | 1) * DIRECTIONS;
}

static uint8_t *habit_of(Memo *memo, const Fork *fork, int runner) {
    Point head = forecast_head(&fork->forecast, runner);
    return &memo->habits[runner][head.y % HABIT_SIDE][head.x % HABIT_SIDE];
}

int memo_recall(Memo *memo, const Fork *fork, int own) {
    const Moves *moves = &fork->moves[fork_picker(own)];
    int move = *slot_of(memo, fork, own) ^ tag_of(fork);
    if (move >= moves->count) {
        Direction habit = *habit_of(memo, fork, fork_picker(own));
        move = 0;
        for (int i = 1; i < moves->count; i++) {
            move = moves->ways[i] == habit ? i : move;
        }
    }
    return move;
}

void memo_note(Memo *memo, const Fork *fork, int own, int move) {
    *slot_of(memo, fork, own) = (uint16_t)(tag_of(fork) + move);
}

void memo_note_habit(Memo *memo, const Fork *fork, int runner, Direction way) {
    *habit_of(memo, fork, runner) = (uint8_t)way;
}
