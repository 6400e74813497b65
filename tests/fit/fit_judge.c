/* Fits the champion's judge to duels that it plays against itself, starting from random weights,
 * and prints src/snake/rival/judge_weights.c.
 *
 *     fit_judge [GAMES]
 *
 * This is temporal-difference learning. Each position is taught what a short search made of it,
 * blended with what the searches after it found and with how the game ended. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "fit/pupil.h"
#include "snake/rival/gamble.h"
#include "snake/rival/lookahead.h"
#include "snake/round/spawn.h"
#include "wend/base/memory.h"

enum {
    USUAL_GAMES = 30000,
    STEPS_MAX = 1000,
    DETOUR_PERCENT = 12, /* of steps, since a search meets odd positions too */
    DETOUR_STEPS = 4,
    MEMORY = 1 << 19, /* lessons, which are drawn at random so that a batch spans many games */
    BATCH = 1024,
    REPEATS = 4, /* how often a lesson is drawn, on average */
    GAMES_A_REPORT = 1000,
};

static const LookLimits LIMITS = {FORECAST_STEPS_MAX, 5000};
static const float HINDSIGHT = 0.75F; /* the share of a lesson that comes from later steps */
static const float FIRST_RATE = 0.002F;

typedef struct {
    Rng rng;
    Judge judge;
    Lesson lessons[MEMORY];
    int64_t lessons_made, lessons_drawn;
} School;

typedef struct {
    Signs signs;
    Seat leader;
    float chance; /* the first seat's, by the search */
} Moment;

static void take_step(School *school, Pit *pit, const Direction ways[SEATS_MAX]) {
    SnakeEvent events[SEATS_MAX];
    pit_step(pit, ways, 0, events);
    if (cells_count(&pit->field.food) == 0 || rng_below(&school->rng, 100) < DUEL_FOOD_PERCENT) {
        pit_drop_food(pit, &school->rng);
    }
}

static Direction any_open_way(School *school, const Pit *pit, Seat seat) {
    Direction way = (Direction)rng_below(&school->rng, DIRECTIONS);
    for (int tries = 1; tries < 10 && pit_is_blocked(pit, seat, way); tries++) {
        way = (Direction)rng_below(&school->rng, DIRECTIONS);
    }
    return way;
}

/* Each search is too cautious on its own behalf, so the two are averaged. */
static Moment think(School *school, const Pit *pit, Direction ways[SEATS_MAX]) {
    Moment moment = {.chance = 0.5F};
    Seat reader = rng_below(&school->rng, 2);
    for (Seat seat = 0; seat < 2; seat++) {
        Trails trails;
        Forecast now;
        forecast_begin(&now, &trails, &(RivalQuestion){.pit = pit, .seat = seat},
                       2 * FIELD_SIDE_MAX);
        if (seat == reader) {
            signs_read(&now, &moment.signs);
            moment.leader = moment.signs.leader == SELF ? seat : 1 - seat;
        }
        Direction favourite = (Direction)rng_below(&school->rng, DIRECTIONS);
        Choice choice = look_ahead(&now, &(Tastes){.judge = &school->judge}, LIMITS, favourite,
                                   rng_below(&school->rng, 100));
        moment.chance += (seat == 0 ? 0.5F : -0.5F) * (float)choice.chance / CERTAIN;
        ways[seat] = choice.way;
    }
    return moment;
}

/* Plays on from a position, and turns each step into a lesson. A whole game has detours, which
 * begin with a random move and are soon given up. */
