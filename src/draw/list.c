#include "wend/draw/list.h"

enum { PAGE_ROWS = 5, INDENT = 2, TAB_PADDING = 4 };

static ListEvent click(List *list, Point at) {
    int index = list->top + at.y - list->area.y;
    if (!rect_contains(list->area, at) || index >= list->count) {
        return LIST_NOTHING;
    }
    bool on_value = index == list->selected && list->arrow_x > 0 && at.x >= list->value_x - INDENT;
    list->selected = index;
    if (on_value) {
        return at.x < list->arrow_x ? LIST_LESS : LIST_MORE;
    }
    return LIST_CHOSEN;
}

static int rows_moved(const List *list, int key) {
    switch (key) {
    case KEYCODE_HOME:
        return -list->count;
    case KEYCODE_END:
        return list->count;
    case KEYCODE_PAGE_UP:
        return -PAGE_ROWS;
    case KEYCODE_PAGE_DOWN:
        return PAGE_ROWS;
    default:
        return 0;
    }
}

ListEvent list_input(List *list, Input input) {
    if (input.is_click) {
        return click(list, input.at);
    }
    switch (input.action) {
    case ACTION_UP:
    case ACTION_DOWN:
        list->selected = wrap_int(list->selected + (input.action == ACTION_UP ? -1 : 1),
                                  max_int(1, list->count));
        return LIST_NOTHING;
    case ACTION_LEFT:
        return LIST_LESS;
    case ACTION_RIGHT:
        return LIST_MORE;
    case ACTION_CHOOSE:
        return list->count > 0 ? LIST_CHOSEN : LIST_NOTHING;
    case ACTION_CANCEL:
    case ACTION_QUIT:
        return LIST_LEFT_BEHIND;
    default:
        list->selected =
            clamp_int(list->selected + rows_moved(list, input.key), 0, list->count - 1);
        return LIST_NOTHING;
    }
}

static void draw_row(List *list, Canvas *canvas, int y, const Row *row, bool selected) {
    Rect area = list->area;
    Role name_role = row->dimmed ? ROLE_FAINT : ROLE_TEXT;
    Role value_role = row->adjustable && !row->dimmed ? ROLE_TEXT : ROLE_FAINT;
    if (row->urgent) {
        name_role = value_role = ROLE_WARNING;
    }
    if (selected) {
        name_role = value_role = ROLE_SELECTED;
        canvas_fill(canvas, (Rect){area.x, y, area.width, 1}, canvas_style(canvas, ROLE_SELECTED),
                    L' ');
    }
    int right = area.x + area.width - INDENT;
    int name_end = row->value.text[0] != '\0' ? list->value_x - INDENT : right;
    canvas_fit(canvas, area.x + INDENT, y, name_end - area.x - INDENT, name_role, row->name.text);
    int end =
        canvas_fit(canvas, list->value_x, y, right - list->value_x, value_role, row->value.text);
    if (selected && row->adjustable) {
        canvas_text(canvas, list->value_x - INDENT, y, ROLE_SELECTED, "‹");
        canvas_text(canvas, end + 1, y, ROLE_SELECTED, "›");
        list->arrow_x = list->value_x;
    }
}

void list_draw(List *list, Canvas *canvas, Rect area, int value_column,
               Row (*row_at)(const void *context, int index), const void *context) {
    list->area = area;
    list->value_x = area.x + min_int(value_column, area.width * 3 / 4);
    list->arrow_x = 0;
    list->selected = clamp_int(list->selected, 0, list->count - 1);
    list->top = clamp_int(list->top, list->selected - area.height + 1, list->selected);
    list->top = clamp_int(list->top, 0, list->count - area.height);
    for (int i = 0; i < area.height && list->top + i < list->count; i++) {
        Row row = row_at(context, list->top + i);
        draw_row(list, canvas, area.y + i, &row, list->top + i == list->selected);
    }
    draw_scroll_marks(canvas, area, list->top > 0, list->top + area.height < list->count);
}

void draw_scroll_marks(Canvas *canvas, Rect area, bool more_above, bool more_below) {
    if (more_above) {
        canvas_text(canvas, area.x + area.width, area.y, ROLE_FAINT, "↑");
    }
    if (more_below) {
        canvas_text(canvas, area.x + area.width, area.y + area.height - 1, ROLE_FAINT, "↓");
    }
}

Rect list_page(const Canvas *canvas, int top, int width) {
    width = min_int(width, canvas->size.width - 2);
    return (Rect){(canvas->size.width - width) / 2, top, width, canvas->size.height - 3 - top};
}

static int first_tab_x(Size screen, const char *const *titles, int count) {
    int width = 0;
    for (int i = 0; i < count; i++) {
        width += text_width(titles[i]) + TAB_PADDING;
    }
    return (screen.width - width) / 2;
}

void draw_tabs(Canvas *canvas, const char *heading, const Figure *figure, const char *const *titles,
               int count, int chosen) {
    int x = first_tab_x(canvas->size, titles, count);
    bool shows_figure =
        figure != NULL && text_width(figure->name) + 1 + text_width(figure->value.text) < x;
    draw_heading(canvas, text_width(heading) < x ? heading : "", "", figure, shows_figure);
    draw_rule(canvas, 1);
    for (int i = 0; i < count; i++) {
        int width = text_width(titles[i]) + TAB_PADDING;
        canvas_text(canvas, x + TAB_PADDING / 2, 0, i == chosen ? ROLE_ACCENT : ROLE_FAINT,
                    titles[i]);
        if (i == chosen) {
            canvas_fill(canvas, (Rect){x, 1, width, 1}, canvas_style(canvas, ROLE_ACCENT), L'━');
        }
        x += width;
    }
}

int tab_at(Size screen, const char *const *titles, int count, int x) {
    x -= first_tab_x(screen, titles, count);
    for (int i = 0; i < count && x >= 0; i++) {
        x -= text_width(titles[i]) + TAB_PADDING;
        if (x < 0) {
            return i;
        }
    }
    return -1;
}
