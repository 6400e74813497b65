#include "views/link/geometry.h"

enum {
    ROW_LABEL_WIDTH = 3,
    RING_WIDTH = 2,
    ROWS_ABOVE = 2, /* the heading and the bar */
    ROWS_BELOW = 2, /* the message and the keys */
    CARD_HEIGHT_MIN = 3,
};

/* From the roomiest: framed cards, chips with space between, and glyphs alone. */
static const Size PITCHES[] = {{14, 7}, {10, 5}, {8, 3}, {6, 3}, {4, 2},
                               {3, 2},  {4, 1},  {3, 1}, {2, 1}};

bool is_card(Size pitch) {
    return pitch.height >= CARD_HEIGHT_MIN;
}

/* The tiles alone. Chips need no gap after the last row. */
static Size board_extent(Size board, Size pitch) {
    return (Size){board.width * pitch.width, board.height * pitch.height - (pitch.height == 2)};
}

/* The column letters can share the ring's top row. */
static Size screen_needed(Size board, Size pitch) {
    Size extent = board_extent(board, pitch);
    return (Size){ROW_LABEL_WIDTH + extent.width + 2 * RING_WIDTH,
                  ROWS_ABOVE + extent.height + 2 + ROWS_BELOW};
}

Size geometry_screen_needed(Size board) {
    return screen_needed(board, PITCHES[COUNT_OF(PITCHES) - 1]);
}

Geometry geometry_choose(Size board, Size screen) {
    const Size *pitch = PITCHES;
    Size needed = screen_needed(board, *pitch);
    while ((needed.width > screen.width || needed.height > screen.height) &&
           pitch + 1 < PITCHES + COUNT_OF(PITCHES)) {
        needed = screen_needed(board, *++pitch);
    }
    int spare_rows = screen.height - needed.height;
    Point origin = {
        max_int(ROW_LABEL_WIDTH + RING_WIDTH,
                (screen.width - board_extent(board, *pitch).width) / 2),
        ROWS_ABOVE + 1 + (spare_rows + 1) / 2,
    };
    Point labels = {origin.x - RING_WIDTH - ROW_LABEL_WIDTH, origin.y - (spare_rows > 0 ? 2 : 1)};
    return (Geometry){*pitch, origin, labels};
}

Point glyph_place(const Geometry *geometry, Size board, Point cell) {
    Size pitch = geometry->pitch;
    Size extent = board_extent(board, pitch);
    Point place = {cell.x * pitch.width + (pitch.width - 2) / 2,
                   cell.y * pitch.height + (pitch.height - 1) / 2};
    if (cell.x < 0 || cell.x == board.width) {
        place.x = cell.x < 0 ? -RING_WIDTH : extent.width + RING_WIDTH - 1;
    }
    if (cell.y < 0 || cell.y == board.height) {
        place.y = cell.y < 0 ? -1 : extent.height;
    }
    return (Point){geometry->origin.x + place.x, geometry->origin.y + place.y};
}

bool geometry_cell_at(const Geometry *geometry, Size board, Point screen, Point *cell) {
    Point offset = {screen.x - geometry->origin.x, screen.y - geometry->origin.y};
    if (offset.x < 0 || offset.y < 0 || geometry->pitch.width == 0) {
        return false;
    }
    *cell = (Point){offset.x / geometry->pitch.width, offset.y / geometry->pitch.height};
    return size_contains(board, *cell);
}

Rect frame_round(Size pitch, Point place) {
    Size size = is_card(pitch) ? pitch : (Size){4, 3};
    return (Rect){place.x - (size.width - 2) / 2, place.y - size.height / 2, size.width,
                  size.height};
}
