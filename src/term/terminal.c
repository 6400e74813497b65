#include "wend/term/terminal.h"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "term/colours.h"
#include "term/display.h"
#include "term/keyboard.h"
#include "term/questions.h"
#include "term/signals.h"
#include "wend/store/clock.h"

enum {
    CONTROL_C = 3,
    CONTROL_L = 12,
    CONTROL_Z = 26,
    BYTES_A_FRAME = 1024, /* a flood of input must not starve the screen or the signals */
    BLOCKED_MAX = 500,
    LARGE_FRAME = 400, /* cells, which come to some kilobytes */
};

/* The part of a window that is used. Each cell costs memory, and a client can name any size. */
enum { WIDTH_MAX = 1000, HEIGHT_MAX = 500, CELLS_MAX = 100000 };

typedef struct {
    App *app;
    Canvas canvas;
    Questions questions;
} Loop;

Size terminal_size(void) {
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0) {
        return (Size){80, 24};
    }
    int width = min_int(size.ws_col, WIDTH_MAX);
    return (Size){width, min_int(size.ws_row, min_int(HEIGHT_MAX, CELLS_MAX / width))};
}

static void repaint(App *app) {
    app_resize(app, terminal_size());
    display_reset(app->size);
    app_update(app, clock_millis());
}

static void take_terminal_again(App *app) {
    app_interrupt(app);
    display_return();
    repaint(app);
}

static void suspend(Loop *loop) {
    App *app = loop->app;
    if (app->hosting != NULL) {
        return; /* there is no shell to go to */
    }
    app_interrupt(app);
    app_update(app, clock_millis());
    questions_settle(&loop->questions);
    display_leave();
    signals_stop_job();
    signal_taken(SIGNAL_CONTINUE);
    if (signal_taken(SIGNAL_LEAVE)) {
        app_quit(app); /* touching the terminal from the background would stop the job again */
    } else {
        take_terminal_again(app);
    }
}

static void handle_key(Loop *loop, int key) {
    if (key == CONTROL_C) {
        app_quit(loop->app);
    } else if (key == CONTROL_Z) {
        suspend(loop);
    } else if (key == CONTROL_L) {
        repaint(loop->app);
    } else {
        app_key_pressed(loop->app, key);
    }
}

static void handle_input(Loop *loop) {
    App *app = loop->app;
    for (int i = 0; i < BYTES_A_FRAME && app->top != NULL; i++) {
        Millis now = clock_millis();
        Event event = keyboard_read(now);
        if (event.kind == EVENT_PENDING) {
            return;
        }
        questions_hear(&loop->questions, event, now);
        if (event.kind == EVENT_CLICK && app_look(app, LOOK_MOUSE)) {
            app_clicked(app, event.at);
        } else if (event.kind == EVENT_KEY) {
            handle_key(loop, event.key);
        } else {
            app_update(app, now);
        }
    }
}

static void handle_signals(Loop *loop, bool may_have_hung_up) {
    App *app = loop->app;
    if (signal_taken(SIGNAL_CONTINUE)) {
        take_terminal_again(app);
    }
    app_update(app, clock_millis());
    if (signal_taken(SIGNAL_LEAVE) || (may_have_hung_up && keyboard_hung_up())) {
        app_quit(app);
    }
    if (signal_taken(SIGNAL_SUSPEND) && app->top != NULL) {
        suspend(loop);
    }
    if (signal_taken(SIGNAL_RESIZE)) {
        repaint(app);
    }
}

/* The first frame goes out on trust. If the answer is that it came out wrong, it is redrawn. */
static void mind_line_width(Loop *loop) {
    App *app = loop->app;
    if (!app->ascii && !loop->questions.width_asked) {
        questions_ask_width(&loop->questions, app->now);
        display_reset(app->size);
    }
    if (loop->questions.lines_are_wide && !app->wide_lines) {
        app->wide_lines = true;
        app_apply_look(app);
        repaint(app);
    }
}

static void show(Loop *loop) {
    App *app = loop->app;
    mind_line_width(loop);
    app_draw(app, &loop->canvas);
    int cells = display_paint(&loop->canvas);
    if (cells >= LARGE_FRAME) {
        ping_follow_load(&app->ping, app->now);
    }
    if (cells == 0 || cells >= LARGE_FRAME) {
        questions_ask_status(&loop->questions);
    }
    display_mouse(app_look(app, LOOK_MOUSE));
    if (app->bell) {
        app->bell = false;
        display_bell();
    }
}

static bool can_write(void) {
    struct pollfd output = {.fd = STDOUT_FILENO, .events = POLLOUT};
    return poll(&output, 1, 0) > 0 && (output.revents & POLLOUT) != 0;
}

static void run_loop(Loop *loop) {
    App *app = loop->app;
    Millis blocked_since = NEVER;
    app_update(app, clock_millis());
    while (app->top != NULL) {
        Millis next = app->wakes_at;
        /* Frames are skipped while output is backed up, here or on the way, so that the loop
         * never blocks on them and the screen does not fall behind. */
        bool writable = can_write();
        Millis busy_until = ping_busy_until(&app->ping, app->now);
        blocked_since = writable ? NEVER : earliest(blocked_since, app->now);
        if (writable && app->now < busy_until) {
            next = earliest(next, busy_until);
        } else if (writable) {
            show(loop);
            next = earliest(next, ping_send_at(&app->ping, app->now));
        } else if (app->now - blocked_since > BLOCKED_MAX) {
            app_interrupt(app);
            next = app_update(app, app->now);
        }
        const Presence *presence = &app_appear(app)->presence; /* after the first frame is out */
        bool has_input = signals_wait(earliest(next, keyboard_deadline()), !writable,
                                      presence->is_there ? presence->mail : STDIN_FILENO);
        handle_signals(loop, has_input);
        if (has_input || keyboard_deadline() != NEVER) {
            handle_input(loop);
        }
    }
}

bool terminal_run(App *app, Error *error) {
    signals_catch();
    app->size = terminal_size();
    bool opened = display_open(app->size, error);
    if (opened) {
        keyboard_open();
        app->colours = colours_count();
        app->input_at = clock_millis();
        app_apply_look(app);
        Loop loop = {.app = app, .questions = {.ping = &app->ping}};
        run_loop(&loop);
        signals_hurry();
        questions_settle(&loop.questions);
        canvas_free(&loop.canvas);
        display_close();
    }
    signals_release();
    return opened;
}
