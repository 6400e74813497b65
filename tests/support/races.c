#include "support/races.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "wend/engine/mode.h"
#include "wend/link/rival.h"
#include "wend/store/catalogue.h"

const Registry RACE_GAMES = {
    .count = 1,
    .entries = {{&LINK_GAME, NULL, NULL}},
    .rounds = {{&LINK_RACE_GAME, &LINK_RIVAL, NULL}},
};

static bool set_options(Options *options, Span text, Error *error) {
    while (text.length > 0) {
        Span value = span_word(&text);
        Span name = span_cut(&value, '=');
        if (!options_set_named(options, name, value, FROM_COMMAND, error)) {
            return false;
        }
    }
    return true;
}

static Match *open_round(Setup *setup, const char *options, Library *library, Error *error) {
    options_init(&setup->options, &LINK_OPTIONS);
    if (!set_options(&setup->options, span_of("mode=race"), error) ||
        !set_options(&setup->options, span_of(options), error) ||
        !setup_resolve(setup, library, error)) {
        return NULL;
    }
    Setup round = setup_for_round(setup, 1 + (int)(setup->seed % LEVELS_MAX));
    round.seed = setup->seed;
    return match_begin(&round, library, error);
}

Driver *race_begin(const char *seats, uint64_t seed, const char *options) {
    Catalogue catalogue;
    Error error = {0};
    Setup setup = {.game = &LINK_RACE_GAME, .seed = seed, .rivals = (int)strlen(seats) - 1};
    catalogue_open(&catalogue, "", false);
    Match *match = open_round(&setup, options, &catalogue.library, &error);
    catalogue_close(&catalogue);
    if (match == NULL) {
        fprintf(stderr, "%s\n", error.text);
        abort();
    }
    for (Seat seat = 0; seats[seat] != '\0'; seat++) {
        for (Skill skill = SKILL_EASY; skill <= SKILL_CHAMPION; skill++) {
            if (SKILL_LETTERS[skill] == seats[seat]) {
                Occupant rival = computer_occupant(seat, skill);
                match_seat(match, seat, &rival);
            }
        }
    }
    return driver_new(registry_entry(&RACE_GAMES, &LINK_RACE_GAME), match, false);
}

const Status *race_finish(Driver *driver) {
    while (driver_next_event(driver) != NEVER) {
        driver_step(driver);
    }
    return match_status(driver_match(driver));
}

Driver *race_alone(Skill skill, uint64_t seed, const char *options) {
    Driver *driver = race_begin("p", seed, options);
    const void *state = match_state(driver_match(driver));
    void *mind = LINK_RIVAL.open(&(Seating){.state = state, .skill = skill});
    while (driver_next_event(driver) != NEVER) {
        driver_step(driver);
        Decision decision = LINK_RIVAL.decide(mind, state);
        if (decision.move[0] != '\0') {
            driver_propose(driver, 0, decision.move);
        }
    }
    LINK_RIVAL.close(mind);
    return driver;
}
