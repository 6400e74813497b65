#include "wend/snake/notation.h"

static char cell_letter(const Field *field, Point at) {
    if (cells_have(&field->limited, at)) {
        return (char)('a' + field->limits[at.y][at.x] - 1);
    }
    return cells_have(&field->walls, at) ? '#' : '.';
}

void field_write(const Field *field, Buffer *move) {
    Point head = field_head(field);
    buffer_printf(move, "field %d,%d %c %s", head.x, head.y, direction_letter(field->heading),
                  field->length == 1 ? "-" : "");
    for (int i = 1; i < field->length; i++) {
        buffer_add_char(move, direction_letter(field_direction(field, field_segment(field, i - 1),
                                                               field_segment(field, i))));
    }
    for (int y = 0; y < field->size.height; y++) {
        buffer_add_char(move, y == 0 ? ' ' : '/');
        for (int x = 0; x < field->size.width; x++) {
            buffer_add_char(move, cell_letter(field, (Point){x, y}));
        }
    }
    for (int i = 0; i < field->portals.count; i++) {
        const Point *ends = field->portals.ends[i];
        buffer_printf(move, " %d,%d:%d,%d", ends[0].x, ends[0].y, ends[1].x, ends[1].y);
    }
}

static bool read_cell(char letter, Point at, Field *field) {
    if (letter == '#') {
        cells_add(&field->walls, at);
    } else if (letter >= 'a' && letter < 'a' + FOOD_LIMIT_MAX) {
        field_limit_food(field, at, letter - 'a' + 1);
    } else if (letter != '.') {
        return false;
    }
    return true;
}

static bool read_rows(Span rows, Field *field) {
    Size *size = &field->size;
    while (rows.length > 0) {
        Span row = span_cut(&rows, '/');
        if (size->height == FIELD_SIDE_MAX || row.length > FIELD_SIDE_MAX ||
            (size->height > 0 && (int)row.length != size->width)) {
            return false;
        }
        *size = (Size){(int)row.length, size->height + 1};
        for (int x = 0; x < size->width; x++) {
            if (!read_cell(row.start[x], (Point){x, size->height - 1}, field)) {
                return false;
            }
        }
    }
    return size->width >= FIELD_SIDE_MIN && size->height >= FIELD_SIDE_MIN;
}

static bool read_point(Span text, Size size, Point *at) {
    return span_int(span_cut(&text, ','), 0, size.width - 1, &at->x) &&
           span_int(text, 0, size.height - 1, &at->y);
}

static bool read_portals(Span rest, Field *field) {
    for (Span word = span_word(&rest); word.length > 0; word = span_word(&rest)) {
        Point one;
        Point other;
        if (!read_point(span_cut(&word, ':'), field->size, &one) ||
            !read_point(word, field->size, &other) || !field_open_portal(field, one, other)) {
            return false;
        }
    }
    return true;
}

static bool read_body(Point at, Span ways, Field *field) {
    for (size_t i = 0; field_is_floor(field, at) && !cells_have(&field->body, at); i++) {
        field_extend(field, at);
        Direction way = UP;
        if (i == ways.length || span_is(ways, "-")) {
            return true;
        }
        if (!direction_parse(ways.start[i], &way) || (i == 0 && way != opposite(field->heading))) {
            return false;
        }
        at = field_neighbour(field, at, way);
    }
    return false;
}

bool field_read(Span move, bool wrap, Field *field) {
    *field = (Field){.wrap = wrap};
    Span verb = span_word(&move);
    Span place = span_word(&move);
    Span heading = span_word(&move);
    Span ways = span_word(&move);
    Span rows = span_word(&move);
    Point head;
    return span_is(verb, "field") && heading.length == 1 &&
           direction_parse(heading.start[0], &field->heading) && read_rows(rows, field) &&
           read_portals(move, field) && read_point(place, field->size, &head) &&
           read_body(head, ways, field) && field_free_count(field) > 0;
}
