#include "wend/engine/match.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "engine/match_state.h"
#include "wend/base/memory.h"
#include "wend/engine/marks.h"
#include "wend/engine/move_line.h"

static Millis time_away(const Match *match, const Occupant *occupant) {
    return occupant->time_away +
           (occupant->by == BY_ABSENT_PERSON ? match->progress.clock - occupant->changed_at : 0);
}

/* Nobody gains by leaving their seat to the computer, or by hanging up on a loss. */
static void put_absent_last(Match *match) {
    int *places = match->status.places;
    int order[SEATS_MAX] = {0};
    for (Seat seat = 0; seat < match_seats(match); seat++) {
        const Occupant *occupant = &match->occupants[seat];
        bool was_absent = occupant->by == BY_ABSENT_PERSON ||
                          time_away(match, occupant) > match->progress.clock / 4;
        order[seat] = places[seat] + (was_absent ? SEATS_MAX : 0);
    }
    for (Seat seat = 0; seat < match_seats(match); seat++) {
        places[seat] = 1;
        for (Seat other = 0; other < match_seats(match); other++) {
            places[seat] += order[other] < order[seat];
        }
    }
}

static bool change_occupant(Match *match, Seat seat, Span move) {
    Occupant *occupant = &match->occupants[seat];
    Millis away = occupant->by != BY_COMPUTER ? time_away(match, occupant) : 0;
    if (match_seats(match) == 1 || !occupant_apply(occupant, move)) {
        return false;
    }
    occupant->time_away = occupant->by != BY_COMPUTER ? away : 0;
    occupant->changed_at = match->progress.clock;
    return true;
}

static void refresh_status(Match *match) {
    unsigned marks = match->status.marks;
    Status *status = &match->status;
    *status = match->setup.game->status(match->state);
    status->marks |= marks;
    for (Seat seat = 0; match_seats(match) > 1 && seat < match_seats(match); seat++) {
        Occupancy by = match->occupants[seat].by;
        if (by == BY_COMPUTER ||
            (by == BY_ABSENT_PERSON && match->setup.game->round.minds_absent)) {
            status->computer_seats |= 1U << (unsigned)seat;
        }
    }
    bool too_long = match->moves.length > MATCH_MOVES_SIZE_MAX ||
                    match->progress.ticks > MATCH_TICKS_MAX ||
                    match->progress.plays > MATCH_PLAYS_MAX;
    if (status->outcome == UNFINISHED && too_long) {
        status->outcome = LOST;
        status->ending = N_("The game grew too long to record");
    }
    if (status->outcome != UNFINISHED) {
        status->needs_level = false;
    }
    if (status->outcome != UNFINISHED && match_seats(match) > 1) {
        put_absent_last(match);
        bool is_drawn = status->outcome == WON && match_winner(match) == NO_SEAT;
        status->outcome = is_drawn ? DRAWN : status->outcome;
    }
    if (status->outcome != UNFINISHED || status->needs_level) {
        status->clock_runs = false;
        status->next_tick = NEVER;
        status->tick_loses = false;
        status->forced_move = NULL;
    }
}

void match_cut_history(Match *match, int count) {
    while (match->history_count > count) {
        free(match->history[--match->history_count].state);
    }
    match->undo_count = count;
}

void match_reset(Match *match) {
    const Game *game = match->setup.game;
    match_cut_history(match, 0);
    checkpoints_clear(&match->checkpoints);
    buffer_clear(&match->moves);
    match->progress = (Progress){0};
    match->status.marks = 0;
    match->options = match->setup.options;
    memset(match->occupants, 0, sizeof match->occupants);
    memset(match->state, 0, game->state_size);
    game->start(match->state, &match->options, match->setup.seed, match_seats(match));
    if (match->setup.skipped > 0) {
        game->skip_levels(match->state, match->setup.skipped);
    }
    refresh_status(match);
    assert(match->status.needs_level);
}

