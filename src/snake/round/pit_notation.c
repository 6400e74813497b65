#include "wend/snake/pit_notation.h"

enum { SNAKES_MIN = 2 };

void cells_write(const CellSet *set, Buffer *out) {
    const char *separator = "";
    for (int y = 0; y < FIELD_SIDE_MAX; y++) {
        for (uint64_t row = set->rows[y]; row != 0; row &= row - 1) {
            buffer_printf(out, "%s%d,%d", separator, lowest_bit(row), y);
            separator = ";";
        }
    }
}

static void write_snake(const PitSnake *snake, Buffer *line) {
    if (snake->length == 0) {
        buffer_printf(line, " snake=out");
        return;
    }
    buffer_printf(line, " snake=%d", snake->health);
    for (int i = 0; i < snake->length; i++) {
        buffer_printf(line, "%c%d,%d", i == 0 ? ':' : ';', snake->body[i].x, snake->body[i].y);
    }
}

static void write_walls(const Field *field, Buffer *line) {
    CellSet walls = field_solid_walls(field);
    if (cells_count(&walls) > 0) {
        buffer_printf(line, " walls=");
        cells_write(&walls, line);
    }
}

static void write_portals(const Portals *portals, Buffer *line) {
    for (int i = 0; i < 2 * portals->count; i++) {
        Point end = portals->ends[i / 2][i % 2];
        buffer_printf(line, "%s%d,%d", i == 0 ? " portals=" : ";", end.x, end.y);
    }
}

static void write_frenzy(const Pit *pit, Seat first, Buffer *line) {
    static const char *const powers[POWER_COUNT] = {"", ":feast", ":chilli", ":scissors"};
    const Frenzy *frenzy = &pit->frenzy;
    const char *before = " worth=";
    for (int i = 0; i < frenzy->fruit_count; i++) {
        Fruit fruit = frenzy->fruits[i];
        if (fruit.worth > PLAIN_WORTH) {
            buffer_printf(line, "%s%d,%d:%d", before, fruit.at.x, fruit.at.y, fruit.worth);
            before = ";";
        }
    }
    before = " powers=";
    for (int i = 0; i < frenzy->fruit_count; i++) {
        Fruit fruit = frenzy->fruits[i];
        if (fruit.power != POWER_NONE) {
            buffer_printf(line, "%s%d,%d%s", before, fruit.at.x, fruit.at.y, powers[fruit.power]);
            before = ";";
        }
    }
    for (int i = 0; i < pit->seats && frenzy->is_on; i++) {
        const Streak *streak = &frenzy->streaks[(first + i) % pit->seats];
        buffer_printf(line, "%s%d%s", i == 0 ? " streaks=" : ";", streak_multiplier(streak),
                      powers[streak->power]);
    }
}

void pit_write(const Pit *pit, Seat first, Buffer *line) {
    const Field *field = &pit->field;
    buffer_printf(line, "size=%dx%d", field->size.width, field->size.height);
    write_walls(field, line);
    buffer_printf(line, "%s%s", field->wrap ? " wrap=on" : "", pit->hungers ? "" : " hunger=off");
    write_portals(&field->portals, line);
    write_frenzy(pit, first, line);
    buffer_printf(line, " food=");
    cells_write(&field->food, line);
    for (int i = 0; i < pit->seats; i++) {
        write_snake(&pit->snakes[(first + i) % pit->seats], line);
    }
}

/* Cuts off the words up to the next one with this name. False if there is none. */
static bool next_value(Span *rest, const char *name, Span *value) {
    for (Span word = span_word(rest); word.length > 0; word = span_word(rest)) {
        if (span_is(span_cut(&word, '='), name)) {
            *value = word;
            return true;
        }
    }
    return false;
}

/* Empty if the line has no such word. */
static Span value_of(Span line, const char *name) {
    Span value = span_of("");
    next_value(&line, name, &value);
    return value;
}

/* Unknown names are passed over, but a word with none is likely a piece of the one before. */
static bool check_words(Span line, Error *error) {
    for (Span word = span_word(&line); word.length > 0; word = span_word(&line)) {
        if (!span_has(word, '=')) {
            return FAIL(error, "'%.*s' is not a name=value; a value has no spaces",
                        SPAN_BRIEF(word));
        }
    }
    return true;
}

/* Leaves it as it is if the line has no such word. */
static bool read_switch(Span line, const char *name, bool *is_on, Error *error) {
    Span value;
    if (!next_value(&line, name, &value)) {
        return true;
    }
    *is_on = span_is(value, "on");
    return *is_on || span_is(value, "off") || FAIL(error, "%s= is on or off", name);
}

