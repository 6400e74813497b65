/* Sets up a field for play: its walls, from a maze or none, and the snake at its start. */
#ifndef WEND_SNAKE_FIELD_SETUP_H
#define WEND_SNAKE_FIELD_SETUP_H

#include "wend/base/error.h"
#include "wend/base/span.h"
#include "wend/snake/field.h"

typedef enum {
    START_CENTRE,  /* the head in the centre, heading right */
    START_CORNER,  /* the tail in the top left corner, heading right */
    START_UPWARDS, /* the head in the centre, heading up */
} Start;

typedef struct {
    bool wrap;
    int length;
    Start start; /* a maze's own arrow overrides it */
} FieldSetup;

/* A field without walls. Fails if the snake would leave no cell for food. */
bool field_open(const FieldSetup *setup, Size size, Field *field, Error *error);

/* Reads a maze: '#' is a wall, '.' is floor, and one of '^', '>', 'v' and '<' may mark the head.
 * Floor that the snake cannot get to becomes wall, and food is kept out of dead ends. Fails, naming
 * the line, if the snake has no room to start. */
bool field_from_maze(const FieldSetup *setup, const char *source, Span text, Field *field,
                     Error *error);

#endif
