/* Plays a record's moves through the rules: to check it, to resume it or to watch it. */
#include "wend/engine/move_line.h"
#include "wend/engine/record.h"

static bool play_line(Match *match, MoveLine line, Error *error) {
    Millis at = match_moved_at(match) + line.wait;
    match_advance(match, at);
    bool clock_stopped_short =
        match_clock(match) < at && match_status(match)->outcome == UNFINISHED;
    const char *refusal =
        clock_stopped_short ? "the clock is not running" : match_play(match, line.seat, line.move);
    return refusal == NULL ||
           FAIL(error, "move '%.*s' is refused: %s", SPAN_BRIEF(line.move), refusal);
}

static bool play_moves(const Record *record, Reader *reader, Match *match, Error *error) {
    Millis limit = record->is_sealed ? record->result.clock : CLOCK_MAX;
    Millis stamp = 0; /* only the last counts, since a clock can be put back */
    Span text;
    bool has_line = reader_next(reader, &text);
    for (; has_line && !span_is(text, "end"); has_line = reader_next(reader, &text)) {
        MoveLine line;
        if (record->is_sealed && reader->rest.length == 0) {
            return FAIL(error, "the record is cut short");
        }
        if (record_is_note(text)) {
            continue;
        }
        if (!move_line_parse(text, &line) || line.wait > limit - match_moved_at(match)) {
            return FAIL(error, "expected a wait within the game's clock, then a move");
        }
        stamp = line.move.length == 0 ? line.wait : 0;
        if (line.move.length > 0 && !play_line(match, line, error)) {
            return false;
        }
        if (record->version == 1) { /* which had this mark in its header alone */
            match_mark(match, record->result.marks & MARK_RESTART);
        }
    }
    if (has_line && !record->is_sealed) {
        return FAIL(error, "the header has no '%s' line", "result");
    }
    if (has_line != record->is_sealed || !match_has_begun(match)) {
        return FAIL(error, "the record is cut short");
    }
    match_advance(match, record->is_sealed ? limit : match_moved_at(match) + stamp);
    return !reader_next(reader, &text) || FAIL(error, "text follows the end of the record");
}

static bool check_claims(const Record *record, Result found, Error *error) {
    Result claimed = record->result;
    const struct {
        const char *name;
        bool agrees;
    } claims[] = {
        {"result", claimed.outcome == found.outcome}, {"score", claimed.score == found.score},
        {"level", claimed.level == found.level},      {"clock", claimed.clock == found.clock},
        {"assisted", claimed.marks == found.marks},
    };
    for (int i = 0; i < COUNT_OF(claims); i++) {
        if (!claims[i].agrees) {
            return FAIL(error, "the header's '%s' line does not agree with the moves",
                        claims[i].name);
        }
    }
    return true;
}

Match *record_load(const Record *record, Error *error) {
    Match *match = match_new(&record->setup);
    Reader reader = record->moves;
    if (!play_moves(record, &reader, match, error) ||
        (record->is_sealed && !check_claims(record, match_result(match), error))) {
        error_locate(error, reader.source, reader.line);
        match_free(match);
        return NULL;
    }
    return match;
}
