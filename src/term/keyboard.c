#include "term/keyboard.h"

#include <curses.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "wend/draw/keymap.h"

/* Long enough for an arrow key that a slow link has split. */
enum { ESCAPE_DELAY = 100 };

/* The bytes of a key that is not yet whole, and when the last of them came. */
static char begun[SEQUENCE_MAX];
static size_t begun_length;
static Millis begun_at;

void keyboard_open(void) {
    if (getenv("ESCDELAY") == NULL) {
        set_escdelay(ESCAPE_DELAY);
    }
    keypad(stdscr, TRUE); /* makes the terminal send the keys that terminfo lists */
}

static int input_state(void) {
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    return poll(&input, 1, 0) > 0 ? input.revents : 0;
}

bool keyboard_hung_up(void) {
    return (input_state() & (POLLHUP | POLLERR | POLLNVAL)) != 0;
}

/* One at a time, so that what is typed after the last key stays for the shell. */
static bool read_byte(char *byte) {
    return (input_state() & POLLIN) != 0 && read(STDIN_FILENO, byte, 1) == 1;
}

static bool is_lone_escape(void) {
    return begun_length == 1 && begun[0] == KEYCODE_ESCAPE;
}

/* What the bytes so far mean if no more belong to them. */
static Event cut_short(void) {
    Event event = {.kind = is_lone_escape() ? EVENT_KEY : EVENT_IGNORED, .key = KEYCODE_ESCAPE};
    begun_length = 0;
    return event;
}

static Event add_byte(char byte, Millis now) {
    if (begun_length == SEQUENCE_MAX) {
        /* No key is this long, so only its end still matters. */
        begun[SEQUENCE_MAX - 2] = begun[SEQUENCE_MAX - 1];
        begun_length--;
    }
    begun[begun_length++] = byte;
    begun_at = now;
    Event event = sequence_decode((Span){begun, begun_length});
    if (event.kind != EVENT_PENDING) {
        begun_length = 0;
    }
    return event;
}

/* The byte that showed an escape to be a key of its own. It begins the next one. */
static bool has_spare;
static char spare;

Event keyboard_read(Millis now) {
    char byte = spare;
    if (!has_spare && !read_byte(&byte)) {
        return now >= keyboard_deadline() ? cut_short() : (Event){.kind = EVENT_PENDING};
    }
    has_spare = is_lone_escape() && !sequence_follows_escape(byte);
    if (has_spare) {
        spare = byte;
        return cut_short();
    }
    /* Each byte is an event of a kind, so that one endless sequence cannot hold the caller. */
    Event event = add_byte(byte, now);
    return event.kind != EVENT_PENDING ? event : (Event){.kind = EVENT_IGNORED};
}

Millis keyboard_deadline(void) {
    if (has_spare) {
        return 0;
    }
    return begun_length > 0 ? begun_at + get_escdelay() : NEVER;
}
