#include <stdio.h>
#include <string.h>

#include "wend/cli/command.h"
#include "wend/draw/chrome.h"

enum { HELP_COLUMN = 26, LINE_WIDTH = 79 };

static const char *argument_of(const Option *option) {
    static const char *const usual[] = {
        [OPTION_FLAG] = "",    [OPTION_CHOICE] = "NAME",     [OPTION_NUMBER] = "N",
        [OPTION_SIZE] = "WxH", [OPTION_ASSET] = "NAME|FILE", [OPTION_TEXT] = "NAME"};
    return option->argument != NULL ? option->argument : usual[option->type];
}

static void describe_values(const Option *option, bool has_default, Buffer *text) {
    const char *separator = ": ";
    if (option->type == OPTION_NUMBER) {
        buffer_printf(text, ": %d to %d", option->low, option->high);
        separator = ", ";
    }
    for (const char *const *word = option->words;
         word != NULL && *word != NULL && option->type <= OPTION_NUMBER; word++) {
        buffer_printf(text, "%s%s", separator, *word);
        separator = ", ";
    }
    for (const Preset *each = option->presets; each != NULL && each->name != NULL; each++) {
        buffer_printf(text, "%s%s", separator, each->name);
    }
    if (has_default) {
        buffer_printf(text, " (default %s)", option->initial);
    }
}

static void print_wrapped(int column, Span text) {
    for (bool first = true; text.length > 0; first = false) {
        Span word = span_word(&text);
        if (first ? column >= HELP_COLUMN - 1 : column + 1 + (int)word.length > LINE_WIDTH) {
            putchar('\n');
            column = 0;
        }
        column +=
            printf("%*s%.*s", max_int(1, HELP_COLUMN - column), "", (int)word.length, word.start);
    }
    putchar('\n');
}

static void print_option(const Option *option, bool shows_default) {
    bool is_flag = option->type == OPTION_FLAG;
    bool negated = is_flag && strcmp(option->initial, "on") == 0;
    int column = printf("  --%s%s%s%s", negated ? "no-" : "", option->name, is_flag ? "" : " ",
                        argument_of(option));
    Buffer text = {0};
    buffer_printf(&text, "%s%s", negated ? "do not " : "", option->help);
    describe_values(option, shows_default && !is_flag && !option->one_off, &text);
    print_wrapped(column, buffer_span(&text));
    buffer_free(&text);
}

static void print_options(const Command *command, const OptionTable *table, const char *heading) {
    bool any = false;
    for (int i = 0; i < table->count; i++) {
        if (command_takes(command, table, i)) {
            printf("%s", any ? "" : heading);
            print_option(&table->options[i],
                         table != &FLAG_OPTIONS && (command->takes & TAKES_PLAYER) == 0);
            any = true;
        }
    }
}

static Label usage_of(const Command *command) {
    return label("wend %s%s%s", command->name, command->name[0] != '\0' ? " " : "",
                 command->arguments);
}

void help_print(const Command *command) {
    if (command == COMMANDS) {
        printf("Wend: games of winding paths for the terminal.\n\nUsage:\n");
        for (const Command *each = COMMANDS; each->name != NULL; each++) {
            printf("  %-42s %s\n", usage_of(each).text, each->summary);
        }
    } else {
        printf("Usage: %s\n  %s\n", usage_of(command).text, command->summary);
    }
    print_options(command, &FLAG_OPTIONS, "\nOptions:\n");
    if (command->game != NULL) {
        print_options(command, command->game->options, "\nThe game:\n");
    }
    print_options(command, &LOOK_OPTIONS,
                  (command->takes & TAKES_PLAYER) != 0 ? "" : "\nThe look:\n");
    printf("\nEvery command takes --help and --version. The manual is wend(6).\n");
}
