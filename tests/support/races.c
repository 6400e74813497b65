#include "support/races.h"

#include <stdio.h>
#include <string.h>

#include "support/setups.h"
#include "wend/link/rival.h"

const Registry RACE_GAMES = {
    .count = 1,
    .entries = {{&LINK_GAME, NULL, NULL}},
    .rounds = {{&LINK_RACE_GAME, &LINK_RIVAL, NULL}},
};

Driver *race_begin(const char *seats, uint64_t seed, const char *options) {
    char chosen[256];
    snprintf(chosen, sizeof chosen, "mode=race %s", options);
    Setup setup = built_in_setup(&LINK_RACE_GAME, (int)strlen(seats) - 1, chosen);
    Setup round = setup_for_round(&setup, 1 + (int)(seed % LEVELS_MAX));
    round.seed = seed;
    Match *match = built_in_match(&round);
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
