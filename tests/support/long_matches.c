#include "support/long_matches.h"

#include <stdio.h>

#include "support/setups.h"
#include "wend/link/notation.h"
#include "wend/link/rules.h"
#include "wend/link/solve.h"
#include "wend/snake/rules.h"

Match *long_snake_match(int ticks, int stride) {
    Setup setup = built_in_setup(&SNAKE_GAME, 0, "size=64x64 wrap=on speed=20");
    Match *match = built_in_match(&setup);
    for (int i = 0; match_ticks(match) < ticks && match_status(match)->outcome == UNFINISHED; i++) {
        if (i % stride == 0) {
            match_play(match, 0, span_of(i / stride % 2 == 0 ? "D" : "R"));
        }
        match_advance(match, match_status(match)->next_tick);
    }
    return match;
}

static void open_level(Match *match) {
    Buffer opening = {0};
    Error error = {0};
    insist(setup_write_opening(match_setup(match), match_status(match)->level + 1,
                               built_in_library(), &opening, &error),
           &error);
    match_play(match, 0, buffer_span(&opening));
    buffer_free(&opening);
}

static void repeat(Match *match, const char *move, int times) {
    for (int i = 0; i < times; i++) {
        match_play(match, 0, span_of(move));
    }
}

Match *long_link_match(const char *size, int plays, int regret) {
    char options[64];
    snprintf(options, sizeof options, "levels=20 size=%s", size);
    Setup setup = built_in_setup(&LINK_GAME, 0, options);
    Match *match = built_in_match(&setup);
    const LinkState *state = match_state(match);
    Rng rng = {1};
    Solution plan;
    solution_from_plan(&state->board, SHIFT_NONE, &plan);
    for (int i = 0; i < plays && match_status(match)->outcome == UNFINISHED; i++) {
        if (match_status(match)->needs_level) {
            open_level(match);
            solution_from_plan(&state->board, SHIFT_NONE, &plan);
        }
        if (regret > 0 && rng_below(&rng, regret) == 0) {
            int undone = 1 + rng_below(&rng, regret);
            repeat(match, "undo", undone);
            repeat(match, "redo", rng_below(&rng, undone + 1));
        }
        match_advance(match, match_clock(match) + rng_below(&rng, 6000));
        match_play(match, 0,
                   span_of(pair_name(plan.moves[plan.length - state->tiles_left / 2]).text));
    }
    return match;
}
