#include "wend/driver/contest.h"

#include "wend/store/clock.h"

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

/* With no clock to keep, the round waits for the answer. `asked` is the date of the last. */
static void consult(Bot *bot, Driver *driver, Seat seat, int *asked) {
    enum { PATIENCE = 10 };
    const Match *match = driver_match(driver);
    int date = bot->dialect->date(match_state(match), seat);
    if (date != NO_DATE && date != *asked && bot->state != BOT_FORFEITED) {
        *asked = date;
        bot_ask(bot, match, seat, clock_millis());
        while (bot->state == BOT_THINKING) {
            bot_listen(bot, clock_millis(), PATIENCE);
        }
        if (bot->state == BOT_ANSWERED) {
            driver_propose(driver, seat, bot->decision.move);
        }
    }
    if (bot->state == BOT_FORFEITED) {
        driver_propose(driver, seat, "resign");
    }
}

static void play_out(Driver *driver, Bot *const bots[SEATS_MAX]) {
    int asked[SEATS_MAX];
    for (Seat seat = 0; seat < SEATS_MAX; seat++) {
        asked[seat] = NO_DATE;
    }
    while (driver_next_event(driver) != NEVER) {
        for (Seat seat = 0; seat < SEATS_MAX && driver_next_event(driver) != NEVER; seat++) {
            if (bots[seat] != NULL) {
                consult(bots[seat], driver, seat, &asked[seat]);
            }
        }
        if (driver_next_event(driver) != NEVER) {
            driver_step(driver);
        }
    }
}

Driver *contest_play(Contest *contest, Library *library, Error *error) {
    Setup setup = setup_for_round(contest->setup, contest->rounds + 1);
    Match *match = match_begin(&setup, library, error);
    if (match == NULL) {
        return NULL;
    }
    Seat own = contest->rounds % match_seats(match);
    Bot *bots[SEATS_MAX] = {NULL};
    for (Seat seat = 0; seat < match_seats(match); seat++) {
        Occupant player = computer_occupant(seat, seat == own ? contest->skill : contest->against);
        bots[seat] = seat == own ? contest->bot : contest->against_bot;
        if (bots[seat] != NULL) {
            bots[seat]->state = BOT_IDLE;
            player = (Occupant){BY_PROGRAM, .name = "bot"};
        }
        match_seat(match, seat, &player);
    }
    Driver *driver = driver_new(contest->entry, match, contest->frugal);
    play_out(driver, bots);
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
