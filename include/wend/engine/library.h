/* How the engine asks for a mode, layout, maze or board without knowing what a file is. */
#ifndef WEND_ENGINE_LIBRARY_H
#define WEND_ENGINE_LIBRARY_H

#include "wend/base/error.h"
#include "wend/base/span.h"

typedef struct {
    const char *name;   /* in its one proper spelling */
    const char *source; /* what messages call it */
    Span text;
} Asset;

typedef struct Library Library;

struct Library {
    /* The asset stays valid for as long as the library does. */
    bool (*load)(Library *library, const char *kind, const char *name, Asset *asset, Error *error);
};

#endif
