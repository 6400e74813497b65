#include "wend/engine/record.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

#include "wend/engine/marks.h"
#include "wend/engine/move_line.h"

static const char *const OUTCOMES[] = {"unfinished", "won", "lost", "drawn", NULL};

/* The header's own names; any other is an option. A note has the first five, in this order. */
typedef enum {
    RESULT,
    SCORE,
    LEVEL,
    CLOCK,
    ASSISTED,
    SEED,
    SEATS,
    SKIPPED,
    FILES,
    DAILY,
    PLAYER,
    DATE
} Key;
static const char *const KEYS[] = {"result", "score", "level",   "clock", "assisted",
                                   "seed",   "seats", "skipped", "files", "daily",
                                   "player", "date",  NULL};

const char *outcome_name(Outcome outcome) {
    return OUTCOMES[outcome];
}

Result match_result(const Match *match) {
    const Status *status = match_status(match);
    return (Result){status->outcome, status->score, status->level, status->marks,
                    match_clock(match)};
}

static void write_unless_empty(Buffer *out, Key key, const char *value) {
    if (value[0] != '\0') {
        buffer_printf(out, "%s: %s\n", KEYS[key], value);
    }
}

static void write_result(Result result, Buffer *out) {
    if (result.marks != 0) {
        buffer_printf(out, "%s: ", KEYS[ASSISTED]);
        marks_write(result.marks, " ", NULL, out);
        buffer_add_char(out, '\n');
    }
    buffer_printf(out, "result: %s\nscore: %d\nlevel: %d\nclock: %" PRId64 "\n",
                  outcome_name(result.outcome), result.score, result.level, result.clock);
}

static void write_header(const Setup *setup, const char *date, const Result *result, Buffer *out) {
    const OptionTable *table = setup->options.table;
    buffer_printf(out, "wend: %d\ngame: %s\nseed: %" PRIu64 "\n", RECORD_VERSION, setup->game->name,
                  setup->seed);
    /* Every option is written, so that a later change of a default cannot alter an old game. */
    for (int i = 0; i < table->count; i++) {
        buffer_printf(out, "%s: %s\n", table->options[i].name, setup->options.values[i].text);
    }
    if (setup->rivals > 0) {
        buffer_printf(out, "%s: %d\n", KEYS[SEATS], 1 + setup->rivals);
    }
    if (setup->skipped > 0) {
        buffer_printf(out, "%s: %d\n", KEYS[SKIPPED], setup->skipped);
    }
    if (setup->files != 0) {
        buffer_printf(out, "%s: %" PRIu64 "\n", KEYS[FILES], setup->files);
    }
    write_unless_empty(out, DAILY, setup->daily);
    write_unless_empty(out, PLAYER, setup->player);
    write_unless_empty(out, DATE, date);
    if (result != NULL) {
        write_result(*result, out);
    }
    levels_write(&setup->levels, table, out);
    buffer_add(out, span_of("---\n"));
}

void record_write_log_header(const Setup *setup, const char *date, Buffer *out) {
    write_header(setup, date, NULL, out);
}

void record_write_sealed(const Match *match, const char *date, Buffer *out) {
    Result result = match_result(match);
    write_header(match_setup(match), date, &result, out);
    buffer_add(out, match_moves(match));
    buffer_add(out, span_of("end\n"));
}

void record_write_note(Result result, Buffer *out) {
    buffer_printf(out, "= %s %d %d %" PRId64 "%s", outcome_name(result.outcome), result.score,
                  result.level, result.clock, result.marks != 0 ? " " : "");
    marks_write(result.marks, " ", NULL, out);
    buffer_add_char(out, '\n');
}

static bool read_outcome(Span text, Outcome *outcome) {
    int index = span_find(text, OUTCOMES);
    if (index >= 0) {
        *outcome = (Outcome)index;
    }
    return index >= 0;
}

static bool read_clock(Span text, Millis *clock) {
    uint64_t number = 0;
    bool valid = span_number(text, CLOCK_MAX, &number);
    *clock = (Millis)number;
    return valid;
}

static bool read_claim(Key key, Span value, Result *result) {
    switch (key) {
    case RESULT:
        return read_outcome(value, &result->outcome);
    case SCORE:
        return span_int(value, 0, INT_MAX, &result->score);
    case LEVEL:
        return span_int(value, 1, INT_MAX, &result->level);
    case CLOCK:
        return read_clock(value, &result->clock);
    default:
        return marks_parse(value, &result->marks);
    }
}

static bool read_rivals(Span seats, int *rivals) {
    bool valid = span_int(seats, 1, SEATS_MAX, rivals);
    *rivals -= valid;
    return valid;
}

static bool read_key(Key key, Span value, Record *record) {
    switch (key) {
    case SEED:
        return span_number(value, UINT64_MAX, &record->setup.seed);
    case SEATS:
        return read_rivals(value, &record->setup.rivals);
    case SKIPPED:
        return span_int(value, 0, LEVELS_MAX - 1, &record->setup.skipped);
    case FILES:
        return span_number(value, UINT64_MAX, &record->setup.files);
    case DAILY:
        /* It names a folder, so it must be no more than a date. */
        return span_copy(value, record->setup.daily, sizeof record->setup.daily) &&
               strspn(record->setup.daily, "0123456789-") == value.length;
    case PLAYER:
        return span_copy(value, record->setup.player, sizeof record->setup.player);
    case DATE:
        return span_copy(value, record->date, sizeof record->date);
    default:
        record->is_sealed = true;
        return read_claim(key, value, &record->result);
    }
}

