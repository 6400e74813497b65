#include "wend/driver/ghost.h"

#include <stdlib.h>

#include "wend/base/memory.h"
#include "wend/engine/move_line.h"

typedef struct {
    Span opening;
    Millis began_at;
} GhostLevel;

struct Ghost {
    const Match *recorded; /* the driver's */
    Driver *driver;
    Seat seat;
    Setup setup; /* of the live game */
    bool is_done;

    GhostLevel *levels; /* those that it reached */
    size_t level_capacity;
    int level_count;
};

static void list_levels(Ghost *ghost) {
    Match *match = match_new(match_setup(ghost->recorded));
    const Status *status = match_status(match);
    int reached = match_status(ghost->recorded)->level;
    Span moves = match_moves(ghost->recorded);
    for (MoveLine line; status->level < reached && move_line_next(&moves, &line);) {
        match_advance(match, match_moved_at(match) + line.wait);
        int level = status->level;
        match_play(match, line.seat, line.move);
        if (status->level > level) {
            ghost->levels = reserve(ghost->levels, &ghost->level_capacity,
                                    (size_t)ghost->level_count + 1, sizeof *ghost->levels);
            ghost->levels[ghost->level_count++] = (GhostLevel){line.move, match_clock(match)};
        }
    }
    match_free(match);
}

/* The same rules, but with no pilot, and nothing that would make a round of them. */
static Setup solo_setup(const Registry *games, const Setup *recorded) {
    Setup setup = *recorded;
    setup.game = games->entries[registry_index(games, recorded->game)].game;
    setup.rivals = 0;
    for (int i = 0; i < setup.options.table->count; i++) {
        const Option *option = &setup.options.table->options[i];
        Options without = recorded->options;
        options_reset(&without, i);
        if ((!option->is_rule && !option->is_look) ||
            registry_choose(games, setup.game, &without) != recorded->game) {
            options_reset(&setup.options, i);
        }
    }
    return setup;
}

Ghost *ghost_new(const Registry *games, Match *recorded) {
    const Setup *setup = match_setup(recorded);
    const int *places = match_status(recorded)->places;
    Ghost *ghost = allocate(1, sizeof *ghost);
    ghost->recorded = recorded;
    ghost->driver = driver_new_replay(registry_entry(games, setup->game), recorded);
    ghost->setup = solo_setup(games, setup);
    for (Seat seat = 1; seat < match_seats(recorded); seat++) {
        ghost->seat = places[seat] < places[ghost->seat] ? seat : ghost->seat;
    }
    list_levels(ghost);
    return ghost;
}

void ghost_free(Ghost *ghost) {
    if (ghost != NULL) {
        driver_free(ghost->driver);
        free(ghost->levels);
        free(ghost);
    }
}

/* NULL for one that it never reached. */
static const GhostLevel *find_level(const Ghost *ghost, int level) {
    int index = level - ghost->setup.skipped - 1;
    return index < ghost->level_count ? &ghost->levels[index] : NULL;
}

Match *ghost_begin_match(const Ghost *ghost, const char *player, Error *error) {
    Setup setup = ghost->setup;
    span_copy(span_of(player), setup.player, sizeof setup.player);
    Match *match = match_new(&setup);
    if (match_play(match, 0, ghost->levels[0].opening) != NULL) {
        error_set(error, "that round cannot be played alone");
        match_free(match);
        return NULL;
    }
    match_mark(match, MARK_SEEN);
    return match;
}

bool ghost_haunts(const Ghost *ghost, const Match *live) {
    const Setup *setup = match_setup(live);
    return setup->seed == ghost->setup.seed && setup->skipped == ghost->setup.skipped;
}

bool ghost_open_level(const Ghost *ghost, Driver *live) {
    const GhostLevel *level = find_level(ghost, match_next_level(driver_match(live)));
    return level != NULL && driver_open_level_with(live, level->opening);
}

static bool has_cleared(const Match *match, int level) {
    return match_status(match)->needs_level && match_next_level(match) > level;
}

Millis ghost_follow(Ghost *ghost, const Match *live) {
    Driver *driver = ghost->driver;
    const Match *match = driver_match(driver);
    int number = match_status(live)->level;
    const GhostLevel *level = find_level(ghost, number);
    Millis at = level != NULL ? level->began_at + match_level_clock(live) : driver_end(driver);
    if (level != NULL && (match_status(match)->level != number || at < match_clock(match))) {
        driver_seek(driver, level->began_at);
    }
    while (!has_cleared(match, number) && driver_next_event(driver) <= at) {
        driver_step(driver);
    }
    ghost->is_done = has_cleared(match, number) || at >= driver_end(driver);
    return ghost->is_done ? NEVER : earliest(driver_next_event(driver), driver_end(driver)) - at;
}

const Match *ghost_match(const Ghost *ghost) {
    return driver_match(ghost->driver);
}

Seat ghost_seat(const Ghost *ghost) {
    return ghost->seat;
}

const char *ghost_name(const Ghost *ghost) {
    const Match *recorded = ghost->recorded;
    return match_seats(recorded) > 1 ? match_occupant(recorded, ghost->seat)->name
                                     : match_setup(recorded)->player;
}

static int seat_score(const Match *match, Seat seat) {
    return match_seats(match) > 1 ? match_status(match)->scores[seat] : match_status(match)->score;
}

int ghost_score(const Ghost *ghost) {
    return seat_score(ghost_match(ghost), ghost->seat);
}

bool ghost_is_done(const Ghost *ghost) {
    return ghost->is_done;
}

int ghost_final_score(const Ghost *ghost) {
    return seat_score(ghost->recorded, ghost->seat);
}

Millis ghost_final_clock(const Ghost *ghost) {
    return match_clock(ghost->recorded);
}

static Millis time_to_win(const Match *match) {
    return match_status(match)->outcome == WON ? match_clock(match) : NEVER;
}

int ghost_compare(const Ghost *ghost, const Match *live) {
    int lead = match_status(live)->score - ghost_final_score(ghost);
    Millis own = time_to_win(live);
    Millis other = time_to_win(ghost->recorded);
    return lead != 0 ? lead : (own < other) - (own > other);
}