Match *match_new(const Setup *setup) {
    Match *match = allocate(1, sizeof *match);
    match->setup = *setup;
    match->state = allocate(1, setup->game->state_size);
    match_reset(match);
    return match;
}

void match_free(Match *match) {
    if (match != NULL) {
        match_cut_history(match, 0);
        checkpoints_clear(&match->checkpoints);
        free(match->history);
        free(match->state);
        buffer_free(&match->moves);
        free(match);
    }
}

Setup setup_for_round(const Setup *setup, int round) {
    Setup one = *setup;
    int level = 1 + (round - 1) % max_int(1, setup->levels.count);
    one.options = level_options(&setup->options, &setup->levels, level);
    one.levels = (Levels){0};
    one.seed += (uint64_t)round - 1;
    for (int i = 0; i < one.options.table->count; i++) {
        if (one.options.table->options[i].counts_levels) {
            options_reset(&one.options, i);
        }
    }
    return one;
}

Options setup_level_options(const Setup *setup, int level) {
    return level_options(&setup->options, &setup->levels, level - setup->skipped);
}

bool setup_write_opening(const Setup *setup, int level, Library *library, Buffer *move,
                         Error *error) {
    Options options = setup_level_options(setup, level);
    return setup->game->write_opening(&options, setup->seed, level, library, move, error);
}

Match *match_begin(const Setup *setup, Library *library, Error *error) {
    Buffer opening = {0};
    Match *match = NULL;
    if (setup_write_opening(setup, setup->skipped + 1, library, &opening, error)) {
        match = match_new(setup);
        match_play(match, 0, buffer_span(&opening));
        assert(match_has_begun(match));
    }
    buffer_free(&opening);
    return match;
}

const Setup *match_setup(const Match *match) {
    return &match->setup;
}

const Options *match_options(const Match *match) {
    return &match->options;
}

const void *match_state(const Match *match) {
    return match->state;
}

const Status *match_status(const Match *match) {
    return &match->status;
}

bool match_has_begun(const Match *match) {
    return match->status.level > match->setup.skipped;
}

int match_next_level(const Match *match) {
    return match->status.level + !match->status.repeats_level;
}

int match_seats(const Match *match) {
    return 1 + match->setup.rivals;
}

const Occupant *match_occupant(const Match *match, Seat seat) {
    assert(seat >= 0 && seat < match_seats(match));
    return &match->occupants[seat];
}

Seat match_winner(const Match *match) {
    Seat winner = NO_SEAT;
    int firsts = 0;
    for (Seat seat = 0; seat < match_seats(match); seat++) {
        winner = match->status.places[seat] == 1 ? seat : winner;
        firsts += match->status.places[seat] == 1;
    }
    return firsts == 1 && match->status.outcome != UNFINISHED ? winner : NO_SEAT;
}

Millis match_clock(const Match *match) {
    return match->progress.clock;
}

Millis match_level_clock(const Match *match) {
    return match->progress.clock - match->progress.level_began_at;
}

int match_ticks(const Match *match) {
    return match->progress.ticks;
}

int match_events(const Match *match) {
    return match->progress.events;
}

bool match_ticked_last(const Match *match) {
    return match->progress.ticked_last;
}

bool match_can_undo(const Match *match) {
    return match->undo_count > 0;
}

Span match_moves(const Match *match) {
    return buffer_span(&match->moves);
}

Millis match_moved_at(const Match *match) {
    return match->progress.moved_at;
}

static Snapshot take_snapshot(const Match *match) {
    return snapshot_copy((Snapshot){match->state, match->status.undo_size, match->progress.events});
}

/* Undo and redo both trade the present position for the one beside it in the history. */
static const char *travel(Match *match, bool back) {
    if (match->status.undo_size == 0) {
        return N_("there is no undo against the clock");
    }
    if (match->undo_count == (back ? 0 : match->history_count)) {
        return back ? N_("nothing to undo") : N_("nothing to redo");
    }
    int index = back ? --match->undo_count : match->undo_count++;
    Snapshot *slot = &match->history[index];
    checkpoints_keep_snapshot(&match->checkpoints, index, *slot);
    Snapshot present = take_snapshot(match);
    memcpy(match->state, slot->state, slot->size);
    free(slot->state);
    *slot = present;
    match->status.marks |= MARK_UNDO;
    return NULL;
}

