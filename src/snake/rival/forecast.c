#include "snake/rival/forecast.h"

#include <stdlib.h>

static Seat nearest_foe(const Pit *pit, Seat self, int reach) {
    Point own = pit_segment(&pit->snakes[self], 0);
    Seat foe = NO_SEAT;
    for (int i = 1; i < pit->seats; i++) {
        Seat seat = (self + i) % pit->seats;
        Point head = pit_segment(&pit->snakes[seat], 0);
        int distance = abs(head.x - own.x) + abs(head.y - own.y);
        if (pit->snakes[seat].length > 0 && distance <= reach) {
            reach = distance - 1;
            foe = seat;
        }
    }
    return foe;
}

static void extend_trail(Trails *trails, int runner, int place, Point to) {
    trails->cells[runner][place] = (Segment){(uint8_t)to.x, (uint8_t)to.y};
    if (runner < FIRST_BYSTANDER) {
        Chequers *passed = trails->passed[runner];
        passed[place + 1] = chequers_toggle(passed[place], to);
    }
}

static void lay_trail(Forecast *forecast, int index, const PitSnake *snake, bool is_resting) {
    Runner runner = {
        .head = -1, .pauses = is_resting, .length = snake->length, .health = snake->health};
    for (int i = snake->length - 1; i >= 0; i--) {
        if (i > 0 && point_equal(pit_segment(snake, i), pit_segment(snake, i - 1))) {
            runner.pauses++;
        } else {
            extend_trail(forecast->trails, index, ++runner.head, pit_segment(snake, i));
        }
    }
    forecast->runners[index] = runner;
}

void forecast_begin(Forecast *forecast, Trails *trails, const RivalQuestion *question, int reach) {
    const Pit *pit = question->pit;
    const Field *field = &pit->field;
    *forecast =
        (Forecast){.pit = pit, .trails = trails, .count = FIRST_BYSTANDER, .food = field->food};
    for (int y = 0; y < field->size.height; y++) {
        forecast->open.rows[y] =
            low_bits(field->size.width) & ~(field->walls.rows[y] | field->body.rows[y]);
        for (uint64_t row = field->food.rows[y]; row != 0; row &= row - 1) {
            forecast->chequered_food =
                chequers_toggle(forecast->chequered_food, (Point){lowest_bit(row), y});
        }
    }
    trails->passed[SELF][0] = trails->passed[FOE][0] = (Chequers){{0}};
    lay_trail(forecast, SELF, &pit->snakes[question->seat], false);
    Seat foe = nearest_foe(pit, question->seat, reach);
    for (Seat seat = 0; seat < pit->seats; seat++) {
        if (seat != question->seat && pit->snakes[seat].length > 0) {
            lay_trail(forecast, seat == foe ? FOE : forecast->count++, &pit->snakes[seat],
                      (question->resting & bit(seat)) != 0);
        }
    }
}

void forecast_draw_tails(Forecast *forecast) {
    forecast->steps++;
    for (int i = 0; i < forecast->count; i++) {
        Runner *runner = &forecast->runners[i];
        if (runner->pauses > 0) {
            runner->pauses--;
        } else if (runner->length > 0 && runner->tail < runner->head + (i < FIRST_BYSTANDER)) {
            cells_add(&forecast->open, forecast_cell(forecast, i, runner->tail++));
        }
    }
}

void forecast_move_head(Forecast *forecast, int runner, Point to) {
    Runner *moved = &forecast->runners[runner];
    extend_trail(forecast->trails, runner, ++moved->head, to);
    cells_remove(&forecast->open, to);
    moved->health -= forecast->pit->hungers;
    if (cells_have(&forecast->food, to)) {
        cells_remove(&forecast->food, to);
        forecast->chequered_food = chequers_toggle(forecast->chequered_food, to);
        moved->health = FULL_HEALTH;
        moved->length++;
        moved->pauses++;
        moved->meals += MEAL_WORTH - forecast->steps;
        moved->treats += (MEAL_WORTH - forecast->steps) * forecast_treat(forecast, to);
    }
}
