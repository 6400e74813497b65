/* Plays each skill of Snake's rivals against the one below, and times their decisions.
 *
 *     snake_rival_bench [ROUNDS [FIRST_SEED [MODE]]] */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "wend/driver/contest.h"
#include "wend/games.h"
#include "wend/snake/rival.h"
#include "wend/snake/round.h"
#include "wend/store/request.h"

enum { USUAL_ROUNDS = 200, USUAL_SEED = 900000 };

static const double TARGET = 0.75;

typedef struct {
    const char *mode;
    int rivals;
    Skill skill, against;
    bool frugal;
} Case;

static const struct {
    const char *mode;
    int rivals;
} TABLES[] = {{"duel", 1}, {"arena", 1}, {"arena", 5}};

/* `normal` thinks too little for a host to make a difference. */
static const struct {
    Skill skill;
    bool frugal;
} PLAYERS[] = {{SKILL_NORMAL, false},
               {SKILL_HARD, false},
               {SKILL_HARD, true},
               {SKILL_CHAMPION, false},
               {SKILL_CHAMPION, true}};

/* Of the skill that is on trial. */
static struct {
    Skill skill;
    double total, slowest, decisions;
} timing;

static double microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static Decision decide_timed(void *mind, const void *state) {
    if (((const RivalQuestion *)mind)->skill != timing.skill) {
        return SNAKE_RIVAL.decide(mind, state);
    }
    double began = microseconds();
    Decision decision = SNAKE_RIVAL.decide(mind, state);
    double spent = microseconds() - began;
    timing.total += spent;
    timing.slowest = spent > timing.slowest ? spent : timing.slowest;
    timing.decisions++;
    return decision;
}

static bool run_case(const Case *test, Store *store, int rounds, uint64_t seed, Error *error) {
    Request request = {&SNAKE_GAME, .has_seed = true, .seed = seed, .has_rivals = true,
                       .rivals = test->rivals};
    options_init(&request.options, &SNAKE_OPTIONS);
    options_assign(&request.options, SNAKE_MODE, test->mode, FROM_COMMAND);
    Setup setup;
    if (!request_resolve(&request, store, &setup, error)) {
        return false;
    }
    ComputerPlayer timed = SNAKE_RIVAL;
    timed.decide = decide_timed;
    timing.skill = test->skill;
    timing.total = timing.slowest = timing.decisions = 0;
    Contest contest = {&(GameEntry){setup.game, &timed, NULL}, &setup, test->skill, test->against,
                       .frugal = test->frugal};
    double steps = 0;
    double knockouts = 0;
    double crashes = 0;
    double points = 0;
    while (contest.rounds < rounds) {
        Driver *driver = contest_play(&contest, &store->catalogue.library, error);
        if (driver == NULL) {
            return false;
        }
        const SnakeRound *state = match_state(driver_match(driver));
        const Contender *own = &state->contenders[(contest.rounds - 1) % state->pit.seats];
        steps += state->steps;
        points += own->score;
        knockouts += own->knockouts;
        crashes += own->crashes;
        driver_free(driver);
    }
    printf("%-5s %5d  %-8s  %-7s %-6s %4d %5.3f %5.3f %5.0f %6.1f %9.1f %7.1f %7.1f %10.0f  %s\n",
           test->mode, 1 + test->rivals, SKILL_NAMES[test->skill], SKILL_NAMES[test->against],
           test->frugal ? "yes" : "no", contest.won, contest_score(&contest),
           contest_error(&contest), steps / rounds, points / rounds, knockouts / rounds,
           crashes / rounds, timing.total / timing.decisions, timing.slowest,
           contest.won >= TARGET * rounds ? "met" : "MISSED");
    fflush(stdout);
    return true;
}

int main(int count, char **words) {
    int rounds = USUAL_ROUNDS;
    uint64_t seed = USUAL_SEED;
    if ((count > 1 && !span_int(span_of(words[1]), 1, INT32_MAX, &rounds)) ||
        (count > 2 && !span_number(span_of(words[2]), UINT64_MAX, &seed))) {
        fprintf(stderr, "usage: snake_rival_bench [ROUNDS [FIRST_SEED [MODE]]]\n");
        return EXIT_FAILURE;
    }
    Store store;
    store_open(&store, &GAMES);
    printf("%d rounds each, of which three in four must be won outright\n", rounds);
    printf("mode  seats  skill     against frugal  won score error steps points knockouts crashes "
           "mean us slowest us\n");
    Error error = {0};
    bool is_well = true;
    for (int i = 0; i < COUNT_OF(TABLES); i++) {
        bool is_wanted = count <= 3 || span_is(span_of(words[3]), TABLES[i].mode);
        for (int j = 0; j < COUNT_OF(PLAYERS) && is_wanted && is_well; j++) {
            Case test = {TABLES[i].mode, TABLES[i].rivals, PLAYERS[j].skill, PLAYERS[j].skill - 1,
                         PLAYERS[j].frugal};
            is_well = run_case(&test, &store, rounds, seed, &error);
        }
    }
    fputs(error.text, stderr);
    store_close(&store);
    return is_well ? EXIT_SUCCESS : EXIT_FAILURE;
}
