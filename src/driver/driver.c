#include "wend/driver/driver.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "driver/driver_state.h"
#include "wend/base/memory.h"

void driver_tell(const Driver *driver, Change change) {
    if (driver->observer != NULL) {
        driver->observer(driver->context, &change);
    }
}

static const char *play(Driver *driver, Seat seat, Span move) {
    Match *match = driver->match;
    bool jumps = match_status(match)->needs_level || span_is(move, "undo") || span_is(move, "redo");
    if (driver->observer != NULL) {
        memcpy(driver->before, match_state(match), driver->entry->game->state_size);
    }
    const char *refusal = match_play(match, seat, move);
    if (refusal == NULL) {
        driver_tell(driver,
                    (Change){jumps ? CHANGE_JUMP : CHANGE_MOVE, seat, move, driver->before});
    }
    return refusal;
}

static const char *post_if_legal(Driver *driver, Seat seat, Span move) {
    const Game *game = driver->entry->game;
    if (match_status(driver->match)->outcome != UNFINISHED) {
        return N_("the game is over");
    }
    memcpy(driver->before, match_state(driver->match), game->state_size);
    const char *refusal =
        game->apply(driver->before, seat, move, match_clock(driver->match)).refusal;
    if (refusal == NULL) {
        driver->post(driver->post_context, seat, move);
    }
    return refusal;
}

/* Plays what was asked for, or the move that the game's search makes of it. */
static const char *request(Driver *driver, Seat seat, const char *asked) {
    const Game *game = driver->entry->game;
    const Status *status = match_status(driver->match);
    Buffer found = {0};
    const char *refusal = NULL;
    if (game->write_move != NULL && status->outcome == UNFINISHED && !status->needs_level) {
        refusal = game->write_move(match_state(driver->match), seat, span_of(asked), &found);
    }
    if (refusal == NULL) {
        Span move = found.length > 0 ? buffer_span(&found) : span_of(asked);
        refusal = (driver->is_shared ? post_if_legal : play)(driver, seat, move);
    }
    buffer_free(&found);
    return refusal;
}

static bool computer_plays(const Driver *driver, Seat seat) {
    const Status *status = match_status(driver->match);
    return status->outcome == UNFINISHED && !status->needs_level &&
           (status->computer_seats >> (unsigned)seat & 1U) != 0;
}

static void dismiss(Driver *driver, Seat seat) {
    if (driver->minds[seat] != NULL) {
        driver->entry->computer->close(driver->minds[seat]);
        driver->minds[seat] = NULL;
    }
}

static void consult(Driver *driver, Seat seat) {
    const ComputerPlayer *computer = driver->entry->computer;
    const void *state = match_state(driver->match);
    if (driver->minds[seat] == NULL) {
        driver->minds[seat] =
            computer->open(&(Seating){match_options(driver->match), state, seat,
                                      match_occupant(driver->match, seat)->skill, driver->frugal});
    }
    Decision decision = computer->decide(driver->minds[seat], state);
    if (decision.move[0] != '\0') {
        request(driver, seat, decision.move);
    }
    driver->has_surrendered |= decision.gives_up;
}

static void make_due_moves(Driver *driver, bool has_ticked) {
    const Status *status = match_status(driver->match);
    if (status->forced_move != NULL) {
        request(driver, status->forced_seat, status->forced_move);
    }
    for (Seat seat = 0; seat < match_seats(driver->match); seat++) {
        if (computer_plays(driver, seat) && (has_ticked || driver->minds[seat] == NULL)) {
            consult(driver, seat);
        }
        if (!computer_plays(driver, seat)) {
            dismiss(driver, seat);
        }
    }
}

/* Only the driver of a live match of its own acts on a change by itself. */
static void follow_up(Driver *driver, bool has_ticked) {
    if (driver->recorded == NULL && !driver->is_shared) {
        make_due_moves(driver, has_ticked);
    }
}

Driver *driver_make(const GameEntry *entry, Match *match) {
    Driver *driver = allocate(1, sizeof *driver);
    *driver = (Driver){.entry = entry,
                       .match = match,
                       .cue_at = NEVER,
                       .before = allocate(1, entry->game->state_size)};
    return driver;
}

