/* What a player waits for when a store has grown large: the median of some runs, in milliseconds.
 */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "pty/pty.h"
#include "wend/base/rng.h"
#include "wend/base/sort.h"
#include "wend/games.h"
#include "wend/screens/screens.h"
#include "wend/store/clock.h"
#include "wend/store/ratings.h"

enum { RUNS = 7, MANY = 100000, LINKS_A_FILE = 10000, PLAYERS = 5000 };

#define RECORD "tests/golden/link-quick.wend"

typedef struct {
    Path home;
    Store store;
    Preferences preferences;
    Match *match;
    uint32_t games;
} Bench;

static void finish_game(Bench *bench) {
    scores_enter(&bench->store, bench->match, ++bench->games);
}

static void open_table(Bench *bench) {
    Canvas canvas = {0};
    App app = {&bench->store, &bench->preferences, .size = {80, 24}};
    app_apply_look(&app);
    scores_open(&app);
    app_draw(&app, &canvas);
    app_quit(&app);
    canvas_free(&canvas);
}

static void print_scores(Bench *bench) {
    Pty *pty = pty_wend((PtyOptions){.home = bench->home.text}, "scores");
    pty_wait_exit(pty);
    pty_close(pty);
}

static void start_game(Bench *bench) {
    Pty *pty = pty_wend((PtyOptions){.home = bench->home.text}, "link --mode quick");
    pty_wait_for(pty, "Score");
    pty_close(pty);
}

static void read_ratings(Bench *bench) {
    free(ratings_read(&bench->store, "snake", "duel").items);
}

static int ascending(const void *a, const void *b) {
    const int64_t difference = *(const int64_t *)a - *(const int64_t *)b;
    return first_difference(&difference, 1);
}

static void measure(Bench *bench, const char *name, void (*run)(Bench *bench)) {
    int64_t nanos[RUNS];
    for (int i = 0; i < RUNS; i++) {
        int64_t began = clock_nanos();
        run(bench);
        nanos[i] = clock_nanos() - began;
    }
    sort(nanos, RUNS, sizeof *nanos, ascending);
    int64_t median = nanos[RUNS / 2];
    printf("  %-24s %7.1f\n", name, (double)median / 1e6);
}

static void measure_all(Bench *bench) {
    measure(bench, "finishing a game", finish_game);
    measure(bench, "starting one", start_game);
    measure(bench, "opening the table", open_table);
    measure(bench, "wend scores", print_scores);
    measure(bench, "a mode's ratings", read_ratings);
}

/* The files are hard links, since only their names differ in what is timed. */
static void fill(Bench *bench) {
    Rng rng = rng_stream(1, 0);
    Path folder = score_folder(&bench->store, "", table_of(match_setup(bench->match)));
    Path original;
    Buffer unused = {0};
    for (int i = 0; i < MANY; i++) {
        Label names[] = {label("p%d", rng_below(&rng, PLAYERS)), label("q%d", i % PLAYERS)};
        Result result = {.score = rng_below(&rng, 3000), .clock = rng_below(&rng, 100000)};
        Path path = score_path(folder.text, score_of(result, names[0].text, i, (uint32_t)i));
        if (i % LINKS_A_FILE == 0) {
            original = path;
            record_export(bench->match, path.text, &unused);
        } else if (link(original.text, path.text) != 0) {
            perror(path.text);
        }
        const Finisher finishers[] = {{names[0].text, 1}, {names[1].text, 2}};
        ratings_add_round(&bench->store, "snake", "duel", finishers, COUNT_OF(finishers));
    }
}

int main(void) {
    static Bench bench;
    Error error = {0};
    bench.home = home_make();
    setenv("HOME", bench.home.text, 1);
    unsetenv("XDG_STATE_HOME");
    store_open(&bench.store, &GAMES);
    preferences_init(&bench.preferences, &GAMES);
    bench.match = record_file_load(&GAMES, RECORD, &error).match;
    puts("A new home");
    measure_all(&bench);
    fill(&bench);
    printf("%d scores in one table, and as many rated rounds among %d players\n", MANY,
           2 * PLAYERS);
    measure_all(&bench);
    match_free(bench.match);
    store_close(&bench.store);
    home_remove(bench.home.text);
    return EXIT_SUCCESS;
}
