/* The checkpoints that a match keeps of itself, and a replay's jumps to them. */
#include <stdlib.h>
#include <string.h>

#include "engine/match_state.h"
#include "wend/base/memory.h"

/* The first interval is a few milliseconds' worth, so most matches never take one. */
enum { FIRST_INTERVAL = 100000 };

struct Checkpoint {
    Options options;
    Snapshot whole; /* all of the game's state */
    Status status;
    Occupant occupants[SEATS_MAX];
    Progress progress;
    size_t moves_length;
    size_t bytes;
    int history_count, undo_count;
    Snapshot history[]; /* zeroed, but for those that were used later */
};

Snapshot snapshot_copy(Snapshot snapshot) {
    if (snapshot.state != NULL) {
        snapshot.state = memcpy(allocate(1, snapshot.size), snapshot.state, snapshot.size);
    }
    return snapshot;
}

static void discard(Checkpoints *checkpoints, Checkpoint *point) {
    for (int i = 0; i < point->history_count; i++) {
        free(point->history[i].state);
    }
    checkpoints->bytes -= point->bytes;
    free(point->whole.state);
    free(point);
}

void checkpoints_clear(Checkpoints *checkpoints) {
    while (checkpoints->count > 0) {
        discard(checkpoints, checkpoints->items[--checkpoints->count]);
    }
    checkpoints->interval = checkpoints->due = FIRST_INTERVAL;
}

static void thin_out(Checkpoints *checkpoints) {
    while (checkpoints->count == CHECKPOINTS_MAX || checkpoints->bytes > CHECKPOINT_BYTES_MAX) {
        for (int i = 0; i < checkpoints->count; i++) {
            if (i % 2 == 0) {
                discard(checkpoints, checkpoints->items[i]);
            } else {
                checkpoints->items[i / 2] = checkpoints->items[i];
            }
        }
        checkpoints->count /= 2;
        checkpoints->interval *= 2;
    }
}

void checkpoint_take(Match *match) {
    size_t state_size = match->setup.game->state_size;
    size_t size = sizeof(Checkpoint) + (size_t)match->history_count * sizeof(Snapshot);
    Checkpoint *point = allocate(1, size);
    *point = (Checkpoint){
        .options = match->options,
        .whole = snapshot_copy((Snapshot){match->state, state_size, match->progress.events}),
        .status = match->status,
        .progress = match->progress,
        .moves_length = match->moves.length,
        .bytes = size + state_size,
        .history_count = match->history_count,
        .undo_count = match->undo_count,
    };
    point->progress.clock = last_event_at(match);
    memcpy(point->occupants, match->occupants, sizeof point->occupants);

    Checkpoints *checkpoints = &match->checkpoints;
    checkpoints->items[checkpoints->count++] = point;
    checkpoints->bytes += point->bytes;
    thin_out(checkpoints);
    checkpoints->due = effort_so_far(match) + checkpoints->interval;
}

void checkpoints_keep_snapshot(Checkpoints *checkpoints, int index, Snapshot snapshot) {
    for (int i = checkpoints->count - 1;
         i >= 0 && checkpoints->items[i]->progress.events > snapshot.events; i--) {
        checkpoints->items[i]->history[index] = snapshot_copy(snapshot);
        checkpoints->items[i]->bytes += snapshot.size;
        checkpoints->bytes += snapshot.size;
    }
    thin_out(checkpoints);
}

static void restore_history(Match *match, const Checkpoint *point) {
    match_cut_history(match, 0);
    match->history = reserve(match->history, &match->history_capacity, (size_t)point->history_count,
                             sizeof *match->history);
    for (int i = 0; i < point->history_count; i++) {
        match->history[i] = snapshot_copy(point->history[i]);
    }
    match->history_count = point->history_count;
    match->undo_count = point->undo_count;
}

static void restore(Match *match, const Checkpoint *point, Span moves) {
    match->options = point->options;
    memcpy(match->state, point->whole.state, point->whole.size);
    match->status = point->status;
    memcpy(match->occupants, point->occupants, sizeof match->occupants);
    match->progress = point->progress;
    restore_history(match, point);

    /* The moves that it has already are the same, and may be many. */
    size_t had = match->moves.length;
    if (had < point->moves_length) {
        buffer_add(&match->moves, (Span){moves.start + had, point->moves_length - had});
    }
    match->moves.length = point->moves_length;
}

void match_jump_near(Match *match, const Match *recorded, Millis clock, int events) {
    const Checkpoint *nearest = NULL;
    for (int i = 0; i < recorded->checkpoints.count; i++) {
        const Checkpoint *point = recorded->checkpoints.items[i];
        if (point->progress.clock <= clock && point->progress.events <= events) {
            nearest = point;
        }
    }
    bool is_past = match->progress.clock > clock || match->progress.events > events;
    if (nearest != NULL && (is_past || nearest->progress.events > match->progress.events)) {
        restore(match, nearest, match_moves(recorded));
    } else if (is_past) {
        match_reset(match);
    }
    /* It has those of the record, and needs none of its own. */
    checkpoints_clear(&match->checkpoints);
    match->checkpoints.due = INT64_MAX;
}
