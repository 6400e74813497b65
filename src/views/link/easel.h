/* Reads the pictures of a tile set: palettes, parts, and the rows of pixels under a face or a part.
 * Pixels stay letters until their face is finished, so that a part takes the face's colours. */
#ifndef WEND_VIEWS_LINK_EASEL_H
#define WEND_VIEWS_LINK_EASEL_H

#include "wend/views/link/tileset.h"

typedef struct Easel Easel;

Easel *easel_open(TileSet *set);
void easel_close(Easel *easel);

/* "r=196 g=34", for all the faces that follow. */
bool easel_read_palette(Easel *easel, Span text, Error *error);

/* "helmet g=250" */
bool easel_begin_part(Easel *easel, Span text, Error *error);

/* Begins the set's last face with these parts and colours: "head helmet g=178" */
bool easel_begin_face(Easel *easel, Span text, Error *error);

/* "|.rr.|r.|": a row of each picture, side by side. */
bool is_picture_row(Span line);
bool easel_read_row(Easel *easel, Span line, Error *error);

/* Hands the face or the part in hand its pictures. It must come before the set gains a face. */
void easel_finish(Easel *easel);

#endif
