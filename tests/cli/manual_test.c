/* Keeps the manual and the shell completions in step with the program. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "support/sandbox.h"
#include "support/suite.h"
#include "wend/draw/keymap.h"

#define CANDIDATES "sh data/completions/candidates.sh \"$WEND\" "

/* What follows the first `mark`, which must be there. */
static Span after(Span text, const char *mark) {
    const char *found = strstr(text.start, mark);
    ck_assert_msg(found != NULL && found < text.start + text.length, "no \"%s\" in:\n%.*s", mark,
                  text.length < 3000 ? (int)text.length : 3000, text.start);
    return span_skip(text, (size_t)(found - text.start) + strlen(mark));
}

static Span before(Span text, const char *mark) {
    const char *found = strstr(text.start, mark);
    bool is_inside = found != NULL && found < text.start + text.length;
    return (Span){text.start, is_inside ? (size_t)(found - text.start) : text.length};
}

static bool holds(Span text, const char *mark) {
    return before(text, mark).length < text.length;
}

static bool is_in_word(char letter) {
    return isalnum((unsigned char)letter) || letter == '-';
}

/* Cuts off the next run of letters, digits and hyphens. */
static Span next_word(Span *text) {
    while (text->length > 0 && !is_in_word(text->start[0])) {
        *text = span_skip(*text, 1);
    }
    Span word = {text->start, 0};
    for (; text->length > 0 && is_in_word(text->start[0]); word.length++) {
        *text = span_skip(*text, 1);
    }
    return word;
}

static bool has_word(Span text, Span word) {
    while (text.length > 0) {
        if (span_equal(next_word(&text), word)) {
            return true;
        }
    }
    return false;
}

static Span section(Span manual, const char *heading) {
    return before(before(after(manual, heading), "\n.Sh "), "\n.Ss ");
}

/* What follows the name in an option's entry, which must be there. */
static Span entry_of(Span entries, Span name) {
    while (holds(entries, "\n.It Fl -")) {
        entries = after(entries, "\n.It Fl -");
        if (span_equal(next_word(&entries), name)) {
            return before(entries, "\n.It Fl ");
        }
    }
    ck_abort_msg("the manual has no entry for --%.*s", SPAN_BRIEF(name));
    return entries;
}

/* A command's part of the synopsis, and the groups of options that it names there. */
static void gather_entries(Span manual, Span synopsis, Buffer *entries) {
    static const struct {
        const char *name, *heading;
    } groups[] = {{"room-options", ".Ss Room options"},
                  {"link-options", ".Ss Link options"},
                  {"snake-options", ".Ss Snake options"},
                  {"look-options", ".Ss Look options"}};
    for (int i = 0; i < COUNT_OF(groups); i++) {
        if (holds(synopsis, groups[i].name)) {
            buffer_add(entries, section(manual, groups[i].heading));
        }
    }
    while (holds(synopsis, "Fl -")) {
        synopsis = after(synopsis, "Fl -");
        Span name = next_word(&synopsis);
        buffer_printf(entries, "\n.It Fl -%.*s", SPAN_BRIEF(name));
        buffer_add(entries, entry_of(manual, name));
    }
}

static void check_words(Span words, Span entry, Span option) {
    for (Span word = next_word(&words); word.length > 0; word = next_word(&words)) {
        ck_assert_msg(has_word(entry, word), "the manual lacks '%.*s' under --%.*s",
                      SPAN_BRIEF(word), SPAN_BRIEF(option));
    }
}

/* Each option of the help has an entry that gives its values and default. Returns how many. */
static int check_help(Span help, Span entries) {
    int count = 0;
    for (; holds(help, "\n  --"); count++) {
        help = after(help, "\n  --");
        Span text = before(before(help, "\n  --"), "\n\n");
        Span name = next_word(&text);
        Span entry = entry_of(entries, name);
        if (holds(text, ":") || holds(text, "(")) {
            check_words(after(text, holds(text, ":") ? ":" : "("), entry, name);
        }
    }
    return count;
}

static int count_of(Span text, const char *mark) {
    int count = 0;
    for (; holds(text, mark); text = after(text, mark)) {
        count++;
    }
    return count;
}

