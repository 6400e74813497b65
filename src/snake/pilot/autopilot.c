#include "wend/snake/autopilot.h"

#include <stdlib.h>

#include "wend/base/memory.h"
#include "wend/snake/rules.h"

enum { FRUGAL_EFFORT_MAX = 3 };

typedef struct {
    Pilot *pilot;
    int chosen_step; /* a tick that only begins a moment's grace is no step */
} Autopilot;

static void take_over(Options *options) {
    if (options->values[SNAKE_PILOT].word == STEERED_BY_PLAYER) {
        options_assign(options, SNAKE_PILOT, "planner", FROM_COMMAND);
    }
}

static void *open_mind(const Seating *seating) {
    const Options *options = seating->options;
    const SnakeState *state = seating->state;
    PilotKind kind =
        options->values[SNAKE_PILOT].word == STEERED_BY_CHASE ? PILOT_CHASE : PILOT_PLANNER;
    kind = state->frenzy.is_on ? PILOT_FORAGER : kind;
    int effort = min_int(options->values[SNAKE_EFFORT].number,
                         seating->frugal ? FRUGAL_EFFORT_MAX : EFFORT_MAX);
    Autopilot *autopilot = allocate(1, sizeof *autopilot);
    *autopilot = (Autopilot){pilot_new(kind, effort, &state->field), -1};
    return autopilot;
}

static void close_mind(void *mind) {
    pilot_free(((Autopilot *)mind)->pilot);
    free(mind);
}

static Decision decide(void *mind, const void *opaque) {
    Autopilot *autopilot = mind;
    const SnakeState *state = opaque;
    Direction direction = UP;
    if (autopilot->chosen_step == state->steps) {
        return (Decision){0};
    }
    autopilot->chosen_step = state->steps;
    if (!pilot_steer(autopilot->pilot, &state->field, &direction)) {
        return (Decision){.move = "pilot", .gives_up = true};
    }
    return direction == snake_heading(state) ? (Decision){0}
                                             : (Decision){.move = {direction_letter(direction)}};
}

const Pilot *autopilot_pilot(const void *mind) {
    return ((const Autopilot *)mind)->pilot;
}

const ComputerPlayer SNAKE_AUTOPILOT = {
    .show_title = N_("Watch the pilot"),
    .show_about = N_("a snake that fills the field every time"),
    .take_over = take_over,
    .open = open_mind,
    .close = close_mind,
    .decide = decide,
};
