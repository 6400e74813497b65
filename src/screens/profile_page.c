#include "screens/profile_page.h"

#include <stdlib.h>
#include <string.h>

#include "wend/base/memory.h"
#include "wend/engine/mode.h"
#include "wend/store/clock.h"
#include "wend/store/ratings.h"

enum { WIDTH = 72, NAME_WIDTH = 24, CHART_HEIGHT_MIN = 4, CHART_HEIGHT_MAX = 10, EIGHTHS = 8 };

static Label rating_of(App *app, const ModeTally *tally) {
    char name[PLAYER_NAME_SIZE];
    app_name(app, name);
    RatingList ratings = ratings_read(app->store, tally->game->name, tally->mode);
    Label text = {""};
    for (int i = 0; i < ratings.count; i++) {
        if (strcmp(ratings.items[i].name, name) == 0) {
            text = label(_("rating %.0f"), ratings.items[i].rating);
        }
    }
    free(ratings.items);
    return text;
}

static Label stars_of(App *app, const ModeTally *tally, int stars) {
    Options options;
    LevelMap map = {0};
    Error unused = {0};
    options_init(&options, tally->game->options);
    if (options_set(&options, OPTION_MODE, span_of(tally->mode), FROM_COMMAND, &unused)) {
        mode_read_map(&options, &app->store->catalogue.library, &map);
    }
    return map.count > 0 ? label("★ %d/%d", stars, STARS_MAX * map.count) : label("★ %d", stars);
}

void profile_page_open(ProfilePage *page, App *app) {
    profile_page_close(page);
    page->tallies = profile_tallies(app->store);
    page->streak = profile_streak(app->store, date_today_utc().text);
    page->honours = allocate((size_t)page->tallies.count + 1, sizeof *page->honours);
    page->list.count = page->tallies.count;
    for (int i = 0; i < page->tallies.count; i++) {
        const ModeTally *tally = &page->tallies.items[i];
        int stars = profile_stars(app->store, tally->game, tally->mode).total;
        page->stars += stars;
        page->honours[i] = stars > 0 ? stars_of(app, tally, stars) : rating_of(app, tally);
    }
}

void profile_page_close(ProfilePage *page) {
    free(page->tallies.items);
    free(page->honours);
    *page = (ProfilePage){0};
}

/* Each number stands over its name. */
static void draw_totals(const ProfilePage *page, Canvas *canvas, Rect area) {
    int played = 0;
    int won = 0;
    for (int i = 0; i < page->tallies.count; i++) {
        played += page->tallies.items[i].played;
        won += page->tallies.items[i].won;
    }
    const Figure totals[] = {
        {_("Stars"), label("★ %d", page->stars), ROLE_WARNING},
        {_("Streak"), label("%d", page->streak.days), ROLE_GOOD},
        {_("Longest"), label("%d", page->streak.longest), ROLE_STRONG},
        {_("Played"), label("%d", played), ROLE_STRONG},
        {_("Won"), label("%d", won), ROLE_STRONG},
    };
    for (int i = 0; i < COUNT_OF(totals); i++) {
        int middle = area.x + area.width * (2 * i + 1) / (2 * COUNT_OF(totals));
        const Figure *total = &totals[i];
        canvas_text(canvas, middle - text_width(total->value.text) / 2, area.y, total->role,
                    total->value.text);
        canvas_text(canvas, middle - text_width(total->name) / 2, area.y + 1, ROLE_FAINT,
                    total->name);
    }
}

/* Aligned by display width, which printf knows nothing of. */
static Label columns(const char *played, const char *won, const char *best, const char *honour) {
    const char *const cells[] = {played, won, best};
    Label line = {""};
    for (int i = 0; i < COUNT_OF(cells); i++) {
        int width = i == 0 ? 6 : 8;
        line = label("%s%*s%s", line.text, max_int(0, width - text_width(cells[i])), "", cells[i]);
    }
    return label("%s    %s", line.text, honour);
}

static Label title_of(const ModeTally *tally) {
    return label("%s · %s", _(tally->game->title), _(tally->mode));
}

