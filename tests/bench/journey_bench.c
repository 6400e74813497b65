/* Measures how hard each level of a Link mode is, as the seconds that a casual player spends for
 * each time that they clear it, and proposes its par. The arguments are the mode, the first seed
 * and the number of deals. */
#include <stdio.h>
#include <stdlib.h>

#include "support/model_player.h"
#include "wend/engine/mode.h"
#include "wend/link/options.h"
#include "wend/store/catalogue.h"

enum { DEALS = 200, FIRST_SEED = 1000000, PAR_STEP = 5 };

/* A practised player's usual time, rounded up, and a step more for finding the keys. */
static int propose_par(LevelMeasure practised) {
    return ((int)practised.mean_seconds / PAR_STEP + 2) * PAR_STEP;
}

int main(int argc, char **argv) {
    const char *mode = argc > 1 ? argv[1] : "journey";
    uint64_t first_seed = argc > 2 ? strtoull(argv[2], NULL, 10) : FIRST_SEED;
    int deals = argc > 3 ? (int)strtol(argv[3], NULL, 10) : DEALS;
    Catalogue catalogue;
    Options options;
    LevelMap map;
    catalogue_open(&catalogue, "", false);
    options_init(&options, &LINK_OPTIONS);
    options_assign(&options, OPTION_MODE, mode, FROM_COMMAND);
    mode_read_map(&options, &catalogue.library, &map);

    printf("%s, %d deals a level from seed %llu\n", mode, deals, (unsigned long long)first_seed);
    printf("%17s casual %28s practised\n", "", "");
    printf("level tiles  s/clear cleared dead-end stars    cleared stars  par proposed\n");
    for (int i = 0; i < map.count; i++) {
        const MapLevel *level = &map.levels[i];
        LevelMeasure casual = measure_level(mode, i + 1, PACE_CASUAL, first_seed, deals);
        LevelMeasure practised = measure_level(mode, i + 1, PACE_PRACTISED, first_seed, deals);
        if (level->chapter.length > 0) {
            printf("%.*s\n", SPAN_BRIEF(level->chapter));
        }
        printf("%5d %5d %8.0f %6.0f%% %7.0f%% %5.1f %9.0f%% %5.1f %4d %8d\n", i + 1, casual.tiles,
               casual.seconds_a_clear, 100 * casual.cleared, 100 * casual.dead_ends, casual.stars,
               100 * practised.cleared, practised.stars, level->par, propose_par(practised));
    }
    catalogue_close(&catalogue);
    return 0;
}
