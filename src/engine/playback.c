#include "wend/engine/playback.h"

static bool read_move(Playback *playback, Error *error) {
    Reader *reader = &playback->reader;
    Span line;
    if (!reader_next(reader, &line)) {
        return READER_FAIL(reader, error, "the record is cut short");
    }
    if (span_is(line, "end")) {
        playback->move_at = NEVER;
        return !reader_next(reader, &line) ||
               READER_FAIL(reader, error, "text follows the end of the record");
    }
    if (reader->rest.length == 0) {
        return READER_FAIL(reader, error, "the record is cut short");
    }
    uint64_t wait = 0;
    if (!span_number(span_word(&line), (uint64_t)(playback->record->clock - playback->move_at),
                     &wait)) {
        return READER_FAIL(reader, error, "expected a wait within the game's clock, then a move");
    }
    playback->move = line;
    playback->move_at += (Millis)wait;
    return true;
}

bool playback_start(Playback *playback, const Record *record, Error *error) {
    playback->record = record;
    playback->reader = record->moves;
    playback->move_at = 0;
    playback->events = 0;
    match_start(&playback->match, &record->setup);
    return read_move(playback, error);
}

Millis playback_next_event(const Playback *playback) {
    Millis tick = playback->match.status.next_tick;
    return earliest(playback->move_at, tick <= playback->record->clock ? tick : NEVER);
}

bool playback_step(Playback *playback, Error *error) {
    Match *match = &playback->match;
    Millis at = playback_next_event(playback);
    playback->events += at != NEVER;
    bool is_tick = at == match->status.next_tick;
    match_advance(match, earliest(at, playback->record->clock));
    if (is_tick || at == NEVER) {
        return true;
    }
    bool clock_stopped_short = match->clock < at && match->status.outcome == UNFINISHED;
    const char *refusal =
        clock_stopped_short ? "the clock is not running" : match_play(match, playback->move);
    if (refusal != NULL) {
        return READER_FAIL(&playback->reader, error, "move '%.*s' is refused: %s",
                           SPAN_BRIEF(playback->move), refusal);
    }
    return read_move(playback, error);
}

bool playback_advance(Playback *playback, Millis clock, Error *error) {
    clock = earliest(clock, playback->record->clock);
    while (playback_next_event(playback) <= clock) {
        if (!playback_step(playback, error)) {
            return false;
        }
    }
    match_advance(&playback->match, clock);
    return true;
}

static bool check_header(const Playback *playback, Error *error) {
    const Record *record = playback->record;
    const Status *status = &playback->match.status;
    const struct {
        const char *name;
        bool agrees;
    } claims[] = {
        {"result", record->outcome == status->outcome},
        {"score", record->score == status->score},
        {"level", record->level == status->level},
        {"clock", record->clock == playback->match.clock},
        {"assisted", record->marks == status->marks},
    };
    for (int i = 0; i < COUNT_OF(claims); i++) {
        if (!claims[i].agrees) {
            return READER_FAIL(&playback->reader, error,
                               "the header's '%s' line does not agree with the moves",
                               claims[i].name);
        }
    }
    return true;
}

bool record_load(const Record *record, Match *match, Error *error) {
    Playback playback;
    if (!playback_start(&playback, record, error) ||
        !playback_advance(&playback, record->clock, error) || !check_header(&playback, error)) {
        match_free(&playback.match);
        return false;
    }
    *match = playback.match;
    return true;
}
