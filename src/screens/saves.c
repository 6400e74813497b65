#include <stdlib.h>
#include <time.h>

#include "wend/draw/list.h"
#include "wend/screens/score_table.h"
#include "wend/screens/screens.h"

enum { WIDTH = 78, DETAIL_WIDTH = 41 };

typedef struct {
    Screen screen;
    SaveList games;
    List list;
    bool confirming; /* delete has been pressed once */
} Saves;

static void reveal(Screen *screen, App *app) {
    Saves *saves = (Saves *)screen;
    free(saves->games.items);
    saves->games = saves_list(app->store);
    saves->list.count = saves->games.count;
    saves->list.selected = clamp_int(saves->list.selected, 0, saves->list.count - 1);
}

static void input(Screen *screen, App *app, Input input) {
    Saves *saves = (Saves *)screen;
    bool confirmed = saves->confirming && input.action == ACTION_SHUFFLE;
    saves->confirming =
        !saves->confirming && input.action == ACTION_SHUFFLE && saves->list.count > 0;
    ListEvent event = list_input(&saves->list, input);
    screen->done = event == LIST_LEFT_BEHIND;
    if (confirmed || event == LIST_CHOSEN) {
        const char *file = saves->games.items[saves->list.selected].file;
        Error error = store_error(app->store);
        if (confirmed ? !saves_delete(app->store, file, &error)
                      : !play_resume(app, file, NULL, &error)) {
            store_notice(app->store, &error);
        }
        reveal(screen, app);
    }
}

static Row row_at(const void *context, int index) {
    const SavedGame *save = &((const Saves *)context)->games.items[index];
    Result result = save->summary.result;
    Label title = summary_title(&save->summary);
    time_t modified = (time_t)(save->modified / 1000000);
    struct tm parts;
    char when[32] = "";
    if (localtime_r(&modified, &parts) != NULL) {
        strftime(when, sizeof when, "%Y-%m-%d %H:%M", &parts);
    }
    return (Row){
        .name = result.level > max_int(1, save->summary.first_level)
                    ? label(_("%s · level %d"), title.text, result.level)
                    : title,
        .value = label("%s %-6d %8s  %s", _("Score"), result.score, clock_label(result.clock).text,
                       when),
    };
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    Saves *saves = (Saves *)screen;
    draw_heading(canvas, _("Saved games"), "", NULL, 0);
    draw_rule(canvas, 1);
    Rect area = list_page(canvas, 3, WIDTH);
    list_draw(&saves->list, canvas, area, max_int(area.width - DETAIL_WIDTH, area.width / 3),
              row_at, saves);
    if (saves->list.count == 0) {
        canvas_centre(canvas, canvas->size.height / 2 - 1, ROLE_FAINT,
                      _("No game is waiting for you"));
    }
    if (saves->confirming) {
        draw_message(canvas, ROLE_WARNING,
                     label(_("Press %s again to delete this game for good"),
                           app_key(app, ACTION_SHUFFLE).text)
                         .text);
    }
    const KeyHint hints[] = {
        hint_literal("↑↓", _("move")),
        hint_for(app, ACTION_CHOOSE, _("resume")),
        hint_for(app, ACTION_SHUFFLE, _("delete")),
        hint_for(app, ACTION_QUIT, _("back")),
    };
    draw_keys(&app->key_line, canvas, hints, COUNT_OF(hints));
}

static void close_screen(Screen *screen, App *app) {
    (void)app;
    free(((Saves *)screen)->games.items);
}

static const ScreenType SAVES = {draw, input, .reveal = reveal, .close = close_screen};

void saves_open(App *app) {
    app_push(app, &SAVES, sizeof(Saves));
}
