#include <stdio.h>
#include <stdlib.h>

#include "wend/cli/command.h"
#include "wend/screens/score_table.h"
#include "wend/store/scores.h"

static void print_clean(const char *text) {
    Buffer line = {0};
    text_add_clean(&line, span_of(text));
    puts(buffer_text(&line));
    buffer_free(&line);
}

static void print_table(const Summary *scores, int count) {
    Label title = label("%s %s%s%s", scores->game->name, scores->mode,
                        scores->daily[0] != '\0' ? " daily " : "", scores->daily);
    print_clean(scores->changes[0] != '\0' ? label("%s (%s)", title.text, scores->changes).text
                                           : title.text);
    puts(score_table_header().text);
    for (int i = 0; i < count; i++) {
        puts(score_table_line(&scores[i], i + 1).text);
    }
}

ExitStatus run_scores(Invocation *invocation, Error *error) {
    const Game *game = NULL;
    if (!invocation_game(invocation, &game, error)) {
        return EXIT_USAGE;
    }
    Shelf shelf = scores_list(&invocation->store);
    int tables = 0;
    for (int first = 0; first < shelf.count; first = scores_table_end(&shelf, first)) {
        if (game == NULL || shelf.items[first].game == game) {
            printf("%s", tables++ > 0 ? "\n" : "");
            print_table(&shelf.items[first], scores_table_end(&shelf, first) - first);
        }
    }
    if (tables == 0) {
        puts("No scores yet.");
    }
    free(shelf.items);
    return EXIT_YES;
}

static void print_kind(Catalogue *catalogue, const char *kind, const char *prefix) {
    enum { NAME_COLUMN = 13 };
    NameList list = catalogue_list(catalogue, kind);
    for (int i = 0; i < list.count; i++) {
        Label about;
        catalogue_about(catalogue, kind, list.names[i], about.text, sizeof about.text);
        int padding =
            about.text[0] != '\0' ? max_int(1, NAME_COLUMN - text_width(list.names[i])) : 0;
        print_clean(label("%s%s%*s%s", prefix, list.names[i], padding, "", about.text).text);
    }
    free(list.names);
}

ExitStatus run_list(Invocation *invocation, Error *error) {
    static const char *const kinds[] = {"modes", "tiles", "layouts", "mazes", "themes", NULL};
    Catalogue *catalogue = &invocation->store.catalogue;
    int kind = span_find(span_of(invocation->operands[0]), kinds);
    if (kind < 0) {
        error_set(error, "cannot list '%.40s'; there are %s", invocation->operands[0],
                  invocation->command->arguments);
        return EXIT_USAGE;
    }
    for (int i = 0; i < GAME_COUNT && kind == 0; i++) {
        print_kind(catalogue, GAMES[i]->options->options[OPTION_MODE].kind,
                   label("%-7s", GAMES[i]->name).text);
    }
    if (kind > 0) {
        print_kind(catalogue, kinds[kind], "");
    }
    return EXIT_YES;
}
