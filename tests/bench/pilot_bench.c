/* Plays whole games as `wend snake simulate` does, from seed 1, and reports what they took. Then
 * has the planner take over snakes: tangled ones, and its own at every step, as on resuming a game.
 * An argument of "games", "handovers" or "resumes" runs that part alone. */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "support/handover.h"
#include "wend/snake/field_setup.h"

typedef struct {
    const char *name;
    PilotKind kind;
    int effort;
    Size size;
    FieldSetup setup;
    int games;
    int target; /* the most mean steps, or 0 */
    bool is_maze;
} Case;

typedef struct {
    int won, stalled;
    double steps, slowest;
} Tally;

static const Case cases[] = {
    {"open", PILOT_PLANNER, EFFORT_DEFAULT, {10, 10}, {.length = 1}, 1000, 880, false},
    {"open", PILOT_PLANNER, EFFORT_DEFAULT, {20, 20}, {.length = 1}, 100, 9300, false},
    {"open", PILOT_PLANNER, EFFORT_DEFAULT, {30, 30}, {.length = 1}, 50, 42000, false},
    {"open", PILOT_PLANNER, EFFORT_MIN, {30, 30}, {.length = 1}, 50, 46415, false},
    {"open", PILOT_PLANNER, EFFORT_DEFAULT, {21, 21}, {.length = 1}, 20, 0, false},
    {"classic", PILOT_PLANNER, EFFORT_DEFAULT, {39, 18}, {.length = 3}, 3, 0, false},
    {"arcade", PILOT_PLANNER, EFFORT_DEFAULT, {30, 30}, {false, 5, START_CORNER}, 2, 0, false},
    {"meadow", PILOT_PLANNER, EFFORT_DEFAULT, {50, 50}, {false, 1, START_UPWARDS}, 1, 0, false},
    {"pillars", PILOT_PLANNER, EFFORT_DEFAULT, {38, 18}, {.length = 3}, 2, 0, true},
    {"spiral", PILOT_PLANNER, EFFORT_DEFAULT, {38, 18}, {.length = 3}, 2, 0, true},
    {"open", PILOT_CHASE, EFFORT_DEFAULT, {10, 10}, {.length = 1}, 1000, 0, false},
    {"open", PILOT_CHASE, EFFORT_DEFAULT, {20, 20}, {.length = 1}, 100, 0, false},
    {"open", PILOT_CHASE, EFFORT_DEFAULT, {30, 30}, {.length = 1}, 20, 0, false},
};

/* Processor time, which other programs on the machine do not add to. */
static double seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void require(bool done, const Error *error) {
    if (!done) {
        fprintf(stderr, "%s\n", error->text);
        exit(EXIT_FAILURE);
    }
}

static void read_maze(const FieldSetup *setup, const char *path, Field *field) {
    Error error = {0};
    FILE *file = fopen(path, "r");
    require(file != NULL || FAIL(&error, "cannot read %s", path), &error);
    char text[2 * FIELD_CELLS_MAX];
    Span span = {text, fread(text, 1, sizeof text, file)};
    fclose(file);
    require(field_from_maze(setup, path, span, field, &error), &error);
}

static void set_up(const Case *test, Field *field) {
    Error error = {0};
    char path[64];
    snprintf(path, sizeof path, "data/mazes/%s.txt", test->name);
    if (test->is_maze) {
        read_maze(&test->setup, path, field);
    } else {
        require(field_open(&test->setup, test->size, field, &error), &error);
    }
}

/* The first decision's time includes making the pilot. */
static void play(const Case *test, Field field, uint64_t seed, Tally *tally) {
    Rng rng = rng_stream(seed, 1);
    field_drop_food(&field, &rng);
    double before = seconds();
    Pilot *pilot = pilot_new(test->kind, test->effort, &field);
    for (bool playing = true; playing;) {
        Direction direction;
        if (!pilot_steer(pilot, &field, &direction)) {
            tally->stalled++;
            break;
        }
        double after = seconds();
        tally->slowest = after - before > tally->slowest ? after - before : tally->slowest;
        before = after;
        tally->steps++;
        StepResult result = field_step(&field, direction);
        bool won = result == STEP_EATS && !field_drop_food(&field, &rng);
        tally->won += won;
        playing = !won && !step_is_fatal(result);
    }
    pilot_free(pilot);
}