static void play_on(School *school, Pit *pit, int steps_max) {
    Moment moments[STEPS_MAX];
    int steps = 0;
    float chance = 0;
    while (steps < steps_max && pit_snakes_left(pit) == 2) {
        Direction ways[SEATS_MAX];
        moments[steps] = think(school, pit, ways);
        chance = moments[steps++].chance;
        if (steps_max == STEPS_MAX && rng_below(&school->rng, 100) < DETOUR_PERCENT) {
            Pit detour = *pit;
            Direction whims[SEATS_MAX] = {any_open_way(school, pit, 0)};
            whims[1] = any_open_way(school, pit, 1);
            take_step(school, &detour, whims);
            play_on(school, &detour, DETOUR_STEPS);
        }
        take_step(school, pit, ways);
    }
    if (pit_snakes_left(pit) < 2) {
        chance = (float)(1 + (pit->snakes[0].length > 0) - (pit->snakes[1].length > 0)) / 2;
    }
    while (steps-- > 0) {
        const Moment *moment = &moments[steps];
        chance = moment->chance + HINDSIGHT * (chance - moment->chance);
        school->lessons[school->lessons_made++ % MEMORY] =
            (Lesson){moment->signs, moment->leader == 0 ? chance : 1 - chance};
    }
}

static void play_game(School *school) {
    SnakeRound round = {
        .start_length = 3,
        .rng = {rng_next(&school->rng)},
        .pit = {.field.size = {CHEQUERS_SIDE, CHEQUERS_SIDE}, .hungers = true, .seats = 2}};
    spawn_standard(&round, 0);
    play_on(school, &round.pit, STEPS_MAX);
}

/* Returns the mean square of the errors. */
static float teach_batch(School *school, Pupil *pupil, float rate) {
    int known = (int)(school->lessons_made < MEMORY ? school->lessons_made : MEMORY);
    Lesson batch[BATCH];
    for (int i = 0; i < BATCH; i++) {
        batch[i] = school->lessons[rng_below(&school->rng, known)];
    }
    school->lessons_drawn += BATCH;
    return pupil_learn(pupil, batch, BATCH, rate);
}

static void print_row(const char *before, const int16_t *row, int count) {
    printf("%s{", before);
    for (int i = 0; i < count; i++) {
        printf("%s%d", i > 0 ? "," : "", row[i]);
    }
    printf("},\n");
}

static void print_judge(const Judge *judge, int games) {
    printf("/* Made by `make fit`, from %d games. */\n", games);
    printf("#include \"snake/rival/judge.h\"\n\n/* clang-format off */\n");
    printf("const Judge CHAMPION_JUDGE = {\n.first = {\n");
    for (int row = 0; row < SIGN_ROWS; row++) {
        print_row("", judge->first[row], FIRST_LAYER);
    }
    printf("},\n.second = {\n");
    for (int unit = 0; unit < SECOND_LAYER; unit++) {
        print_row("", judge->second[unit], FIRST_LAYER);
    }
    printf("},\n");
    print_row(".second_bias = ", judge->second_bias, SECOND_LAYER);
    print_row(".last = ", judge->last, SECOND_LAYER);
    printf("};\n");
}

int main(int count, char **words) {
    int games = USUAL_GAMES;
    if (count > 1 && !span_int(span_of(words[1]), 1, INT32_MAX, &games)) {
        fprintf(stderr, "usage: fit_judge [GAMES]\n");
        return EXIT_FAILURE;
    }
    School *school = allocate(1, sizeof *school);
    Pupil *pupil = pupil_new(&school->rng);
    pupil_round_off(pupil, &school->judge);
    float mean_square = 0;
    for (int game = 1; game <= games; game++) {
        play_game(school);
        float rate = FIRST_RATE * (1 - (float)game / (float)games);
        while (school->lessons_drawn < school->lessons_made * REPEATS) {
            mean_square += (teach_batch(school, pupil, rate) - mean_square) / 100;
        }
        pupil_round_off(pupil, &school->judge);
        if (game % GAMES_A_REPORT == 0) {
            fprintf(stderr, "%d games, %lld lessons, error %.4f\n", game,
                    (long long)school->lessons_made, sqrtf(mean_square));
        }
    }
    print_judge(&school->judge, games);
    free(pupil);
    free(school);
    return EXIT_SUCCESS;
}
