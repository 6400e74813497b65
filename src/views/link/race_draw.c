#include "views/link/race_news.h"
#include "views/link/race_standings.h"
#include "views/link/race_view.h"

/* The items held, the next to be used first, and the links that the combo has put towards another.
 * Returns where it starts. */
static int draw_tray(const Stage *stage, Canvas *canvas, int y) {
    const Racer *racer = racer_on_show(stage);
    const char *unlit = canvas->ascii ? "." : "○";
    int x = canvas->size.width - 1;
    if (racer->items_held < RACE_ITEMS_HELD) {
        int charge = racer_combo_left(racer, match_clock(stage->match)) > 0 ? racer->charge : 0;
        x -= RACE_LINKS_AN_ITEM;
        for (int i = 0; i < RACE_LINKS_AN_ITEM; i++) {
            canvas_text(canvas, x + i, y, i < charge ? ROLE_WARNING : ROLE_FAINT,
                        i < charge ? "●" : unlit);
        }
        x--;
    }
    for (int i = racer->items_held - 1; i >= 0; i--) {
        Label name =
            label(tiles_have_colour(canvas) ? " %s " : "[%s]", _(item_name(racer->items[i])));
        Role role = item_is_attack(racer->items[i]) ? ROLE_HINT : ROLE_SELECTED;
        x = draw_up_to(canvas, x, y, role, name.text) - 1;
    }
    if (racer->items_held == 0) {
        return draw_up_to(canvas, x, y, ROLE_FAINT, _("Next item"));
    }
    return stage->is_seated
               ? draw_up_to(canvas, x, y, ROLE_STRONG, app_key(stage->app, ACTION_ITEM).text)
               : x;
}

/* The news that concerns the seat on show, while it is fresh or if it is final; else NULL. */
static const RaceNews *headline(const Stage *stage) {
    const RaceView *view = stage->state;
    const RaceState *race = race_state(stage);
    if (view->headline < max_int(0, race->news_count - RACE_NEWS_KEPT)) {
        return NULL;
    }
    const RaceNews *news = race_news(race, view->headline);
    bool is_fresh = race_is_on(stage) && match_clock(stage->match) < news->at + RACE_NEWS_TIME;
    return is_fresh || news->kind >= NEWS_CLEARED ? news : NULL;
}

/* The message line, of which the items take the end. A refusal outranks the news. */
static void draw_foot(Stage *stage, Canvas *canvas) {
    RaceView *view = stage->state;
    const Racer *racer = racer_on_show(stage);
    const RaceNews *news = headline(stage);
    int y = canvas->size.height - 2;
    Label message = stage->message;
    Role tone = stage->tone;
    if (stage->is_seated && racer_is_idling(stage, racer)) {
        int seconds = (int)(racer_idle_left(racer, match_clock(stage->match)) + 999) / 1000;
        message = label(_(" Link a pair within %d s, or you are out "), seconds);
        tone = ROLE_HINT;
    } else if (news != NULL && tone != ROLE_BAD) {
        message = news_text(stage, news);
        tone = news_tone(stage, news);
    }
    draw_message(canvas, ROLE_TEXT, "");
    bool has_tray =
        race_state(stage)->has_items && race_is_on(stage) && racer->standing == RACER_RACING;
    int x = has_tray ? draw_tray(stage, canvas, y) : canvas->size.width;
    view->tray = (Rect){x, y, canvas->size.width - x, 1};
    canvas_fit(canvas, 1, y, x - 2, tone, message.text);
}

void race_draw(Stage *stage, Canvas *canvas) {
    Rect area = link_board_area(canvas);
    int room = link_room_beside(stage, canvas, STANDINGS_WIDTH);
    link_draw_status(stage, canvas);
    area.width -=
        standings_draw(stage, canvas, (Rect){area.width - room, area.y, room, area.height});
    link_draw_board(stage, canvas, area);
    if (stage->use != STAGE_HIDDEN) {
        draw_foot(stage, canvas);
    }
}
