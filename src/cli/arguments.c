#include <string.h>

#include "wend/cli/command.h"

/* How many of `words` spell the command's name, or -1 if they do not. */
static int words_matched(const Command *command, int count, char **words) {
    int used = 0;
    for (Span name = span_of(command->name); name.length > 0; used++) {
        if (used == count || !span_equal(span_word(&name), span_of(words[used]))) {
            return -1;
        }
    }
    return used;
}

static int find_command(Invocation *invocation, int count, char **words) {
    int longest = 0;
    invocation->command = COMMANDS;
    for (const Command *command = COMMANDS; command->name != NULL; command++) {
        int used = words_matched(command, count, words);
        if (used > longest) {
            longest = used;
            invocation->command = command;
        }
    }
    return longest;
}

/* The table that has this option, if the command takes it. */
static Options *find_option(Invocation *invocation, Span name, int *index) {
    const Game *game = invocation->command->game;
    Options *const tables[] = {
        &invocation->flags, &invocation->preferences.sections[SECTION_LOOK].options,
        game != NULL ? preferences_for(&invocation->preferences, game) : NULL};
    for (int i = 0; i < COUNT_OF(tables) && tables[i] != NULL; i++) {
        Options *options = tables[i];
        *index = options_find(options->table, name);
        if (*index >= 0 && command_takes(invocation->command, options->table, *index)) {
            return options;
        }
    }
    return NULL;
}

/* A command may be longer than an option's text, and have several lines, so it is kept apart. */
static bool add_bot(Invocation *invocation, const char *command, Error *error) {
    if (command[0] == '\0' || invocation->bot_count == BOTS_MAX) {
        return FAIL(error, "--bot takes a command, and %d of them at most", BOTS_MAX);
    }
    invocation->bots[invocation->bot_count++] = command;
    invocation->flags.values[FLAG_BOT].origin = FROM_COMMAND;
    return true;
}

/* Takes "--name", "--no-name", "--name=value" or "--name value". `*next` is the word after it. */
static bool read_option(Invocation *invocation, const char *word, char ***next, char **end,
                        Error *error) {
    Span value = span_skip(span_of(word), 2);
    Span name = span_cut(&value, '=');
    bool has_value = strchr(word, '=') != NULL;
    bool negated = strncmp(word, "--no-", 5) == 0 && !has_value;
    int index = 0;
    Options *options =
        word[1] == '-' ? find_option(invocation, span_skip(name, negated ? 3 : 0), &index) : NULL;
    bool is_flag = options != NULL && options->table->options[index].type == OPTION_FLAG;
    if (options == NULL || (negated && !is_flag)) {
        const char *command = invocation->command->name;
        return FAIL(error, "unknown option '%.40s'; see 'wend %s%s--help'", word, command,
                    command[0] != '\0' ? " " : "");
    }
    if (!has_value && is_flag) {
        value = span_of(negated ? "off" : "on");
    } else if (!has_value && *next == end) {
        return FAIL(error, "%.40s needs a value", word);
    } else if (!has_value) {
        value = span_of(*(*next)++);
    }
    if (options == &invocation->flags && index == FLAG_BOT) {
        return add_bot(invocation, value.start, error);
    }
    return options_set(options, index, value, FROM_COMMAND, error);
}

static bool check_operands(const Invocation *invocation, Error *error) {
    const Command *command = invocation->command;
    if (invocation->operand_count > command->operands_max) {
        return FAIL(error, "unexpected '%.40s'; see 'wend %s --help'",
                    invocation->operands[command->operands_max], command->name);
    }
    return invocation->operand_count >= command->operands_min ||
           FAIL(error, "something is missing: wend %s %s", command->name, command->arguments);
}

bool arguments_parse(Invocation *invocation, int count, char **words, Error *error) {
    preferences_init(&invocation->preferences, invocation->store.games);
    options_init(&invocation->flags, &FLAG_OPTIONS);
    invocation->operands = words;
    invocation->operand_count = invocation->bot_count = 0;
    invocation->wants_help = count > 0 && strcmp(words[0], "help") == 0;
    char **end = words + count;
    char **next = words + invocation->wants_help;
    next += find_command(invocation, (int)(end - next), next);

    bool only_operands = false;
    bool is_menu = invocation->command == COMMANDS;
    while (next < end && !invocation->wants_help && !invocation->wants_version) {
        char *word = *next++;
        if (only_operands || word[0] != '-' || word[1] == '\0') {
            words[invocation->operand_count++] = word;
            if (is_menu) {
                return FAIL(error,
                            "unknown command '%.40s'; a command comes before its options, and "
                            "'wend --help' lists them",
                            word);
            }
        } else if (strcmp(word, "--") == 0) {
            only_operands = true;
        } else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            invocation->wants_help = true;
        } else if (strcmp(word, "--version") == 0) {
            invocation->wants_version = true;
        } else if (!read_option(invocation, word, &next, end, error)) {
            return false;
        }
    }
    return invocation->wants_help || invocation->wants_version || check_operands(invocation, error);
}
