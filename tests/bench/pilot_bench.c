/* Plays whole games as `wend snake simulate` does, from seed 1, and reports what they took. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "wend/snake/field_setup.h"
#include "wend/snake/pilot.h"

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

static bool set_up(const Case *test, Field *field, Error *error) {
    if (!test->is_maze) {
        return field_open(&test->setup, test->size, field, error);
    }
    char path[64];
    snprintf(path, sizeof path, "data/mazes/%s.txt", test->name);
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        return FAIL(error, "cannot read %s", path);
    }
    char text[2 * FIELD_CELLS_MAX];
    Span span = {text, fread(text, 1, sizeof text, file)};
    fclose(file);
    return field_from_maze(&test->setup, path, span, field, error);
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

int main(void) {
    printf("pilot    field    effort  size   games   won stalled  mean steps  CPU s/game slowest ms"
           "  target\n");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Field field;
        Error error = {0};
        if (!set_up(&cases[i], &field, &error)) {
            fprintf(stderr, "%s\n", error.text);
            return EXIT_FAILURE;
        }
        Tally tally = {0};
        double start = seconds();
        for (int game = 0; game < cases[i].games; game++) {
            play(&cases[i], field, 1 + (uint64_t)game, &tally);
        }
        report(&cases[i], tally, seconds() - start);
    }
    return EXIT_SUCCESS;
}
