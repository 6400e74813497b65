#include "wend/driver/bot.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

enum { ANSWER_SIZE_MAX = 200, COMPLAINT_SHOWN = 160 };

static Span strip(Span text) {
    while (text.length > 0 && isspace((unsigned char)text.start[0])) {
        text = span_skip(text, 1);
    }
    while (text.length > 0 && isspace((unsigned char)text.start[text.length - 1])) {
        text.length--;
    }
    return text;
}

/* The last line of its standard error most often names the cause. */
static void put_down(Bot *bot) {
    Span last = span_of("");
    for (Span rest = strip(buffer_span(&bot->program.complaints)); rest.length > 0;) {
        last = strip(span_cut(&rest, '\n'));
    }
    if (last.length > 0) {
        Error reason = bot->fault;
        error_set(&bot->fault, "%s (%.*s)", reason.text, min_int((int)last.length, COMPLAINT_SHOWN),
                  last.start);
    }
    bot_close(bot);
    bot->state = BOT_FORFEITED;
}

void bot_forfeit(Bot *bot, const char *reason, int number) {
    error_set(&bot->fault, reason, number);
    put_down(bot);
}

void bot_ask(Bot *bot, const Match *match, Seat seat, Millis now) {
    assert(bot->state != BOT_THINKING);
    int cause = bot->program.keeper == 0 ? program_start(&bot->program, bot->command) : 0;
    if (cause != 0) {
        error_set(&bot->fault, "it cannot be started: %s", strerror(cause));
        put_down(bot);
        return;
    }
    bot->state = BOT_THINKING;
    bot->date = bot->dialect->date(match_state(match), seat);
    bot->waited = 0;
    bot->heard_at = now;
    bot->dialect->write_question(match_state(match), seat, &bot->program.unsent);
    buffer_add_char(&bot->program.unsent, '\n');
    program_exchange(&bot->program, 0);
}

/* A line too many would put every later answer with the wrong position. */
static void take_answer(Bot *bot, Span said) {
    Span answer = strip(span_cut(&said, '\n'));
    if (answer.length == 0 || answer.start[0] == '\0') {
        error_set(&bot->fault, "it said something that is no text");
        put_down(bot);
    } else if (!bot->dialect->read_answer(answer, bot->date, &bot->decision)) {
        error_set(&bot->fault, "it said '%.*s', which is no move", SPAN_BRIEF(answer));
        put_down(bot);
    } else if (said.length > 0 || bot->state != BOT_THINKING) {
        bot_forfeit(bot, N_("it said more than %d line for a position"), 1);
    } else {
        buffer_clear(&bot->program.unread);
        bot->state = BOT_ANSWERED;
        bot->is_warm = true;
    }
}

void bot_listen(Bot *bot, Millis now, Millis patience) {
    Program *program = &bot->program;
    if (program->keeper == 0) {
        return;
    }
    /* A longer gap is time for which this process was stopped, and the program with it. */
    bot->waited += earliest(now - bot->heard_at, PROGRAM_ATTENTION);
    bot->heard_at = now;
    program_exchange(program, program->unread.length > 0 ? earliest(patience, 1) : patience);
    Span unread = buffer_span(&program->unread);
    Span said = strip(unread);
    size_t from_first_word = unread.length - (size_t)(said.start - unread.start);
    int limit = bot->is_warm ? BOT_ANSWER_TIME : BOT_FIRST_ANSWER_TIME;
    if (memchr(said.start, '\n', from_first_word) != NULL || unread.length > ANSWER_SIZE_MAX ||
        (program->has_ended && said.length > 0)) {
        take_answer(bot, said);
    } else if (program->has_ended) {
        error_set(&bot->fault, "it has ended");
        put_down(bot);
    } else if (bot->state == BOT_THINKING && bot->waited >= limit) {
        bot_forfeit(bot, N_("it gave no answer in %d ms; each must end its line and be flushed"),
                    limit);
    }
}

void bot_close(Bot *bot) {
    program_kill(&bot->program);
    bot->state = BOT_IDLE;
    bot->is_warm = false;
}
