/* The commands that answer Snake positions, a line for a line, for other programs. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "wend/base/reader.h"
#include "wend/cli/command.h"
#include "wend/snake/pit_notation.h"
#include "wend/snake/rival.h"

enum { POSITION_SIZE_MAX = 1 << 16 };

typedef bool Answerer(const Invocation *invocation, Span line, Buffer *answer, Error *error);

/* Reads no further than the line's end, since the other program may be waiting for the answer. */
static bool read_line(Buffer *text) {
    buffer_clear(text);
    int byte = 0;
    while (byte != '\n' && text->length <= POSITION_SIZE_MAX && (byte = getchar()) != EOF) {
        buffer_add_char(text, (char)byte);
    }
    return text->length > 0;
}

static bool answer_text(const Invocation *invocation, Answerer *answerer, Span text, int number,
                        Error *error) {
    static const char source[] = "standard input";
    Reader reader;
    if (text.length > POSITION_SIZE_MAX) {
        return FAIL_AT(error, source, number, "the line is too long for a position");
    }
    if (!reader_open(&reader, source, text, error)) {
        return false;
    }
    Buffer answer = {0};
    bool is_answered = true;
    for (Span line; is_answered && reader_next(&reader, &line); buffer_clear(&answer)) {
        is_answered = answerer(invocation, line, &answer, error);
        if (is_answered) {
            puts(buffer_text(&answer));
            fflush(stdout);
        } else {
            error_locate(error, source, number);
        }
    }
    buffer_free(&answer);
    return is_answered;
}

static ExitStatus answer_all(const Invocation *invocation, Answerer *answerer, Error *error) {
    Buffer text = {0};
    bool is_well = true;
    for (int number = 1; is_well && !ferror(stdout) && read_line(&text); number++) {
        is_well = answer_text(invocation, answerer, buffer_span(&text), number, error);
    }
    is_well = is_well &&
              (!ferror(stdin) || FAIL(error, "cannot read standard input: %s", strerror(errno)));
    buffer_free(&text);
    return is_well ? EXIT_YES : EXIT_USAGE;
}

static bool answer_with_step(const Invocation *invocation, Span line, Buffer *answer,
                             Error *error) {
    (void)invocation;
    Pit pit;
    Direction ways[SEATS_MAX];
    SnakeEvent events[SEATS_MAX];
    if (!pit_read(line, &pit, ways, error)) {
        return false;
    }
    pit_step(&pit, ways, 0, events);
    pit_write(&pit, 0, answer);
    return true;
}

static bool answer_with_move(const Invocation *invocation, Span line, Buffer *answer,
                             Error *error) {
    Pit pit;
    if (!pit_read(line, &pit, NULL, error)) {
        return false;
    }
    if (pit.snakes[0].length == 0) {
        return FAIL(error, "the first snake is out, so it has no move");
    }
    RivalQuestion question = {&pit, .skill = (Skill)invocation->flags.values[FLAG_SKILL].word};
    buffer_add_char(answer, direction_letter(rival_choose(&question)));
    return true;
}

ExitStatus run_step(Invocation *invocation, Error *error) {
    return answer_all(invocation, answer_with_step, error);
}

ExitStatus run_choose(Invocation *invocation, Error *error) {
    return answer_all(invocation, answer_with_move, error);
}
