#include "wend/driver/driver.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "wend/base/memory.h"
#include "wend/engine/move_line.h"

struct Driver {
    const GameEntry *entry;
    Match *match;
    bool is_touched;

    void *minds[SEATS_MAX];
    bool frugal, has_surrendered;

    /* In a replay, a record fills every seat. */
    Match *recorded;
    Span script; /* its moves after `cue` */
    MoveLine cue;
    Millis cue_at; /* NEVER after the last */
    int events;    /* ticks and cues since the opening */

    Observer *observer;
    void *context;
    void *before;
};

static void tell(const Driver *driver, Change change) {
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
        tell(driver, (Change){jumps ? CHANGE_JUMP : CHANGE_MOVE, seat, move, driver->before});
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
        refusal = play(driver, seat, found.length > 0 ? buffer_span(&found) : span_of(asked));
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

/* Makes the moves that follow from a change to a live match. */
static void follow_up(Driver *driver, bool has_ticked) {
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

static Driver *make(const GameEntry *entry, Match *match) {
    Driver *driver = allocate(1, sizeof *driver);
    *driver = (Driver){.entry = entry,
                       .match = match,
                       .cue_at = NEVER,
                       .before = allocate(1, entry->game->state_size)};
    return driver;
}

Driver *driver_new(const GameEntry *entry, Match *match, bool frugal) {
    Driver *driver = make(entry, match);
    driver->frugal = frugal;
    follow_up(driver, false);
    return driver;
}

static void read_cue(Driver *driver) {
    bool has_cue = move_line_next(&driver->script, &driver->cue);
    driver->cue_at = has_cue ? driver->cue_at + driver->cue.wait : NEVER;
}

static void rewind_to_opening(Driver *driver) {
    match_reset(driver->match);
    driver->script = match_moves(driver->recorded);
    driver->cue_at = 0;
    read_cue(driver);
    while (match_status(driver->match)->level == 0) {
        driver_step(driver);
    }
    driver->events = 0;
}

Driver *driver_new_replay(const GameEntry *entry, Match *recorded) {
    assert(match_status(recorded)->level > 0);
    Driver *driver = make(entry, match_new(match_setup(recorded)));
    driver->recorded = recorded;
    rewind_to_opening(driver);
    return driver;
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

bool driver_open_level(Driver *driver, Library *library, Error *error) {
    const Status *status = match_status(driver->match);
    assert(driver->recorded == NULL && status->needs_level);
    Buffer opening = {0};
    bool written = setup_write_opening(match_setup(driver->match), status->level + 1, library,
                                       &opening, error);
    if (written) {
        play(driver, 0, buffer_span(&opening));
        follow_up(driver, false);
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
    driver->events++;
    match_advance(driver->match, at);
    if (is_tick) {
        tell(driver, (Change){.kind = CHANGE_TICK});
    } else {
        const char *refusal = play(driver, driver->cue.seat, driver->cue.move);
        assert(refusal == NULL); /* the rules took these moves when the record was loaded */
        (void)refusal;
        read_cue(driver);
    }
    if (driver->recorded == NULL) {
        follow_up(driver, true);
    }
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

/* Going back is playing again from the start. The observer hears only where it ends. */
static void jump(Driver *driver, bool goes_back, Millis clock, int events) {
    assert(driver->recorded != NULL);
    Observer *observer = driver->observer;
    driver->observer = NULL;
    if (goes_back) {
        rewind_to_opening(driver);
    }
    if (clock > 0) {
        driver_advance(driver, clock);
    }
    while (driver->events < events && driver_next_event(driver) != NEVER) {
        driver_step(driver);
    }
    driver->observer = observer;
    tell(driver, (Change){.kind = CHANGE_JUMP});
}

void driver_seek(Driver *driver, Millis clock) {
    jump(driver, clock <= match_clock(driver->match), clock, 0);
}

void driver_skip(Driver *driver, int events) {
    if (events < 0) {
        jump(driver, true, 0, driver->events + events);
    }
    for (; events > 0 && driver_next_event(driver) != NEVER; events--) {
        driver_step(driver);
    }
}
