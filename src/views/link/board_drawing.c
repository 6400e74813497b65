#include "views/link/board_drawing.h"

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
        } else if (tile.face == STONE ||
                   (showing.is_face_down && !rect_contains(showing.window, cell))) {
            tile_draw_blank(canvas, shape, corner, tile.face == STONE ? L'▓' : L'░');
        } else {
            Point to = showing.destinations != NULL
                           ? geometry_corner(geometry, showing.destinations[i])
                           : corner;
            corner = (Point){corner.x + (to.x - corner.x) * showing.progress / 100,
                             corner.y + (to.y - corner.y) * showing.progress / 100};
            tile_draw(canvas, shape, corner, tiles, &tiles->faces[tile.face - 1]);
        }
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