Driver *driver_new(const GameEntry *entry, Match *match, bool frugal) {
    Driver *driver = driver_make(entry, match);
    driver->frugal = frugal;
    follow_up(driver, false);
    return driver;
}

Driver *driver_new_shared(const GameEntry *entry, Match *match, bool frugal, Post *post,
                          void *context) {
    Driver *driver = driver_make(entry, match);
    driver->frugal = frugal;
    driver->is_shared = true;
    driver->post = post;
    driver->post_context = context;
    return driver;
}

void driver_receive(Driver *driver, Seat seat, Span move) {
    assert(driver->is_shared);
    play(driver, seat, move);
}

bool driver_needs_thought(const Driver *driver) {
    const Status *status = match_status(driver->match);
    return status->forced_move != NULL || status->computer_seats != 0;
}

void driver_think(Driver *driver) {
    assert(driver->is_shared);
    make_due_moves(driver, true);
}

void driver_free(Driver *driver) {
    for (Seat seat = 0; seat < SEATS_MAX; seat++) {
        dismiss(driver, seat);
    }
    match_free(driver->match);
    match_free(driver->recorded);
    free(driver->before);
    free(driver);
}

const Match *driver_match(const Driver *driver) {
    return driver->match;
}

const void *driver_mind(const Driver *driver, Seat seat) {
    return driver->minds[seat];
}

void driver_observe(Driver *driver, Observer *observer, void *context) {
    driver->observer = observer;
    driver->context = context;
}

bool driver_is_unattended(const Driver *driver) {
    const Status *status = match_status(driver->match);
    return driver->recorded != NULL ||
           status->computer_seats == (1U << (unsigned)match_seats(driver->match)) - 1;
}

bool driver_is_touched(const Driver *driver) {
    return driver->is_touched;
}

bool driver_take_surrender(Driver *driver) {
    bool has_surrendered = driver->has_surrendered;
    driver->has_surrendered = false;
    return has_surrendered;
}

const char *driver_propose(Driver *driver, Seat seat, const char *move) {
    assert(driver->recorded == NULL);
    int ticks = match_ticks(driver->match);
    const char *refusal = request(driver, seat, move);
    if (refusal == NULL) {
        driver->is_touched = true;
        follow_up(driver, ticks != match_ticks(driver->match));
    }
    return refusal;
}

void driver_mark(Driver *driver, unsigned marks) {
    match_mark(driver->match, marks);
}

bool driver_open_level_with(Driver *driver, Span opening) {
    assert(driver->recorded == NULL && match_status(driver->match)->needs_level);
    bool is_open = play(driver, 0, opening) == NULL;
    follow_up(driver, false);
    return is_open;
}

bool driver_open_level(Driver *driver, Library *library, Error *error) {
    Buffer opening = {0};
    bool written = setup_write_opening(match_setup(driver->match), match_next_level(driver->match),
                                       library, &opening, error);
    if (written) {
        driver_open_level_with(driver, buffer_span(&opening));
    }
    buffer_free(&opening);
    return written;
}

Millis driver_end(const Driver *driver) {
    return driver->recorded != NULL ? match_clock(driver->recorded) : NEVER;
}

Millis driver_next_event(const Driver *driver) {
    Millis tick = match_status(driver->match)->next_tick;
    return earliest(driver->cue_at, tick <= driver_end(driver) ? tick : NEVER);
}

void driver_step(Driver *driver) {
    Millis at = driver_next_event(driver);
    bool is_tick = at == match_status(driver->match)->next_tick;
    assert(at != NEVER);
    match_advance(driver->match, at);
    if (is_tick) {
        driver_tell(driver, (Change){.kind = CHANGE_TICK});
    } else {
        const char *refusal = play(driver, driver->cue.seat, driver->cue.move);
        assert(refusal == NULL); /* the rules took these moves when the record was loaded */
        (void)refusal;
        driver_read_cue(driver);
    }
    follow_up(driver, true);
}

void driver_advance(Driver *driver, Millis clock) {
    assert(clock != NEVER);
    while (driver_next_event(driver) <= clock) {
        driver_step(driver);
    }
    match_advance(driver->match, earliest(clock, driver_end(driver)));
}

void driver_put_back(Driver *driver, Millis clock) {
    match_put_back(driver->match, clock);
}
