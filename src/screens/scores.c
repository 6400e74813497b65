#include <stdlib.h>
#include <string.h>

#include "screens/profile_page.h"
#include "wend/base/memory.h"
#include "wend/draw/list.h"
#include "wend/screens/score_table.h"
#include "wend/screens/screens.h"
#include "wend/store/daily.h"

enum { WIDTH = 78, INDEX_WIDTH_MIN = 30, INDEX_WIDTH_MAX = 60, LINES_KEPT = 128 };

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
    List index; /* of those; a wide screen shows it */
    ScoreList scores;
    bool is_secret, has_played;
    KeptLine *lines;
    List list;
} Scores;

static const ScoreTable *shown_table(const Scores *scores) {
    return &scores->tables.items[scores->index.selected];
}

static void show_table(Scores *scores, int table) {
    free(scores->scores.items);
    free(scores->lines);
    scores->scores = (ScoreList){0};
    scores->lines = allocate(LINES_KEPT, sizeof *scores->lines);
    if (scores->tables.count > 0) {
        scores->index.selected = wrap_int(table, scores->tables.count);
        scores->scores = scores_rank(shown_table(scores));
        scores->is_secret = daily_is_secret(scores->store, shown_table(scores)->sample.game,
                                            shown_table(scores)->sample.daily);
    }
    scores->list = (List){.count = scores->scores.count};
}

/* The usual table of the mode that was played last or, with a table a level, the furthest. */
static int find_latest(const Scores *scores) {
    LastGame last = profile_last_game(scores->store, NULL);
    int found = -1;
    for (int i = 0; i < scores->tables.count && last.game != NULL; i++) {
        const Summary *sample = &scores->tables.items[i].sample;
        if (strcmp(sample->game->name, last.game->name) == 0 &&
            strcmp(sample->mode, last.mode) == 0 &&
            (found < 0 || (sample->has_one_level && sample->changes[0] == '\0'))) {
            found = i;
        }
    }
    return max_int(0, found);
}

static void show_page(Scores *scores, App *app, int page) {
    scores->page = wrap_int(page, PAGES);
    scores->tables.count = 0;
    if (scores->page == PAGE_PROFILE) {
        profile_page_open(&scores->profile, app);
    } else {
        scores_find_tables(scores->store, (TableAge)scores->page, &scores->tables);
    }
    scores->index = (List){.count = scores->tables.count};
    show_table(scores, scores->page == TABLES_CURRENT ? find_latest(scores) : 0);
}

/* A game against a ghost may have entered the table. */
static void reveal(Screen *screen, App *app) {
    Scores *scores = (Scores *)screen;
    (void)app;
    if (scores->has_played) {
        int selected = scores->list.selected;
        scores->has_played = false;
        show_table(scores, scores->index.selected);
        scores->list.selected = clamp_int(selected, 0, scores->list.count - 1);
    }
}

/* Watches the chosen score's game, or plays against it. */
static void open_score(Scores *scores, App *app, bool as_ghost) {
    const ScoreTable *table = shown_table(scores);
    Path path = score_path(table->folder.text, scores->scores.items[scores->list.selected]);
    Error error = store_error(app->store);
    Match *match = NULL;
    scores->has_played = as_ghost;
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

/* A click above the scores turns to another table. One on a score first only selects it, so that
 * the mouse can race any ghost. */
static ListEvent read_input(Scores *scores, Input input) {
    List *list = scores->page == PAGE_PROFILE ? &scores->profile.list : &scores->list;
    int was = list->selected;
    ListEvent event = list_input(list, input);
    if (input.is_click && input.at.y > 0 && input.at.y < scores->list.area.y) {
        return input.at.x < list->area.x + list->area.width / 2 ? LIST_LESS : LIST_MORE;
    }
    return list->selected != was ? LIST_NOTHING : event;
}

static void input(Screen *screen, App *app, Input input) {
    Scores *scores = (Scores *)screen;
    const char *titles[PAGES];
    name_pages(titles);
    int tab = input.is_click && input.at.y == 0 ? tab_at(app->size, titles, PAGES, input.at.x) : -1;
    ListEvent event = read_input(scores, input);
    screen->done = event == LIST_LEFT_BEHIND;
    if (tab >= 0) {
        show_page(scores, app, tab);
    } else if (input.action == ACTION_NEXT || input.action == ACTION_PREVIOUS) {
        show_page(scores, app, scores->page + (input.action == ACTION_NEXT ? 1 : -1));
    } else if (input.is_click && list_input(&scores->index, input) == LIST_CHOSEN) {
        show_table(scores, scores->index.selected);
    } else if (event == LIST_LESS || event == LIST_MORE) {
        show_table(scores, scores->index.selected + (event == LIST_MORE ? 1 : -1));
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

/* A past day goes by its game and its date. */
static Row index_row_at(const void *context, int index) {
    const Summary *sample = &((const Scores *)context)->tables.items[index].sample;
    return (Row){.name = sample->daily[0] != '\0' ? label("%s · %s %s", _(sample->game->title),
                                                          _("daily"), sample->daily)
                                                  : summary_title(sample)};
}

/* Returns what is left of the area for the table. */
static Rect draw_index(Scores *scores, Canvas *canvas, Rect area) {
    int width = min_int(canvas->size.width - WIDTH - 4, INDEX_WIDTH_MAX);
    scores->index.area = (Rect){0};
    if (width >= INDEX_WIDTH_MIN && scores->tables.count > 1) {
        Rect both = list_page(canvas, 2, width + 2 + WIDTH);
        list_draw(&scores->index, canvas, (Rect){both.x, both.y, width, both.height}, 0,
                  index_row_at, scores);
        area.x = both.x + width + 2;
    }
    return area;
}

static void draw_table(Scores *scores, Canvas *canvas) {
    Label title = summary_title(&shown_table(scores)->sample);
    Rect area = draw_index(scores, canvas, list_page(canvas, 5, WIDTH));
    title = scores->tables.count > 1 ? label("‹ %s ›", title.text) : title;
    draw_centred(canvas, area, 2, ROLE_STRONG, title.text);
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
    Figure page = {_("Table"),
                   label(_("%d of %d"), scores->index.selected + 1, scores->tables.count),
                   ROLE_STRONG};
    draw_tabs(canvas, _("Scores"), scores->tables.count > 0 ? &page : NULL, titles, PAGES,
              scores->page);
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

static const ScreenType SCORES = {draw, input, reveal, .close = close_screen};

void scores_open(App *app) {
    Scores *scores = app_push(app, &SCORES, sizeof(Scores));
    scores->store = app->store;
    show_page(scores, app, TABLES_CURRENT);
}
