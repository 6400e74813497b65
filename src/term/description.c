#include "wend/term/description.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

#include "wend/base/buffer.h"

enum { TERMINFO_MAGIC = 0432, ABSENT = -1 };

static const char KEPT[] =
    " cup home cr cuu1 cud1 cuf1 cub1 cuu cud cuf cub hpa vpa"
    " clear el ed ech smam rmam smcup rmcup civis cnorm bel"
    " sgr0 bold rev smul op setaf setab setf setb"
    " smkx rmkx kcuu1 kcud1 kcuf1 kcub1 kcbt kdch1 khome kend kpp knp kent kbs ";

static const char *const FOR_ANSI[][2] = {
    {"sgr0", "\033[m"},
    {"sgr", "\033[0%?%p6%t;1%;%?%p2%t;4%;%?%p3%t;7%;m"},
    {"op", "\033[m"},                 /* this ends bold too, which display.c allows for */
    {"clear", "\033[m\033[H\033[2J"}, /* a redraw also mends colours that something else left */
    {"cud1", "\033[B"},               /* ncurses will not use the usual line feed */
    {"smm", STATUS_QUERY},
};

static bool is_kept(const char *name) {
    char word[16];
    snprintf(word, sizeof word, " %s ", name);
    return strstr(KEPT, word) != NULL;
}

static const char *sequence_for(const char *name, bool is_ansi) {
    for (int i = 0; is_ansi && i < COUNT_OF(FOR_ANSI); i++) {
        if (strcmp(name, FOR_ANSI[i][0]) == 0) {
            return FOR_ANSI[i][1];
        }
    }
    return is_kept(name) ? tigetstr(name) : NULL;
}

static int number_for(const char *name, Size size) {
    if (strcmp(name, "cols") == 0) {
        return size.width;
    }
    if (strcmp(name, "lines") == 0) {
        return size.height;
    }
    /* Pairs exist only inside ncurses, which would recolour old cells if it ran out of them. */
    return strcmp(name, "pairs") == 0 ? INT16_MAX : min_int(tigetnum(name), INT16_MAX);
}

static void add_byte(Buffer *hex, int byte) {
    static const char digits[] = "0123456789abcdef";
    buffer_add(hex, (Span){(char[]){digits[(uint8_t)byte / 16], digits[(uint8_t)byte % 16]}, 2});
}

static void add_short(Buffer *hex, int number) {
    add_byte(hex, (uint16_t)number % 256);
    add_byte(hex, (uint16_t)number / 256);
}

static void add_text(Buffer *hex, const char *text) {
    do {
        add_byte(hex, *text);
    } while (*text++ != '\0');
}

static int bytes_in(const Buffer *hex) {
    return (int)(hex->length / 2);
}

/* ncurses has no call that changes an entry, but takes one from $TERMINFO: in the format of
 * term(5), written in hexadecimal. */
static void export_entry(const Description *description, Size size) {
    Buffer offsets = {0};
    Buffer table = {0};
    for (int i = 0; i < STRCOUNT; i++) {
        const char *sequence = sequence_for(strnames[i], description->is_ansi);
        add_short(&offsets, sequence != NULL ? bytes_in(&table) : ABSENT);
        if (sequence != NULL) {
            add_text(&table, sequence);
        }
    }
    Buffer entry = {0};
    buffer_add(&entry, span_of("hex:"));
    int name_size = (int)strlen(description->name) + 1;
    const int header[] = {TERMINFO_MAGIC, name_size, BOOLCOUNT,
                          NUMCOUNT,       STRCOUNT,  bytes_in(&table)};
    for (int i = 0; i < COUNT_OF(header); i++) {
        add_short(&entry, header[i]);
    }
    add_text(&entry, description->name);
    for (int i = 0; i < BOOLCOUNT; i++) {
        add_byte(&entry, tigetflag(boolnames[i]) > 0);
    }
    if ((name_size + BOOLCOUNT) % 2 != 0) {
        add_byte(&entry, 0);
    }
    for (int i = 0; i < NUMCOUNT; i++) {
        add_short(&entry, number_for(numnames[i], size));
    }
    buffer_add(&entry, buffer_span(&offsets));
    buffer_add(&entry, buffer_span(&table));
    setenv("TERMINFO", buffer_text(&entry), 1);
    buffer_free(&entry);
    buffer_free(&table);
    buffer_free(&offsets);
}

bool description_prepare(Description *description, Size size, Error *error) {
    /* Servers often lack the name of a new terminal, and new terminals all follow xterm. */
    const char *name = getenv("TERM");
    int found = 0;
    if (name == NULL || name[0] == '\0' ||
        (setupterm(name, STDOUT_FILENO, &found) != OK && found != 1)) {
        name = "xterm-256color";
        setupterm(name, STDOUT_FILENO, &found);
    }
    bool can_show = cur_term != NULL && cursor_address != NULL;
    if (can_show) {
        bool is_ansi = strncmp(cursor_address, "\033[", 2) == 0;
        *description = (Description){name, is_ansi, .has_mouse = is_ansi && key_mouse != NULL};
        export_entry(description, size);
    }
    del_curterm(cur_term);
    return can_show ||
           FAIL(error, "the terminal '%s' cannot move its cursor, so it cannot show a game", name);
}
