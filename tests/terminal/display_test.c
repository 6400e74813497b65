/* What is on the canvas is what the terminal shows, whatever ncurses makes of it. */
#include <stdlib.h>
#include <unistd.h>

#include "pty/expect.h"
#include "term/display.h"
#include "wend/base/rng.h"

/* Between them, the frames use more pairs of colours than 15 bits can count. */
enum { FRAMES = 24, STRIPES = 4 };

static const Size SIZE = {200, 55};

/* Each frame paints over one stripe of the one before, except the first, which is never redrawn. */
static void draw_frame(Canvas *canvas, int frame) {
    static const char *const glyphs[] = {"▀", "▄", "▀", " ", "x", "e\u0301", "e\u0323", "连"};
    Rng rng = rng_stream(1, (uint64_t)frame);
    int stripe = frame == 0 ? 0 : 1 + frame % (STRIPES - 1);
    for (int y = stripe; y < SIZE.height; y += STRIPES) {
        for (int x = 0; x < SIZE.width;) {
            Style style = {(int16_t)(rng_below(&rng, 257) - 1), (int16_t)(rng_below(&rng, 257) - 1),
                           (uint16_t)rng_below(&rng, 8)};
            /* libvterm would wrap a mark in the last column. */
            int choices = x < SIZE.width - 1 ? COUNT_OF(glyphs) : 2;
            x = canvas_write(canvas, x, y, style, glyphs[rng_below(&rng, choices)]);
        }
    }
}

static Canvas blank_canvas(void) {
    Canvas canvas = {0};
    language_start();
    canvas_reset(&canvas, SIZE, NULL, false);
    return canvas;
}

/* Stands in for the program, and rings when it has done. */
static void paint_frames(void) {
    Canvas canvas = blank_canvas();
    Error error = {0};
    if (!display_open(SIZE, &error)) {
        _exit(EXIT_FAILURE);
    }
    for (int frame = 0; frame < FRAMES; frame++) {
        draw_frame(&canvas, frame);
        display_paint(&canvas);
    }
    if (display_paint(&canvas) == 0) { /* nothing has changed */
        display_bell();
    }
    pause();
}

static bool has_rung(Pty *pty, const void *unused) {
    (void)unused;
    return pty->screen.bells > 0;
}

static void expect_cell(Pty *pty, const Canvas *canvas, Point at) {
    Cell drawn = canvas->cells[at.y * SIZE.width + at.x];
    Cell seen = emulator_cell(&pty->screen, at);
    bool shows_ink = drawn.glyph != L' ' || (drawn.style.attributes & ~STYLE_BOLD) != 0;
    bool has_marks =
        wcscmp(emulator_marks(&pty->screen, at).text, canvas_marks(canvas, at).text) == 0;
    if (seen.glyph != drawn.glyph || !has_marks ||
        (drawn.glyph != WIDE_TAIL && (shows_ink ? !style_equal(seen.style, drawn.style)
                                                : seen.style.ground != drawn.style.ground))) {
        ck_abort_msg("the cell at %d,%d shows %lc%ls in %d on %d, not %lc%ls in %d on %d", at.x,
                     at.y, (wint_t)seen.glyph, emulator_marks(&pty->screen, at).text,
                     seen.style.ink, seen.style.ground, (wint_t)drawn.glyph,
                     canvas_marks(canvas, at).text, drawn.style.ink, drawn.style.ground);
    }
}

START_TEST(every_cell_keeps_its_colours_and_marks) {
    /* The first has a pair for every two colours, and the second runs out. */
    const char *const types[] = {"TERM=xterm-256color", "TERM=rxvt-unicode-256color"};
    Canvas canvas = blank_canvas();
    for (int frame = 0; frame < FRAMES; frame++) {
        draw_frame(&canvas, frame);
    }
    for (int i = 0; i < COUNT_OF(types); i++) {
        Pty *pty = pty_start(
            STRINGS("false"),
            (PtyOptions){.env = STRINGS(types[i]), .size = SIZE, .prepare = paint_frames});
        ck_assert(pty_wait_until(pty, has_rung, NULL));
        for (int cell = 0; cell < SIZE.width * SIZE.height; cell++) {
            expect_cell(pty, &canvas, (Point){cell % SIZE.width, cell / SIZE.width});
        }
        pty_close(pty);
    }
    canvas_free(&canvas);
}
END_TEST

TEST_MAIN("display", every_cell_keeps_its_colours_and_marks)
