#include "views/snake/viewport.h"

enum {
    CHROME_ROWS = 5, /* the heading, the frame, the message and the keys */
    FRAME = 2,       /* both sides of it, in characters or in pixels */
    LETTERS_PITCH_MAX = 6,
    SIGHT_MIN = 12, /* rows that must be in sight on a field that scrolls */
};

Size viewport_field_for(Size screen) {
    return (Size){clamp_int((screen.width - FRAME) / 2, FIELD_SIDE_MIN, FIELD_SIDE_MAX),
                  clamp_int(screen.height - CHROME_ROWS, FIELD_SIDE_MIN, FIELD_SIDE_MAX)};
}

Size viewport_screen_needed(Size field) {
    return (Size){2 * min_int(field.width, 2 * SIGHT_MIN) + FRAME,
                  min_int(field.height, SIGHT_MIN) + CHROME_ROWS};
}

int viewport_pitch(Size field, Size room, const Canvas *canvas) {
    int across = (room.width - FRAME) / field.width;
    int in_rows = min_int(across, 2 * (room.height - FRAME) / field.height);
    if (!has_pixels(canvas)) {
        return clamp_int(in_rows - in_rows % 2, PITCH_PAIR, LETTERS_PITCH_MAX);
    }
    /* A drawn field need not start on a row, so its frame can make do with half rows. */
    int in_pixels = min_int(across, (2 * room.height - FRAME) / field.height);
    return in_pixels >= PITCH_DRAWN ? min_int(in_pixels, PITCH_MAX) : max_int(in_rows, PITCH_DOT);
}

bool viewport_is_a_row_short(Size field, Size room, const Canvas *canvas) {
    return has_pixels(canvas) && viewport_pitch(field, room, canvas) < PITCH_DRAWN &&
           viewport_pitch(field, (Size){room.width, room.height + 1}, canvas) >= PITCH_DRAWN;
}

/* Keeps the head out of the outer thirds, and otherwise keeps still. */
static int follow(int camera, int head, int sight, int side) {
    return clamp_int(clamp_int(camera, head + sight / 3 + 1 - sight, head - sight / 3), 0,
                     side - sight);
}

Viewport viewport_choose(Point *camera, Size field, Point followed, Rect room,
                         const Canvas *canvas) {
    int pitch = viewport_pitch(field, (Size){room.width, room.height}, canvas);
    bool is_drawn = has_pixels(canvas) && pitch >= PITCH_DRAWN;
    Size sight = {clamp_int((room.width - FRAME) / pitch, 1, field.width),
                  clamp_int(2 * (room.height - FRAME) / pitch, 1, field.height)};
    sight = is_drawn ? field : sight;
    *camera = (Point){follow(camera->x, followed.x, sight.width, field.width),
                      follow(camera->y, followed.y, sight.height, field.height)};
    Size size = {pitch * sight.width, pitch * sight.height};
    int top = max_int(0, 2 * room.height - size.height) / 2;
    return (Viewport){
        .pitch = pitch,
        .cells = {camera->x, camera->y, sight.width, sight.height},
        .pixels = {room.x + (room.width - size.width) / 2,
                   2 * room.y + (top < 2 ? top : top - top % 2), size.width, size.height},
    };
}

Rect viewport_area(const Viewport *port) {
    Rect pixels = port->pixels;
    int top = row_of_pixel(pixels.y);
    return (Rect){pixels.x, top, pixels.width,
                  row_of_pixel(pixels.y + pixels.height - 1) + 1 - top};
}

Point cell_middle(const Viewport *port, Point cell) {
    Rect pixels = cell_pixels(port, cell);
    return (Point){pixels.x + (port->pitch - 1) / 2,
                   row_of_pixel(pixels.y + (port->pitch - 1) / 2)};
}