static const char *open_level(Match *match, Span opening) {
    const Setup *setup = &match->setup;
    Options options = setup_level_options(setup, match_next_level(match));
    const char *refusal =
        setup->game->open_level(match->state, &options, opening, match->progress.clock);
    if (refusal == NULL) {
        match->options = options;
        match->progress.level_began_at =
            match->status.repeats_level ? match->progress.level_began_at : match->progress.clock;
        match_cut_history(match, 0);
    }
    return refusal;
}

static const char *apply(Match *match, Seat seat, Span move) {
    Snapshot before = match->status.undo_size > 0 ? take_snapshot(match) : (Snapshot){0};
    Ruling ruling = match->setup.game->apply(match->state, seat, move, match->progress.clock);
    match->progress.plays += ruling.undoable;
    if (ruling.undoable && before.state != NULL) {
        match_cut_history(match, match->undo_count);
        match->history = reserve(match->history, &match->history_capacity,
                                 (size_t)match->history_count + 1, sizeof *match->history);
        match->history[match->history_count++] = before;
        match->undo_count++;
    } else {
        free(before.state);
    }
    return ruling.refusal;
}

static const char *make_move(Match *match, Seat seat, Span move) {
    Span rest = move;
    unsigned marks = 0;
    if (seat < 0 || seat >= match_seats(match)) {
        return "there is no such seat";
    }
    if (span_is(span_word(&rest), "mark") && marks_parse(rest, &marks)) {
        match->status.marks |= marks;
        return NULL;
    }
    if (match->status.outcome != UNFINISHED) {
        return N_("the game is over");
    }
    if (match->status.needs_level) {
        return open_level(match, move);
    }
    if (change_occupant(match, seat, move)) {
        return NULL;
    }
    if (span_is(move, "undo") || span_is(move, "redo")) {
        return travel(match, span_is(move, "undo"));
    }
    return apply(match, seat, move);
}

const char *match_play(Match *match, Seat seat, Span move) {
    checkpoint_if_due(match);
    const char *refusal = make_move(match, seat, move);
    if (refusal == NULL) {
        match->progress.events++;
        move_line_write((MoveLine){match->progress.clock - match->progress.moved_at, seat, move},
                        &match->moves);
        match->progress.moved_at = match->progress.clock;
        match->progress.ticked_last = false;
        refresh_status(match);
        match_advance(match, match->progress.clock); /* a move may call for a tick at once */
    }
    return refusal;
}

void match_seat(Match *match, Seat seat, const Occupant *occupant) {
    Buffer move = {0};
    occupant_write(occupant, &move);
    match_play(match, seat, buffer_span(&move));
    buffer_free(&move);
}

void match_mark(Match *match, unsigned marks) {
    unsigned fresh = marks & ~match->status.marks;
    if (fresh != 0) {
        Buffer move = {0};
        buffer_add(&move, span_of("mark "));
        marks_write(fresh, " ", NULL, &move);
        match_play(match, 0, buffer_span(&move));
        buffer_free(&move);
    }
}

void match_advance(Match *match, Millis clock) {
    while (match->status.next_tick != NEVER && match->status.next_tick <= clock) {
        if (match->status.next_tick > last_event_at(match)) {
            checkpoint_if_due(match);
            match->progress.events++;
        }
        match->progress.clock = match->progress.ticked_at = match->status.next_tick;
        match->setup.game->tick(match->state);
        match->progress.ticks++;
        match->progress.ticked_last = true;
        refresh_status(match);
    }
    if (match->status.clock_runs) {
        match->progress.clock = latest(match->progress.clock, clock);
    }
}

void match_put_back(Match *match, Millis clock) {
    match->progress.clock = latest(earliest(clock, match->progress.clock), last_event_at(match));
}
