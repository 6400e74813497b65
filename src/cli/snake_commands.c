#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/simulate.h"
#include "wend/engine/record.h"
#include "wend/snake/pit_notation.h"
#include "wend/snake/rules.h"
#include "wend/store/clock.h"
#include "wend/store/record_files.h"
#include "wend/store/seen.h"

enum { PROGRESS_EVERY = 200 * NANOS_A_MILLI };

typedef struct {
    Library *library;
    bool traces;

    int game, games;
    int64_t slowest;     /* decision of this game, in nanoseconds */
    int64_t progress_at; /* or NEVER, where nobody is watching */
    bool shows_progress;
} Simulation;

static void print_cells(const char *name, const CellSet *set) {
    Buffer cells = {0};
    cells_write(set, &cells);
    printf("%s=%s", name, buffer_text(&cells));
    buffer_free(&cells);
}

static void trace_opening(const Field *field) {
    print_cells("walls", &field->walls);
    for (int i = 0; i < field->length; i++) {
        printf("%s%d,%d", i == 0 ? "\nbody=" : ";", field_segment(field, i).x,
               field_segment(field, i).y);
    }
    putchar('\n');
}

static void show_progress(Simulation *simulation, const Field *field, int64_t now) {
    if (now >= simulation->progress_at) {
        simulation->progress_at = now + PROGRESS_EVERY;
        simulation->shows_progress = true;
        fprintf(stderr, "\rgame %d of %d: %3d%% full ", simulation->game + 1, simulation->games,
                100 * field->length / (field->length + field_free_count(field)));
    }
}

static void clear_progress(Simulation *simulation) {
    if (simulation->shows_progress) {
        simulation->shows_progress = false;
        fprintf(stderr, "\r%40s\r", "");
    }
}

/* A step's time is all but wholly that of the decision which follows it. */
static int64_t note_decision(Simulation *simulation, int64_t began) {
    int64_t now = clock_nanos();
    simulation->slowest = latest(simulation->slowest, now - began);
    return now;
}

static bool is_steering(const Driver *driver) {
    return driver_next_event(driver) != NEVER && driver_is_unattended(driver);
}

/* Plays until the food is eaten or the level ends. */
static void chase_food(Simulation *simulation, Driver *driver) {
    const SnakeState *state = match_state(driver_match(driver));
    if (simulation->traces) {
        print_cells("food", &state->field.food);
        printf(" route=");
    }
    int64_t now = clock_nanos();
    for (int score = state->score; state->score == score && is_steering(driver);) {
        Direction heading = snake_heading(state);
        int steps = state->steps;
        driver_step(driver);
        now = note_decision(simulation, now);
        show_progress(simulation, &state->field, now);
        if (simulation->traces && state->steps != steps) {
            putchar(direction_letter(heading));
        }
    }
    printf("%s", simulation->traces ? "\n" : "");
}

static bool play(Simulation *simulation, Driver *driver, Error *error) {
    const Match *match = driver_match(driver);
    const SnakeState *state = match_state(match);
    bool opened = true;
    for (bool is_new_field = true; opened && is_steering(driver);) {
        if (simulation->traces && is_new_field) {
            trace_opening(&state->field);
        }
        chase_food(simulation, driver);
        is_new_field = match_status(match)->needs_level;
        opened = !is_new_field || driver_open_level(driver, simulation->library, error);
    }
    clear_progress(simulation);
    return opened;
}

static void print_result(const Simulation *simulation, const Match *match) {
    const SnakeState *state = match_state(match);
    bool crashed = state->fate == SNAKE_HIT_WALL || state->fate == SNAKE_HIT_BODY;
    printf(
        "seed=%" PRIu64 " result=%s steps=%d length=%d slowest_ms=%.1f", match_setup(match)->seed,
        match_status(match)->outcome == WON || crashed ? outcome_name(match_status(match)->outcome)
                                                       : "stalled",
        state->steps, state->field.length, (double)simulation->slowest / NANOS_A_MILLI);
    if (state->frenzy.is_on) {
        printf(" score=%d", state->score);
    }
    putchar('\n');
    fflush(stdout);
}

bool simulation_record(const char *path, const Match *match, Error *error) {
    Buffer held = {0};
    int cause = record_export(match, path, &held);
    fputs(buffer_text(&held), stdout);
    buffer_free(&held);
    return cause == 0 || FAIL_AT(error, path, 0, "%s", strerror(cause));
}

static ExitStatus simulate_pilot(Invocation *invocation, Setup *setup, Error *error) {
    Simulation simulation = {
        .library = &invocation->store.catalogue.library,
        .traces = option_is_on(&invocation->flags, FLAG_TRACE),
        .games = invocation->flags.values[FLAG_GAMES].number,
    };
    bool watched = isatty(STDERR_FILENO) && !(simulation.traces && isatty(STDOUT_FILENO));
    simulation.progress_at = watched ? clock_nanos() + PROGRESS_EVERY : NEVER;
    const char *record_path = invocation_flag(invocation, FLAG_RECORD);
    int won = 0;
    int64_t steps = 0;
    for (; simulation.game < simulation.games; simulation.game++, setup->seed++) {
        Match *match = match_begin(setup, simulation.library, error);
        if (match == NULL) {
            return EXIT_USAGE;
        }
        if (simulation.game == 0) {
            seen_note(&invocation->store, setup, simulation.games);
        }
        int64_t began = clock_nanos();
        Driver *driver =
            driver_new(registry_entry(invocation->store.games, setup->game), match, false);
        simulation.slowest = clock_nanos() - began;
        bool is_last = simulation.game == simulation.games - 1;
        bool played =
            play(&simulation, driver, error) &&
            (!is_last || record_path == NULL || simulation_record(record_path, match, error));
        if (played) {
            print_result(&simulation, match);
        }
        won += match_status(match)->outcome == WON;
        steps += ((const SnakeState *)match_state(match))->steps;
        driver_free(driver);
        if (!played) {
            return EXIT_USAGE;
        }
    }
    printf("games=%d won=%d mean_steps=%.1f\n", simulation.games, won,
           (double)steps / simulation.games);
    return won == simulation.games ? EXIT_YES : EXIT_NO;
}

static bool check_flags(const Invocation *invocation, const Setup *setup, Error *error) {
    bool traces = option_is_on(&invocation->flags, FLAG_TRACE);
    if (game_has_rounds(setup->game)) {
        return (!traces || FAIL(error, "--trace follows a pilot, so it needs a solo mode")) &&
               (setup->rivals > 0 || FAIL(error, "a round needs one rival at least"));
    }
    return !traces || setup->options.values[SNAKE_FOOD].number == 1 ||
           FAIL(error, "--trace needs --food 1");
}

ExitStatus run_simulate(Invocation *invocation, Error *error) {
    Request request = invocation_request(invocation);
    request.is_show = true;
    Setup setup;
    if (!request_resolve(&request, &invocation->store, &setup, error) ||
        !check_flags(invocation, &setup, error) || !invocation_check_record(invocation, error)) {
        return EXIT_USAGE;
    }
    return setup.rivals > 0 ? simulate_rounds(invocation, &setup, error)
                            : simulate_pilot(invocation, &setup, error);
}
