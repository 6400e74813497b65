/* Races Link's rivals through the driver, and reports how the levels compare. An argument gives
 * the first seed. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "support/races.h"

enum { GAMES_PLAYED = 600, FIRST_SEED = 1000000 };

static void time_alone(Skill skill, uint64_t first_seed) {
    Millis total = 0;
    Millis least = NEVER;
    Millis most = 0;
    int shuffled = 0;
    int items = 0;
    for (int game = 0; game < GAMES_PLAYED; game++) {
        Driver *driver = race_alone(skill, first_seed + (uint64_t)game, "");
        const RaceState *race = match_state(driver_match(driver));
        total += race->ticked_at;
        least = earliest(least, race->ticked_at);
        most = latest(most, race->ticked_at);
        shuffled += race->racers[0].link.shuffles_made > 0;
        items += race->racers[0].items_used;
        driver_free(driver);
    }
    printf("%-8s clears in %5.1f s (%.0f to %.0f), uses %.1f items, meets a dead end in %.1f%%\n",
           SKILL_NAMES[skill], (double)total / GAMES_PLAYED / 1000, (double)least / 1000,
           (double)most / 1000, (double)items / GAMES_PLAYED, 100.0 * shuffled / GAMES_PLAYED);
}

/* The two change seats after each game. */
static void race_level_below(Skill skill, uint64_t first_seed, const char *options) {
    int won = 0;
    for (int game = 0; game < GAMES_PLAYED; game++) {
        Seat seat = game % 2;
        char seats[3] = "";
        seats[seat] = SKILL_LETTERS[skill];
        seats[1 - seat] = SKILL_LETTERS[skill - 1];
        Driver *driver = race_begin(seats, first_seed + (uint64_t)game, options);
        won += race_finish(driver)->places[1 - seat] == 2;
        driver_free(driver);
    }
    printf("%-8s beats %-6s in %5.1f%% with %s (target: 75%% or more, but not all)\n",
           SKILL_NAMES[skill], SKILL_NAMES[skill - 1], 100.0 * won / GAMES_PLAYED, options);
}

static void time_ticks(const char *seats, uint64_t first_seed) {
    clock_t spent = 0;
    clock_t slowest = 0;
    int ticks = 0;
    for (int game = 0; game < GAMES_PLAYED; game++) {
        Driver *driver = race_begin(seats, first_seed + (uint64_t)game, "");
        for (clock_t before = clock(); driver_next_event(driver) != NEVER; ticks++) {
            driver_step(driver);
            clock_t taken = clock() - before;
            before += taken;
            spent += taken;
            slowest = taken > slowest ? taken : slowest;
        }
        driver_free(driver);
    }
    printf("seats %s: a tick and its moves take %.1f us, and %.1f ms at worst\n", seats,
           1e6 * (double)spent / CLOCKS_PER_SEC / ticks, 1e3 * (double)slowest / CLOCKS_PER_SEC);
}

int main(int argc, char **argv) {
    uint64_t first_seed = argc > 1 ? strtoull(argv[1], NULL, 10) : FIRST_SEED;
    printf("%d games each, from seed %llu\n", GAMES_PLAYED, (unsigned long long)first_seed);
    for (Skill skill = SKILL_EASY; skill <= SKILL_CHAMPION; skill++) {
        time_alone(skill, first_seed);
    }
    for (Skill skill = SKILL_NORMAL; skill <= SKILL_CHAMPION; skill++) {
        race_level_below(skill, first_seed, "items=on");
        race_level_below(skill, first_seed, "items=off");
    }
    time_ticks("nnnnnn", first_seed);
    time_ticks("cccccc", first_seed);
    return 0;
}
