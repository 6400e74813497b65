#include <stdlib.h>

#include "wend/draw/list.h"
#include "wend/screens/score_table.h"
#include "wend/screens/screens.h"
#include "wend/store/scores.h"

enum { WIDTH = 78 };

typedef struct {
    Screen screen;
    Shelf shelf;
    int table, table_count;
    int first; /* the table's first item on the shelf */
    List list;
} Scores;

static void show_table(Scores *scores, int table) {
    scores->table = table;
    scores->table_count = 0;
    for (int first = 0; first < scores->shelf.count;
         first = scores_table_end(&scores->shelf, first)) {
        if (scores->table_count++ == table) {
            scores->first = first;
            scores->list = (List){.count = scores_table_end(&scores->shelf, first) - first};
        }
    }
}

static void watch(const Scores *scores, App *app) {
    RecordFile file;
    Error error = store_error(app->store);
    if (shelf_load(&file, app->store->scores.text,
                   scores->shelf.items[scores->first + scores->list.selected].file, &error)) {
        replay_open(app, &file);
    } else {
        record_file_free(&file);
        store_notice(app->store, &error);
    }
}

static void input(Screen *screen, App *app, Input input) {
    Scores *scores = (Scores *)screen;
    ListEvent event = list_input(&scores->list, input);
    if (input.action == ACTION_NEXT || (input.is_click && input.at.y < scores->list.area.y)) {
        event = input.is_click && input.at.x < app->size.width / 2 ? LIST_LESS : LIST_MORE;
    }
    screen->done = event == LIST_LEFT_BEHIND;
    if (scores->table_count > 0 && (event == LIST_LESS || event == LIST_MORE)) {
        show_table(scores,
                   wrap_int(scores->table + (event == LIST_MORE ? 1 : -1), scores->table_count));
    } else if (scores->table_count > 0 && (event == LIST_CHOSEN || input.action == ACTION_WATCH)) {
        watch(scores, app);
    }
}

static Row row_at(const void *context, int index) {
    const Scores *scores = context;
    const Summary *score = &scores->shelf.items[scores->first + index];
    return (Row){.name = score_table_line(score, index + 1), .dimmed = score->marks != 0};
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    Scores *scores = (Scores *)screen;
    Figure page = {_("Table"), label(_("%d of %d"), scores->table + 1, scores->table_count),
                   ROLE_STRONG};
    draw_heading(canvas, _("Scores"), "", &page, scores->table_count > 0);
    draw_rule(canvas, 1);
    if (scores->table_count == 0) {
        canvas_centre(canvas, canvas->size.height / 2 - 1, ROLE_FAINT,
                      _("Finish a game and it will be here"));
    } else {
        Label title = summary_title(&scores->shelf.items[scores->first]);
        Rect area = list_page(canvas, 5, WIDTH);
        canvas_centre(canvas, 2, ROLE_STRONG,
                      scores->table_count > 1 ? label("‹ %s ›", title.text).text : title.text);
        canvas_fit(canvas, area.x + 2, 4, area.width - 4, ROLE_FAINT, score_table_header().text);
        list_draw(&scores->list, canvas, area, 0, row_at, scores);
        if (scores->shelf.items[scores->first + scores->list.count - 1].marks != 0) {
            draw_message(canvas, ROLE_FAINT, _("* Assisted games rank below all clean ones"));
        }
    }
    const KeyHint hints[] = {
        hint_literal("←→", _("table")),
        hint_for(app, ACTION_CHOOSE, _("watch the replay")),
        hint_for(app, ACTION_QUIT, _("back")),
    };
    draw_keys(canvas, hints, COUNT_OF(hints));
}

static void close_screen(Screen *screen, App *app) {
    (void)app;
    free(((Scores *)screen)->shelf.items);
}

static const ScreenType SCORES = {draw, input, .close = close_screen};

void scores_open(App *app) {
    Scores *scores = app_push(app, &SCORES, sizeof(Scores));
    scores->shelf = scores_list(app->store);
    show_table(scores, 0);
}
