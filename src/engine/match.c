#include "wend/engine/match.h"

#include <stdlib.h>
#include <string.h>

#include "wend/base/memory.h"

static void refresh_status(Match *match) {
    unsigned marks = match->status.marks;
    Status *status = &match->status;
    *status = match->setup.game->status(match->state);
    status->marks |= marks;
    bool too_long = match->log.length > MATCH_LOG_MAX || match->ticks > MATCH_TICKS_MAX ||
                    match->plays > MATCH_PLAYS_MAX;
    if (status->outcome == UNFINISHED && too_long) {
        status->outcome = LOST;
        status->ending = N_("The game grew too long to record");
    }
    if (status->outcome != UNFINISHED) {
        status->needs_level = false;
    }
    if (status->outcome != UNFINISHED || status->needs_level) {
        status->clock_runs = false;
        status->next_tick = NEVER;
        status->tick_loses = false;
    }
}

void match_start(Match *match, const Setup *setup) {
    *match = (Match){.setup = *setup, .state = allocate(1, setup->game->state_size)};
    match->status.marks = setup->restarted ? MARK_RESTART : 0;
    setup->game->start(match->state, &setup->options, setup->seed);
    refresh_status(match);
}

static void cut_history(Match *match, int count) {
    while (match->history_count > count) {
        free(match->history[--match->history_count].state);
    }
    match->undo_count = count;
}

void match_free(Match *match) {
    cut_history(match, 0);
    free(match->history);
    free(match->state);
    buffer_free(&match->log);
    match->history = NULL;
    match->state = NULL;
}

bool match_open_level(Match *match, Library *library, Error *error) {
    const Setup *setup = &match->setup;
    Buffer move = {0};
    bool opened = setup->game->open_level(&setup->options, setup->seed, match->status.level + 1,
                                          library, &move, error);
    const char *refusal = opened ? match_play(match, buffer_span(&move)) : NULL;
    buffer_free(&move);
    return refusal != NULL ? FAIL(error, "%s", refusal) : opened;
}

bool match_begin(Match *match, const Setup *setup, Library *library, Error *error) {
    match_start(match, setup);
    if (!match_open_level(match, library, error)) {
        match_free(match);
        return false;
    }
    return true;
}

void match_restart(Match *match, const Match *earlier) {
    Setup setup = earlier->setup;
    setup.restarted = true;
    match_start(match, &setup);
    /* The log's first line is a wait and then the opening, which these rules have accepted once. */
    Span log = buffer_span(&earlier->log);
    Span opening = span_cut(&log, '\n');
    span_word(&opening);
    match_play(match, opening);
}

static Snapshot take_snapshot(const Match *match) {
    Snapshot snapshot = {allocate(1, match->status.undo_size), match->status.undo_size};
    memcpy(snapshot.state, match->state, snapshot.size);
    return snapshot;
}

/* Undo and redo both trade the present position for the one beside it in the history. */
static const char *travel(Match *match, bool back) {
    if (match->status.undo_size == 0) {
        return N_("there is no undo against the clock");
    }
    if (match->undo_count == (back ? 0 : match->history_count)) {
        return back ? N_("nothing to undo") : N_("nothing to redo");
    }
    Snapshot *slot = &match->history[back ? --match->undo_count : match->undo_count++];
    Snapshot present = take_snapshot(match);
    memcpy(match->state, slot->state, slot->size);
    free(slot->state);
    *slot = present;
    match->status.marks |= MARK_UNDO;
    return NULL;
}

static const char *apply(Match *match, Span move) {
    if (span_is(move, "undo") || span_is(move, "redo")) {
        return travel(match, span_is(move, "undo"));
    }
    Snapshot before = match->status.undo_size > 0 ? take_snapshot(match) : (Snapshot){0};
    Ruling ruling = match->setup.game->apply(match->state, move, match->clock);
    match->plays += ruling.undoable;
    if (ruling.undoable && before.state != NULL) {
        cut_history(match, match->undo_count);
        match->history = reserve(match->history, &match->history_capacity,
                                 (size_t)match->history_count + 1, sizeof *match->history);
        match->history[match->history_count++] = before;
        match->undo_count++;
    } else {
        free(before.state);
    }
    return ruling.refusal;
}

const char *match_play(Match *match, Span move) {
    if (match->status.outcome != UNFINISHED) {
        return N_("the game is over");
    }
    if (match->status.needs_level) {
        cut_history(match, 0);
    }
    const char *refusal = apply(match, move);
    if (refusal == NULL) {
        buffer_printf(&match->log, "%lld %.*s\n", (long long)(match->clock - match->logged_at),
                      (int)move.length, move.start);
        match->logged_at = match->clock;
        refresh_status(match);
        match_advance(match, match->clock); /* a move may call for a tick at once */
    }
    return refusal;
}

void match_advance(Match *match, Millis clock) {
    while (match->status.next_tick != NEVER && match->status.next_tick <= clock) {
        match->clock = match->status.next_tick;
        match->setup.game->tick(match->state);
        match->ticks++;
        refresh_status(match);
    }
    if (match->status.clock_runs) {
        match->clock = latest(match->clock, clock);
    }
}
