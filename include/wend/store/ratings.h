/* How well people play each other, mode by mode, by Elo's method. A mode's ledger has a line for
 * each round and is only appended to, so nobody waits for anybody; the ratings are worked out from
 * it.
 */
#ifndef WEND_STORE_RATINGS_H
#define WEND_STORE_RATINGS_H

#include "wend/store/store.h"

enum { FIRST_RATING = 1000 };

typedef struct {
    const char *name;
    int place; /* lower is better */
} Finisher;

typedef struct {
    char name[PLAYER_NAME_SIZE];
    double rating;
    int rounds, wins;
} Rating;

typedef struct {
    Rating *items;
    size_t capacity;
    int count;
} RatingList;

void ratings_add_round(const Store *store, const char *game, const char *mode,
                       const Finisher *finishers, int count);

/* Best first. It leaves a subtotal now and then, so a long ledger costs no more than a short one.
 * Free `items` afterwards. */
RatingList ratings_read(const Store *store, const char *game, const char *mode);

#endif
