#include "wend/base/error.h"

#include <stdarg.h>
#include <stdio.h>

void error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text,
              error->translate != NULL ? error->translate(format) : format, arguments);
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
