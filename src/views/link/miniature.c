#include "views/link/miniature.h"

#include "wend/draw/pixels.h"

/* Without half blocks, a tile takes a whole row. */
Size miniature_size(const Canvas *canvas, Size board, int scale) {
    return (Size){scale * board.width,
                  canvas->ascii ? board.height : (scale * board.height + 1) / 2};
}

void miniature_draw(Canvas *canvas, Rect room, const Miniature *miniature) {
    const Board *board = miniature->board;
    Style faint = canvas_style(canvas, ROLE_FAINT);
    int scale = miniature->scale;
    int side = max_int(1, scale - 1); /* tiles stand apart if they can */
    int top = 2 * room.y + (scale * board->size.height < 2 * room.height);
    for (int i = 0; i < board_area(board); i++) {
        Point cell = board_point(board, i);
        bool has_tile = is_tile(board->cells[i]);
        bool had_tile =
            miniature->race != NULL && race_was_dealt(miniature->race, miniature->seat, cell);
        int x = room.x + cell.x * scale;
        if (canvas->ascii && (has_tile || had_tile)) {
            canvas_fill(canvas, (Rect){x, room.y + cell.y, side, 1},
                        has_tile ? miniature->ink : faint, has_tile ? L'#' : L'.');
        } else if (has_tile) {
            pixels_fill(canvas, (Rect){x, top + cell.y * scale, side, side},
                        pixel_of_ink(miniature->ink));
        }
    }
}