/* Holds each command of one page's synopsis against its help. Returns how many there are. */
static int check_commands(Span page, Span manual, const char *usages) {
    Span synopses = section(page, ".Sh SYNOPSIS");
    int commands = count_of(synopses, "\n.Nm");
    while (holds(synopses, "\n.Nm")) {
        synopses = after(synopses, "\n.Nm");
        Span synopsis = before(synopses, "\n.Nm");
        Span command =
            holds(synopsis, "\n.Cm ") ? before(after(synopsis, "\n.Cm "), "\n") : span_of("");
        Buffer text = {0};
        if (command.length > 0) {
            buffer_printf(&text, "\n  wend %.*s ", SPAN_BRIEF(command));
            assert_contains(usages, buffer_text(&text));
            buffer_clear(&text);
        }
        if (command.length > 0 && commands > 1) {
            buffer_printf(&text, "\n.It Cm %.*s\n", SPAN_BRIEF(command));
            after(section(page, ".Sh COMMANDS"), buffer_text(&text));
            buffer_clear(&text);
        }
        gather_entries(manual, synopsis, &text);
        Span entries = span_of(buffer_text(&text));
        int options =
            check_help(span_of(shell("wend %.*s --help", SPAN_BRIEF(command)).out), entries);
        ck_assert_msg(options == count_of(entries, "\n.It Fl -"),
                      "the manual gives 'wend %.*s' an option that its help lacks",
                      SPAN_BRIEF(command));
        buffer_free(&text);
    }
    return commands;
}

START_TEST(each_command_has_the_options_of_its_help_and_no_others) {
    static const char *const pages[] = {"man/wend.6", "man/wend-script.6", "man/wend-host.8"};
    Buffer manual = {0};
    for (int i = 0; i < COUNT_OF(pages); i++) {
        buffer_add(&manual, span_of(file_text(pages[i])));
    }
    char *usages = strdup(shell("wend --help").out);
    Span whole = span_of(buffer_text(&manual));
    int commands = 0;
    for (Span rest = whole; holds(rest, "\n.Dt ");) {
        rest = after(rest, "\n.Dt ");
        commands += check_commands(before(rest, "\n.Dt "), whole, usages);
    }
    ck_assert_int_eq(commands, count_of(span_of(usages), "\n  wend "));
    buffer_free(&manual);
    free(usages);
}
END_TEST

/* Whether a key stands among the macros of some text, perhaps escaped as in "\&?" or "\-". */
static bool names_key(Span text, Span key) {
    bool found = false;
    while (text.length > 0) {
        Span line = span_cut(&text, '\n');
        for (bool is_macro = holds(line, "Ic "); is_macro && line.length > 0;) {
            Span word = span_word(&line);
            found |= span_equal(holds(word, "\\") ? span_skip(word, word.length - 1) : word, key);
        }
    }
    return found;
}

START_TEST(every_action_and_its_keys_are_described) {
    char *manual = strdup(file_text("man/wend.6"));
    char *formats = strdup(file_text("man/wend.5"));
    Span keys = before(after(span_of(manual), ".Sh KEYS"), "\n.Sh ");
    Span actions = before(after(span_of(formats), "The actions are"), ".Pp");
    for (Action action = ACTION_UP; action < ACTION_NONE; action++) {
        const Option *binding = &KEYMAP_OPTIONS.options[action];
        ck_assert_msg(has_word(actions, span_of(binding->name)), "wend(5) lacks key.%s",
                      binding->name);
        for (Span rest = span_of(binding->initial); rest.length > 0 && !action_is_move(action);) {
            Span key = span_word(&rest);
            ck_assert_msg(names_key(keys, key), "wend(6) lacks the key %.*s", SPAN_BRIEF(key));
        }
    }
    free(manual);
    free(formats);
}
END_TEST

START_TEST(every_mode_is_described) {
    char *manual = strdup(file_text("man/wend.6"));
    Span link = section(span_of(manual), ".Ss Link modes");
    Span snake = section(span_of(manual), ".Ss Snake modes");
    Span modes = span_of(shell("wend list modes").out);
    ck_assert_int_eq(count_of(modes, "\n"), count_of(link, ".It ") + count_of(snake, ".It "));
    while (modes.length > 0) {
        Span line = span_cut(&modes, '\n');
        Span described = span_is(span_word(&line), "link") ? link : snake;
        check_words(span_word(&line), described, span_of("mode"));
    }
    free(manual);
}
END_TEST

