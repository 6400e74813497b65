#include "pty/dealer.h"

#include "pty/pty.h"

void dealer_solve(const char *options, Buffer *moves) {
    Pty *dealer = pty_wend((PtyOptions){0}, "link deal --solution %s", options);
    pty_wait_exit(dealer);
    Span text = buffer_span(&dealer->output);
    Span line = span_cut(&text, '\r');
    span_word(&line);
    buffer_add(moves, line);
    pty_close(dealer);
}

bool dealer_next(Span *moves, Span *first, Span *second) {
    *second = span_word(moves);
    *first = span_cut(second, '-');
    return first->length > 0;
}
