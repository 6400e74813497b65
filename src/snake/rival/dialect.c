/* A bot is asked as `wend snake choose` is, and its answer becomes a dated move. */
#include <stdio.h>

#include "wend/snake/notation.h"
#include "wend/snake/pit_notation.h"
#include "wend/snake/rival.h"
#include "wend/snake/round.h"

static int date(const void *opaque, Seat seat) {
    const SnakeRound *state = opaque;
    return state->pit.snakes[seat].length > 0 ? state->steps : NO_DATE;
}

static void write_question(const void *opaque, Seat seat, Buffer *line) {
    const SnakeRound *state = opaque;
    pit_write(&state->pit, seat, line);
}

static bool read_answer(Span answer, int step, Decision *decision) {
    Direction way = UP;
    if (answer.length != 1 || !direction_parse(answer.start[0], &way)) {
        return false;
    }
    snprintf(decision->move, sizeof decision->move, "%c %d", direction_letter(way), step);
    return true;
}

const Dialect SNAKE_DIALECT = {date, write_question, read_answer};
