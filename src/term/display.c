#include "wend/term/display.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "wend/base/memory.h"
#include "wend/term/description.h"

/* ncurses has one terminal for the whole process, and so has this file. */
static SCREEN *session;
static Description description;
static Cell *shown;
static size_t shown_capacity;
static bool shown_is_known;
static bool mouse_is_on;

static void send_now(const char *sequence) {
    ssize_t sent = write(STDOUT_FILENO, sequence, strlen(sequence));
    (void)sent; /* a terminal that has gone is noticed by the loop */
}

bool display_open(Size size, Error *error) {
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return FAIL(error, "this needs a terminal; over SSH, use 'ssh -t'");
    }
    use_env(FALSE); /* neither LINES and COLUMNS nor an absurd window may set the size */
    if (!description_prepare(&description, size, error)) {
        return false;
    }
    session = newterm(description.name, stdout, stdin);
    if (session == NULL) {
        return FAIL(error, "the terminal '%s' cannot be opened", description.name);
    }
    /* Until it has been ended once, ncurses flushes at each cursor move. */
    endwin();
    refresh();
    raw();
    noecho();
    nonl();
    typeahead(-1);
    leaveok(stdscr, TRUE);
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
    on = on && description.has_mouse;
    if (on != mouse_is_on) {
        mouse_is_on = on;
        /* One mode to a sequence, since some terminals read only the first. */
        send_now(on ? "\033[?1006h\033[?1000h" : "\033[?1000l\033[?1006l");
    }
}

void display_leave(void) {
    if (!isendwin()) {
        display_mouse(false);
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
    free(shown);
    shown = NULL;
    shown_is_known = false;
}

void display_reset(Size size) {
    resize_term(size.height, size.width);
    clearok(curscr, shown_is_known);
    shown_is_known = false;
}

static attr_t attributes_of(Style style) {
    attr_t seen = ((style.attributes & STYLE_BOLD) != 0 ? A_BOLD : A_NORMAL) |
                  ((style.attributes & STYLE_REVERSE) != 0 ? A_REVERSE : A_NORMAL) |
                  ((style.attributes & STYLE_UNDERLINE) != 0 ? A_UNDERLINE : A_NORMAL);
    /* Going back to a default colour ends the attributes too. Two that no terminal shows make
     * ncurses see a change there, and send them again. */
    attr_t unseen = (style.ink == DEFAULT_COLOUR ? A_LEFT : A_NORMAL) |
                    (style.ground == DEFAULT_COLOUR ? A_RIGHT : A_NORMAL);
    return seen != A_NORMAL ? seen | unseen : A_NORMAL;
}

static void put_cell(int x, int y, Cell cell) {
    bool plain = cell.style.ink == DEFAULT_COLOUR && cell.style.ground == DEFAULT_COLOUR;
    int pair = plain ? 0 : max_int(0, alloc_pair(cell.style.ink, cell.style.ground));
    cchar_t wide;
    setcchar(&wide, (const wchar_t[]){cell.glyph, L'\0'}, attributes_of(cell.style), 0, &pair);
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

/* meta() is the one call that adds to the coming frame, where putp() would cost a write. */
void display_ask_status(void) {
    const char *sequence = tigetstr("smm");
    if (sequence != NULL && strcmp(sequence, STATUS_QUERY) == 0) {
        meta(stdscr, TRUE);
    }
}
