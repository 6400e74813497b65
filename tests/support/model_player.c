#include "support/model_player.h"

#include <stdio.h>
#include <stdlib.h>

#include "link/rival/glance.h"
#include "wend/driver/driver.h"
#include "wend/engine/mode.h"
#include "wend/link/notation.h"
#include "wend/store/catalogue.h"

enum { FORM_BEST = 80, FORM_WORST = 120 }; /* a game's pace, as a percentage */

static void play_level(Driver *driver, Millis pace, Rng *rng) {
    const Match *match = driver_match(driver);
    const Status *status = match_status(match);
    const LinkState *link = match_state(match);
    pace = pace * (FORM_BEST + rng_below(rng, FORM_WORST - FORM_BEST + 1)) / 100;
    while (status->outcome == UNFINISHED && !status->needs_level) {
        if (link->dead_end) {
            if (driver_propose(driver, 0, "shuffle") != NULL) {
                return;
            }
        } else {
            Sighting sighting = glance_over(link, rng);
            driver_advance(driver, match_clock(match) + pace * sighting.effort / 100);
            driver_propose(driver, 0, pair_name(sighting.pair).text);
        }
    }
}

static Driver *begin(Setup *setup, Library *library, uint64_t seed) {
    static const GameEntry entry = {&LINK_GAME, NULL, NULL};
    Error error = {0};
    setup->seed = seed;
    Match *match = match_begin(setup, library, &error);
    if (match == NULL) {
        fprintf(stderr, "level %d: %s\n", setup->skipped + 1, error.text);
        abort();
    }
    return driver_new(&entry, match, false);
}

LevelMeasure measure_level(const char *mode, int level, Millis pace, uint64_t first_seed,
                           int games) {
    Catalogue catalogue;
    LevelMap map;
    Error error = {0};
    Setup setup = {.game = &LINK_GAME, .skipped = level - 1};
    catalogue_open(&catalogue, "", false);
    options_init(&setup.options, &LINK_OPTIONS);
    options_assign(&setup.options, OPTION_MODE, mode, FROM_COMMAND);
    mode_read_map(&setup.options, &catalogue.library, &map);
    if (!setup_resolve(&setup, &catalogue.library, &error)) {
        fprintf(stderr, "%s\n", error.text);
        abort();
    }
    LevelMeasure sum = {0};
    for (int game = 0; game < games; game++) {
        Driver *driver = begin(&setup, &catalogue.library, first_seed + (uint64_t)game);
        const Match *match = driver_match(driver);
        const LinkState *link = match_state(match);
        Rng rng = rng_stream(setup.seed, 0);
        play_level(driver, pace, &rng);
        double seconds = (double)match_clock(match) / 1000;
        sum.tiles = link->tiles_dealt;
        sum.dead_ends += link->shuffles_made > 0;
        sum.seconds_a_clear += seconds;
        if (link->tiles_left == 0) {
            sum.cleared++;
            sum.stars += stars_in_reach(&map, match);
            sum.full_stars += stars_in_reach(&map, match) == STARS_MAX;
            sum.mean_seconds += seconds;
        }
        driver_free(driver);
    }
    catalogue_close(&catalogue);
    double cleared = sum.cleared > 0 ? sum.cleared : 1;
    return (LevelMeasure){sum.tiles,
                          sum.cleared / games,
                          sum.dead_ends / games,
                          sum.stars / cleared,
                          sum.full_stars / games,
                          sum.seconds_a_clear / cleared,
                          sum.mean_seconds / cleared};
}
