#include "screens/trail.h"

#include <stdlib.h>

#include "screens/stars.h"
#include "wend/draw/lines.h"
#include "wend/draw/list.h"

/* A stop is a number over its stars. The line above a row is for the trail and a chapter's name. */
enum { STOP_WIDTH = 5, STOP_HEIGHT = 2, GAP = 3, PITCH = STOP_WIDTH + GAP, ROW_HEIGHT_MIN = 3 };
enum { ROW_HEIGHT_MAX = 6, MARGIN = 2, COLUMNS_MIN = 4 };

bool trail_is_open(const Trail *trail, int stop) {
    int last = level_map_is_in_parts(trail->map) ? stop : trail->map->count - 1;
    bool is_open = stop == 0;
    for (int i = stop - 1; i <= last && !is_open; i++) {
        is_open = trail->stars.of_level[i] > 0;
    }
    return is_open;
}

static bool begins_chapter(const Trail *trail, int stop) {
    return trail->map->levels[stop].chapter.length > 0;
}

static int longest_chapter(const Trail *trail) {
    int longest = 0;
    for (int stop = 0, length = 0; stop < trail->map->count; stop++) {
        length = begins_chapter(trail, stop) ? 1 : length + 1;
        longest = max_int(longest, length);
    }
    return longest;
}

int trail_lay_out(Trail *trail, int width_max) {
    int longest = max_int(COLUMNS_MIN, longest_chapter(trail));
    int most = max_int(1, (width_max - 2 * MARGIN + GAP) / PITCH);
    int rows_a_chapter = (longest + most - 1) / most;
    trail->columns = (longest + rows_a_chapter - 1) / rows_a_chapter;
    Point place = {0, 0};
    for (int stop = 1, step = 1; stop < trail->map->count; stop++) {
        if (begins_chapter(trail, stop) || place.x + step < 0 || place.x + step >= trail->columns) {
            place.y++;
            step = 2 * place.x < trail->columns ? 1 : -1;
        } else {
            place.x += step;
        }
        trail->places[stop] = place;
    }
    trail->rows = place.y + 1;
    return trail->columns * PITCH - GAP + 2 * MARGIN;
}

static Rect stop_area(const Trail *trail, int stop) {
    Point place = trail->places[stop];
    return (Rect){trail->area.x + MARGIN + place.x * PITCH,
                  trail->area.y + 1 + (place.y - trail->top) * trail->row_height, STOP_WIDTH,
                  STOP_HEIGHT};
}

/* The part of the trail that leads to a stop is heavy once that is open. */
static void draw_way(const Trail *trail, Canvas *canvas, int stop) {
    Rect from = stop_area(trail, stop - 1);
    Rect to = stop_area(trail, stop);
    bool is_open = trail_is_open(trail, stop);
    Style style = canvas_style(canvas, is_open ? ROLE_ROUTE : ROLE_FAINT);
    wchar_t dot = canvas->ascii ? L'.' : L'·';
    if (from.y == to.y) {
        canvas_fill(canvas, (Rect){min_int(from.x, to.x) + STOP_WIDTH, to.y, GAP, 1}, style,
                    is_open ? L'━' : dot);
    } else {
        canvas_fill(
            canvas,
            (Rect){to.x + STOP_WIDTH / 2, from.y + STOP_HEIGHT, 1, trail->row_height - STOP_HEIGHT},
            style, is_open ? L'┃' : dot);
    }
}

/* It goes beside the trail, on the side that has more room. */
static void draw_chapter(const Trail *trail, Canvas *canvas, int stop) {
    Label name = map_text(trail->map->levels[stop].chapter);
    Rect first = stop_area(trail, stop);
    bool is_on_left = 2 * trail->places[stop].x < trail->columns;
    int width = min_int(text_width(name.text), trail->area.width - 2 * MARGIN - STOP_WIDTH);
    canvas_fit(canvas, is_on_left ? first.x + STOP_WIDTH : first.x - width, first.y - 1, width,
               trail_is_open(trail, stop) ? ROLE_STRONG : ROLE_FAINT, name.text);
}