static bool read_cell(Span text, const Field *field, Point *at, Error *error) {
    Span y = text;
    Span x = span_cut(&y, ',');
    return (span_int(x, 0, FIELD_SIDE_MAX, &at->x) && span_int(y, 0, FIELD_SIDE_MAX, &at->y) &&
            field_is_floor(field, *at)) ||
           FAIL(error, "'%.*s' is not the x,y of a cell of the floor", SPAN_BRIEF(text));
}

/* Adds them to the set. */
static bool read_cells(Span text, const Field *field, CellSet *set, Error *error) {
    CellSet read = *set;
    while (text.length > 0) {
        Point at;
        if (!read_cell(span_cut(&text, ';'), field, &at, error)) {
            return false;
        }
        cells_add(&read, at);
    }
    *set = read;
    return true;
}

static bool read_portals(Span text, Field *field, Error *error) {
    while (text.length > 0) {
        Point one;
        Point other;
        if (!read_cell(span_cut(&text, ';'), field, &one, error) ||
            !read_cell(span_cut(&text, ';'), field, &other, error)) {
            return false;
        }
        if (!field_open_portal(field, one, other)) {
            return FAIL(error, "a position has %d portals at most, with their ends well apart",
                        PORTALS_MAX);
        }
    }
    return true;
}

static bool read_field(Span line, Field *field, Error *error) {
    Span size = value_of(line, "size");
    if (!span_int(span_cut(&size, 'x'), 1, FIELD_SIDE_MAX, &field->size.width) ||
        !span_int(size, 1, FIELD_SIDE_MAX, &field->size.height)) {
        return FAIL(error, "a position needs a size, such as size=11x11, of %dx%d at most",
                    FIELD_SIDE_MAX, FIELD_SIDE_MAX);
    }
    return read_switch(line, "wrap", &field->wrap, error) &&
           read_portals(value_of(line, "portals"), field, error) &&
           read_cells(value_of(line, "walls"), field, &field->walls, error) &&
           read_cells(value_of(line, "food"), field, &field->food, error);
}

/* Lays the next segment, which must be on or beside the one before. */
static bool read_segment(Span text, Pit *pit, Seat seat, Error *error) {
    PitSnake *snake = &pit->snakes[seat];
    Point at;
    if (snake->length == PIT_LENGTH_MAX - 1) { /* it must have room to grow */
        return FAIL(error, "a snake has %d segments at most", PIT_LENGTH_MAX - 1);
    }
    if (!read_cell(text, &pit->field, &at, error)) {
        return false;
    }
    Point before = snake->length > 0 ? pit_segment(snake, snake->length - 1) : at;
    if (!point_equal(at, before)) {
        Direction way = field_direction(&pit->field, at, before);
        if (!point_equal(field_neighbour(&pit->field, at, way), before)) {
            return FAIL(error, "snake %d has a gap before %d,%d", seat + 1, at.x, at.y);
        }
        snake->heading = snake->length == 1 ? way : snake->heading;
    }
    pit_extend(pit, seat, at);
    return true;
}

static bool read_snake(Span text, Pit *pit, Seat seat, Error *error) {
    if (span_is(text, "out")) {
        return true;
    }
    if (!span_int(span_cut(&text, ':'), 1, FULL_HEALTH, &pit->snakes[seat].health) ||
        text.length == 0) {
        return FAIL(error, "snake %d must be 'out', or a health of 1 to %d, a colon and its cells",
                    seat + 1, FULL_HEALTH);
    }
    bool is_read = true;
    while (is_read && text.length > 0) {
        is_read = read_segment(span_cut(&text, ';'), pit, seat, error);
    }
    return is_read;
}

static bool read_moves(Span moves, const Pit *pit, Direction ways[SEATS_MAX], Error *error) {
    bool is_read = (int)moves.length == pit->seats;
    for (Seat seat = 0; is_read && seat < pit->seats; seat++) {
        ways[seat] = UP;
        is_read = direction_parse(moves.start[seat], &ways[seat]) ||
                  (moves.start[seat] == '-' && pit->snakes[seat].length == 0);
    }
    return is_read ||
           FAIL(error, "moves= needs U, D, L or R for each snake, or - for one that is out");
}

bool pit_read(Span line, Pit *pit, Direction ways[SEATS_MAX], Error *error) {
    *pit = (Pit){.hungers = true};
    if (!check_words(line, error) || !read_switch(line, "hunger", &pit->hungers, error) ||
        !read_field(line, &pit->field, error)) {
        return false;
    }
    Span rest = line;
    Span snake;
    while (pit->seats < SEATS_MAX && next_value(&rest, "snake", &snake)) {
        if (!read_snake(snake, pit, pit->seats++, error)) {
            return false;
        }
    }
    if (pit->seats < SNAKES_MIN || next_value(&rest, "snake", &snake)) {
        return FAIL(error, "a position has %d to %d snakes", SNAKES_MIN, SEATS_MAX);
    }
    return ways == NULL || read_moves(value_of(line, "moves"), pit, ways, error);
}
