#include "views/link/race_view.h"

#include "views/link/race_news.h"
#include "views/link/race_standings.h"

/* What concerns the seat on show becomes the headline, and the rest a quiet message. */
static void tell_news(Stage *stage) {
    RaceView *view = stage->state;
    const RaceState *race = race_state(stage);
    view->news_told = max_int(view->news_told, race->news_count - RACE_NEWS_KEPT);
    for (; view->news_told < race->news_count; view->news_told++) {
        const RaceNews *news = race_news(race, view->news_told);
        if (news->seat == stage->seat || news->by == stage->seat) {
            view->headline = view->news_told;
            stage_say(stage, ROLE_TEXT, label("%s", ""));
        } else if (news->kind != NEWS_EARNED) {
            stage_say(stage, ROLE_FAINT, news_text(stage, news));
        }
        if (news->kind == NEWS_HIT && news->seat == stage->seat) {
            app_ring(stage->app);
        }
    }
}

/* A hint takes the cursor to its pair, as in the solo game. */
static void follow_hint(LinkView *view, const Racer *racer) {
    if (racer->has_hint && !view->has_hint) {
        view->has_pick = false;
        view->cursor = racer->hint.from;
        link_settle(view);
    }
    view->has_hint = racer->has_hint;
    view->hint = racer->hint;
}

/* A mirror swings the board round with the cursor on its tile, and extra tiles land in sparks. */
static void show_attack(Stage *stage, const Racer *before) {
    LinkView *view = stage->state;
    const Board *old = &before->link.board;
    view->effects = (Effects){.began = stage->app->now};
    if (link_state(stage)->rules.shift != SHIFT_NONE) {
        return; /* every tile may have moved */
    }
    if (before->is_mirrored != racer_on_show(stage)->is_mirrored) {
        animate_mirror(&view->animation, old, stage->app->now);
        view->cursor.x = old->size.width - 1 - view->cursor.x;
        return;
    }
    for (int i = 0; i < board_area(old); i++) {
        if (is_tile(view->board->cells[i]) && !is_tile(old->cells[i])) {
            effects_add_pop(&view->effects, view->board, board_point(old, i));
        }
    }
}

static void changed(Stage *stage, const Change *change) {
    RaceView *view = stage->state;
    const Racer *racer = racer_on_show(stage);
    if (change->kind == CHANGE_JUMP) { /* what is jumped over is old news */
        view->news_told = race_state(stage)->news_count;
        view->headline = -1;
    }
    const RaceState *race_before = change->kind == CHANGE_MOVE ? change->before : NULL;
    const Racer *before = race_before != NULL ? &race_before->racers[stage->seat] : NULL;
    if (change->kind != CHANGE_TICK &&
        link_follow(stage, &racer->link, before != NULL ? &before->link : NULL)) {
        bool is_fresh = racer->link.event == LINK_DEALT;
        stage_say(stage, ROLE_TEXT,
                  label("%s", is_fresh ? _("The first to clear the board wins") : ""));
        if (before != NULL && racer->link.event == LINK_DISTURBED) {
            show_attack(stage, before);
        }
    }
    follow_hint(&view->link, racer);
    view->link.is_fogged =
        race_is_on(stage) && racer_fog_left(racer, match_clock(stage->match)) > 0;
    if (racer_is_idling(stage, racer) && !view->is_warned && stage->is_seated) {
        app_ring(stage->app);
    }
    view->is_warned = racer_is_idling(stage, racer);
    tell_news(stage);
}

static Size size_needed(const Stage *stage) {
    Size size = link_size_needed(stage);
    return (Size){size.width + STANDINGS_WIDTH_MIN,
                  max_int(size.height, ROWS_ABOVE + match_seats(stage->match) + ROWS_BELOW)};
}

/* The item's key may be a column's letter too. It is that only straight after a row's number. */
static bool input(Stage *stage, Input input) {
    const RaceView *view = stage->state;
    if (racer_on_show(stage)->standing != RACER_RACING) {
        return false;
    }
    if (link_steer(stage, input)) {
        return true;
    }
    bool uses_item =
        input.is_click ? rect_contains(view->tray, input.at) : input.action == ACTION_ITEM;
    if (uses_item) {
        stage_play(stage, "use");
    }
    return uses_item;
}

static int keys(const Stage *stage, KeyHint hints[VIEW_KEYS_MAX]) {
    const Racer *racer = racer_on_show(stage);
    if (racer->standing != RACER_RACING) {
        return 0;
    }
    int count = link_steering_keys(stage, hints);
    if (racer->items_held > 0) {
        hints[count] = hint_for(stage->app, ACTION_ITEM, item_promise(stage).text);
        hints[count++].is_vital = true;
    }
    return count;
}

static const char *const RULES[] = {
    N_("Everyone has the same board, and the first to clear it wins. Pick twins that a route can "
       "join. Thirty seconds without a link puts you out."),
    N_("Four quick links in a row earn an item. A hint shows a pair, a bomb links one, and a "
       "shield stops an attack. Attacks need no aiming: fog hides all but the tiles round a "
       "rival's cursor, a mirror turns their board round, and extra tiles refill it."),
    NULL,
};

const View LINK_RACE_VIEW = {
    .size = sizeof(RaceView),
    .rules = RULES,
    .actions =
        {
            {ACTION_CHOOSE, N_("pick a tile")},
            {ACTION_CANCEL, N_("drop the pick")},
            {ACTION_NEXT, N_("visit its twins")},
            {ACTION_ITEM, N_("use your oldest item")},
        },
    .prepare = link_prepare,
    .changed = changed,
    .close = link_close,
    .size_needed = size_needed,
    .input = input,
    .update = link_next_frame,
    .draw = race_draw,
    .keys = keys,
};
