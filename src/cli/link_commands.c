#include <stdio.h>
#include <string.h>

#include "wend/cli/command.h"
#include "wend/engine/mode.h"
#include "wend/link/board_file.h"
#include "wend/link/notation.h"
#include "wend/link/opening.h"
#include "wend/link/route.h"
#include "wend/link/solve.h"
#include "wend/store/seen.h"

enum { BOARDS_SIZE_MAX = 64 << 20 };

static void print_moves(const char *heading, const Solution *solution) {
    printf("%s", heading);
    for (int i = 0; i < solution->length; i++) {
        printf(" %s", pair_name(solution->moves[i]).text);
    }
    putchar('\n');
}

/* Only rules that differ from the defaults are printed. */
static void print_rules(const Options *options, const LinkRules *rules) {
    if (rules->shift != SHIFT_NONE) {
        printf("shift: %s\n", shift_name(rules->shift));
    }
    for (int i = LINK_TURNS; i <= LINK_BORDER; i++) {
        if (strcmp(options->values[i].text, LINK_OPTIONS.options[i].initial) != 0) {
            printf("%s: %s\n", LINK_OPTIONS.options[i].name, options->values[i].text);
        }
    }
}

static bool print_deal(const Setup *setup, Library *library, int index, bool with_solution,
                       Error *error) {
    Board board;
    Solution solution;
    Options options = level_options(&setup->options, &setup->levels, 1);
    LinkRules rules = link_rules(&options);
    if (!link_deal(&options, setup->seed + (uint64_t)index, setup->skipped + 1, library, &board,
                   error)) {
        return false;
    }
    printf("%s", index > 0 ? "---\n" : "");
    print_rules(&options, &rules);
    if (with_solution) {
        solution_from_plan(&board, rules.shift, &solution);
        print_moves("solution:", &solution);
    }
    Buffer rows = {0};
    board_file_write(&board, &rows);
    fputs(buffer_text(&rows), stdout);
    buffer_free(&rows);
    return true;
}

ExitStatus run_deal(Invocation *invocation, Error *error) {
    /* The settings count here as they do in play, so that a seed gives both the same board. */
    preferences_load(&invocation->preferences, &invocation->store, false);
    Request request = invocation_request(invocation);
    Setup setup;
    bool dealt = (request.options.values[LINK_BOARD].word != NO_WORD ||
                  FAIL(error, "deal makes its own boards, so it cannot take --board")) &&
                 request_resolve(&request, &invocation->store, &setup, error);
    for (int i = 0; dealt && i < invocation->flags.values[FLAG_COUNT].number && !ferror(stdout);
         i++) {
        dealt = print_deal(&setup, &invocation->store.catalogue.library, i,
                           option_is_on(&invocation->flags, FLAG_SOLUTION), error);
    }
    if (dealt) {
        seen_note(&invocation->store, &setup, invocation->flags.values[FLAG_COUNT].number);
    } else {
        request_mention_settings(&request, error);
    }
    return dealt ? EXIT_YES : EXIT_USAGE;
}

/* A file of boards, read one board at a time. */
typedef struct {
    Buffer text;
    Reader reader;
    int count;
    Sheet sheet; /* has no rows after the last board */
    Board board;
    LinkRules rules;
} BoardFile;

static bool read_next(BoardFile *file, Invocation *invocation, Error *error) {
    Options options = *preferences_for(&invocation->preferences, invocation->command->game);
    Levels levels;
    if (!sheet_read(&file->reader, CELLS_ARE_WORDS, BOARD_LIMIT, &file->sheet, error) ||
        !link_read_header(&file->sheet, &options, error) ||
        !mode_apply(&options, &levels, &invocation->store.catalogue.library, error) ||
        !board_file_read(&file->sheet, &options, &file->board, error)) {
        return false;
    }
    options = level_options(&options, &levels, 1);
    file->rules = link_rules(&options);
    file->count += file->sheet.size.height > 0;
    return file->count > 0 ||
           FAIL_AT(error, file->reader.source, 1, "there is no board in this file");
}

static bool read_first(BoardFile *file, Invocation *invocation, Error *error) {
    const OptionValue *board =
        &preferences_for(&invocation->preferences, invocation->command->game)->values[LINK_BOARD];
    const char *path = board->word == NO_WORD ? board->text : "-";
    path = invocation->operand_count > 0 ? invocation->operands[0] : path;
    file->text = (Buffer){0};
    file->count = 0;
    return file_read(path, BOARDS_SIZE_MAX, &file->text, error) &&
           reader_open(&file->reader, file_source(path), buffer_span(&file->text), error) &&
           read_next(file, invocation, error);
}

static bool parse_move(const Board *board, const char *text, Pair *pair, Error *error) {
    if (!pair_parse(span_of(text), pair)) {
        return FAIL(error, "'%.40s' is not a move; write two cells, such as 3c-5f", text);
    }
    return (size_contains(board->size, pair->from) && size_contains(board->size, pair->to)) ||
           FAIL(error, "%s is off the board, which ends at %s", text,
                cell_name(board_point(board, board_area(board) - 1)).text);
}

static bool print_route(const BoardFile *file, Pair pair) {
    LinkRoute route;
    RouteVerdict verdict = route_find(&file->board, &file->rules, pair, &route);
    if (verdict != ROUTE_FOUND) {
        printf("none %s\n", route_refusal(verdict));
        return false;
    }
    for (int i = 0; i < route.length; i++) {
        putchar(direction_letter((Direction)route.steps[i]));
    }
    putchar('\n');
    return true;
}

ExitStatus run_path(Invocation *invocation, Error *error) {
    BoardFile file;
    Pair pair;
    bool valid = read_first(&file, invocation, error);
    for (int i = 1; valid && i < invocation->operand_count; i++) {
        valid = parse_move(&file.board, invocation->operands[i], &pair, error);
    }
    ExitStatus status = valid ? EXIT_YES : EXIT_USAGE;
    for (int i = 1; valid && i < invocation->operand_count; i++) {
        pair_parse(span_of(invocation->operands[i]), &pair);
        status = print_route(&file, pair) ? status : EXIT_NO;
    }
    buffer_free(&file.text);
    return status;
}

static bool print_verdict(const BoardFile *file) {
    Solution solution;
    Solvability verdict = solve_board(&file->board, &file->rules, BUDGET_THOROUGH, &solution);
    if (verdict == SOLVED) {
        print_moves("solved", &solution);
    } else {
        puts(verdict == IMPOSSIBLE ? "impossible" : "unknown");
    }
    return verdict == SOLVED;
}

ExitStatus run_solve(Invocation *invocation, Error *error) {
    BoardFile file;
    ExitStatus status = EXIT_YES;
    bool valid = read_first(&file, invocation, error);
    while (valid && file.sheet.size.height > 0) {
        valid = board_check_pairs(&file.sheet, &file.board, error);
        status = !valid || print_verdict(&file) ? status : EXIT_NO;
        valid = valid && read_next(&file, invocation, error);
    }
    buffer_free(&file.text);
    return valid ? status : EXIT_USAGE;
}