/* A command with a screen reads its options and files first, and only then misses its terminal. */
static void assert_accepted(Span command) {
    Outputs outputs = shell("cd; file=~/example; %.*s", (int)command.length, command.start);
    ck_assert_msg((outputs.status == 0 && outputs.err[0] == '\0') ||
                      strstr(outputs.err, "wend: this needs a terminal") == outputs.err,
                  "%.*s: %s", (int)command.length, command.start, outputs.err);
}

START_TEST(the_examples_of_commands_are_accepted) {
    char *manual = strdup(file_text("man/wend.6"));
    Span examples = section(span_of(manual), ".Sh EXAMPLES");
    ck_assert(holds(examples, "wend "));
    /* The ghost's record, which the example before it writes only at a terminal. */
    assert_accepted(span_of("wend snake simulate --mode frenzy --seed 1 --record ann.wend"));
    while (examples.length > 0) {
        Span line = span_cut(&examples, '\n');
        if (holds(line, "wend ")) {
            assert_accepted(holds(line, ".Dl ") ? after(line, ".Dl ") : line);
        }
    }
    free(manual);
}
END_TEST

START_TEST(the_examples_of_files_load) {
    char *manual = strdup(file_text("man/wend.5"));
    ck_assert_int_eq(count_of(span_of(manual), "\n.\\\" "), count_of(span_of(manual), "\n.Bd "));
    for (Span rest = span_of(manual); holds(rest, "\n.\\\" ");) {
        rest = after(rest, "\n.\\\" ");
        Span command = span_cut(&rest, '\n');
        Buffer example = {0};
        for (Span lines = before(after(rest, "\n"), ".Ed\n"); lines.length > 0;) {
            Span line = span_cut(&lines, '\n');
            buffer_add(&example, holds(line, "\\&") ? after(line, "\\&") : line);
            buffer_add_char(&example, '\n');
        }
        sandbox_write("example", buffer_text(&example));
        buffer_free(&example);
        assert_accepted(command);
    }
    free(manual);
}
END_TEST

START_TEST(completion_follows_the_help) {
    static const struct {
        const char *words, *candidates;
    } cases[] = {
        {"''", "host link list replay resume rooms scores snake tiles watch "},
        {"snake ''", "choose simulate step "},
        {"tiles cat.pam ''", "FILE "},
        {"link --skill ''", "champion easy hard normal "},
        {"link ''", "deal path solve "},
        {"list ''", "layouts mazes modes themes tiles "},
        {"resume --ascii ''", "link snake "},
        {"replay --theme dark ''", "FILE "},
        {"host -", "--dir --help --idle --player --version "},
        {"host --dir ''", "DIR "},
        {"link --seed ''", ""},
        {"snake --ghost ''", "FILE "},
        {"snake --bot ''", ""},
        {"snake --language ''", "auto en zh_CN "},
        {"link --turns ''", "any "},
        {"link deal --difficulty ''", "easy hard normal "},
        {"snake simulate --mode ''", "arcade arena classic duel frenzy meadow tour "},
        {"snake --mode ./", "FILE arcade arena classic duel frenzy meadow tour "},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Outputs outputs =
            shell(CANDIDATES "%s | cut -f 1 | LC_ALL=C sort | tr '\\n' ' '", cases[i].words);
        ck_assert_str_eq(outputs.out, cases[i].candidates);
        ck_assert_str_eq(outputs.err, "");
    }
    assert_contains(shell(CANDIDATES "link --layout ''").out, "\nturtle\ta turtle");
    assert_contains(shell(CANDIDATES "link --tiles ''").out, "\nmahjong\t");
}
END_TEST

TEST_MAIN("manual", each_command_has_the_options_of_its_help_and_no_others,
          every_action_and_its_keys_are_described, every_mode_is_described,
          the_examples_of_commands_are_accepted, the_examples_of_files_load,
          completion_follows_the_help)
