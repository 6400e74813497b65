#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "wend/cli/command.h"
#include "wend/screens/roster.h"
#include "wend/screens/score_table.h"
#include "wend/store/daily.h"

static void print_clean(const char *text) {
    Buffer line = {0};
    text_add_clean(&line, span_of(text));
    puts(buffer_text(&line));
    buffer_free(&line);
}

static void print_table(Store *store, const ScoreTable *table, int most) {
    const Summary *sample = &table->sample;
    Label title = label("%s %s%s%s", sample->game->name, sample->mode,
                        sample->daily[0] != '\0' ? " daily " : "", sample->daily);
    if (sample->first_level > 0) {
        title = label("%s %slevel %d", title.text, sample->has_one_level ? "" : "from ",
                      sample->first_level);
    }
    print_clean(sample->changes[0] != '\0' ? label("%s (%s)", title.text, sample->changes).text
                                           : title.text);
    puts(score_table_header().text);
    ScoreList scores = scores_rank(table);
    bool secret = daily_is_secret(store, sample->game, sample->daily);
    for (int i = 0; i < min_int(scores.count, most); i++) {
        Label line = score_table_line(store, table, scores.items[i], i + 1, secret);
        printf("%s%s", line.text, line.text[0] != '\0' ? "\n" : "");
    }
    if (scores.count > most) {
        printf("     and %d more, which --all prints\n", scores.count - most);
    }
    free(scores.items);
}

ExitStatus run_scores(Invocation *invocation, Error *error) {
    enum { TOP = 10 };
    const Game *game = NULL;
    if (!invocation_game(invocation, &game, error)) {
        return EXIT_USAGE;
    }
    bool all = option_is_on(&invocation->flags, FLAG_ALL);
    TableList tables = {0};
    scores_find_tables(&invocation->store, TABLES_CURRENT, &tables);
    if (all) {
        scores_find_tables(&invocation->store, TABLES_PAST, &tables);
    }
    int printed = 0;
    for (int i = 0; i < tables.count; i++) {
        if (game == NULL || tables.items[i].sample.game == game) {
            printf("%s", printed++ > 0 ? "\n" : "");
            print_table(&invocation->store, &tables.items[i], all ? INT_MAX : TOP);
        }
    }
    if (printed == 0) {
        puts("No scores yet.");
    }
    free(tables.items);
    return EXIT_YES;
}

static void print_game(const char *name, const Card *card, const char *state, const char *players) {
    enum { NAME_COLUMN = 18 };
    int padding = max_int(1, NAME_COLUMN - text_width(name));
    print_clean(label("%s%*s%-5s %-9s %s%s", name, padding, "", card->game,
                      card->daily[0] != '\0' ? "daily" : card->mode, state, players)
                    .text);
}

ExitStatus run_rooms(Invocation *invocation, Error *error) {
    Roster roster = roster_read(&invocation->store);
    int printed = 0;
    (void)error;
    for (const RoomEntry *room = roster.rooms; room < roster.rooms + roster.room_count; room++) {
        const Card *card = room->card;
        if (!card->is_private) {
            Label state = label("%s  %d/%d  ", card->doing == DOING_WAITING ? "waiting" : "playing",
                                room->player_count, card->seats_max);
            print_game(card->room, card, state.text, room->players.text);
            printed++;
        }
    }
    for (int i = 0; i < roster.cards.count; i++) {
        const Card *card = &roster.cards.items[i];
        if (card->doing == DOING_SOLO && !card->is_shy) {
            print_game(card->name, card, "solo", "");
            printed++;
        }
    }
    if (printed == 0) {
        puts("Nobody is playing.");
    }
    roster_free(&roster);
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

/* Prints the names that the options of a table can take, if `wanted` is the plural of theirs. */
static bool print_choices(Catalogue *catalogue, const OptionTable *table, Span wanted,
                          const char *owner) {
    bool found = false;
    for (int i = 0; i < table->count; i++) {
        const Option *option = &table->options[i];
        bool is_mode = owner != NULL && i == OPTION_MODE;
        if (option->kind != NULL && span_is(wanted, is_mode ? "modes" : option->kind)) {
            print_kind(catalogue, option->kind, is_mode ? label("%-7s", owner).text : "");
            found = true;
        }
    }
    return found;
}

ExitStatus run_list(Invocation *invocation, Error *error) {
    Catalogue *catalogue = &invocation->store.catalogue;
    const Registry *games = invocation->store.games;
    Span wanted = span_of(invocation->operands[0]);
    bool found = print_choices(catalogue, &LOOK_OPTIONS, wanted, NULL);
    for (int i = 0; i < games->count; i++) {
        const Game *game = games->entries[i].game;
        found |= print_choices(catalogue, game->options, wanted, game->name);
    }
    if (!found) {
        error_set(error, "cannot list '%.40s'; there are %s", invocation->operands[0],
                  invocation->command->arguments);
    }
    return found ? EXIT_YES : EXIT_USAGE;
}
