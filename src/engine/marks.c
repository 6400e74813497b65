#include "wend/engine/marks.h"

/* In the order of the marks' bits. */
static const char *const MARKS[] = {N_("pilot"), N_("undo"), N_("restart"),
                                    N_("hints"), N_("seen"), NULL};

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

bool marks_parse(Span text, unsigned *marks) {
    *marks = 0;
    while (text.length > 0) {
        int mark = span_find(span_word(&text), MARKS);
        if (mark < 0) {
            return false;
        }
        *marks |= 1U << (unsigned)mark;
    }
    return true;
}
