#include "term/display.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

#include "term/colours.h"
#include "wend/base/memory.h"

/* ncurses has one terminal for the whole process, and so has this file. */
static SCREEN *session;
static bool mouse_is_on;

/* The last frame. Comparing with it is much quicker than giving ncurses every cell. */
static Canvas shown;
static bool shown_is_known;

bool display_send(const char *sequence) {
    /* A terminal that has gone is noticed by the loop. */
    return strncmp(cursor_address, "\033[", 2) == 0 &&
           write(STDOUT_FILENO, sequence, strlen(sequence)) > 0;
}

/* Servers often lack the name of a new terminal, and new terminals all follow xterm. */
static bool find_type(const char **type, Error *error) {
    *type = getenv("TERM");
    int found = 0;
    if (*type == NULL || **type == '\0' ||
        (setupterm(*type, STDOUT_FILENO, &found) != OK && found != 1)) {
        *type = "xterm-256color";
        setupterm(*type, STDOUT_FILENO, &found);
    }
    bool can_show = cur_term != NULL && cursor_address != NULL;
    del_curterm(cur_term);
    return can_show ||
           FAIL(error, "the terminal '%s' cannot move its cursor, so it cannot show a game", *type);
}

/* ncurses takes these two over the window's own size, which may be absurd. */
static void export_size(Size size) {
    setenv("COLUMNS", label("%d", size.width).text, 1);
    setenv("LINES", label("%d", size.height).text, 1);
}

bool display_open(Size size, Error *error) {
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return FAIL(error, "this needs a terminal; over SSH, use 'ssh -t'");
    }
    export_size(size);
    const char *type = NULL;
    if (!find_type(&type, error)) {
        return false;
    }
    session = newterm(type, stdout, stdin);
    if (session == NULL) {
        return FAIL(error, "the terminal '%s' cannot be opened", type);
    }
    /* Until it has been ended once, ncurses flushes at each cursor move. */
    endwin();
    refresh();
    raw();
    noecho();
    nonl();
    typeahead(-1);
    idcok(stdscr, FALSE);
    leaveok(stdscr, TRUE);
    curs_set(0);
    colours_start();
    display_reset(size); /* newer versions believe the variables only up to 512 */
    return true;
}

/* Asks for the modern reports whatever terminfo says: the old ones stop at column 223. */
void display_mouse(bool on) {
    on = on && key_mouse != NULL;
    if (on != mouse_is_on) {
        mouse_is_on = on;
        /* One mode to a sequence, since some terminals read only the first. */
        display_send(on ? "\033[?1006h\033[?1000h" : "\033[?1000l\033[?1006l");
    }
}

void display_leave(void) {
    if (session != NULL && !isendwin()) {
        display_mouse(false);
        /* ncurses confines scrolling to the rows that it uses, and a huge window has more. */
        display_send("\033[r");
        endwin();
    }
}

void display_return(void) {
    reset_prog_mode();
    erase();
    refresh();
}

void display_close(void) {
    display_leave();
    delscreen(session);
    session = NULL;
    canvas_free(&shown);
    shown_is_known = false;
}

void display_reset(Size size) {
    export_size(size);
    if (resize_term(size.height, size.width) != OK) {
        out_of_memory();
    }
    if (shown_is_known) {
        display_send("\033[m"); /* another program may have left its colours on */
        clearok(curscr, TRUE);
    }
    shown_is_known = false;
}

static attr_t attributes_of(Style style) {
    return ((style.attributes & STYLE_BOLD) != 0 ? A_BOLD : A_NORMAL) |
           ((style.attributes & STYLE_REVERSE) != 0 ? A_REVERSE : A_NORMAL) |
           ((style.attributes & STYLE_UNDERLINE) != 0 ? A_UNDERLINE : A_NORMAL);
}

static void put_cell(const Canvas *canvas, Point at, Cell cell) {
    wchar_t text[1 + MARKS_MAX + 1] = {cell.glyph};
    wcscpy(text + 1, canvas_marks(canvas, at).text);
    int pair = colours_pair(cell.style);
    cchar_t wide;
    setcchar(&wide, text, attributes_of(cell.style), 0, &pair);
    mvadd_wch(at.y, at.x, &wide);
}

static bool is_shown(const Canvas *canvas, Point at, Cell cell) {
    Cell old = shown.cells[at.y * shown.size.width + at.x];
    return cell.glyph == old.glyph && style_equal(cell.style, old.style) &&
           (cell.marks + old.marks == 0 ||
            wcscmp(canvas_marks(canvas, at).text, canvas_marks(&shown, at).text) == 0);
}

/* ncurses looks for old rows that have moved, takes an upright body for text that scrolls, and
 * spends twice the bytes. A row with a spoilt cell matches none, and this cell is sent anyway. */
static void spoil_cell(Point at) {
    WINDOW *cell = newwin(1, 1, at.y, at.x);
    redrawwin(cell);
    delwin(cell);
}

static int put_row(const Canvas *canvas, int y) {
    size_t width = (size_t)canvas->size.width;
    const Cell *row = &canvas->cells[(size_t)y * width];
    if (canvas->marks_count == 0 &&
        memcmp(row, &shown.cells[(size_t)y * width], width * sizeof *row) == 0) {
        return 0;
    }
    int changed = 0;
    for (Point at = {0, y}; at.x < canvas->size.width; at.x++) {
        if (row[at.x].glyph != WIDE_TAIL && !is_shown(canvas, at, row[at.x])) {
            if (changed == 0 && shown_is_known) {
                spoil_cell(at);
            }
            put_cell(canvas, at, row[at.x]);
            changed++;
        }
    }
    return changed;
}

static int put_changes(const Canvas *canvas) {
    int changed = !shown_is_known; /* an empty screen must be cleared too */
    if (!shown_is_known) {
        erase();
        canvas_reset(&shown, canvas->size, NULL, false);
    }
    for (int y = 0; y < canvas->size.height; y++) {
        changed += put_row(canvas, y);
    }
    return changed;
}

int display_paint(const Canvas *canvas) {
    int changed = put_changes(canvas);
    if (changed == 0) {
        return 0;
    }
    if (colours_ran_out()) {
        colours_reset();
        clearok(curscr, TRUE);
        shown_is_known = false;
        changed = put_changes(canvas);
    }
    refresh();
    canvas_copy(&shown, canvas);
    shown_is_known = true;
    return changed;
}

void display_bell(void) {
    beep();
}
