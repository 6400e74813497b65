/* The ledger of rated rounds, and the subtotals that keep it quick to read. */
#include <stdlib.h>

#include "support/sandbox.h"
#include "support/suite.h"
#include "wend/base/rng.h"
#include "wend/store/ratings.h"

#define RATINGS "~/.local/state/wend/rooms/ratings"

enum { PLAYERS = 4, MANY = 2500 };

static Store store;

static void enter(void) {
    sandbox_enter();
    store_open(&store, NULL);
}

static void add_rounds(uint64_t seed, int count) {
    static const char *const names[PLAYERS] = {"Ann", "Bob", "Cy 2", "Di"};
    Rng rng = rng_stream(seed, 0);
    for (int i = 0; i < count; i++) {
        int first = rng_below(&rng, PLAYERS);
        int other = (first + 1 + rng_below(&rng, PLAYERS - 1)) % PLAYERS;
        const Finisher finishers[] = {{names[first], 1}, {names[other], 1 + rng_below(&rng, 2)}};
        ratings_add_round(&store, "snake", "duel", finishers, COUNT_OF(finishers));
    }
}

static int rounds_counted(void) {
    RatingList list = ratings_read(&store, "snake", "duel");
    int seats = 0;
    for (int i = 0; i < list.count; i++) {
        seats += list.items[i].rounds;
    }
    free(list.items);
    return seats / 2;
}

START_TEST(a_subtotal_changes_no_rating) {
    enter();
    add_rounds(1, MANY);
    ck_assert_int_eq(rounds_counted(), MANY);
    add_rounds(2, 10);
    RatingList quick = ratings_read(&store, "snake", "duel");
    ck_assert_int_eq(shell("rm " RATINGS "/subtotals/snake-duel").status, 0);
    RatingList whole = ratings_read(&store, "snake", "duel");
    ck_assert(quick.count == PLAYERS && whole.count == PLAYERS);
    for (int i = 0; i < PLAYERS; i++) {
        ck_assert_str_eq(quick.items[i].name, whole.items[i].name);
        ck_assert_double_eq(quick.items[i].rating, whole.items[i].rating);
        ck_assert_int_eq(quick.items[i].rounds, whole.items[i].rounds);
        ck_assert_int_eq(quick.items[i].wins, whole.items[i].wins);
    }
    free(quick.items);
    free(whole.items);
}
END_TEST

START_TEST(the_rounds_before_a_subtotal_are_not_read_again) {
    enter();
    add_rounds(1, MANY);
    ck_assert_int_eq(rounds_counted(), MANY);
    shell("printf spoilt 1<>" RATINGS "/snake-duel");
    ck_assert_int_eq(rounds_counted(), MANY);
}
END_TEST

START_TEST(a_ledger_that_is_edited_or_deleted_outranks_its_subtotal) {
    enter();
    add_rounds(1, MANY);
    ck_assert_int_eq(rounds_counted(), MANY);
    shell("cd " RATINGS " && sed 2d snake-duel >edited && mv edited snake-duel");
    ck_assert_int_eq(rounds_counted(), MANY - 1);
    shell("rm " RATINGS "/snake-duel");
    ck_assert_int_eq(rounds_counted(), 0);
    add_rounds(2, 1);
    ck_assert_int_eq(rounds_counted(), 1);
    add_rounds(3, 2 * MANY);
    ck_assert_int_eq(rounds_counted(), 2 * MANY + 1);
}
END_TEST

TEST_MAIN("ratings", a_subtotal_changes_no_rating, the_rounds_before_a_subtotal_are_not_read_again,
          a_ledger_that_is_edited_or_deleted_outranks_its_subtotal)
