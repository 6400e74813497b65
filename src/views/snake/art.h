/* The pictures of a drawn snake and its food, in four sizes. */
#ifndef WEND_VIEWS_SNAKE_ART_H
#define WEND_VIEWS_SNAKE_ART_H

enum { ART_ROWS_MAX = 8 };

/* Rows of letters, ending in NULL. '.' is clear, and the rest are colours:
 *
 *   b l d   the body, in light, in shadow      w k   the white and the pupil of an eye
 *   h t     the head and the tongue
 *   r p q   fruit, in light, in shadow         g     leaf and stalk
 */
typedef const char *Stencil[ART_ROWS_MAX + 1];

/* The parts of a snake face right, with their shadow below. */
typedef struct {
    int girth;    /* of the body, in pixels */
    Stencil mark; /* lies on each segment, and like the tail is as large as the girth */
    Stencil tail;
    Stencil head; /* fills a larger square, with its tongue beyond that */
    Stencil fruit;
} Art;

/* The largest that leaves a gap between coils, in cells of this many pixels. */
const Art *art_for(int pitch);

#endif
