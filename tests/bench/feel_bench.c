/* What Link's animations cost on a large terminal, and how they behave on a slow line. */
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "pty/games.h"
#include "pty/usage.h"
#include "wend/store/clock.h"

enum {
    LINKS = 12,
    EFFECTS_TIME = 1200,
    QUIET_AFTER = 6000,
    LINE_RATE = 64, /* bytes a millisecond */
};

static const Size LARGE = {200, 55};

static void need(bool holds, Pty *pty) {
    if (!holds) {
        fprintf(stderr, "The benchmark lost its way at:\n%s", emulator_text(&pty->screen));
        exit(EXIT_FAILURE);
    }
}

/* The dealer's solution to a game, which lasts until the next call. */
static Span solution_of(const char *game) {
    static Buffer moves;
    Pty *dealer = pty_wend((PtyOptions){0}, "link deal %s --solution", game);
    pty_wait_exit(dealer);
    Span text = buffer_span(&dealer->output);
    for (Span line = span_cut(&text, '\n'); line.length > 0; line = span_cut(&text, '\n')) {
        if (span_is(span_word(&line), "solution:")) {
            buffer_free(&moves);
            buffer_add(&moves, line);
        }
    }
    pty_close(dealer);
    return buffer_span(&moves);
}

static void send_name(Pty *pty, Span name) {
    pty_send(pty, label("%.*s", SPAN_BRIEF(name)).text);
}

/* Counts all that a link sends, from its second pick until its points have gone. */
static void measure_links(const char *name, const char *game, Size size) {
    Span moves = solution_of(game);
    Pty *pty = pty_wend((PtyOptions){.size = size}, "link %s", game);
    need(pty_wait_for(pty, "help"), pty);
    size_t total = 0;
    size_t most = 0;
    for (int i = 0; i < LINKS; i++) {
        Span second = span_word(&moves);
        send_name(pty, span_cut(&second, '-'));
        pty_watch(pty, 100);
        size_t before = pty->output.length;
        send_name(pty, second);
        pty_watch(pty, EFFECTS_TIME);
        need(pty_shows(pty, "Linked"), pty);
        total += pty->output.length - before;
        most = pty->output.length - before > most ? pty->output.length - before : most;
    }
    pty_watch(pty, QUIET_AFTER);
    int64_t sleeps = usage_of(pty->pid).sleeps;
    pty_watch(pty, 2000);
    printf("  %-38s %7zu %7zu %9.1f\n", name, total / LINKS, most,
           (double)(usage_of(pty->pid).sleeps - sleeps) / 2);
    pty_close(pty);
}

/* A relay like SSH's: it takes at once all that is written, and passes it on at LINE_RATE. */
typedef struct {
    Pty *pty;
    Millis passed_at;
} SlowLine;

static void relay(SlowLine *line) {
    Pty *pty = line->pty;
    char bytes[4096];
    for (int wait = 1; poll(&(struct pollfd){.fd = pty->master, .events = POLLIN}, 1, wait) > 0;
         wait = 0) {
        ssize_t count = read(pty->master, bytes, sizeof bytes);
        need(count > 0, pty);
        buffer_add(&pty->output, (Span){bytes, (size_t)count});
    }
    Millis now = clock_millis();
    Span due = span_skip(buffer_span(&pty->output), pty->shown);
    due.length = (size_t)earliest((Millis)due.length, (now - line->passed_at) * LINE_RATE);
    line->passed_at = now;
    pty->shown += emulator_feed(&pty->screen, due);
    pty_send(pty, buffer_text(&pty->screen.replies));
    buffer_free(&pty->screen.replies);
}

static void relay_for(SlowLine *line, Millis time) {
    for (Millis end = clock_millis() + time; clock_millis() < end;) {
        relay(line);
    }
}

/* Returns how long that took. */
static Millis relay_until(SlowLine *line, const char *text) {
    Millis began = clock_millis();
    while (!pty_shows(line->pty, text)) {
        need(clock_millis() < began + PTY_PATIENCE, line->pty);
        relay_for(line, 5);
    }
    return clock_millis() - began;
}

/* Links at a steady pace, whatever is on screen. After the last it times a key to the screen. */
static void measure_slow_line(const char *shift, Millis pace) {
    Label game = label("--seed 7 --shift %s", shift);
    Span moves = solution_of(game.text);
    SlowLine line = {pty_wend((PtyOptions){.size = LARGE}, "link %s", game.text), clock_millis()};
    relay_until(&line, "help");
    relay_for(&line, 100);
    size_t start = line.pty->output.length;
    size_t backlog = 0;
    for (int i = 0; i < LINKS; i++) {
        Span second = span_word(&moves);
        Span first = span_cut(&second, '-');
        pty_send(line.pty, label("%.*s%.*s", SPAN_BRIEF(first), SPAN_BRIEF(second)).text);
        for (Millis end = clock_millis() + pace; clock_millis() < end;) {
            relay(&line);
            size_t waiting = line.pty->output.length - line.pty->shown;
            backlog = waiting > backlog ? waiting : backlog;
        }
    }
    pty_send(line.pty, "1z");
    Millis lag = relay_until(&line, "There is no cell");
    need(pty_shows(line.pty, label("Left %d", 144 - 2 * LINKS).text), line.pty);
    printf("  %-38s %7zu %7zu %9d\n", label("%s, a link every %d ms", shift, (int)pace).text,
           (line.pty->output.length - start) / LINKS, backlog / LINE_RATE, (int)lag);
    pty_close(line.pty);
}

static void measure_race(const char *name, Size size) {
    enum { SECONDS = 10 };
    Pty *pty =
        pty_wend((PtyOptions){.size = size}, "link --mode race --seed 7 --rivals 5 --skill hard");
    need(pty_wait_for(pty, "0:01"), pty);
    size_t before = pty->output.length;
    pty_watch(pty, (Millis)SECONDS * 1000);
    printf("  %-38s %7zu\n", name, (pty->output.length - before) / SECONDS);
    pty_close(pty);
}

int main(void) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("\n%-40s %s\n", "Bytes a link, and then idle wake-ups", "   mean    most  a second");
    measure_links("80x24", "--seed 7", (Size){80, 24});
    measure_links("200x55", "--seed 7", LARGE);
    measure_links("200x55, tiles fall", "--seed 7 --shift down", LARGE);

    printf("\n%-40s %s\n", "200x55 at 64 kB a second", "B a link  queue ms  last key ms");
    measure_slow_line("down", 1000);
    measure_slow_line("left", 1000);
    measure_slow_line("left", 500);
    measure_slow_line("implode", 500);

    printf("\n%s\n", "Bytes a second from five rivals in a race");
    measure_race("80x24", (Size){80, 24});
    measure_race("200x55", LARGE);
    return EXIT_SUCCESS;
}
