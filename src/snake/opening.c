#include "wend/snake/opening.h"

#include "wend/snake/field_setup.h"
#include "wend/snake/notation.h"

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
    FieldSetup setup = {
        .wrap = option_is_on(options, SNAKE_WRAP),
        .length = options->values[SNAKE_LENGTH].number,
        .start = (Start)options->values[SNAKE_START].word,
    };
    const OptionValue *size = &options->values[SNAKE_SIZE];
    if (options->values[SNAKE_MAZE].word != NO_WORD) {
        return size->word == NO_WORD ? field_open(&setup, size->size, field, error)
                                     : FAIL(error, "size 'fit' needs a terminal to fit");
    }
    char name[OPTION_TEXT_MAX];
    span_copy(snake_maze_name(options, level), name, sizeof name);
    Asset maze;
    return library->load(library, SNAKE_OPTIONS.options[SNAKE_MAZE].kind, name, &maze, error) &&
           field_from_maze(&setup, maze.source, maze.text, field, error) &&
           options_check_size(options, SNAKE_SIZE, SNAKE_MAZE, field->size, error);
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
    field_write(&field, move);
    return true;
}
