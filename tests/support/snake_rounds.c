#include "support/snake_rounds.h"

#include "support/scene.h"
#include "wend/snake/pit_notation.h"

static Store *store;

const Setup *snake_round_setup(const char *options, int seats) {
    static Setup setup;
    store = scene_open()->store;
    Request request = scene_request(&SNAKE_GAME, options);
    request.has_rivals = true;
    request.rivals = seats - 1;
    Error error = {0};
    ck_assert_msg(request_resolve(&request, store, &setup, &error), "%s", error.text);
    return &setup;
}

Library *snake_round_library(void) {
    return &store->catalogue.library;
}

Match *snake_round_match(const char *options, int seats) {
    static Match *match;
    match_free(match);
    Setup setup = setup_for_round(snake_round_setup(options, seats), 1);
    Error error = {0};
    match = match_begin(&setup, snake_round_library(), &error);
    ck_assert_msg(match != NULL, "%s", error.text);
    return match;
}

const char *pit_line(const Pit *pit, Seat first) {
    static Buffer line;
    buffer_clear(&line);
    pit_write(pit, first, &line);
    return buffer_text(&line);
}

void pit_from_line(const char *line, Pit *pit) {
    Error error = {0};
    ck_assert_msg(pit_read(span_of(line), pit, NULL, &error), "%s", error.text);
}

Match *snake_round_from(const char *options, const char *position) {
    Pit pit;
    pit_from_line(position, &pit);
    Match *match = snake_round_match(options, pit.seats);
    SnakeRound *state = (SnakeRound *)match_state(match);
    match_advance(match, state->due - 1);
    pit.hungers = state->pit.hungers;
    state->pit = pit;
    state->food_count = 0;
    for (Seat seat = 0; seat < pit.seats; seat++) {
        state->contenders[seat] = (Contender){.phase = PHASE_MOVING};
    }
    return match;
}
