/* A failure, as the one line that tells a person its cause. */
#ifndef WEND_BASE_ERROR_H
#define WEND_BASE_ERROR_H

#include "wend/base/common.h"

typedef struct {
    char text[512];
    /* Screens set this to get the message in the player's language. */
    const char *(*translate)(const char *format);
} Error;

/* A part of a message, in the language that the error is to be in. */
const char *error_phrase(const Error *error, const char *text);

void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts "source:line: " before the message, or "source: " when `line` is 0. */
void error_locate(Error *error, const char *source, int line);

/* For `return FAIL(error, ...)`. These are macros so that analysers see the false. */
#define FAIL(error, ...) (error_set(error, __VA_ARGS__), false)
#define FAIL_AT(error, source, line, ...)                                                          \
    (error_set(error, __VA_ARGS__), error_locate(error, source, line), false)

#endif
