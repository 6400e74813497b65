#include "wend/engine/record.h"

#include <inttypes.h>
#include <limits.h>

static const char *const OUTCOMES[] = {"unfinished", "won", "lost", NULL};
static const char *const MARKS[] = {N_("pilot"), N_("undo"), N_("restart"), N_("hints"), NULL};

/* The header's own names. All before DAILY must be there; any other name is an option. */
typedef enum { SEED, RESULT, SCORE, LEVEL, CLOCK, DAILY, PLAYER, DATE, ASSISTED } Key;
static const char *const KEYS[] = {"seed",  "result", "score", "level",    "clock",
                                   "daily", "player", "date",  "assisted", NULL};

const char *outcome_name(Outcome outcome) {
    return OUTCOMES[outcome];
}

void marks_write(unsigned marks, const char *separator, const char *(*translate)(const char *),
                 Buffer *out) {
    const char *before = "";
    for (unsigned i = 0; MARKS[i] != NULL; i++) {
        if ((marks >> i & 1U) != 0) {
            buffer_printf(out, "%s%s", before, translate != NULL ? translate(MARKS[i]) : MARKS[i]);
            before = separator;
        }
    }
}

static void write_unless_empty(Buffer *out, Key key, const char *value) {
    if (value[0] != '\0') {
        buffer_printf(out, "%s: %s\n", KEYS[key], value);
    }
}

void record_write(const Match *match, const char *date, Buffer *out) {
    const Setup *setup = &match->setup;
    const Status *status = &match->status;
    buffer_printf(out, "wend: %d\ngame: %s\nseed: %" PRIu64 "\n", RECORD_VERSION, setup->game->name,
                  setup->seed);
    /* Every option is written, so that a later change of a default cannot alter an old game. */
    for (int i = 0; i < setup->options.table->count; i++) {
        buffer_printf(out, "%s: %s\n", setup->options.table->options[i].name,
                      setup->options.values[i].text);
    }
    write_unless_empty(out, DAILY, setup->daily);
    write_unless_empty(out, PLAYER, setup->player);
    write_unless_empty(out, DATE, date);
    if (status->marks != 0) {
        buffer_printf(out, "%s: ", KEYS[ASSISTED]);
        marks_write(status->marks, " ", NULL, out);
        buffer_add_char(out, '\n');
    }
    buffer_printf(out, "result: %s\nscore: %d\nlevel: %d\nclock: %" PRId64 "\n---\n",
                  outcome_name(status->outcome), status->score, status->level, match->clock);
    buffer_add(out, buffer_span(&match->log));
    buffer_add(out, span_of("end\n"));
}

static bool read_marks(Span text, Record *record) {
    while (text.length > 0) {
        int mark = span_find(span_word(&text), MARKS);
        if (mark < 0) {
            return false;
        }
        record->marks |= 1U << (unsigned)mark;
    }
    record->setup.restarted = (record->marks & MARK_RESTART) != 0;
    return true;
}

static bool read_outcome(Span text, Outcome *outcome) {
    int index = span_find(text, OUTCOMES);
    if (index >= 0) {
        *outcome = (Outcome)index;
    }
    return index >= 0;
}

/* The limit leaves room to multiply a time by any pace. */
static bool read_clock(Span text, Millis *clock) {
    uint64_t number = 0;
    bool valid = span_number(text, UINT64_C(1) << 44, &number);
    *clock = (Millis)number;
    return valid;
}

static bool read_key(Key key, Span value, Record *record) {
    switch (key) {
    case SEED:
        return span_number(value, UINT64_MAX, &record->setup.seed);
    case RESULT:
        return read_outcome(value, &record->outcome);
    case SCORE:
        return span_int(value, 0, INT_MAX, &record->score);
    case LEVEL:
        return span_int(value, 1, INT_MAX, &record->level);
    case CLOCK:
        return read_clock(value, &record->clock);
    case DAILY:
        return span_copy(value, record->setup.daily, sizeof record->setup.daily);
    case PLAYER:
        return span_copy(value, record->setup.player, sizeof record->setup.player);
    case DATE:
        return span_copy(value, record->date, sizeof record->date);
    case ASSISTED:
        return read_marks(value, record);
    }
    return false;
}

static bool read_field(Span line, Record *record, unsigned *keys_seen, Error *error) {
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
    for (unsigned key = 0; key < DAILY; key++) {
        if ((keys_seen >> key & 1U) == 0) {
            return FAIL(error, "the header has no '%s' line", KEYS[key]);
        }
    }
    return true;
}

static bool next_field_is(Reader *reader, const char *expected, Span *value) {
    Span line;
    Span name;
    return reader_next(reader, &line) && split_field(line, &name, value) && span_is(name, expected);
}

static bool read_game(const Game *const *games, Record *record, Error *error) {
    Span name;
    if (next_field_is(&record->moves, "game", &name)) {
        for (; *games != NULL; games++) {
            if (span_is(name, (*games)->name)) {
                record->setup.game = *games;
                options_init(&record->setup.options, (*games)->options);
                return true;
            }
        }
    }
    return FAIL(error, "the record names no game of Wend's");
}

RecordHealth record_open(const Game *const *games, const char *source, Span text, Record *record,
                         Error *error) {
    *record = (Record){0};
    Reader *reader = &record->moves;
    if (!reader_open(reader, source, text, error)) {
        return RECORD_DAMAGED;
    }
    RecordHealth health = RECORD_DAMAGED;
    Span value;
    int version = 0;
    if (!next_field_is(reader, "wend", &value) || !span_int(value, 1, INT_MAX, &version)) {
        error_set(error, "this is not a Wend record");
    } else if (version > RECORD_VERSION) {
        error_set(error, "written by a newer version of Wend (format %d)", version);
        health = RECORD_TOO_NEW;
    } else if (read_game(games, record, error) && read_fields(record, error)) {
        return RECORD_GOOD;
    }
    error_locate(error, source, max_int(1, reader->line));
    return health;
}
