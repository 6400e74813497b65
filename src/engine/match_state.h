/* A match's insides, which match.c shares with checkpoints.c. */
#ifndef WEND_ENGINE_MATCH_STATE_H
#define WEND_ENGINE_MATCH_STATE_H

#include "wend/engine/match.h"

/* A position in the undo history. */
typedef struct {
    void *state;
    size_t size;
    int events; /* of the match, when it was taken */
} Snapshot;

enum { CHECKPOINTS_MAX = 128, CHECKPOINT_BYTES_MAX = 32 << 20 };

typedef struct Checkpoint Checkpoint;

/* The match as it was at even intervals, so that a replay need not go back to the start. When they
 * grow too many or too large, every other one goes. */
typedef struct {
    Checkpoint *items[CHECKPOINTS_MAX];
    int count;
    size_t bytes;
    int64_t interval, due; /* in effort */
} Checkpoints;

/* How far a match has got. */
typedef struct {
    Millis clock, moved_at, ticked_at, level_began_at;
    int ticks, plays, events;
    bool ticked_last;
} Progress;

struct Match {
    Setup setup;
    Options options;
    void *state;
    Status status;
    Occupant occupants[SEATS_MAX];
    Progress progress;
    Buffer moves;

    /* Positions to undo to, then from `undo_count` on, positions to redo to. */
    Snapshot *history;
    size_t history_capacity;
    int history_count, undo_count;

    Checkpoints checkpoints;
};

static inline Millis last_event_at(const Match *match) {
    return latest(match->progress.moved_at, match->progress.ticked_at);
}

/* Roughly what it takes to play a match again, in ticks: each of its limits weighs about as much.
 */
static inline int64_t effort_so_far(const Match *match) {
    return match->progress.ticks + (int64_t)match->moves.length +
           (int64_t)match->progress.plays * (MATCH_TICKS_MAX / MATCH_PLAYS_MAX);
}

void match_cut_history(Match *match, int count);

Snapshot snapshot_copy(Snapshot snapshot);

/* Frees them all, and starts again. */
void checkpoints_clear(Checkpoints *checkpoints);

void checkpoint_take(Match *match);

/* For just before an event. */
static inline void checkpoint_if_due(Match *match) {
    if (effort_so_far(match) >= match->checkpoints.due) {
        checkpoint_take(match);
    }
}

/* A checkpoint holds only as much of the undo history as the match goes on to use. This tells them
 * that the snapshot at `index` is being used. */
void checkpoints_keep_snapshot(Checkpoints *checkpoints, int index, Snapshot snapshot);

#endif
