/* The settings file and the environment, read into option tables. */
#ifndef WEND_STORE_SETTINGS_H
#define WEND_STORE_SETTINGS_H

#include "wend/store/store.h"

enum { SETTINGS_VERSION = 1, SETTINGS_SIZE_MAX = 64 << 10 };

/* A table of options under a name: "key.undo" in the file is WEND_KEY_UNDO outside it. */
typedef struct {
    const char *name; /* may be empty */
    Options options;
} Section;

/* Reads the file, and then the environment if `with_environment`. It takes in every good
 * line. Each bad one gets a notice and is left in the file to be mended. */
void settings_load(Store *store, Section *sections, int count, bool with_environment);

/* Changes one line of the file and nothing else. A NULL value removes the line. */
bool settings_change(Store *store, const Section *section, int index, const char *value,
                     Error *error);

#endif
