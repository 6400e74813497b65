#include "support/long_matches.h"

#include <stdio.h>
#include <stdlib.h>

#include "wend/engine/mode.h"
#include "wend/link/notation.h"
#include "wend/link/rules.h"
#include "wend/link/solve.h"
#include "wend/snake/rules.h"
#include "wend/store/catalogue.h"

static void insist(bool worked, const Error *error) {
    if (!worked) {
        fprintf(stderr, "%s\n", error->text);
        abort();
    }
}

/* `options` has names and values in turn, and then NULL. */
static Match *begin(const Game *game, const char *const *options, Library *library) {
    Error error = {0};
    Setup setup = {.game = game, .seed = 1};
    options_init(&setup.options, game->options);
    for (; options[0] != NULL; options += 2) {
        insist(options_set_named(&setup.options, span_of(options[0]), span_of(options[1]),
                                 FROM_COMMAND, &error),
               &error);
    }
    insist(setup_resolve(&setup, library, &error), &error);
    Match *match = match_begin(&setup, library, &error);
    insist(match != NULL, &error);
    return match;
}

Match *long_snake_match(int ticks, int stride) {
    static const char *const options[] = {"size", "64x64", "wrap", "on", "speed", "20", NULL};
    Catalogue catalogue;
    catalogue_open(&catalogue, "", false);
    Match *match = begin(&SNAKE_GAME, options, &catalogue.library);
    catalogue_close(&catalogue);
    for (int i = 0; match_ticks(match) < ticks && match_status(match)->outcome == UNFINISHED; i++) {
        if (i % stride == 0) {
            match_play(match, 0, span_of(i / stride % 2 == 0 ? "D" : "R"));
        }
        match_advance(match, match_status(match)->next_tick);
    }
    return match;
}

static void open_level(Match *match, Library *library) {
    Buffer opening = {0};
    Error error = {0};
    insist(setup_write_opening(match_setup(match), match_status(match)->level + 1, library,
                               &opening, &error),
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
    Catalogue catalogue;
    catalogue_open(&catalogue, "", false);
    const char *const options[] = {"size", size, "levels", "20", NULL};
    Match *match = begin(&LINK_GAME, options, &catalogue.library);
    const LinkState *state = match_state(match);
    Rng rng = {1};
    Solution plan;
    solution_from_plan(&state->board, SHIFT_NONE, &plan);
    for (int i = 0; i < plays && match_status(match)->outcome == UNFINISHED; i++) {
        if (match_status(match)->needs_level) {
            open_level(match, &catalogue.library);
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
    catalogue_close(&catalogue);
    return match;
}
