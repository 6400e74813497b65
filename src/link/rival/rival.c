#include "wend/link/rival.h"

#include <stdio.h>
#include <stdlib.h>

#include "link/rival/glance.h"
#include "link/safe_link.h"
#include "wend/base/memory.h"
#include "wend/link/notation.h"
#include "wend/link/race.h"

typedef struct {
    Millis pace;      /* what a usual link takes */
    int item_ticks;   /* how long an item is held, on average */
    bool looks_ahead; /* it makes no link that spoils the board */
} Talent;

static const Talent TALENTS[] = {
    [SKILL_EASY] = {7200, 30, false},
    [SKILL_NORMAL] = {4400, 15, false},
    [SKILL_HARD] = {2700, 6, false},
    [SKILL_CHAMPION] = {1600, 3, true},
};

enum {
    FORM_BEST = 68, /* a round's pace, as a percentage: everyone has good days and bad */
    FORM_WORST = 132,
    PERCENT_LOST_IN_FOG = 70,
    LAST_MOMENT = 3000, /* so near to being put out, it finds its link */
};

typedef enum { CHANCE_FORM, CHANCE_GLANCE, CHANCE_ITEM } Chance;

typedef struct {
    Seat seat;
    Talent talent;

    /* Kept only to save working it out again. */
    Sighting sighting;
    int sighted_change;
} Mind;

/* The same numbers in whichever process asks. */
static Rng chance(const Mind *mind, const Racer *racer, Chance kind, Millis occasion) {
    uint64_t own = scramble(scramble(racer->link.seed) + (uint64_t)mind->seat);
    return rng_stream(scramble(own + kind), (uint64_t)occasion);
}

static void *open_mind(const Seating *seating) {
    const RaceState *race = seating->state;
    Mind *mind = allocate(1, sizeof *mind);
    *mind = (Mind){.seat = seating->seat, .talent = TALENTS[seating->skill]};
    Rng rng = chance(mind, &race->racers[mind->seat], CHANCE_FORM, 0);
    int form = FORM_BEST + rng_below(&rng, FORM_WORST - FORM_BEST + 1);
    mind->talent.pace = mind->talent.pace * form / 100;
    return mind;
}

static Millis time_for(const Mind *mind, int effort) {
    return mind->talent.pace * effort / 100;
}

/* How long it has looked at the board as it is, less what fog has cost. */
static Millis time_looked(const Racer *racer, Millis now) {
    Millis in_fog = earliest(now, racer->fog_ends_at) - latest(racer->changed_at, racer->fogged_at);
    return now - racer->changed_at - latest(0, in_fog) * PERCENT_LOST_IN_FOG / 100;
}

static Sighting sight(Mind *mind, const Racer *racer) {
    if (mind->sighted_change != racer->link.changes) {
        Rng rng = chance(mind, racer, CHANCE_GLANCE, racer->link.changes);
        mind->sighting = glance_over(&racer->link, &rng);
        mind->sighted_change = racer->link.changes;
    }
    return mind->sighting;
}

/* The pair itself if the board can be cleared after it, or else a better one. */
static Pair look_ahead(const LinkState *link, Pair pair) {
    Board seen = link->board;
    for (int i = 0; i < board_area(&seen); i++) {
        seen.cells[i].plan = 0;
    }
    Board after = seen;
    board_take(&after, pair, link->rules.shift);
    Pair safe;
    return is_clearable(&after, &link->rules) || !find_safe_link(&seen, &link->rules, &safe) ? pair
                                                                                             : safe;
}

/* False while it is still looking. */
static bool find_link(Mind *mind, const Racer *racer, Millis now, Pair *pair) {
    Millis picking = time_for(mind, EFFORT_OF_PICKING);
    if (racer->has_hint && now - racer->hinted_at >= picking) {
        *pair = racer->hint;
        return true;
    }
    Millis looked = racer_idle_left(racer, now) > LAST_MOMENT ? time_looked(racer, now) : NEVER;
    if (looked < picking || looked < time_for(mind, sight(mind, racer).effort)) {
        return false;
    }
    *pair = mind->talent.looks_ahead ? look_ahead(&racer->link, mind->sighting.pair)
                                     : mind->sighting.pair;
    return true;
}

static bool wants_item(const Mind *mind, const Racer *racer, Millis now) {
    Rng rng = chance(mind, racer, CHANCE_ITEM, now);
    return racer->items_held > 0 && !racer->has_hint &&
           rng_below(&rng, mind->talent.item_ticks) == 0;
}

static Decision decide(void *opaque, const void *state) {
    Mind *mind = opaque;
    const RaceState *race = state;
    const Racer *racer = &race->racers[mind->seat];
    Decision decision = {0};
    Pair pair;
    if (racer->standing != RACER_RACING || racer->link.dead_end) {
        return decision;
    }
    if (find_link(mind, racer, race->ticked_at, &pair)) {
        snprintf(decision.move, sizeof decision.move, "%s", pair_name(pair).text);
    } else if (wants_item(mind, racer, race->ticked_at)) {
        decision = (Decision){.move = "use"};
    }
    return decision;
}

const ComputerPlayer LINK_RIVAL = {.open = open_mind, .close = free, .decide = decide};
