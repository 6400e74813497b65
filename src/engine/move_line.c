#include "wend/engine/move_line.h"

#include <assert.h>

/* Not printf, which would be most of the cost of loading a long record. */
static void add_number(Buffer *out, int64_t number) {
    char digits[20];
    size_t start = sizeof digits;
    do {
        digits[--start] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    buffer_add(out, (Span){&digits[start], sizeof digits - start});
}

void move_line_write(MoveLine line, Buffer *out) {
    add_number(out, line.wait);
    if (line.seat > 0) {
        buffer_printf(out, " %d:", line.seat + 1);
    }
    if (line.move.length > 0) {
        buffer_add_char(out, ' ');
        buffer_add(out, line.move);
    }
    buffer_add_char(out, '\n');
}

bool move_line_parse(Span text, MoveLine *line) {
    uint64_t wait = 0;
    if (!span_number(span_word(&text), CLOCK_MAX, &wait)) {
        return false;
    }
    int seat = 1;
    if (text.length > 2 && text.start[1] == ':' &&
        !span_int(span_cut(&text, ':'), 1, SEATS_MAX, &seat)) {
        return false;
    }
    *line = (MoveLine){(Millis)wait, seat - 1, span_trim(text)};
    return true;
}

bool move_line_next(Span *moves, MoveLine *line) {
    bool was_empty = moves->length == 0;
    bool found = move_line_parse(span_cut(moves, '\n'), line);
    assert(found || was_empty);
    (void)was_empty;
    return found;
}
