/* Text that grows as it is written. A zeroed Buffer is empty and ready. */
#ifndef WEND_BASE_BUFFER_H
#define WEND_BASE_BUFFER_H

#include "wend/base/span.h"

typedef struct {
    char *bytes;
    size_t length, capacity;
} Buffer;

void buffer_add(Buffer *buffer, Span text);
void buffer_add_char(Buffer *buffer, char letter);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* Both stay valid until the buffer next changes. */
const char *buffer_text(const Buffer *buffer);
Span buffer_span(const Buffer *buffer);

/* Calls `take` with each whole line, less its end, and removes those. */
void buffer_take_lines(Buffer *buffer, void (*take)(void *context, Span line), void *context);

/* Removes the first `count` bytes, which it must have. */
void buffer_drop(Buffer *buffer, size_t count);

void buffer_clear(Buffer *buffer);
void buffer_free(Buffer *buffer);

#endif
