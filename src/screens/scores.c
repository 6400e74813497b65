#include <stdlib.h>

#include "screens/profile_page.h"
#include "wend/base/memory.h"
#include "wend/draw/list.h"
#include "wend/screens/score_table.h"
#include "wend/screens/screens.h"
#include "wend/store/daily.h"

enum { WIDTH = 78, LINES_KEPT = 128 };

/* The first pages are those of each TableAge. */
enum { PAGE_PROFILE = TABLES_PAST + 1, PAGES };

/* A record is opened only when its line comes into view. */
typedef struct {
    int rank;
    Label text;
} KeptLine;

typedef struct {
    Screen screen;
    Store *store;
    int page;
    ProfilePage profile;
    TableList tables;
    int table;
    ScoreList scores;
    bool is_secret;
    KeptLine *lines;
    List list;
} Scores;

static const ScoreTable *shown_table(const Scores *scores) {
    return &scores->tables.items[scores->table];
}

static void show_table(Scores *scores, int table) {
    free(scores->scores.items);
    free(scores->lines);
    scores->scores = (ScoreList){0};
    scores->lines = allocate(LINES_KEPT, sizeof *scores->lines);
    if (scores->tables.count > 0) {
        scores->table = wrap_int(table, scores->tables.count);
        scores->scores = scores_rank(shown_table(scores));
        scores->is_secret = daily_is_secret(scores->store, shown_table(scores)->sample.game,
                                            shown_table(scores)->sample.daily);
    }
    scores->list = (List){.count = scores->scores.count};
}

static void show_page(Scores *scores, App *app, int page) {
    scores->page = wrap_int(page, PAGES);
    scores->tables.count = 0;
    if (scores->page == PAGE_PROFILE) {
        profile_page_open(&scores->profile, app);
    } else {
        scores_find_tables(scores->store, (TableAge)scores->page, &scores->tables);
    }
    show_table(scores, 0);
}

/* Watches the chosen score's game, or plays against it. */
static void open_score(const Scores *scores, App *app, bool as_ghost) {
    const ScoreTable *table = shown_table(scores);
    Path path = score_path(table->folder.text, scores->scores.items[scores->list.selected]);
    Error error = store_error(app->store);
    Match *match = NULL;
    if (daily_is_secret(app->store, table->sample.game, table->sample.daily)) {
        error_set(&error, "the replays of today's game are shown once you have played it");
    } else {
        match = record_file_load_own(app->store, path.text, &error).match;
    }
    if (match != NULL && !as_ghost) {
        replay_open(app, match);
    } else if (match == NULL || !play_against(app, match, &error)) {
        store_notice(app->store, &error);
    }
}

static void name_pages(const char *titles[PAGES]) {
    titles[TABLES_CURRENT] = _("Current");
    titles[TABLES_PAST] = _("Past days");
    titles[PAGE_PROFILE] = _("Profile");
}

static void input(Screen *screen, App *app, Input input) {
    Scores *scores = (Scores *)screen;
    const char *titles[PAGES];
    name_pages(titles);
    ListEvent event =
        list_input(scores->page == PAGE_PROFILE ? &scores->profile.list : &scores->list, input);
    int tab = input.is_click && input.at.y == 0 ? tab_at(app->size, titles, PAGES, input.at.x) : -1;
    if (input.is_click && input.at.y > 0 && input.at.y < scores->list.area.y) {
        event = input.at.x < app->size.width / 2 ? LIST_LESS : LIST_MORE;
    }
    screen->done = event == LIST_LEFT_BEHIND;
    if (tab >= 0) {
        show_page(scores, app, tab);
    } else if (input.action == ACTION_NEXT || input.action == ACTION_PREVIOUS) {
        show_page(scores, app, scores->page + (input.action == ACTION_NEXT ? 1 : -1));
    } else if (event == LIST_LESS || event == LIST_MORE) {
        show_table(scores, scores->table + (event == LIST_MORE ? 1 : -1));
    } else if (scores->list.count > 0 && (event == LIST_CHOSEN || input.action == ACTION_WATCH ||
                                          input.action == ACTION_GHOST)) {
        open_score(scores, app, input.action == ACTION_GHOST);
    }
}

static Row row_at(const void *context, int index) {
    const Scores *scores = context;
    Score score = scores->scores.items[index];
    KeptLine *line = &scores->lines[index % LINES_KEPT];
    if (line->rank != index + 1) {
        line->rank = index + 1;
        line->text = score_table_line(scores->store, shown_table(scores), score, line->rank,
                                      scores->is_secret);
    }
    return (Row){.name = line->text, .dimmed = score.is_marked};
}

static void draw_table(Scores *scores, Canvas *canvas) {
    Label title = summary_title(&shown_table(scores)->sample);
    Rect area = list_page(canvas, 5, WIDTH);
    canvas_centre(canvas, 2, ROLE_STRONG,
                  scores->tables.count > 1 ? label("‹ %s ›", title.text).text : title.text);
    canvas_fit(canvas, area.x + 2, 4, area.width - 4, ROLE_FAINT, score_table_header().text);
    list_draw(&scores->list, canvas, area, 0, row_at, scores);
    if (scores->list.count > 0 && scores->scores.items[scores->list.count - 1].is_marked) {
        draw_message(canvas, ROLE_FAINT, _("* Assisted games rank below all clean ones"));
    }
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    Scores *scores = (Scores *)screen;
    const char *titles[PAGES];
    name_pages(titles);
    bool is_wide = canvas->size.width >= WIDTH - 10;
    Figure page = {_("Table"), label(_("%d of %d"), scores->table + 1, scores->tables.count),
                   ROLE_STRONG};
    draw_heading(canvas, _("Scores"), "", &page, is_wide && scores->tables.count > 0);
    draw_tabs(canvas, 0, titles, PAGES, scores->page);
    if (scores->page == PAGE_PROFILE) {
        const KeyHint hints[] = {hint_literal("↑↓", _("mode")),
                                 hint_for(app, ACTION_NEXT, _("next page")),
                                 hint_for(app, ACTION_QUIT, _("back"))};
        profile_page_draw(&scores->profile, canvas);
        draw_keys(&app->key_line, canvas, hints, COUNT_OF(hints));
        return;
    }
    if (scores->tables.count > 0) {
        draw_table(scores, canvas);
    } else {
        canvas_centre(canvas, canvas->size.height / 2 - 1, ROLE_FAINT,
                      scores->page == TABLES_PAST ? _("The daily games of past days will be here")
                                                  : _("Finish a game and it will be here"));
    }
    const KeyHint hints[] = {
        hint_literal("←→", _("table")),
        hint_for(app, ACTION_CHOOSE, _("watch the replay")),
        hint_for(app, ACTION_GHOST, _("race its ghost")),
        hint_for(app, ACTION_NEXT, _("next page")),
        hint_for(app, ACTION_QUIT, _("back")),
    };
    draw_keys(&app->key_line, canvas, hints, COUNT_OF(hints));
}

static void close_screen(Screen *screen, App *app) {
    Scores *scores = (Scores *)screen;
    (void)app;
    profile_page_close(&scores->profile);
    free(scores->tables.items);
    free(scores->scores.items);
    free(scores->lines);
}

static const ScreenType SCORES = {draw, input, .close = close_screen};

void scores_open(App *app) {
    Scores *scores = app_push(app, &SCORES, sizeof(Scores));
    scores->store = app->store;
    show_page(scores, app, TABLES_CURRENT);
}
