#include "wend/snake/opening.h"

#include "wend/snake/arena.h"

Span snake_maze_name(const Options *options, int level) {
    Span all = span_of(options->values[SNAKE_MAZE].text);
    Span rest = all;
    Span name = all;
    for (int i = 0; i < level && options->values[SNAKE_LEVELS].number > 1; i++) {
        rest = rest.length > 0 ? rest : all;
        name = span_trim(span_cut(&rest, ','));
    }
    return name;
}

static bool set_up(const Options *options, int level, Library *library, Field *field,
                   Error *error) {
    Arena arena = {
        .wrap = option_is_on(options, SNAKE_WRAP),
        .length = options->values[SNAKE_LENGTH].number,
        .start = (Start)options->values[SNAKE_START].word,
    };
    const OptionValue *size = &options->values[SNAKE_SIZE];
    if (options->values[SNAKE_MAZE].word != NO_WORD) {
        return size->word == NO_WORD ? arena_open(&arena, size->size, field, error)
                                     : FAIL(error, "size 'fit' needs a terminal to fit");
    }
    char name[OPTION_TEXT_MAX];
    span_copy(snake_maze_name(options, level), name, sizeof name);
    Asset maze;
    return library->load(library, SNAKE_OPTIONS.options[SNAKE_MAZE].kind, name, &maze, error) &&
           arena_from_maze(&arena, maze.source, maze.text, field, error) &&
           options_check_size(options, SNAKE_SIZE, SNAKE_MAZE, field->size, error);
}

static void write_opening(const Field *field, Buffer *move) {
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
            buffer_add_char(move, cells_have(&field->walls, (Point){x, y}) ? '#' : '.');
        }
    }
}

bool snake_open_level(const Options *options, uint64_t seed, int level, Library *library,
                      Buffer *move, Error *error) {
    (void)seed; /* only food is left to chance */
    Field field;
    /* A fault in a later maze is reported now, not when the player has earned it. */
    for (int later = options->values[SNAKE_LEVELS].number; level == 1 && later > 1; later--) {
        if (!set_up(options, later, library, &field, error)) {
            return false;
        }
    }
    if (!set_up(options, level, library, &field, error)) {
        return false;
    }
    write_opening(&field, move);
    return true;
}

static bool read_walls(Span rows, Field *field) {
    Size *size = &field->size;
    for (; rows.length > 0; size->height++) {
        Span row = span_cut(&rows, '/');
        if (size->height == FIELD_SIDE_MAX || row.length > FIELD_SIDE_MAX ||
            (size->height > 0 && (int)row.length != size->width)) {
            return false;
        }
        size->width = (int)row.length;
        for (int x = 0; x < size->width; x++) {
            if (row.start[x] == '#') {
                cells_add(&field->walls, (Point){x, size->height});
            } else if (row.start[x] != '.') {
                return false;
            }
        }
    }
    return size->width >= FIELD_SIDE_MIN && size->height >= FIELD_SIDE_MIN;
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

bool snake_read_opening(Span move, bool wrap, Field *field) {
    *field = (Field){.wrap = wrap};
    Span verb = span_word(&move);
    Span place = span_word(&move);
    Span heading = span_word(&move);
    Span ways = span_word(&move);
    Point head;
    return span_is(verb, "field") && span_int(span_cut(&place, ','), 0, FIELD_SIDE_MAX, &head.x) &&
           span_int(place, 0, FIELD_SIDE_MAX, &head.y) && heading.length == 1 &&
           direction_parse(heading.start[0], &field->heading) && read_walls(move, field) &&
           read_body(head, ways, field) && field_free_count(field) > 0;
}
