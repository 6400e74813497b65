/* Asks for hints after random play, on every level of every built-in mode of Link, as the game asks
 * for them. Times are processor time. An argument gives the hints for each level. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "support/setups.h"
#include "support/straying.h"
#include "wend/engine/mode.h"
#include "wend/link/rules.h"
#include "wend/link/solve.h"

/* Nothing was tuned on the seeds from here up. */
enum { FIRST_SEED = 9000000, HINTS = 2000 };

typedef struct {
    int unknown, unknown_on_host;
    int at_once;    /* answered before the next frame */
    int in_seconds; /* those that took one or more */
    clock_t longest_hold, longest_thought;
} Tally;

static clock_t longer(clock_t a, clock_t b) {
    return a > b ? a : b;
}

/* A race's hint is a move, so it cannot wait for a later frame. */
static void ask(const Board *board, const LinkRules *rules, bool is_race, Tally *tally) {
    clock_t started = clock();
    clock_t frame_started = started;
    Search *search = search_new(board, rules, is_race ? BUDGET_QUICK : BUDGET_THOROUGH);
    while (!search_think(search)) {
        if (!is_race) {
            tally->longest_hold = longer(tally->longest_hold, clock() - frame_started);
            frame_started = clock();
        }
    }
    Solution solution;
    bool is_unknown = search_finish(search, &solution) == UNKNOWN;
    tally->unknown += is_unknown;
    tally->longest_hold = longer(tally->longest_hold, clock() - frame_started);
    tally->longest_thought = longer(tally->longest_thought, clock() - started);
    tally->at_once += frame_started == started;
    tally->in_seconds += clock() - started >= CLOCKS_PER_SEC;
    bool took_long = frame_started != started;
    tally->unknown_on_host +=
        is_unknown || (took_long && solve_board(board, rules, BUDGET_FRUGAL, &solution) == UNKNOWN);
}

static void bench_level(const char *name, const Options *options, int hints) {
    LinkRules rules = link_rules(options);
    bool is_race = options->values[LINK_RULES].word != LINK_SOLO;
    Tally tally = {0};
    for (int i = 0; i < hints; i++) {
        Board board = strayed_board(options, FIRST_SEED + (uint64_t)i);
        ask(&board, &rules, is_race, &tally);
    }
    printf("  %-9s%-14s %5.2f%% %8.2f%% %7.1f%% %8.2f%% %8.0f ms %8.0f ms\n", name,
           is_race ? options->values[LINK_LAYOUT].text : shift_name(rules.shift),
           100.0 * tally.unknown / hints, 100.0 * tally.unknown_on_host / hints,
           100.0 * tally.at_once / hints, 100.0 * tally.in_seconds / hints,
           1e3 * (double)tally.longest_hold / CLOCKS_PER_SEC,
           1e3 * (double)tally.longest_thought / CLOCKS_PER_SEC);
}

int main(int argc, char **argv) {
    static const char *const modes[] = {"journey",  "classic", "quick", "heroes",
                                        "campaign", "large",   "huge",  "race"};
    int hints = HINTS;
    if (argc > 1 && !span_int(span_of(argv[1]), 1, 1000000, &hints)) {
        fputs("usage: hint_bench [HINTS]\n", stderr);
        return EXIT_FAILURE;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("Link: %d hints a level (targets: under 0.5%% unknown, no hold over 50 ms)\n", hints);
    printf("  %30s %9s %8s %9s %11s %11s\n", "unknown", "on a host", "at once", "over 1 s",
           "worst hold", "longest");
    for (int i = 0; i < COUNT_OF(modes); i++) {
        char chosen[32];
        snprintf(chosen, sizeof chosen, "mode=%s", modes[i]);
        Setup setup = built_in_setup(&LINK_GAME, 0, chosen);
        LevelMap map;
        mode_read_map(&setup.options, built_in_library(), &map);
        const Levels *levels = map.count > 0 ? &map.rules : &setup.levels;
        for (int level = 1; level <= max_int(1, levels->count); level++) {
            Options options =
                level_options(map.count > 0 ? &map.options : &setup.options, levels, level);
            bench_level(modes[i], &options, hints);
        }
    }
    return EXIT_SUCCESS;
}
