#include "screens/preview.h"

#include "screens/play_start.h"
#include "wend/draw/lines.h"
#include "wend/engine/retrace.h"

enum {
    SEED = 1, /* a real game draws its own, so a preview gives nothing away */
    PLAYING_TIME = 4000,
    MOVE_TIME = 1050,
    ROWS_BELOW = 2, /* the view's message and keys are left out */
};

static void take_match(Preview *preview, App *app, Match *match) {
    preview->driver =
        driver_new(registry_entry(app->store->games, match_setup(match)->game), match, true);
    stage_open(&preview->stage, app, preview->driver, STAGE_WATCHED);
}

void preview_close(Preview *preview) {
    if (preview->driver != NULL) {
        stage_close(&preview->stage);
        driver_free(preview->driver);
        preview->driver = NULL;
    }
    canvas_free(&preview->canvas);
}

bool preview_open(Preview *preview, App *app, Request request, Error *error) {
    const ComputerPlayer *computer = registry_entry(app->store->games, request.game)->computer;
    request.is_show = computer != NULL && computer->take_over != NULL;
    request.has_seed = true;
    request.seed = SEED;
    preview_close(preview);
    Match *match = start_sample(app, &request, error);
    if (match == NULL) {
        return false;
    }
    take_match(preview, app, match);
    const Intro *intro = preview->stage.view->intro;
    preview->caption = intro != NULL ? intro->describe(&preview->stage) : (Label){""};
    pacer_reset(&preview->pacer, app->now);
    preview->stage.pacer = &preview->pacer;
    preview->rests_at = app->now + PLAYING_TIME;
    preview->moves_at = intro != NULL && intro->demonstrate != NULL ? app->now + MOVE_TIME : NEVER;
    return true;
}

void preview_veil(Preview *preview) {
    preview->stage.use = STAGE_HIDDEN;
    preview->stage.pacer = NULL;
    preview->caption = label("%s", _("Locked"));
}

/* Moves that took something away are taken back, so that the whole position is left in view. */
static void rest(Preview *preview) {
    Stage *stage = &preview->stage;
    stage->pacer = NULL;
    if (driver_is_touched(preview->driver)) {
        Match *opening = match_restart(stage->match);
        preview_close(preview);
        take_match(preview, stage->app, opening);
    }
}

static Millis play_on(Preview *preview) {
    Stage *stage = &preview->stage;
    Millis now = stage->app->now;
    driver_advance(preview->driver, match_clock(stage->match) + pacer_take(&preview->pacer, now));
    if (now >= preview->moves_at) {
        preview->moves_at = now + MOVE_TIME;
        driver_propose(preview->driver, stage->seat, stage->view->intro->demonstrate(stage).text);
    }
    Millis event = driver_next_event(preview->driver);
    Millis next = earliest(preview->rests_at, preview->moves_at);
    if (event != NEVER) {
        Millis wait = event - match_clock(stage->match);
        next = earliest(next, pacer_next_frame(&preview->pacer, wait, now));
    }
    return next;
}

Millis preview_update(Preview *preview) {
    if (preview->driver == NULL) {
        return NEVER;
    }
    App *app = preview->stage.app;
    bool bell = app->bell;
    if (preview->stage.pacer != NULL && app->now >= preview->rests_at) {
        rest(preview);
    }
    Millis next = preview->stage.pacer != NULL ? play_on(preview) : NEVER;
    next = earliest(next, stage_update(&preview->stage));
    app->bell = bell; /* a preview is silent */
    return next;
}

static void copy_cells(Canvas *to, Rect area, const Canvas *from, Point corner) {
    to->clip = area;
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            Point at = {corner.x + x, corner.y + y};
            Cell cell = from->cells[at.y * from->size.width + at.x];
            int end = canvas_put(to, area.x + x, area.y + y, cell.style, cell.glyph);
            Marks marks = canvas_marks(from, at);
            for (const wchar_t *mark = marks.text; *mark != L'\0'; mark++) {
                canvas_put(to, end, area.y + y, cell.style, *mark);
            }
        }
    }
    to->clip = canvas_area(to);
}

static void write_on_frame(Canvas *canvas, Rect frame, int y, const char *text) {
    if (text[0] != '\0') {
        canvas_fit(canvas, frame.x + 2, y, frame.width - 4, ROLE_FAINT, label(" %s ", text).text);
    }
}

void preview_draw(Preview *preview, Canvas *canvas, Rect frame, bool life_size) {
    Rect area = {frame.x + 1, frame.y + 1, frame.width - 2, frame.height - 2};
    draw_frame(canvas, frame, LINE_LIGHT, canvas_style(canvas, ROLE_FRAME));
    if (preview->driver == NULL) {
        return;
    }
    write_on_frame(canvas, frame, frame.y, life_size ? _("actual size") : _("preview"));
    write_on_frame(canvas, frame, area.y + area.height, preview->caption.text);
    Stage *stage = &preview->stage;
    /* The heading is left out, unless that names the seats. */
    int rows_above = match_seats(stage->match) == 1;
    Size room =
        life_size ? canvas->size : (Size){area.width, rows_above + area.height + ROWS_BELOW};
    Size needed = stage->view->size_needed(stage);
    Size size = {max_int(room.width, needed.width), max_int(room.height, needed.height)};
    canvas_reset(&preview->canvas, size, canvas->theme, canvas->ascii);
    stage->view->draw(stage, &preview->canvas);
    int spare_rows = size.height - rows_above - area.height - ROWS_BELOW;
    copy_cells(canvas, area, &preview->canvas,
               (Point){(size.width - area.width) / 2, rows_above + (spare_rows + 1) / 2});
}
