#include "link/race/items.h"

#include <string.h>

#include "link/race/attacks.h"
#include "link/race/racer.h"
#include "link/safe_link.h"
#include "link/state.h"
#include "wend/link/notation.h"
#include "wend/link/opening.h"
#include "wend/link/route.h"

const char *item_name(RaceItem item) {
    static const char *const names[ITEM_COUNT] = {
        [ITEM_HINT] = N_("hint"), [ITEM_BOMB] = N_("bomb"),     [ITEM_SHIELD] = N_("shield"),
        [ITEM_FOG] = N_("fog"),   [ITEM_MIRROR] = N_("mirror"), [ITEM_EXTRA] = N_("extra tiles"),
    };
    return names[item];
}

static bool is_better_target(const Racer *racer, const Racer *other) {
    return racer->attacks_had != other->attacks_had
               ? racer->attacks_had < other->attacks_had
               : racer->link.tiles_left < other->link.tiles_left;
}

Seat race_target(const RaceState *race, Seat seat) {
    Seat target = NO_SEAT;
    for (int i = 1; i < race->seats; i++) {
        Seat rival = (seat + i) % race->seats;
        if (race->racers[rival].standing == RACER_RACING &&
            (target == NO_SEAT || is_better_target(&race->racers[rival], &race->racers[target]))) {
            target = rival;
        }
    }
    return target;
}

RaceUse race_next_use(const RaceState *race, Seat seat) {
    RaceUse use = {.item = race->racers[seat].items[0], .seat = seat};
    Seat target = race_target(race, seat);
    /* An attack with nobody to hit, or no room, becomes an item that needs neither. */
    if (item_is_attack(use.item) && target == NO_SEAT) {
        use.item = ITEM_SHIELD;
    } else if (item_is_attack(use.item)) {
        use.seat = target;
        use.is_blocked = race->racers[target].shields > 0;
        if (use.item == ITEM_EXTRA && extra_tiles_for(&race->racers[target].link) == 0) {
            use.item = ITEM_FOG;
        }
    }
    return use;
}

/* Returns NULL, or why the seat has nothing to use. */
static const char *foresee(const RaceState *race, Seat seat, RaceUse *use) {
    *use = race_next_use(race, seat);
    if (race->racers[seat].items_held > 0) {
        return NULL;
    }
    return race->has_items ? N_("no item yet: a combo earns one") : N_("this race has no items");
}

static bool takes_search(RaceUse use) {
    return !use.is_blocked && use.item != ITEM_SHIELD && use.item != ITEM_FOG;
}

static const char *write_pair(const LinkState *link, Buffer *move) {
    Pair pair;
    if (!find_safe_link(&link->board, &link->rules, &pair)) {
        return N_("no safe pair is in sight");
    }
    buffer_printf(move, " %s", pair_name(pair).text);
    return NULL;
}

static const char *write_position(const RaceState *race, RaceUse use, Buffer *move) {
    Board board;
    bool is_found = use.item == ITEM_MIRROR ? attack_mirror(&race->racers[use.seat].link, &board)
                                            : attack_extra(race, use.seat, &board);
    if (!is_found) {
        return N_("that would leave a board that cannot be cleared");
    }
    position_write("", &board, move);
    return NULL;
}

const char *item_write_use(const RaceState *race, Seat seat, Buffer *move) {
    RaceUse use;
    const char *refusal = foresee(race, seat, &use);
    if (refusal != NULL) {
        return refusal;
    }
    buffer_printf(move, "use %d", race->racers[seat].items_used);
    if (!takes_search(use)) {
        return NULL;
    }
    const LinkState *link = &race->racers[use.seat].link;
    buffer_printf(move, " %d %d", use.seat, link->changes);
    return item_is_attack(use.item) ? write_position(race, use, move) : write_pair(link, move);
}

/* What the search found. */
typedef struct {
    Pair pair;
    Board board;
} Finding;

static bool read_finding(const RaceState *race, RaceUse use, Span move, Finding *finding) {
    const LinkState *link = &race->racers[use.seat].link;
    if (!takes_search(use)) {
        return move.length == 0;
    }
    if (!move_take_number(&move, use.seat) || !move_take_number(&move, link->changes)) {
        return false;
    }
    if (item_is_attack(use.item)) {
        return position_read(move, &finding->board) && attack_fits(link, use.item, &finding->board);
    }
    LinkRoute route;
    return pair_parse(span_trim(move), &finding->pair) &&
           route_find(&link->board, &link->rules, finding->pair, &route) == ROUTE_FOUND;
}

static void take_effect(RaceState *race, RaceUse use, const Finding *finding, Millis now) {
    Racer *racer = &race->racers[use.seat];
    if (use.is_blocked) {
        racer->shields--;
    } else if (use.item == ITEM_HINT) {
        racer->has_hint = true;
        racer->hint = finding->pair;
        racer->hinted_at = now;
        racer->fog_ends_at = earliest(racer->fog_ends_at, now);
    } else if (use.item == ITEM_BOMB) {
        racer_link(race, use.seat, finding->pair, now);
    } else if (use.item == ITEM_SHIELD) {
        racer->shields++;
    } else if (use.item == ITEM_FOG) {
        racer->fogged_at = racer_fog_left(racer, now) > 0 ? racer->fogged_at : now;
        racer->fog_ends_at = now + RACE_FOG_TIME;
    } else {
        racer->is_mirrored ^= use.item == ITEM_MIRROR;
        racer->link.board = finding->board;
        racer->link.points = 0;
        link_note_change(&racer->link, LINK_DISTURBED);
        racer_note_change(racer, now);
    }
}

const char *item_use(RaceState *race, Seat seat, Span move, Millis now) {
    Racer *racer = &race->racers[seat];
    RaceUse use;
    Finding finding = {0};
    const char *refusal = foresee(race, seat, &use);
    if (refusal != NULL) {
        return refusal;
    }
    if (!move_take_number(&move, racer->items_used) || !read_finding(race, use, move, &finding)) {
        return N_("the race has moved on; try again");
    }
    racer->items_used++;
    racer->items_held--;
    memmove(racer->items, racer->items + 1, (size_t)racer->items_held * sizeof(RaceItem));

    RaceNewsKind kind = NEWS_HELPED;
    if (item_is_attack(use.item)) {
        kind = use.is_blocked ? NEWS_BLOCKED : NEWS_HIT;
        race->racers[use.seat].attacks_had++;
    }
    race_report(race, (RaceNews){kind, use.seat, seat, use.item, now});
    take_effect(race, use, &finding, now);
    return NULL;
}
