#include "wend/draw/chips.h"

/* Where a chip lies, given the one before it. It has a space at each end. */
static Rect place_after(const Chips *chips, Rect before, int index) {
    int width = text_width(chips->title(chips->context, index).text) + 2;
    Rect place = {before.x + before.width, before.y, min_int(width, chips->area.width), 1};
    if (place.x + place.width > chips->area.x + chips->area.width) {
        place.x = chips->area.x;
        place.y++;
    }
    return place;
}

/* An empty place before the first chip. */
static Rect starting_place(const Chips *chips) {
    Rect start = {chips->area.x, chips->area.y, 0, 1};
    Rect marked = start;
    for (int i = 0; i <= chips->marked; i++) {
        marked = place_after(chips, marked, i);
    }
    start.y -= max_int(0, marked.y + 1 - chips->area.y - chips->area.height);
    return start;
}

void chips_draw(const Chips *chips, Canvas *canvas) {
    Rect place = starting_place(chips);
    Role unmarked = chips->marked >= 0 ? ROLE_FAINT : ROLE_TEXT;
    canvas->clip = chips->area;
    for (int i = 0; i < chips->count; i++) {
        Role role = i == chips->marked ? ROLE_SELECTED : unmarked;
        place = place_after(chips, place, i);
        canvas_fill(canvas, place, canvas_style(canvas, role), L' ');
        canvas_fit(canvas, place.x + 1, place.y, place.width - 2, role,
                   chips->title(chips->context, i).text);
    }
    canvas->clip = canvas_area(canvas);
}

int chip_at(const Chips *chips, Point at) {
    if (!rect_contains(chips->area, at)) {
        return -1;
    }
    Rect place = starting_place(chips);
    for (int i = 0; i < chips->count; i++) {
        place = place_after(chips, place, i);
        if (rect_contains(place, at)) {
            return i;
        }
    }
    return -1;
}