static Row row_at(const void *context, int index) {
    const ProfilePage *page = context;
    const ModeTally *tally = &page->tallies.items[index];
    return (Row){.name = title_of(tally),
                 .value = columns(label("%d", tally->played).text, label("%d", tally->won).text,
                                  label("%d", tally->best).text, page->honours[index].text)};
}

static void draw_column(Canvas *canvas, Rect area, Role role, int eighths) {
    static const wchar_t blocks[] = L" ▁▂▃▄▅▆▇█";
    static const wchar_t plain[] = L" ___=====";
    for (int y = area.y + area.height - 1; eighths > 0; y--, eighths -= EIGHTHS) {
        int part = min_int(eighths, EIGHTHS);
        wchar_t glyph = !canvas->ascii ? blocks[part] : part == EIGHTHS ? L'#' : plain[part];
        canvas_fill(canvas, (Rect){area.x, y, area.width, 1}, canvas_style(canvas, role), glyph);
    }
}

/* The oldest score is on the left, and a best one stands out. */
static void draw_chart(const ModeTally *tally, Canvas *canvas, Rect area) {
    enum { AXIS_WIDTH = 8, PITCH_MAX = 4 };
    int room = area.width - AXIS_WIDTH;
    int count = min_int(min_int(tally->played, RECENT_SCORES_MAX), room / 2);
    int pitch = min_int(PITCH_MAX, room / count);
    int top = 1;
    for (int ago = 0; ago < count; ago++) {
        top = max_int(top, tally_recent(tally, ago));
    }
    Rect bars = {area.x + AXIS_WIDTH, area.y + 1, pitch - 1, area.height - 1};
    canvas_fit(canvas, bars.x, area.y, room, ROLE_FAINT,
               label(_("Recent scores: %s"), title_of(tally).text).text);
    canvas_text(canvas, area.x, bars.y, ROLE_FAINT, label("%6d", top).text);
    canvas_text(canvas, area.x, bars.y + bars.height - 1, ROLE_FAINT, label("%6d", 0).text);
    canvas_fill(canvas, (Rect){bars.x - 1, bars.y, 1, bars.height},
                canvas_style(canvas, ROLE_FRAME), L'│');
    for (int ago = count - 1; ago >= 0; ago--, bars.x += pitch) {
        int score = tally_recent(tally, ago);
        int eighths = (int)((int64_t)score * bars.height * EIGHTHS / top);
        draw_column(canvas, bars, score == tally->best ? ROLE_WARNING : ROLE_ACCENT,
                    max_int(1, eighths));
    }
}

void profile_page_draw(ProfilePage *page, Canvas *canvas) {
    enum { TOTALS_HEIGHT = 4 };
    Rect area = list_page(canvas, 2, WIDTH);
    area.height++; /* it has no message */
    draw_totals(page, canvas, area);
    if (page->tallies.count == 0) {
        canvas_centre(canvas, canvas->size.height / 2, ROLE_FAINT,
                      _("Finish a game and it will be here"));
        return;
    }
    int room = area.height - TOTALS_HEIGHT;
    int chart = clamp_int(room - page->list.count - 1, room * 2 / 5, CHART_HEIGHT_MAX);
    chart = chart >= CHART_HEIGHT_MIN ? chart : 0;
    int names = min_int(NAME_WIDTH, area.width / 2);
    Rect rows = {area.x, area.y + TOTALS_HEIGHT, area.width,
                 min_int(page->list.count, room - chart - 1)};
    canvas_fit(canvas, rows.x + names, rows.y - 1, rows.width - names, ROLE_FAINT,
               columns(_("Played"), _("Won"), _("Best"), "").text);
    list_draw(&page->list, canvas, rows, names, row_at, page);
    const ModeTally *tally = &page->tallies.items[page->list.selected];
    if (chart > 0 && tally->played > 0) {
        draw_chart(tally, canvas, (Rect){area.x, rows.y + rows.height + 1, area.width, chart});
    }
}
