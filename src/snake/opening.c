#include "wend/snake/opening.h"

#include "snake/portals.h"
#include "wend/snake/field_setup.h"
#include "wend/snake/notation.h"

enum { PORTAL_STREAMS = 100 }; /* one for each level, from here on */

static bool set_up(const Options *options, Library *library, Field *field, Error *error) {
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
    Asset maze;
    return library->load(library, SNAKE_OPTIONS.options[SNAKE_MAZE].kind,
                         options->values[SNAKE_MAZE].text, &maze, error) &&
           field_from_maze(&setup, maze.source, maze.text, field, error) &&
           options_check_size(options, SNAKE_SIZE, SNAKE_MAZE, field->size, error);
}

bool snake_write_opening(const Options *options, uint64_t seed, int level, Library *library,
                         Buffer *move, Error *error) {
    Field field;
    if (!set_up(options, library, &field, error)) {
        return false;
    }
    if (snake_is_frenzy(options)) {
        Rng rng = rng_stream(seed, PORTAL_STREAMS + (uint64_t)level);
        portals_scatter(&field, &rng);
    }
    field_write(&field, move);
    return true;
}
