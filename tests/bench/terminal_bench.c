/* Measures Wend on a pty, in real time, beside nSnake where that is installed. */
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "pty/games.h"
#include "pty/usage.h"
#include "pty/write_counter.h"
#include "wend/store/clock.h"

#define NSNAKE "/usr/games/nsnake"

/* As in a login session. Without it, Wend would look the player's name up. */
#define LOGIN STRINGS("LOGNAME=player")

enum { SAMPLES_MAX = 256, STARTS = 101, KEYS = 101, STEPS = 72, IDLE_SECONDS = 2 };

static const Size SMALL = {80, 24};
static const Size WIDE = {200, 55};
static const Size LARGE = {250, 70};

typedef struct {
    double values[SAMPLES_MAX];
    int count;
} Samples;

static void add(Samples *samples, double value) {
    samples->values[samples->count++] = value;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double percentile(Samples *samples, int percent) {
    qsort(samples->values, (size_t)samples->count, sizeof(double), ascending);
    return samples->count > 0 ? samples->values[(samples->count - 1) * percent / 100] : 0;
}

static double mean(const Samples *samples) {
    double sum = 0;
    for (int i = 0; i < samples->count; i++) {
        sum += samples->values[i];
    }
    return sum / max_int(1, samples->count);
}

static void print_times(const char *name, Samples *times) {
    printf("  %-46s %7.2f %7.2f\n", name, percentile(times, 50), percentile(times, 95));
}

static double ms_since(int64_t nanos) {
    return (double)(clock_nanos() - nanos) / 1e6;
}

static void need(bool holds, Pty *pty) {
    if (!holds) {
        fprintf(stderr, "The benchmark lost its way at:\n%s", emulator_text(&pty->screen));
        pty_close(pty);
        exit(EXIT_FAILURE);
    }
}

static Pty *start(const char *arguments, Size size) {
    PtyOptions options = {.env = LOGIN, .size = size};
    return strcmp(arguments, NSNAKE) == 0 ? pty_start(STRINGS(NSNAKE), options)
                                          : pty_wend(options, "%s", arguments);
}

/* The last line of every screen of Wend's names the key for help. */
static const char *last_word(const char *arguments) {
    return strcmp(arguments, NSNAKE) == 0 ? "Quit" : "help";
}

static Pty *start_and_show(const char *arguments, Size size) {
    Pty *pty = start(arguments, size);
    need(pty_wait_for(pty, last_word(arguments)), pty);
    pty_settle(pty);
    return pty;
}

/* Reads past the emulator, whose own time would count. */
static void measure_start(const char *name, const char *arguments, Size size) {
    Samples times = {0};
    for (int i = 0; i < STARTS; i++) {
        Pty *pty = start(arguments, size);
        while (strstr(buffer_text(&pty->output), last_word(arguments)) == NULL) {
            char bytes[4096];
            ssize_t count = read(pty->master, bytes, sizeof bytes);
            need(count > 0, pty);
            buffer_add(&pty->output, (Span){bytes, (size_t)count});
        }
        add(&times, ms_since(pty->started_at));
        pty_close(pty);
    }
    print_times(name, &times);
}

static void measure_hang_up(const char *name) {
    enum { HANG_UPS = 21 };
    Samples times = {0};
    for (int i = 0; i < HANG_UPS; i++) {
        Pty *pty = start_and_show("snake", SMALL);
        pty_send(pty, "d");
        pty_watch(pty, 50);
        int64_t began = clock_nanos();
        pty_hang_up(pty);
        need(pty_wait_exit(pty) == 0, pty);
        add(&times, ms_since(began));
        pty_close(pty);
    }
    print_times(name, &times);
}

static int questions_since(const Pty *pty, size_t start) {
    return count_of(buffer_text(&pty->output) + start, QUERY);
}

/* Waits for a frame and returns its bytes, with those of any status query before it. Its delay
 * from now goes into `delays`, if given. */
static double take_frame(Pty *pty, const char *keys, Samples *delays) {
    size_t before = pty->output.length;
    int64_t sent_at = clock_nanos();
    double delay = 0;
    pty_send(pty, keys);
    while (pty->output.length - before == strlen(QUERY) * (size_t)questions_since(pty, before)) {
        need(poll(&(struct pollfd){.fd = pty->master, .events = POLLIN}, 1, PTY_PATIENCE) > 0, pty);
        delay = ms_since(sent_at);
        pty_settle(pty);
    }
    if (delays != NULL) {
        add(delays, delay);
    }
    return (double)(pty->output.length - before);
}

static void measure_link_keys(const char *name, const char *arguments, Size size) {
    Pty *pty = start_and_show(arguments, size);
    Samples delays = {0};
    for (int i = 0; i < KEYS; i++) {
        take_frame(pty, i % 2 == 0 ? ARROW_RIGHT : ARROW_DOWN, &delays);
        pty_watch(pty, 10);
    }
    print_times(name, &delays);
    pty_close(pty);
}

/* Types the moves of a deal. A link is counted from its second pick until its route has gone. */
static void measure_link_bytes(const char *name, Size size) {
    enum { LINKS = 30, TRAIL = 50 };
    Pty *dealer = pty_wend((PtyOptions){0}, "link deal --seed 7 --solution");
    need(pty_wait_exit(dealer) == 0, dealer);
    Span moves = buffer_span(&dealer->output);
    span_cut(&moves, ' ');
    Pty *pty = start_and_show("link --seed 7 --trail 50", size);
    double first_screen = (double)pty->output.length;
    Samples bytes = {0};
    for (int i = 0; i < LINKS; i++) {
        Span second = span_word(&moves);
        Span first = span_cut(&second, '-');
        char keys[16];
        snprintf(keys, sizeof keys, "%.*s", SPAN_BRIEF(first));
        take_frame(pty, keys, NULL);
        size_t before = pty->output.length;
        snprintf(keys, sizeof keys, "%.*s", SPAN_BRIEF(second));
        pty_send(pty, keys);
        pty_watch(pty, 3 * TRAIL);
        add(&bytes, (double)(pty->output.length - before));
    }
    printf("  %-46s %7.0f %7.0f %7.0f\n", name, first_screen, mean(&bytes),
           percentile(&bytes, 100));
    pty_close(pty);
    pty_close(dealer);
}

typedef struct {
    Samples step_bytes, turn_bytes, delays;
    double writes_a_frame;
} Run;

/* Steers by the keys of `course` in turn, one after each step; with one key, it runs straight.
 * Counting writes slows the program, so a run measures either those or the delays. */
static Run run_snake(const char *arguments, Size size, const char *course, bool counts_writes) {
    char all[256];
    snprintf(all, sizeof all, "snake --seed 1 --wrap --speed 30 %s", arguments);
    Pty *pty = start_and_show(all, size);
    take_frame(pty, (char[]){course[0], '\0'}, NULL);
    Run run = {0};
    size_t start = pty->output.length;
    WriteCounter *counter = counts_writes ? write_counter_start(pty->pid) : NULL;
    for (size_t i = 1; i <= STEPS; i++) {
        if (strlen(course) > 1) {
            char key[] = {course[i % strlen(course)], '\0'};
            add(&run.turn_bytes, take_frame(pty, key, &run.delays));
        }
        add(&run.step_bytes, take_frame(pty, "", NULL));
    }
    if (counts_writes) {
        run.writes_a_frame = (double)(write_counter_stop(counter) - questions_since(pty, start)) /
                             (run.step_bytes.count + run.turn_bytes.count);
    }
    pty_close(pty);
    return run;
}

static void measure_snake_keys(const char *name, const char *arguments, Size size) {
    Run run = run_snake(arguments, size, "ds", false);
    print_times(name, &run.delays);
}

static void measure_steps(const char *name, const char *arguments, Size size, const char *course) {
    Run run = run_snake(arguments, size, course, true);
    printf("  %-46s %7.1f %7.0f %7.1f %7.2f\n", name, mean(&run.step_bytes),
           percentile(&run.step_bytes, 95), mean(&run.turn_bytes), run.writes_a_frame);
}

static void measure_all_steps(const char *look, const char *arguments) {
    static const struct {
        const char *name, *arguments, *course;
    } runs[] = {
        {"length 3, across", "", "d"},
        {"length 3, diagonal", "", "ds"},
        {"length 30, across", "--start corner --length 30", "d"},
        {"length 14, down", "--start corner --length 14", "s"},
        {"length 14, up", "--start corner --length 14", "w"},
        {"length 30, down and right", "--start corner --length 30", "ds"},
        {"length 30, up and left", "--start corner --length 30", "wa"},
        {"length 300, pilot and plan", "--length 300 --pilot planner", "."},
    };
    for (int i = 0; i < COUNT_OF(runs); i++) {
        char name[64];
        char all[128];
        snprintf(name, sizeof name, "%s, %s", look, runs[i].name);
        snprintf(all, sizeof all, "%s %s", runs[i].arguments, arguments);
        measure_steps(name, all, SMALL, runs[i].course);
    }
}

static void measure_idle(const char *name, const char *arguments, const char *keys) {
    Pty *pty = start_and_show(arguments, SMALL);
    pty_send(pty, keys);
    pty_watch(pty, 500);
    int64_t sleeps = usage_of(pty->pid).sleeps;
    size_t bytes = pty->output.length;
    pty_watch(pty, IDLE_SECONDS * 1000);
    printf("  %-46s %7.0f %7.0f\n", name,
           (double)(usage_of(pty->pid).sleeps - sleeps) / IDLE_SECONDS,
           (double)(pty->output.length - bytes) / IDLE_SECONDS);
    pty_close(pty);
}

static void measure_memory(const char *name, const char *arguments, Size size, const char *keys) {
    Pty *pty = start_and_show(arguments, size);
    pty_send(pty, keys);
    pty_watch(pty, 2000);
    printf("  %-46s %7.2f\n", name, (double)usage_of(pty->pid).peak_kilobytes * 1024 / 1e6);
    pty_close(pty);
}

static bool head_has_moved(Pty *pty, const void *from) {
    Point head = emulator_find(&pty->screen, "@");
    return head.x >= 0 && !point_equal(head, *(const Point *)from);
}

/* nSnake shows a turn with its next step, so keys are sent at all moments between two. */
static void measure_nsnake_play(void) {
    enum { TURNS = 8, MOMENT = 100 };
    Pty *pty = start_and_show(NSNAKE, SMALL);
    pty_send(pty, "\n");
    need(pty_wait_gone(pty, "Main Menu"), pty);
    pty_watch(pty, 100);
    Samples delays = {0};
    size_t bytes = pty->output.length;
    WriteCounter *counter = write_counter_start(pty->pid);
    for (int i = 0; i < TURNS; i++) {
        Point head = emulator_find(&pty->screen, "@");
        int64_t sent_at = clock_nanos();
        pty_send(pty, i % 2 == 0 ? ARROW_DOWN : ARROW_RIGHT);
        need(pty_wait_until(pty, head_has_moved, &head), pty);
        add(&delays, ms_since(sent_at));
        pty_watch(pty, MOMENT * i);
    }
    print_times("nSnake", &delays);
    printf("  nSnake's steps meanwhile: %.1f bytes in %.1f writes\n",
           (double)(pty->output.length - bytes) / TURNS,
           (double)write_counter_stop(counter) / TURNS);
    pty_close(pty);
}

static void print_heading(const char *title, const char *columns) {
    printf("\n%-48s %s\n", title, columns);
}

int main(void) {
    bool has_nsnake = access(NSNAKE, X_OK) == 0;
    setvbuf(stdout, NULL, _IOLBF, 0);

    print_heading("Start to first screen, ms", " median     95%");
    measure_start("menu", "", SMALL);
    measure_start("Link", "link", SMALL);
    measure_start("Link with pictures on 200x55", "link", WIDE);
    measure_start("Snake", "snake", SMALL);
    measure_start("Link 52x32 on 250x70", "link --size 52x32", LARGE);
    measure_start("Snake 64x64 on 250x70", "snake --size 64x64", LARGE);
    if (has_nsnake) {
        measure_start("nSnake's menu", NSNAKE, SMALL);
    }

    print_heading("Key to screen, ms", " median     95%");
    measure_link_keys("Link", "link", SMALL);
    measure_link_keys("Link with pictures on 200x55", "link", WIDE);
    measure_snake_keys("Snake", "", SMALL);
    measure_link_keys("Link 52x32 on 250x70", "link --size 52x32", LARGE);
    measure_snake_keys("Snake 64x64 on 250x70", "--size 64x64", LARGE);
    if (has_nsnake) {
        measure_nsnake_play();
    }

    print_heading("Bytes of Link's first screen, and of a link", "  first    mean    most");
    measure_link_bytes("80x24", SMALL);
    measure_link_bytes("pictures on 200x55", WIDE);

    print_heading("Hang-up to saved and gone, ms", " median     95%");
    measure_hang_up("Snake");

    print_heading("Bytes a step, bytes a turn, writes a frame", "   mean     95%    turn  writes");
    measure_all_steps("colour", "");
    measure_all_steps("plain", "--ascii --no-color");
    measure_steps("colour, 64x64 on 250x70, length 50, diagonal",
                  "--size 64x64 --start corner --length 50", LARGE, "ds");
    measure_steps("colour, 39x18 on 250x70, length 30, diagonal", "--start corner --length 30",
                  LARGE, "ds");

    print_heading("Idle, each second", "wake-ups  bytes");
    measure_idle("menu", "", "");
    measure_idle("Snake, paused", "snake", "dp");
    if (has_nsnake) {
        measure_idle("nSnake's menu", NSNAKE, "");
    }

    print_heading("Peak memory in play, MB", "");
    measure_memory("Link", "link", SMALL, "1a1b");
    measure_memory("Link, with a hint", "link", SMALL, "i");
    measure_memory("Snake", "snake --wrap", SMALL, "d");
    measure_memory("Snake, with the pilot", "snake", SMALL, "\t");
    measure_memory("Link 52x32 on 250x70, with a hint", "link --size 52x32", LARGE, "i");
    measure_memory("Snake 64x64 on 250x70, with the pilot", "snake --size 64x64", LARGE, "\t");
    if (has_nsnake) {
        measure_memory("nSnake", NSNAKE, SMALL, "\n");
    }
    return EXIT_SUCCESS;
}
