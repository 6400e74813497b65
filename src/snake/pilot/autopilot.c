#include "wend/snake/autopilot.h"

#include "wend/snake/rules.h"

void autopilot_free(Autopilot *autopilot) {
    if (autopilot->pilot != NULL) {
        pilot_free(autopilot->pilot);
        autopilot->pilot = NULL;
    }
}

void autopilot_steer(Autopilot *autopilot, Match *match) {
    const SnakeState *state = match->state;
    if (!state->piloted || state->fate != SNAKE_ALIVE || autopilot->level != state->level) {
        autopilot_free(autopilot);
    }
    if (!state->piloted || state->fate != SNAKE_ALIVE ||
        (autopilot->pilot != NULL && autopilot->step == state->steps)) {
        return;
    }
    if (autopilot->pilot == NULL) {
        const OptionValue *values = match->setup.options.values;
        PilotKind kind = values[SNAKE_PILOT].word == STEERED_BY_CHASE ? PILOT_CHASE : PILOT_PLANNER;
        autopilot->pilot = pilot_new(kind, values[SNAKE_EFFORT].number, &state->field);
    }
    autopilot->level = state->level;
    autopilot->step = state->steps;
    Direction direction = UP;
    if (pilot_steer(autopilot->pilot, &state->field, &direction)) {
        char letter = direction_letter(direction);
        match_play(match, (Span){&letter, 1}); /* going straight on is refused, and so unlogged */
    } else {
        match_play(match, span_of("stall"));
    }
}