bool record_is_note(Span line) {
    return line.length > 0 && line.start[0] == '=';
}

/* The text up to and with its last line end. */
static Span whole_lines(Span text) {
    while (text.length > 0 && text.start[text.length - 1] != '\n' &&
           text.start[text.length - 1] != '\r') {
        text.length--;
    }
    return text;
}

bool record_read_note(Span text, Result *result) {
    if (text.length == 0 || text.start[text.length - 1] != '\n') {
        return false;
    }
    text.length--;
    Span line = span_skip(text, whole_lines(text).length);
    bool valid = record_is_note(span_word(&line));
    for (Key key = RESULT; key <= ASSISTED && valid; key++) {
        valid = read_claim(key, key == ASSISTED ? line : span_word(&line), result);
    }
    return valid;
}

static bool read_field(Span line, Record *record, unsigned *keys_seen, Error *error) {
    if (record->setup.levels.count > 0 || levels_is_heading(line)) {
        return levels_read_line(&record->setup.levels, record->setup.options.table, line, error);
    }
    Span name;
    Span value;
    if (!split_field(line, &name, &value)) {
        return FAIL(error, "expected 'name: value'");
    }
    int key = span_find(name, KEYS);
    if (key < 0) {
        return options_set_named(&record->setup.options, name, value, FROM_DEFAULT, error);
    }
    *keys_seen |= 1U << (unsigned)key;
    return read_key((Key)key, value, record) ||
           FAIL(error, "%s cannot be '%.*s'", KEYS[key], SPAN_BRIEF(value));
}

static bool read_fields(Record *record, Error *error) {
    unsigned keys_seen = 0;
    Span line;
    for (;;) {
        if (!reader_next(&record->moves, &line)) {
            return FAIL(error, "the record is cut short");
        }
        if (is_divider(line)) {
            break;
        }
        if (!read_field(line, record, &keys_seen, error)) {
            return false;
        }
    }
    static const Key needed[] = {SEED, RESULT, SCORE, LEVEL, CLOCK};
    for (int i = 0; i < (record->is_sealed ? COUNT_OF(needed) : 1); i++) {
        if ((keys_seen >> (unsigned)needed[i] & 1U) == 0) {
            return FAIL(error, "the header has no '%s' line", KEYS[needed[i]]);
        }
    }
    return true;
}

/* Format 1 had no levels in its header, but lists in the values of options. */
static bool spread_lists(Record *record, Error *error) {
    Options *options = &record->setup.options;
    for (int i = 0; i < options->table->count; i++) {
        bool is_list = record->version == 1 && options->table->options[i].is_shape &&
                       levels_played(options) > 1 && strchr(options->values[i].text, ',') != NULL;
        if (!levels_spread(&record->setup.levels, options, i, is_list, error)) {
            return false;
        }
    }
    return true;
}

static bool next_field_is(Reader *reader, const char *expected, Span *value) {
    Span line;
    Span name;
    return reader_next(reader, &line) && split_field(line, &name, value) && span_is(name, expected);
}

static bool read_game(const Registry *games, Record *record, Error *error) {
    Span name;
    int index = next_field_is(&record->moves, "game", &name) ? registry_find(games, name) : -1;
    if (index < 0) {
        return FAIL(error, "the record names no game of Wend's");
    }
    record->setup.game = games->entries[index].game;
    options_init(&record->setup.options, record->setup.game->options);
    return true;
}

static bool choose_rules(const Registry *games, Setup *setup, Error *error) {
    setup->game = registry_choose(games, setup->game, &setup->options);
    int most = setup->game->round.seats_max;
    if (most > 0 && setup->skipped > 0) {
        return FAIL(error, "a round has no levels to skip");
    }
    return (most > 0 ? setup->rivals > 0 && setup->rivals < most : setup->rivals == 0) ||
           FAIL(error, "this game cannot have %d seats", 1 + setup->rivals);
}

/* A power cut can leave zeros where the last lines of a file should be. */
static Span without_zeros(Span text) {
    while (text.length > 1 && text.start[text.length - 1] == '\0') {
        text.length--;
    }
    return text;
}

RecordHealth record_open(const Registry *games, const char *source, Span text, Record *record,
                         Error *error) {
    *record = (Record){0};
    Reader *reader = &record->moves;
    if (!reader_open(reader, source, without_zeros(text), error)) {
        return RECORD_DAMAGED;
    }
    RecordHealth health = RECORD_DAMAGED;
    Span value;
    if (!next_field_is(reader, "wend", &value) || !span_int(value, 1, INT_MAX, &record->version)) {
        error_set(error, "this is not a Wend record");
    } else if (record->version > RECORD_VERSION) {
        error_set(error, "written by a newer version of Wend (format %d)", record->version);
        health = RECORD_TOO_NEW;
    } else {
        record->is_sealed = record->version == 1;
        if (read_game(games, record, error) && read_fields(record, error) &&
            spread_lists(record, error) && choose_rules(games, &record->setup, error)) {
            reader->rest = record->is_sealed ? reader->rest : whole_lines(reader->rest);
            record->length = (size_t)(reader->rest.start - text.start) + reader->rest.length;
            return RECORD_GOOD;
        }
    }
    error_locate(error, source, max_int(1, reader->line));
    return health;
}
