/* The driver, with a game for three that is made for the purpose: each move adds its length to its
 * seat's sum, the last two seats are the computer's, and the game ends on its third tick. */
#include <stdlib.h>
#include <string.h>

#include "support/scene.h"
#include "wend/base/memory.h"
#include "wend/engine/record.h"

enum { SEATS = 3, TICKS = 3, TICK = 100 };

typedef struct {
    int level, ticks;
    int sums[SEATS];
} Sums;

static void start(void *state, const Options *options, uint64_t seed, int seats) {
    (void)state, (void)options, (void)seed, (void)seats;
}

static const char *open_level(void *state, const Options *options, Span opening, Millis now) {
    (void)options, (void)opening, (void)now;
    ((Sums *)state)->level++;
    return NULL;
}

static const char *write_move(const void *state, Seat seat, Span request, Buffer *move) {
    (void)state, (void)seat;
    buffer_add(move, span_of(span_is(request, "search") ? "found" : ""));
    return NULL;
}

static Ruling apply(void *state, Seat seat, Span move, Millis now) {
    (void)now;
    ((Sums *)state)->sums[seat] += span_is(move, "no") ? 0 : (int)move.length;
    return (Ruling){.refusal = span_is(move, "no") ? "refused" : NULL};
}

static void tick(void *state) {
    ((Sums *)state)->ticks++;
}

static Status status(const void *state) {
    const Sums *game = state;
    return (Status){
        .outcome = game->ticks == TICKS ? WON : UNFINISHED,
        .score = game->sums[0] * 100 + game->sums[1] * 10 + game->sums[2],
        .level = game->level,
        .levels = 1,
        .computer_seats = 2 | 4,
        .needs_level = game->level == 0,
        .forced_move = game->sums[0] == 2 ? "search" : NULL,
        .clock_runs = true,
        .next_tick = (Millis)(game->ticks + 1) * TICK,
    };
}

static void *open_mind(const Seating *seating) {
    Decision *always = allocate(1, sizeof *always);
    memset(always->move, 'x', (size_t)seating->seat);
    return always;
}

static Decision decide(void *mind, const void *state) {
    (void)state;
    return *(Decision *)mind;
}

static const OptionTable NO_OPTIONS = {0};
static const Game SUMS = {"sums",
                          "Sums",
                          &NO_OPTIONS,
                          sizeof(Sums),
                          .round = {.seats_max = SEATS},
                          .write_move = write_move,
                          .start = start,
                          .open_level = open_level,
                          .apply = apply,
                          .tick = tick,
                          .status = status};
static const ComputerPlayer ADDER = {.open = open_mind, .close = free, .decide = decide};
static const Registry ONLY_SUMS = {.count = 1, .entries = {{&SUMS, &ADDER, NULL}}};

static Buffer heard;

static void listen(void *context, const Change *change) {
    (void)context;
    if (change->kind == CHANGE_MOVE) {
        buffer_printf(&heard, "%d:%d+%.*s ", change->seat,
                      ((const Sums *)change->before)->sums[change->seat], SPAN_BRIEF(change->move));
    } else {
        buffer_add(&heard, span_of(change->kind == CHANGE_TICK ? "tick " : "jump "));
    }
}

static Driver *play_whole_game(void) {
    Match *match =
        match_new(&(Setup){.game = &SUMS, .options = {.table = &NO_OPTIONS}, .rivals = SEATS - 1});
    match_play(match, 0, span_of("open"));
    Driver *driver = driver_new(ONLY_SUMS.entries, match, false);
    driver_observe(driver, listen, NULL);
    driver_advance(driver, 150);
    ck_assert_str_eq(driver_propose(driver, 0, "no"), "refused");
    ck_assert(!driver_is_touched(driver) && !driver_is_unattended(driver));
    ck_assert_ptr_null(driver_propose(driver, 0, "ab"));
    driver_advance(driver, 1000);
    return driver;
}

#define EVENTS "tick 1:1+x 2:2+xx 0:0+ab 0:2+found tick 1:2+x 2:4+xx tick "

START_TEST(people_computers_and_the_rules_all_move_through_it) {
    Driver *driver = play_whole_game();
    ck_assert_str_eq(buffer_text(&heard), EVENTS);
    ck_assert_int_eq(match_status(driver_match(driver))->score, 736);
    ck_assert_ptr_null(driver_mind(driver, 1));
    driver_free(driver);
}
END_TEST

static Driver *replay_whole_game(void) {
    Driver *live = play_whole_game();
    Buffer text = {0};
    Record record;
    Error error = {0};
    record_write_sealed(driver_match(live), "", &text);
    assert_contains(buffer_text(&text), "\n100 2: x\n0 3: xx\n50 ab\n");
    ck_assert_int_eq(record_open(&ONLY_SUMS, "f", buffer_span(&text), &record, &error),
                     RECORD_GOOD);
    Driver *replay = driver_new_replay(ONLY_SUMS.entries, record_load(&record, &error));
    driver_observe(replay, listen, NULL);
    buffer_clear(&heard);
    buffer_free(&text);
    driver_free(live);
    return replay;
}

START_TEST(a_replay_is_the_same_events_with_nobody_thinking) {
    Driver *replay = replay_whole_game();
    driver_advance(replay, 200);
    ck_assert(driver_is_unattended(replay) && driver_mind(replay, 1) == NULL);
    driver_advance(replay, 1000);
    ck_assert_str_eq(buffer_text(&heard), "1:0+x 2:0+xx " EVENTS);
    driver_free(replay);
}
END_TEST

START_TEST(a_seek_is_heard_as_one_jump) {
    Driver *replay = replay_whole_game();
    const Match *match = driver_match(replay);
    driver_seek(replay, 1000);
    driver_seek(replay, 150);
    ck_assert_int_eq(match_status(match)->score, 724);
    driver_skip(replay, -1);
    ck_assert_int_eq(match_status(match)->score, 224);
    driver_skip(replay, 1);
    ck_assert_str_eq(buffer_text(&heard), "jump jump jump 0:2+found ");
    driver_free(replay);
}
END_TEST

TEST_MAIN("driver", people_computers_and_the_rules_all_move_through_it,
          a_replay_is_the_same_events_with_nobody_thinking, a_seek_is_heard_as_one_jump)
