#include "wend/term/display.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

#include "wend/base/memory.h"

/* ncurses has one terminal for the whole process, and so has this file. */
static SCREEN *session;
static Cell *shown;
static size_t shown_capacity;
static bool shown_is_known;
static bool mouse_is_on;

static bool speaks_ansi(void) {
    return strncmp(cursor_address, "\033[", 2) == 0;
}

static void send_now(const char *sequence) {
    ssize_t sent = write(STDOUT_FILENO, sequence, strlen(sequence));
    (void)sent; /* a terminal that has gone is noticed by the loop */
}

/* Takes from ncurses what does harm, and shortens what it sends on every frame. */
static void trim_capabilities(void) {
    static char plain[] = "\033[m";
    repeat_char = NULL;            /* some clients garble it */
    enter_alt_charset_mode = NULL; /* line drawing is Unicode or ASCII, never a VT100 shift */
    exit_alt_charset_mode = NULL;
    ena_acs = NULL;
    set_attributes = NULL;
    if (speaks_ansi() && exit_attribute_mode != NULL) {
        exit_attribute_mode = plain;
    }
    /* A staircase of a snake can pass for scrolling, and would be repainted whole. */
    change_scroll_region = scroll_forward = scroll_reverse = parm_index = parm_rindex = NULL;
}

bool display_open(Error *error) {
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return FAIL(error, "this needs a terminal; over SSH, use 'ssh -t'");
    }
    /* Servers often lack the name of a new terminal, and new terminals all follow xterm. */
    const char *name = getenv("TERM");
    int found = 0;
    use_env(FALSE); /* exported LINES and COLUMNS would freeze the size */
    use_tioctl(TRUE);
    if (name == NULL || name[0] == '\0' ||
        (setupterm(name, STDOUT_FILENO, &found) != OK && found != 1)) {
        name = "xterm-256color";
    }
    bool has_description = cur_term != NULL || setupterm(name, STDOUT_FILENO, &found) == OK;
    if (!has_description || cursor_address == NULL ||
        (session = newterm(name, stdout, stdin)) == NULL) {
        return FAIL(error, "the terminal '%s' cannot move its cursor, so it cannot show a game",
                    name);
    }
    trim_capabilities();
    /* Until it has been ended once, ncurses flushes at each cursor move. */
    endwin();
    refresh();
    raw();
    noecho();
    nonl();
    typeahead(-1);
    leaveok(stdscr, TRUE);
    idcok(stdscr, FALSE);
    curs_set(0);
    if (start_color() == OK) {
        use_default_colors();
    }
    return true;
}

int display_colours(void) {
    /* A direct-colour terminal reads the numbers from 8 up as red, green and blue. */
    if (COLORS == 256) {
        return 256;
    }
    return has_colors() && COLORS >= 8 ? 8 : 0;
}

/* Asks for the modern reports whatever terminfo says: the old ones stop at column 223. */
void display_mouse(bool on) {
    on = on && key_mouse != NULL && speaks_ansi();
    if (on != mouse_is_on) {
        mouse_is_on = on;
        send_now(on ? "\033[?1000;1006h" : "\033[?1000;1006l");
    }
}

void display_leave(void) {
    display_mouse(false);
    endwin();
}

void display_return(void) {
    reset_prog_mode();
    refresh();
}

void display_close(void) {
    display_leave();
    delscreen(session);
    free(shown);
    shown = NULL;
    shown_is_known = false;
}

void display_reset(Size size) {
    resize_term(size.height, size.width);
    clearok(curscr, shown_is_known);
    shown_is_known = false;
}

static void put_cell(int x, int y, Cell cell) {
    attr_t attributes = ((cell.style.attributes & STYLE_BOLD) != 0 ? A_BOLD : A_NORMAL) |
                        ((cell.style.attributes & STYLE_REVERSE) != 0 ? A_REVERSE : A_NORMAL) |
                        ((cell.style.attributes & STYLE_UNDERLINE) != 0 ? A_UNDERLINE : A_NORMAL);
    bool plain = cell.style.ink == DEFAULT_COLOUR && cell.style.ground == DEFAULT_COLOUR;
    int pair = plain ? 0 : max_int(0, alloc_pair(cell.style.ink, cell.style.ground));
    cchar_t wide;
    setcchar(&wide, (const wchar_t[]){cell.glyph, L'\0'}, attributes, 0, &pair);
    mvadd_wch(y, x, &wide);
}

void display_paint(const Canvas *canvas) {
    int count = canvas->size.width * canvas->size.height;
    shown = reserve(shown, &shown_capacity, (size_t)count, sizeof *shown);
    if (!shown_is_known) {
        erase();
        for (int i = 0; i < count; i++) {
            shown[i] = BLANK_CELL;
        }
    }
    for (int i = 0; i < count; i++) {
        Cell cell = canvas->cells[i];
        if (cell.glyph != WIDE_TAIL &&
            (cell.glyph != shown[i].glyph || !style_equal(cell.style, shown[i].style))) {
            put_cell(i % canvas->size.width, i / canvas->size.width, cell);
        }
        shown[i] = cell;
    }
    shown_is_known = true;
    refresh();
}

void display_bell(void) {
    beep();
}

bool display_ask_status(void) {
    if (speaks_ansi()) {
        send_now("\033[5n");
    }
    return speaks_ansi();
}
