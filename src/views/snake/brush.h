/* The ways to paint a cell of a field. There is a brush for each size of cell, and one of letters
 * for terminals without colour or Unicode. What goes where is not their business. */
#ifndef WEND_VIEWS_SNAKE_BRUSH_H
#define WEND_VIEWS_SNAKE_BRUSH_H

#include "views/snake/skin.h"
#include "views/snake/token.h"
#include "views/snake/viewport.h"

typedef struct Brush Brush;

/* A field on a canvas. */
typedef struct {
    Canvas *canvas;
    const Field *field; /* for its size, walls and food */
    Viewport port;
    const Brush *brush;
    bool is_crowded;      /* so many snakes spend a step's bytes that none are left for ornament */
    const Frenzy *frenzy; /* for what the food is */
} Plot;

/* One cell of a snake, or of a pilot's plan. */
typedef struct {
    Point cell;
    Direction ahead, behind;
    Style style; /* its ground is the snake's colour here */
    Tones tones; /* of that ground */
    char mark;   /* as in Skin */
    bool is_tail;

    /* Of a head. */
    bool is_dead, smells_food;
} Piece;

/* Each is given only cells that are in sight. */
struct Brush {
    void (*floor)(const Plot *plot); /* NULL leaves the terminal's background */
    void (*wall)(const Plot *plot, Point cell);
    void (*food)(const Plot *plot, Point cell, int worth);
    void (*token)(const Plot *plot, Point cell, Token token);
    void (*plan)(const Plot *plot, const Piece *piece);
    void (*body)(const Plot *plot, const Piece *piece);
    void (*head)(const Plot *plot, const Piece *piece);
};

extern const Brush LETTER_BRUSH, DOT_BRUSH, PAIR_BRUSH, DRAWN_BRUSH;

Plot plot_for(Canvas *canvas, const Field *field, Viewport port);

bool plot_scrolls(const Plot *plot);

/* The floor's colour on a square of its chequers. */
int floor_colour(const Plot *plot, Point square);

/* Writes a character and keeps the ground under it. */
void paint_glyph(Canvas *canvas, Point at, Style style, wchar_t glyph);

/* Whether nothing but floor has been drawn at a place. */
bool is_bare_floor(const Plot *plot, Point at);

/* As paint_glyph(), but only on bare floor. */
void paint_on_floor(const Plot *plot, Point at, Style style, wchar_t glyph);

/* A fruit that is worth more than a plain one shows this. */
static inline wchar_t worth_digit(int worth) {
    return (wchar_t)(L'0' + worth);
}

static inline Style ink_style(int ink) {
    return (Style){(int16_t)ink, DEFAULT_COLOUR, 0};
}

static inline bool piece_has_arm(const Piece *piece, Direction direction) {
    return piece->ahead == direction || piece->behind == direction;
}

#endif
