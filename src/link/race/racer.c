#include "link/race/racer.h"

#include "link/state.h"

enum { ITEM_STREAMS = 1 << 20 };

void race_report(RaceState *race, RaceNews news) {
    race->news[race->news_count++ % RACE_NEWS_KEPT] = news;
}

bool race_was_dealt(const RaceState *race, Seat seat, Point at) {
    if (race->racers[seat].is_mirrored) {
        at.x = race->deal.size.width - 1 - at.x;
    }
    return is_tile(board_at(&race->deal, at));
}

void racer_note_change(Racer *racer, Millis now) {
    racer->changed_at = now;
    racer->has_hint = false;
}

/* Everyone draws the same items in the same order, from bags that hold one of each. */
static RaceItem draw_item(const Racer *racer) {
    uint16_t bag[ITEM_COUNT];
    for (int i = 0; i < ITEM_COUNT; i++) {
        bag[i] = (uint16_t)i;
    }
    int bags_emptied = racer->items_earned / ITEM_COUNT;
    Rng rng = rng_stream(racer->link.seed, ITEM_STREAMS + (uint64_t)bags_emptied);
    rng_shuffle(&rng, bag, ITEM_COUNT);
    return (RaceItem)bag[racer->items_earned % ITEM_COUNT];
}

static void charge_item(RaceState *race, Seat seat, Millis now) {
    Racer *racer = &race->racers[seat];
    racer->charge = racer->link.combo == 1 ? 1 : (racer->charge + 1) % RACE_LINKS_AN_ITEM;
    if (racer->charge == 0 && racer->items_held < RACE_ITEMS_HELD) {
        RaceItem item = draw_item(racer);
        racer->items[racer->items_held++] = item;
        racer->items_earned++;
        race_report(race, (RaceNews){NEWS_EARNED, seat, seat, item, now});
    }
}

Ruling racer_link(RaceState *race, Seat seat, Pair pair, Millis now) {
    Racer *racer = &race->racers[seat];
    Ruling ruling = link_join(&racer->link, pair, now);
    if (ruling.refusal != NULL) {
        return ruling;
    }
    racer_note_change(racer, now);
    if (racer->link.tiles_left == 0) {
        racer->standing = RACER_CLEARED;
        race_report(race, (RaceNews){.kind = NEWS_CLEARED, .seat = seat, .by = seat, .at = now});
    } else if (race->has_items) {
        charge_item(race, seat, now);
    }
    return ruling;
}

bool move_take_number(Span *move, int number) {
    return span_int(span_word(move), number, number, &number);
}
