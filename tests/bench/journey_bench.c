/* Measures how hard each level of a Link mode is, as the seconds that a casual player spends for
 * each time that they clear it, and proposes its par. The arguments are the mode, the first seed
 * and the number of deals. Without any, it also tries the pars of Snake's tour. */
#include <stdio.h>
#include <stdlib.h>

#include "support/model_player.h"
#include "wend/driver/driver.h"
#include "wend/engine/mode.h"
#include "wend/games.h"
#include "wend/link/rules.h"
#include "wend/snake/rules.h"
#include "wend/store/catalogue.h"

enum { DEALS = 200, FIRST_SEED = 1000000, PAR_STEP = 5, CHASE_TIME_MAX = 600000 };

/* A practised player's usual time, rounded up, and a step more for finding the keys. */
static int propose_par(LevelMeasure practised) {
    return ((int)practised.mean_seconds / PAR_STEP + 2) * PAR_STEP;
}

static Setup setup_of(const Game *game, const char *mode, Library *library, LevelMap *map) {
    Setup setup = {.game = game};
    options_init(&setup.options, game->options);
    options_assign(&setup.options, OPTION_MODE, mode, FROM_COMMAND);
    mode_read_map(&setup.options, library, map);
    return setup;
}

static void measure_link(const char *mode, uint64_t first_seed, int deals, Library *library) {
    LevelMap map;
    setup_of(&LINK_GAME, mode, library, &map);
    printf("%s, %d deals a level from seed %llu\n", mode, deals, (unsigned long long)first_seed);
    printf("%17s casual %28s practised\n", "", "");
    printf("level tiles  s/clear cleared dead-end stars    cleared 3 stars  par proposed\n");
    for (int i = 0; i < map.count; i++) {
        const MapLevel *level = &map.levels[i];
        LevelMeasure casual = measure_level(mode, i + 1, PACE_CASUAL, first_seed, deals);
        LevelMeasure practised = measure_level(mode, i + 1, PACE_PRACTISED, first_seed, deals);
        if (level->chapter.length > 0) {
            printf("%.*s\n", SPAN_BRIEF(level->chapter));
        }
        printf("%5d %5d %8.0f %6.0f%% %7.0f%% %5.1f %9.0f%% %6.0f%% %4d %8d\n", i + 1, casual.tiles,
               casual.seconds_a_clear, 100 * casual.cleared, 100 * casual.dead_ends, casual.stars,
               100 * practised.cleared, 100 * practised.full_stars, level->par,
               propose_par(practised));
    }
}

/* How long the chase pilot takes over a level. It makes straight for food, and never dashes. */
static Millis time_chase(Setup setup, Library *library) {
    Error error = {0};
    options_set_named(&setup.options, span_of("pilot"), span_of("chase"), FROM_COMMAND, &error);
    Match *match =
        setup_resolve(&setup, library, &error) ? match_begin(&setup, library, &error) : NULL;
    if (match == NULL) {
        fprintf(stderr, "%s\n", error.text);
        abort();
    }
    Driver *driver = driver_new(registry_entry(&GAMES, setup.game), match, false);
    const Status *status = match_status(match);
    while (status->outcome == UNFINISHED && !status->needs_level &&
           match_clock(match) < CHASE_TIME_MAX) {
        driver_advance(driver, match_clock(match) + 1000);
    }
    Millis time = match_clock(match);
    driver_free(driver);
    return time;
}

static void measure_tour(Library *library) {
    LevelMap map;
    Setup setup = setup_of(&SNAKE_GAME, "tour", library, &map);
    printf("tour, by the chase pilot\nlevel seconds within par  par\n");
    for (setup.skipped = 0; setup.skipped < map.count; setup.skipped++) {
        const MapLevel *level = &map.levels[setup.skipped];
        Millis total = 0;
        int within = 0;
        for (setup.seed = FIRST_SEED; setup.seed < FIRST_SEED + DEALS; setup.seed++) {
            Millis time = time_chase(setup, library);
            total += time;
            within += time / 1000 <= level->par;
        }
        printf("%5d %7.0f %9d%% %4d\n", setup.skipped + 1, (double)total / 1000 / DEALS,
               100 * within / DEALS, level->par);
    }
}

int main(int argc, char **argv) {
    Catalogue catalogue;
    catalogue_open(&catalogue, "", false);
    measure_link(argc > 1 ? argv[1] : "journey",
                 argc > 2 ? strtoull(argv[2], NULL, 10) : FIRST_SEED,
                 argc > 3 ? (int)strtol(argv[3], NULL, 10) : DEALS, &catalogue.library);
    if (argc == 1) {
        measure_tour(&catalogue.library);
    }
    catalogue_close(&catalogue);
    return 0;
}
