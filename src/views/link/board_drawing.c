#include "views/link/board_drawing.h"

#include <string.h>

#include "views/link/tile.h"
#include "wend/draw/lines.h"

void board_draw(Canvas *canvas, const Geometry *geometry, const TileSet *tiles, const Board *board,
                BoardShowing showing) {
    const TileShape *shape = &geometry->shape;
    for (int i = 0; i < board_area(board); i++) {
        Tile tile = board->cells[i];
        Point cell = board_point(board, i);
        Point corner = geometry_corner(geometry, cell);
        if (tile.face == EMPTY) {
            Point centre = tile_centre(shape, corner);
            if (showing.is_chequered && (cell.x + cell.y) % 2 == 0 &&
                canvas_glyph(canvas, centre) == L' ') {
                canvas_text(canvas, centre.x, centre.y, ROLE_FAINT, "··");
            }
        } else if (tile.face == STONE) {
            tile_draw_stone(canvas, shape, corner);
        } else if (showing.is_face_down && !rect_contains(showing.window, cell)) {
            tile_draw_back(canvas, shape, corner);
        } else {
            if (showing.progress > 0) {
                corner =
                    geometry_between(geometry, cell, showing.destinations[i], showing.progress);
            }
            tile_draw(canvas, shape, corner, tiles, &tiles->faces[tile.face - 1]);
        }
    }
}

static bool is_same_size(Size a, Size b) {
    return a.width == b.width && a.height == b.height;
}

static bool still_fits(const DrawnBoard *drawn, const Canvas *canvas, const Geometry *geometry) {
    return drawn->is_current && is_same_size(drawn->canvas.size, canvas->size) &&
           point_equal(drawn->origin, geometry->origin) &&
           is_same_size(drawn->pitch, geometry->shape.pitch);
}

void board_draw_again(DrawnBoard *drawn, Canvas *canvas, const Geometry *geometry,
                      const TileSet *tiles, const Board *board, bool is_chequered) {
    BoardShowing showing = {.is_chequered = is_chequered};
    if (!still_fits(drawn, canvas, geometry)) {
        *drawn = (DrawnBoard){true, geometry->origin, geometry->shape.pitch, drawn->canvas};
        canvas_reset(&drawn->canvas, canvas->size, canvas->theme, canvas->ascii);
        board_draw(&drawn->canvas, geometry, tiles, board, showing);
    }
    if (drawn->canvas.marks_count > 0) { /* accents belong to their canvas, and cannot be copied */
        board_draw(canvas, geometry, tiles, board, showing);
        return;
    }
    Point end = geometry_corner(geometry, (Point){board->size.width, board->size.height});
    int columns = min_int(end.x, canvas->size.width) - drawn->origin.x;
    for (int y = drawn->origin.y; y < min_int(end.y, canvas->size.height); y++) {
        int first = y * canvas->size.width + drawn->origin.x;
        memcpy(&canvas->cells[first], &drawn->canvas.cells[first], (size_t)columns * sizeof(Cell));
    }
}

void board_draw_route(Canvas *canvas, const Geometry *geometry, Point from,
                      const LinkRoute *route) {
    for (int i = 0; i < route->length; i++) {
        Point next = point_step(from, (Direction)route->steps[i]);
        /* In ASCII a heavy line is a row of equals signs, which is no line at all. */
        draw_line(canvas, geometry_centre(geometry, from), geometry_centre(geometry, next),
                  canvas->ascii ? LINE_LIGHT : LINE_HEAVY, canvas_style(canvas, ROLE_ROUTE));
        from = next;
    }
}
