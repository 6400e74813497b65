/* What a player's terminal would show for a stream of bytes, by way of libvterm. */
#ifndef TESTS_PTY_EMULATOR_H
#define TESTS_PTY_EMULATOR_H

#include "wend/base/buffer.h"
#include "wend/draw/canvas.h"

typedef struct {
    struct VTerm *vterm;
    Size size;
    Buffer replies; /* what the terminal has to say to the program, such as its status */
    Buffer text;
    bool alternate_screen, cursor_hidden, mouse_on;
    int bells;
} Emulator;

/* The emulator must stay where it is until it is closed. */
void emulator_open(Emulator *emulator, Size size);
void emulator_close(Emulator *emulator);
void emulator_resize(Emulator *emulator, Size size);

/* Returns how many bytes it took: it leaves a character that is cut short. */
size_t emulator_feed(Emulator *emulator, Span bytes);

Cell emulator_cell(const Emulator *emulator, Point at);
Marks emulator_marks(const Emulator *emulator, Point at);

/* Equal for two screens that look the same, styles included. */
uint64_t emulator_digest(const Emulator *emulator);

/* The screen in UTF-8, a line for each row. Valid until the next call. */
const char *emulator_text(Emulator *emulator);

/* Where a text first starts, in reading order, or {-1, -1}. */
Point emulator_find(Emulator *emulator, const char *text);

#endif