static void draw_stop(const Trail *trail, Canvas *canvas, int stop, int chapter) {
    Rect area = stop_area(trail, stop);
    bool is_open = trail_is_open(trail, stop);
    bool is_selected = stop == trail->selected;
    Style style = is_open ? theme_shade(canvas->theme, ROLE_FACES, chapter)
                          : canvas_style(canvas, ROLE_FAINT);
    if (is_selected) {
        style = canvas_style(canvas, is_open ? ROLE_PICK : ROLE_SELECTED);
        canvas_text(canvas, area.x - 1, area.y, ROLE_STRONG, "▶");
        canvas_text(canvas, area.x + area.width, area.y, ROLE_STRONG, "◀");
    }
    canvas_fill(canvas, area, style, L' ');
    if (!is_open && canvas->ascii) {
        canvas_write(canvas, area.x, area.y, style, "(   )");
    } else if (!is_open) {
        draw_frame(canvas, area, LINE_LIGHT, style);
    }
    canvas_write(canvas, area.x + 1 + (stop + 1 < 10), area.y, style, label("%d", stop + 1).text);
    if (is_open) {
        canvas_write(canvas, area.x + 1, area.y + 1, style,
                     stars_label(trail->stars.of_level[stop]).text);
    }
}

/* The selected row keeps a row on each side of it in view, so that a click can go on from there. */
static void scroll(Trail *trail, int rows_shown) {
    int row = trail->places[trail->selected].y;
    int margin = rows_shown > 2;
    trail->top = clamp_int(trail->top, row + margin - rows_shown + 1, row - margin);
    trail->top = clamp_int(trail->top, 0, trail->rows - rows_shown);
}

void trail_draw(Trail *trail, Canvas *canvas, Rect area) {
    trail->row_height = clamp_int(area.height / trail->rows, ROW_HEIGHT_MIN, ROW_HEIGHT_MAX);
    int rows_shown = clamp_int(area.height / trail->row_height, 1, trail->rows);
    int height = rows_shown * trail->row_height;
    trail->area = (Rect){area.x, area.y + (area.height - height) / 2, area.width, height};
    scroll(trail, rows_shown);
    canvas->clip = trail->area;
    for (int stop = 1; stop < trail->map->count; stop++) {
        draw_way(trail, canvas, stop);
    }
    for (int stop = 0, chapter = 0; stop < trail->map->count; stop++) {
        chapter += stop > 0 && begins_chapter(trail, stop);
        draw_chapter(trail, canvas, stop);
        draw_stop(trail, canvas, stop, chapter);
    }
    canvas->clip = canvas_area(canvas);
    draw_scroll_marks(canvas, (Rect){area.x, trail->area.y, area.width - 1, height}, trail->top > 0,
                      trail->top + rows_shown < trail->rows);
}

/* The stop of a row that is nearest to a column, or -1 if there is no such row. */
static int nearest_in_row(const Trail *trail, Point place) {
    int nearest = -1;
    for (int stop = 0; stop < trail->map->count; stop++) {
        if (trail->places[stop].y == place.y &&
            (nearest < 0 ||
             abs(trail->places[stop].x - place.x) < abs(trail->places[nearest].x - place.x))) {
            nearest = stop;
        }
    }
    return nearest;
}

int trail_neighbour(const Trail *trail, Direction direction) {
    int from = trail->selected;
    int to = nearest_in_row(trail, point_step(trail->places[from], direction));
    if (to == from) {
        bool ends_row = from > 0 && trail->places[from - 1].y == trail->places[from].y;
        to = clamp_int(from + (ends_row ? 1 : -1), 0, trail->map->count - 1);
    }
    return to >= 0 ? to : from;
}

int trail_stop_at(const Trail *trail, Point at) {
    Rect area = trail->area;
    if (at.x == area.x + area.width - 1 && (at.y == area.y || at.y == area.y + area.height - 1)) {
        int row = trail->top + (at.y == area.y ? -1 : area.height / trail->row_height);
        return nearest_in_row(trail, (Point){trail->places[trail->selected].x, row});
    }
    for (int stop = 0; stop < trail->map->count && rect_contains(area, at); stop++) {
        if (rect_contains(stop_area(trail, stop), at)) {
            return stop;
        }
    }
    return -1;
}