static void report(const Case *test, Tally tally, double time) {
    double mean = tally.steps / test->games;
    printf("%-8s %-8s %6d  %2dx%-2d %6d %5d %7d %11.1f %11.3f %10.1f",
           test->kind == PILOT_CHASE ? "chase" : "planner", test->name, test->effort,
           test->size.width, test->size.height, test->games, tally.won, tally.stalled, mean,
           time / test->games, tally.slowest * 1000);
    if (test->target != 0) {
        bool met = mean <= test->target && tally.won == test->games;
        printf("  %d %s", test->target, met ? "met" : "MISSED");
    }
    printf("\n");
    fflush(stdout);
}

static void measure_games(void) {
    printf("pilot    field    effort  size   games   won stalled  mean steps  CPU s/game slowest ms"
           "  target\n");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Field field;
        set_up(&cases[i], &field);
        Tally tally = {0};
        double start = seconds();
        for (int game = 0; game < cases[i].games; game++) {
            play(&cases[i], field, 1 + (uint64_t)game, &tally);
        }
        report(&cases[i], tally, seconds() - start);
    }
}

/* Calls `measure` for some open fields and for every shipped maze, without and with wrap. */
static void for_each_field(void (*measure)(const char *name, const Field *field)) {
    static const Size sizes[] = {{12, 10}, {15, 15}, {39, 18}};
    glob_t mazes;
    Error error = {0};
    require(glob("data/mazes/*.txt", 0, NULL, &mazes) == 0 || FAIL(&error, "no mazes"), &error);
    for (int i = 0; i < 2 * (COUNT_OF(sizes) + (int)mazes.gl_pathc); i++) {
        FieldSetup setup = {.wrap = i % 2 == 1, .length = 3};
        Field field;
        const char *name = "open";
        if (i / 2 < COUNT_OF(sizes)) {
            require(field_open(&setup, sizes[i / 2], &field, &error), &error);
        } else {
            name = mazes.gl_pathv[i / 2 - COUNT_OF(sizes)];
            read_maze(&setup, name, &field);
        }
        measure(name, &field);
        fflush(stdout);
    }
    globfree(&mazes);
}

static void print_field(const char *name, const Field *field) {
    printf("%-25s %2dx%-2d %-4s", name, field->size.width, field->size.height,
           field->wrap ? "wrap" : "");
}

static const int food_counts[] = {1, 5, 20, 99};

/* The lengths are spread evenly up to half the floor, and the ways of tangling take turns. */
static void measure_handovers(const char *name, const Field *start) {
    enum { GAMES = 12 };
    static uint64_t seed;
    int half = (start->length + field_free_count(start)) / 2;
    print_field(name, start);
    for (int i = 0; i < COUNT_OF(food_counts); i++) {
        int endings[PILOT_STALLED + 1] = {0};
        for (int game = 0; game < GAMES; game++) {
            Field field = *start;
            Rng rng = rng_stream(++seed, 1);
            grow_tangled(&field, (Tangle)(seed % TANGLE_COUNT), half * (game + 1) / GAMES,
                         food_counts[i], &rng);
            endings[hand_over(&field, 0, &rng)]++;
        }
        printf("  %2d foods: %2d/%d%s", food_counts[i], endings[PILOT_WON], GAMES,
               endings[PILOT_LOST] > 0 ? " CRASHED" : "");
    }
    printf("\n");
}

/* Only a short snake strays from the streets, so those steps are all tried, and a sample of the
 * rest. */
static void measure_resumes(const char *name, const Field *start) {
    enum { STRAYING_LENGTH = 90, LATER_EVERY = 100, MEALS = 3 };
    static uint64_t seed;
    Field field = *start;
    Rng rng = rng_stream(++seed, 1);
    Resumes resumes = {0};
    top_up_food(&field, 1, &rng);
    check_resumes(&field, STRAYING_LENGTH, 1, MEALS, &rng, &resumes);
    check_resumes(&field, 0, LATER_EVERY, MEALS, &rng, &resumes);
    print_field(name, start);
    printf("  %5d resumes, %d failed\n", resumes.points, resumes.failures);
}

int main(int argc, char **argv) {
    if (argc < 2 || strcmp(argv[1], "games") == 0) {
        measure_games();
    }
    if (argc < 2 || strcmp(argv[1], "handovers") == 0) {
        printf("\nFields filled after a handover (target: 99%%)\n");
        for_each_field(measure_handovers);
    }
    if (argc < 2 || strcmp(argv[1], "resumes") == 0) {
        printf("\nNew pilots that took over from the planner (target: none fails)\n");
        for_each_field(measure_resumes);
    }
    return EXIT_SUCCESS;
}
