/* The files of data/po/, which the build compiles in: a translation needs nothing installed. */
#ifndef WEND_DRAW_TRANSLATIONS_H
#define WEND_DRAW_TRANSLATIONS_H

typedef struct {
    const char *language; /* the file's name, such as "zh_CN" */
    const char *texts;    /* an English string, its translation, and so on to an empty string */
} Translation;

/* Ends with a zeroed entry. */
extern const Translation TRANSLATIONS[];

#endif
