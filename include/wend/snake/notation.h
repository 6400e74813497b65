/* A whole field as a move: "field 4,0 R LLLL ..../.##./..../...." gives the head, its heading, the
 * way from head to tail ('-' for none) and the rows. There the letters from 'a' are floor with a
 * limit on its food, from 1 up (see field.h). Each portal follows as "5,3:30,14". */
#ifndef WEND_SNAKE_NOTATION_H
#define WEND_SNAKE_NOTATION_H

#include "wend/base/buffer.h"
#include "wend/snake/field.h"

void field_write(const Field *field, Buffer *move);

/* False unless the move is a whole field with a snake and room for food. */
bool field_read(Span move, bool wrap, Field *field);

#endif
