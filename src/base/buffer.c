#include "wend/base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "wend/base/memory.h"

/* Lengthens the text and returns where the new bytes, and a terminator, belong. */
static char *extend(Buffer *buffer, size_t count) {
    buffer->bytes = reserve(buffer->bytes, &buffer->capacity, buffer->length + count + 1, 1);
    buffer->length += count;
    return buffer->bytes + buffer->length - count;
}

void buffer_add(Buffer *buffer, Span text) {
    span_copy(text, extend(buffer, text.length), text.length + 1);
}

void buffer_add_char(Buffer *buffer, char letter) {
    buffer_add(buffer, (Span){&letter, 1});
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)max_int(0, vsnprintf(NULL, 0, format, arguments));
    va_end(arguments);
    va_start(arguments, format);
    vsnprintf(extend(buffer, length), length + 1, format, arguments);
    va_end(arguments);
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->length > 0 ? buffer->bytes : "";
}

Span buffer_span(const Buffer *buffer) {
    return (Span){buffer_text(buffer), buffer->length};
}

void buffer_take_lines(Buffer *buffer, void (*take)(void *context, Span line), void *context) {
    Span rest = buffer_span(buffer);
    while (span_has(rest, '\n')) {
        take(context, span_cut(&rest, '\n'));
    }
    buffer_drop(buffer, buffer->length - rest.length);
}

void buffer_drop(Buffer *buffer, size_t count) {
    if (count > 0) {
        buffer->length -= count;
        memmove(buffer->bytes, buffer->bytes + count, buffer->length + 1);
    }
}

void buffer_clear(Buffer *buffer) {
    buffer->length = 0;
}

void buffer_free(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}
