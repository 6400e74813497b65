#include "wend/link/opening.h"

#include "wend/link/board_file.h"
#include "wend/link/deal.h"
#include "wend/link/notation.h"

static bool names_a_file(const Options *options, LinkOption option) {
    return options->values[option].word == NO_WORD;
}

static bool load(const Options *options, LinkOption option, Library *library, Asset *asset,
                 Error *error) {
    return library->load(library, LINK_OPTIONS.options[option].kind, options->values[option].text,
                         asset, error);
}

static bool read_given_sheet(const Options *options, Library *library, Sheet *sheet, Error *error) {
    Asset file;
    Reader reader;
    if (!load(options, LINK_BOARD, library, &file, error) ||
        !reader_open(&reader, file.source, file.text, error) ||
        !sheet_read(&reader, CELLS_ARE_WORDS, BOARD_LIMIT, sheet, error)) {
        return false;
    }
    return sheet->size.height > 0 ||
           FAIL_AT(error, file.source, 1, "there is no board in this file");
}

bool link_read_header(const Sheet *sheet, Options *options, Error *error) {
    for (int i = 0; i < sheet->field_count; i++) {
        const SheetField *field = &sheet->fields[i];
        /* A board may say how it was made, but it is the board itself that is played. */
        static const char *const ignored[] = {"solution", "seed", "board", "layout", "size", NULL};
        if (span_find(field->name, ignored) < 0 &&
            !options_set_named(options, field->name, field->value, FROM_FILE, error)) {
            error_locate(error, sheet->source, field->line);
            return false;
        }
    }
    return true;
}

bool link_face_words(const Options *options, Library *library, Buffer *words, Error *error) {
    Sheet sheet;
    Board board;
    if (!names_a_file(options, LINK_BOARD) || !read_given_sheet(options, library, &sheet, error)) {
        return false;
    }
    board_from_sheet(&sheet, span_of(empty_word(options)), &board);
    for (int i = 0, face = 1; i < board_area(&board); i++) {
        if (board.cells[i].face == face) {
            Point at = board_point(&board, i);
            buffer_add(words, sheet.cells[at.y][at.x]);
            buffer_add_char(words, '\n');
            face++;
        }
    }
    return true;
}

bool link_complete_options(Options *options, Library *library, Error *error) {
    Sheet sheet;
    return !names_a_file(options, LINK_BOARD) ||
           (read_given_sheet(options, library, &sheet, error) &&
            link_read_header(&sheet, options, error));
}

static bool read_given_board(const Options *options, Library *library, Board *board, Error *error) {
    if (names_a_file(options, LINK_LAYOUT) && options->values[LINK_LAYOUT].origin == FROM_COMMAND) {
        return FAIL(error, "a given board has its own shape, so it cannot take a layout");
    }
    Sheet sheet;
    if (!read_given_sheet(options, library, &sheet, error) ||
        !board_file_read(&sheet, options, board, error)) {
        return false;
    }
    if (board_tile_count(board) == 0) {
        return FAIL_AT(error, sheet.source, sheet.lines[0], "the board has no tiles");
    }
    return board_check_pairs(&sheet, board, error);
}

static bool check_size(const Options *options, LinkOption shape, const Board *board, Error *error) {
    return options_check_size(options, LINK_SIZE, (int)shape, board->size, error);
}

static bool lay_out(const Options *options, Library *library, Board *board, Error *error) {
    if (names_a_file(options, LINK_LAYOUT)) {
        Asset layout;
        return load(options, LINK_LAYOUT, library, &layout, error) &&
               layout_read(layout.source, layout.text, board, error) &&
               check_size(options, LINK_LAYOUT, board, error);
    }
    board->size = options->values[LINK_SIZE].size;
    for (int i = 0; i < board_area(board); i++) {
        board->cells[i] = (Tile){1, 0};
    }
    return board_area(board) % 2 == 0 ||
           FAIL(error, "a %s board has an odd number of tiles; make one side even",
                options->values[LINK_SIZE].text);
}

static bool count_faces(const Options *options, int pairs, int *faces, Error *error) {
    const OptionValue *value = &options->values[LINK_FACES];
    *faces =
        option_number_or(options, LINK_FACES, value->word == FACES_PAIRS ? pairs : (pairs + 1) / 2);
    /* A mode's number gives way to a smaller board, and so does that of a game that was resumed. */
    if (value->origin <= FROM_MODE) {
        *faces = min_int(*faces, pairs);
    }
    return *faces <= pairs || FAIL(error, "%d faces need %d tiles, but the board has %d", *faces,
                                   2 * *faces, 2 * pairs);
}

bool link_deal(const Options *options, uint64_t seed, int level, Library *library, Board *board,
               Error *error) {
    if (names_a_file(options, LINK_BOARD)) {
        return read_given_board(options, library, board, error) &&
               check_size(options, LINK_BOARD, board, error);
    }
    LinkRules rules = link_rules(options);
    Rng rng = rng_stream(seed, (uint64_t)level);
    int faces = 0;
    return lay_out(options, library, board, error) &&
           count_faces(options, board_tile_count(board) / 2, &faces, error) &&
           deal_board(board, &rules, faces, (Difficulty)options->values[LINK_DIFFICULTY].word, &rng,
                      error);
}

bool link_write_opening(const Options *options, uint64_t seed, int level, Library *library,
                        Buffer *move, Error *error) {
    Board board;
    if (!link_deal(options, seed, level, library, &board, error)) {
        return false;
    }
    position_write("board", &board, move);
    return true;
}

void position_write(const char *verb, const Board *board, Buffer *move) {
    buffer_add(move, span_of(verb));
    for (int i = 0; i < board_area(board); i++) {
        Tile tile = board->cells[i];
        buffer_add(move, span_of(i > 0 && i % board->size.width == 0 ? " / " : " "));
        if (is_tile(tile)) {
            buffer_printf(move, "%d:%d", tile.face, tile.plan);
        } else {
            buffer_add_char(move, tile.face == STONE ? '#' : '.');
        }
    }
}

static bool read_tile(Span word, Tile *tile) {
    int face = span_is(word, "#") ? STONE : EMPTY;
    int plan = 0;
    bool valid = face == STONE || span_is(word, ".") ||
                 (span_int(span_cut(&word, ':'), 1, BOARD_PAIRS_MAX, &face) &&
                  span_int(word, 0, BOARD_PAIRS_MAX, &plan));
    *tile = (Tile){(uint16_t)face, (uint16_t)plan};
    return valid;
}

static bool faces_pair_off(const Board *board) {
    bool odd[BOARD_PAIRS_MAX + 1] = {false};
    int odd_faces = 0;
    for (int i = 0; i < board_area(board); i++) {
        if (is_tile(board->cells[i])) {
            odd[board->cells[i].face] = !odd[board->cells[i].face];
            odd_faces += odd[board->cells[i].face] ? 1 : -1;
        }
    }
    return odd_faces == 0;
}

bool position_read(Span text, Board *board) {
    board->size = (Size){0, 0};
    int count = 0;
    for (; text.length > 0 && board->size.height < BOARD_HEIGHT_MAX; board->size.height++) {
        Span row = span_trim(span_cut(&text, '/'));
        int width = 0;
        for (; row.length > 0; width++) {
            if (width == BOARD_WIDTH_MAX || !read_tile(span_word(&row), &board->cells[count++])) {
                return false;
            }
        }
        if (board->size.height > 0 && width != board->size.width) {
            return false;
        }
        board->size.width = width;
    }
    return text.length == 0 && board_tile_count(board) > 0 && faces_pair_off(board);
}
