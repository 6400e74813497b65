#include "wend/engine/retrace.h"

#include "wend/engine/move_line.h"

/* Plays the moves that were made by a time and, whenever they were, those that lead to `level`. */
static Match *retrace(const Match *earlier, Span moves, Millis clock, int level) {
    Match *match = match_new(match_setup(earlier));
    Millis at = 0;
    for (MoveLine line; move_line_next(&moves, &line);) {
        at += line.wait;
        if (at > clock && match_has_begun(match) && match_status(match)->level >= level) {
            break;
        }
        match_advance(match, at);
        match_play(match, line.seat, line.move);
    }
    match_advance(match, clock);
    return match;
}

Match *match_copy(const Match *earlier) {
    return retrace(earlier, match_moves(earlier), match_clock(earlier), 1);
}

Match *match_restart(const Match *earlier) {
    Match *match = retrace(earlier, match_moves(earlier), -1, 1);
    match_mark(match, MARK_RESTART | (match_status(earlier)->marks & MARK_SEEN));
    return match;
}

static Span without_last_line(Span lines) {
    do {
        lines.length--;
    } while (lines.length > 0 && lines.start[lines.length - 1] != '\n');
    return lines;
}

Match *match_go_back(const Match *lost, Millis span) {
    const Status *end = match_status(lost);
    Span moves = match_moves(lost);
    Match *match = match_ticked_last(lost)
                       ? retrace(lost, moves, match_clock(lost) - span, end->level)
                       : retrace(lost, without_last_line(moves), match_clock(lost), end->level);
    if (match_status(match)->outcome != UNFINISHED || match_status(match)->level < end->level) {
        match_free(match);
        return NULL;
    }
    match_mark(match, end->marks | MARK_UNDO);
    return match;
}
