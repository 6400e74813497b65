/* Measures Link's dealer and solver, in processor time. If LINK_BASELINE names a program, it is
 * timed on the same random boards: it takes `dfs` or `gravity`, reads boards, and prints verdicts.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "link/solver/position.h"
#include "wend/link/deal.h"
#include "wend/link/notation.h"
#include "wend/link/solve.h"

/* Nothing was tuned on the seeds from here up. */
enum { FIRST_SEED = 7000000, RANDOM_BOARDS = 2000 };

static const Size CLASSIC = {18, 8};
static const Size LARGEST = {BOARD_WIDTH_MAX, BOARD_HEIGHT_MAX};
static const int TURNS[] = {0, 1, 2, 3, TURNS_ANY};
static const char *const LEVELS[] = {"easy", "normal", "hard"};

typedef struct {
    double total, slowest;
    int count;
    int verdicts[UNKNOWN + 1];
} Tally;

static double cpu_ms(int who) {
    struct rusage usage;
    getrusage(who, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

static void tally_add(Tally *tally, Solvability verdict, double started) {
    double spent = cpu_ms(RUSAGE_SELF) - started;
    tally->count++;
    tally->total += spent;
    tally->slowest = spent > tally->slowest ? spent : tally->slowest;
    tally->verdicts[verdict]++;
}

static void print_verdicts(const Tally *tally) {
    printf("%5d solved %4d impossible %3d unknown %9.3f ms a board", tally->verdicts[SOLVED],
           tally->verdicts[IMPOSSIBLE], tally->verdicts[UNKNOWN], tally->total / tally->count);
    printf(tally->slowest > 0 ? ", slowest %.1f\n" : "\n", tally->slowest);
}

static Rng rng_for(int index) {
    return rng_stream((uint64_t)FIRST_SEED + (uint64_t)index, 0);
}

static LinkRules usual_rules(Shift shift) {
    return (LinkRules){.turns = 2, .open_border = true, .shift = shift};
}

static const char *shift_label(Shift shift) {
    return shift == SHIFT_NONE ? "no shift" : "down";
}

/* Four tiles a face, in any order at all. */
static Board shuffled_board(Size size, Rng rng) {
    Board board = {.size = size};
    for (int i = 0; i < board_area(&board); i++) {
        int other = rng_below(&rng, i + 1);
        board.cells[i] = board.cells[other];
        board.cells[other].face = (uint16_t)(1 + i / 4);
    }
    return board;
}

static Board dealt_board(Size size, const LinkRules *rules, int faces, Difficulty level, Rng rng) {
    Board board = shuffled_board(size, rng);
    Error error = {0};
    if (!deal_board(&board, rules, faces, level, &rng, &error)) {
        fprintf(stderr, "link_bench: %s\n", error.text);
        exit(EXIT_FAILURE);
    }
    return board;
}

static void time_solve(Tally *tally, const Board *board, const LinkRules *rules, Budget budget) {
    Solution solution;
    double started = cpu_ms(RUSAGE_SELF);
    tally_add(tally, solve_board(board, rules, budget, &solution), started);
}

/* Plays up to `count` moves, each chosen evenly from those open, and adds up how many were. */
static void play_at_random(Position *position, int count, Rng *rng, int *open_total) {
    Move moves[BOARD_CELLS_MAX];
    for (int i = 0; i < count; i++) {
        int open = position_list_moves(position, moves, COUNT_OF(moves));
        if (open == 0) {
            return;
        }
        *open_total += open;
        position_take(position, moves[rng_below(rng, open)]);
    }
}

static void bench_difficulty(Shift shift) {
    enum { BOARDS = 1000 };
    LinkRules rules = usual_rules(shift);
    for (int level = 0; level <= COUNT_OF(LEVELS); level++) {
        bool dealt = level < COUNT_OF(LEVELS);
        int open = 0;
        int moves = 0;
        int cleared = 0;
        for (int i = 0; i < BOARDS; i++) {
            Board board = dealt ? dealt_board(CLASSIC, &rules, 36, (Difficulty)level, rng_for(i))
                                : shuffled_board(CLASSIC, rng_for(i));
            Position *position = position_new(&board, &rules);
            Rng player = rng_for(BOARDS + i);
            play_at_random(position, BOARD_PAIRS_MAX, &player, &open);
            moves += position->depth;
            cleared += position_cleared(position);
            position_free(position);
        }
        printf("  %-8s %-14s %5.1f moves open, random play clears %4.1f%%\n", shift_label(shift),
               dealt ? LEVELS[level] : "(mere shuffle)", (double)open / moves,
               100.0 * cleared / BOARDS);
    }
}

static Board after_straying(Board board, const LinkRules *rules, Rng rng) {
    enum { STRAY_MOVES = 10 };
    Position *position = position_new(&board, rules);
    int open = 0;
    play_at_random(position, STRAY_MOVES, &rng, &open);
    int made = position->depth;
    position_rewind(position, 0);
    for (int i = 0; i < made; i++) {
        Move move = position->moves[i];
        board_take(&board, position_pair(position, move), rules->shift);
        position_take(position, move);
    }
    position_free(position);
    return board;
}

/* Every shift, border and difficulty, five turn limits, and few faces or many. */
static void bench_deals_and_hints(Size size) {
    enum { CASES = SHIFT_COUNT * 2 * COUNT_OF(LEVELS) * COUNT_OF(TURNS) };
    Tally deals = {0};
    Tally hints[COUNT_OF(TURNS)] = {0};
    for (int i = 0; i < CASES; i++) {
        LinkRules rules = {TURNS[i % COUNT_OF(TURNS)], i % 2 == 0, (Shift)(i % SHIFT_COUNT)};
        int faces = size.width * size.height / (i % 7 == 0 ? 16 : 4);
        double started = cpu_ms(RUSAGE_SELF);
        Board board = dealt_board(size, &rules, faces, (Difficulty)(i % 3), rng_for(i));
        tally_add(&deals, SOLVED, started);
        board = after_straying(board, &rules, rng_for(CASES + i));
        time_solve(&hints[i % COUNT_OF(TURNS)], &board, &rules, BUDGET_QUICK);
    }
    printf("  %dx%d: %.2f ms a deal, slowest %.2f\n", size.width, size.height,
           deals.total / deals.count, deals.slowest);
    for (int i = 0; i < COUNT_OF(TURNS); i++) {
        printf(TURNS[i] == TURNS_ANY ? "    hint, any turns" : "    hint, %d turns  ", TURNS[i]);
        print_verdicts(&hints[i]);
    }
}

static void bench_without_plans(Size size, Shift shift, int boards) {
    LinkRules rules = usual_rules(shift);
    Tally tally = {0};
    for (int i = 0; i < boards; i++) {
        int faces = size.width * size.height / 4;
        Board board = dealt_board(size, &rules, faces, DIFFICULTY_NORMAL, rng_for(i));
        for (int cell = 0; cell < board_area(&board); cell++) {
            board.cells[cell].plan = 0;
        }
        time_solve(&tally, &board, &rules, BUDGET_THOROUGH);
    }
    printf("  %dx%d %-8s   ", size.width, size.height, shift_label(shift));
    print_verdicts(&tally);
}

static FILE *scratch_file(Span text) {
    FILE *file = tmpfile();
    if (file == NULL || fwrite(text.start, 1, text.length, file) != text.length ||
        fseek(file, 0, SEEK_SET) != 0) {
        perror("link_bench");
        exit(EXIT_FAILURE);
    }
    return file;
}

static void bench_baseline(const char *program, const char *method, Span boards, double ours) {
    FILE *in = scratch_file(boards);
    FILE *out = scratch_file(span_of(""));
    double started = cpu_ms(RUSAGE_CHILDREN);
    pid_t child = fork();
    if (child == 0) {
        dup2(fileno(in), STDIN_FILENO);
        dup2(fileno(out), STDOUT_FILENO);
        execlp(program, program, method, (char *)NULL);
        perror(program);
        _exit(EXIT_FAILURE);
    }
    waitpid(child, NULL, 0);
    Tally tally = {.total = cpu_ms(RUSAGE_CHILDREN) - started};
    rewind(out);
    for (char line[64]; fgets(line, sizeof line, out) != NULL; tally.count++) {
        static const char *const verdicts[] = {"solved\n", "impossible\n", NULL};
        int verdict = span_find(span_of(line), verdicts);
        tally.verdicts[verdict >= 0 ? verdict : UNKNOWN]++;
    }
    fclose(in);
    fclose(out);
    if (tally.count != RANDOM_BOARDS) {
        fprintf(stderr, "link_bench: %s gave %d verdicts\n", program, tally.count);
        exit(EXIT_FAILURE);
    }
    printf("  baseline %-8s", method);
    print_verdicts(&tally);
    printf("  Wend takes %.3f of the baseline's time\n", ours / tally.total);
}

static void bench_random_boards(Shift shift, const char *method) {
    LinkRules rules = usual_rules(shift);
    Tally tally = {0};
    Buffer boards = {0};
    for (int i = 0; i < RANDOM_BOARDS; i++) {
        Board board = shuffled_board(CLASSIC, rng_for(i));
        time_solve(&tally, &board, &rules, BUDGET_THOROUGH);
        board_write(&board, &boards);
        buffer_add(&boards, span_of("---\n"));
    }
    printf("  %-17s", shift_label(shift));
    print_verdicts(&tally);
    const char *baseline = getenv("LINK_BASELINE");
    if (baseline != NULL) {
        bench_baseline(baseline, method, buffer_span(&boards), tally.total);
    }
    buffer_free(&boards);
}

int main(void) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    puts("Link: difficulty, 18x8 with 36 faces");
    bench_difficulty(SHIFT_NONE);
    bench_difficulty(SHIFT_DOWN);
    puts("Link: deals under all rules, and a hint after ten random moves");
    bench_deals_and_hints(CLASSIC);
    bench_deals_and_hints(LARGEST);
    puts("Link: solving normal deals without their plans, four tiles a face");
    for (Shift shift = SHIFT_NONE; shift <= SHIFT_DOWN; shift++) {
        bench_without_plans((Size){24, 12}, shift, 20);
        bench_without_plans((Size){30, 16}, shift, 20);
        bench_without_plans(LARGEST, shift, 3);
    }
    puts("Link: solving random 18x8 boards");
    bench_random_boards(SHIFT_NONE, "dfs");
    bench_random_boards(SHIFT_DOWN, "gravity");
    return EXIT_SUCCESS;
}
