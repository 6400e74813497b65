#include "wend/driver/contest.h"

static void count(Contest *contest, const Match *match, Seat own) {
    const int *places = match_status(match)->places;
    int beaten = 0;
    int tied = 0;
    for (Seat seat = 0; seat < match_seats(match); seat++) {
        beaten += places[seat] > places[own];
        tied += places[seat] == places[own] && seat != own;
    }
    double share = (beaten + tied / 2.0) / (match_seats(match) - 1);
    contest->rounds++;
    contest->won += places[own] == 1 && tied == 0;
    contest->drawn += places[own] == 1 && tied > 0;
    contest->shares += share;
    contest->squares += share * share;
}

Driver *contest_play(Contest *contest, Library *library, Error *error) {
    Setup setup = setup_for_round(contest->setup, contest->rounds + 1);
    Match *match = match_begin(&setup, library, error);
    if (match == NULL) {
        return NULL;
    }
    Seat own = contest->rounds % match_seats(match);
    for (Seat seat = 0; seat < match_seats(match); seat++) {
        Occupant player = computer_occupant(seat, seat == own ? contest->skill : contest->against);
        match_seat(match, seat, &player);
    }
    Driver *driver = driver_new(contest->entry, match, contest->frugal);
    while (driver_next_event(driver) != NEVER) {
        driver_step(driver);
    }
    count(contest, match, own);
    return driver;
}

double contest_score(const Contest *contest) {
    return contest->shares / contest->rounds;
}

/* Newton's method, since the program does not link the maths library. */
static double square_root(double square) {
    enum { ENOUGH = 40 };
    double root = 1;
    for (int i = 0; i < ENOUGH; i++) {
        root = (root + square / root) / 2;
    }
    return root;
}

double contest_error(const Contest *contest) {
    double mean = contest_score(contest);
    double variance = contest->squares / contest->rounds - mean * mean;
    return variance > 0 ? square_root(variance / contest->rounds) : 0;
}
