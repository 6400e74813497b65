#include "wend/base/error.h"

#include <stdarg.h>
#include <stdio.h>

const char *error_phrase(const Error *error, const char *text) {
    return error->translate != NULL ? error->translate(text) : text;
}

void error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, error_phrase(error, format), arguments);
    va_end(arguments);
}

void error_locate(Error *error, const char *source, int line) {
    Error cause = *error;
    if (line > 0) {
        snprintf(error->text, sizeof error->text, "%.240s:%d: %.256s", source, line, cause.text);
    } else {
        snprintf(error->text, sizeof error->text, "%.240s: %.256s", source, cause.text);
    }
}
