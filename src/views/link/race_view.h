/* A race on screen: one seat's board as in the solo game, the standings beside it, and the items
 * under it. race_view.c follows and steers the race, and race_draw.c lays out the screen. */
#ifndef WEND_VIEWS_LINK_RACE_VIEW_H
#define WEND_VIEWS_LINK_RACE_VIEW_H

#include "views/link/view.h"
#include "wend/link/race.h"

enum { RACE_NEWS_TIME = 2600, IDLE_WARNING_TIME = 10000 };

typedef struct {
    LinkView link;
    int news_told;
    int headline; /* the number of the last news that concerns the seat on show, or -1 */
    bool is_warned;
    Rect tray; /* where the items were last drawn */
} RaceView;

extern const View LINK_RACE_VIEW;

static inline const RaceState *race_state(const Stage *stage) {
    return match_state(stage->match);
}

static inline const Racer *racer_on_show(const Stage *stage) {
    return &race_state(stage)->racers[stage->seat];
}

static inline bool race_is_on(const Stage *stage) {
    return match_status(stage->match)->outcome == UNFINISHED;
}

static inline bool racer_is_idling(const Stage *stage, const Racer *racer) {
    return race_is_on(stage) && racer->standing == RACER_RACING &&
           racer_idle_left(racer, match_clock(stage->match)) <= IDLE_WARNING_TIME;
}

void race_draw(Stage *stage, Canvas *canvas);

#endif
