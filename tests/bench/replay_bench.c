/* Measures opening the longest replays that the limits of a match allow, and moving about in them,
 * in processor time. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "support/long_matches.h"
#include "support/races.h"
#include "wend/engine/record.h"
#include "wend/engine/retrace.h"
#include "wend/games.h"

enum { JUMPS = 100 };

static double ms_since(clock_t started) {
    return 1000.0 * (double)(clock() - started) / CLOCKS_PER_SEC;
}

static void note_slowest(double *slowest, clock_t started) {
    double spent = ms_since(started);
    *slowest = spent > *slowest ? spent : *slowest;
}

static Driver *open_replay(Span text) {
    Record record;
    Error error = {0};
    Match *match = record_open(&GAMES, "record", text, &record, &error) == RECORD_GOOD
                       ? record_load(&record, &error)
                       : NULL;
    if (match == NULL) {
        fprintf(stderr, "replay_bench: %s\n", error.text);
        exit(EXIT_FAILURE);
    }
    return driver_new_replay(registry_entry(&GAMES, record.setup.game), match);
}

/* Takes the match over. The first seek is to the end, and the rest are to random times. */
static void bench(const char *name, Match *match) {
    Buffer text = {0};
    record_write_sealed(match, "", &text);
    int events = match_events(match);
    match_free(match);
    clock_t started = clock();
    Driver *replay = open_replay(buffer_span(&text));
    double opening = ms_since(started);
    double seek = 0;
    double step = 0;
    Rng rng = {1};
    for (int i = 0; i < JUMPS; i++) {
        Millis end = driver_end(replay);
        started = clock();
        driver_seek(replay, i == 0 ? end : (Millis)(rng_next(&rng) % (uint64_t)end));
        note_slowest(&seek, started);
        started = clock();
        driver_skip(replay, -1);
        note_slowest(&step, started);
    }
    printf("  %-26s %8d events %5.1f MB: opens in %4.0f ms; slowest seek %4.1f, step back %4.1f\n",
           name, events, (double)text.length / 1e6, opening, seek, step);
    driver_free(replay);
    buffer_free(&text);
}

int main(void) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    puts("Replays (target: a step back in under 50 ms)");
    bench("Snake, few turns", long_snake_match(MATCH_TICKS_MAX, 64));
    bench("Snake, many turns", long_snake_match(MATCH_TICKS_MAX, 4));
    bench("Link, 20 levels of 52x32", long_link_match("52x32", MATCH_PLAYS_MAX, 0));
    bench("the same, with much undone", long_link_match("52x32", MATCH_PLAYS_MAX, 800));
    Driver *live = race_begin("hhhhhh", 1, "layout=none size=52x32 difficulty=easy items=off");
    race_finish(live);
    bench("a race of six on 52x32", match_copy(driver_match(live)));
    driver_free(live);
    return EXIT_SUCCESS;
}
