/* Link as a race: every seat gets the same deal, and the first to clear it wins.
 *
 * A player asks for "3c-5f", "resign" or "use", and a dead end asks for "shuffle". Those two are
 * written out as moves that name their moment, so that one which comes late or twice is refused:
 *
 *     shuffle CHANGES POSITION
 *     use USED                              a shield or fog, or an attack that meets a shield
 *     use USED SEAT CHANGES PAIR            a hint or a bomb
 *     use USED SEAT CHANGES POSITION        a mirror or extra tiles
 *
 * USED counts the items that the racer has used, and CHANGES the changes to the board concerned. */
#ifndef WEND_LINK_RACE_H
#define WEND_LINK_RACE_H

#include "wend/link/rules.h"

enum {
    RACE_TICK = 200,
    RACE_IDLE_LIMIT = 30000, /* so long without a link puts a racer out */
    RACE_FOG_TIME = 5000,
    RACE_LINKS_AN_ITEM = 4, /* of one combo */
    RACE_ITEMS_HELD = 3,
    RACE_EXTRA_TILES = 4,
    RACE_NEWS_KEPT = 16,
};

typedef enum {
    ITEM_HINT,   /* shows a pair that is safe to link, and lifts fog */
    ITEM_BOMB,   /* links such a pair */
    ITEM_SHIELD, /* stops one attack */
    ITEM_FOG,    /* hides a rival's faces, but for those near the cursor */
    ITEM_MIRROR, /* swaps left and right on a rival's board */
    ITEM_EXTRA,  /* puts tiles back on a rival's board */
    ITEM_COUNT,
} RaceItem;

/* From the best to the worst. */
typedef enum { RACER_CLEARED, RACER_RACING, RACER_IDLED, RACER_RESIGNED } RacerStanding;

typedef struct {
    RacerStanding standing;
    Millis changed_at; /* when the board last changed */

    RaceItem items[RACE_ITEMS_HELD]; /* the first is the next to be used */
    int items_held, items_earned, items_used;
    int charge; /* links towards the next item; it lapses with the combo */

    int shields;
    int attacks_had;
    Millis fogged_at, fog_ends_at;
    bool is_mirrored;

    bool has_hint; /* until the board changes */
    Pair hint;
    Millis hinted_at;

    LinkState link; /* an untimed solo game, with no hints of its own */
} Racer;

typedef enum {
    NEWS_EARNED,  /* `seat` earned `item` */
    NEWS_HELPED,  /* `seat` used `item` on itself */
    NEWS_HIT,     /* `item`, sent by `by`, hit `seat` */
    NEWS_BLOCKED, /* or met its shield */
    NEWS_SHUFFLED,
    NEWS_CLEARED,
    NEWS_IDLED,
    NEWS_RESIGNED,
} RaceNewsKind;

typedef struct {
    RaceNewsKind kind;
    Seat seat, by;
    RaceItem item;
    Millis at;
} RaceNews;

typedef struct {
    int seats;
    bool has_items;
    Millis ticked_at;
    Board deal;
    Racer racers[SEATS_MAX];

    int news_count; /* of all that there has been */
    RaceNews news[RACE_NEWS_KEPT];
} RaceState;

extern const Game LINK_RACE_GAME;

/* For the screen, before translation. */
const char *item_name(RaceItem item);

static inline bool item_is_attack(RaceItem item) {
    return item >= ITEM_FOG;
}

/* A piece of news by its number, from 0. Only the last RACE_NEWS_KEPT are there. */
static inline const RaceNews *race_news(const RaceState *race, int number) {
    return &race->news[number % RACE_NEWS_KEPT];
}

/* The time until the combo lapses, the fog lifts, and the racer is put out for making no link. */
static inline Millis racer_combo_left(const Racer *racer, Millis now) {
    return racer->link.combo > 0 ? latest(0, racer->link.linked_at + COMBO_WINDOW - now) : 0;
}

static inline Millis racer_fog_left(const Racer *racer, Millis now) {
    return latest(0, racer->fog_ends_at - now);
}

static inline Millis racer_idle_left(const Racer *racer, Millis now) {
    return latest(0, racer->link.linked_at + RACE_IDLE_LIMIT - now);
}

/* Whether the deal had a tile at a cell of a seat's board, whichever way round that now is. */
bool race_was_dealt(const RaceState *race, Seat seat, Point at);

/* Whom a seat's next attack would hit: of the rivals who are still racing, the one who has had
 * fewest, and then the one with fewest tiles left. NO_SEAT if there is none. */
Seat race_target(const RaceState *race, Seat seat);

typedef struct {
    RaceItem item;
    Seat seat; /* whom it would act on */
    bool is_blocked;
} RaceUse;

/* What the first item of a seat that holds one would do now. */
RaceUse race_next_use(const RaceState *race, Seat seat);

#endif
