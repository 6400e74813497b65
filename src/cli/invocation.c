#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "wend/cli/command.h"

enum { ITEMS_MAX = 10000000 };

static bool check_seed(Span text, Error *error) {
    uint64_t seed = 0;
    return span_number(text, UINT64_MAX, &seed) ||
           FAIL(error, "seed cannot be '%.*s'; it takes a whole number below 2^64",
                SPAN_BRIEF(text));
}

static const Option FLAGS[FLAG_TOTAL] = {
    [FLAG_SEED] = {"seed", OPTION_TEXT, "0", .check = check_seed, .argument = "N",
                   .help = "the same seed gives the same game"},
    [FLAG_DAILY] = {"daily", OPTION_FLAG, "off", .help = "today's game, the same for everyone"},
    [FLAG_LEVEL] = {"level", OPTION_NUMBER, "1", NULL, 1, LEVELS_MAX,
                    .help = "start at this level of the mode"},
    [FLAG_RECORD] = {"record", OPTION_TEXT, "-", .one_off = true, .argument = "FILE",
                     .help = "write the game's record when it ends or is left"},
    [FLAG_COUNT] = {"count", OPTION_NUMBER, "1", NULL, 1, ITEMS_MAX,
                    .help = "how many boards; each takes the next seed"},
    [FLAG_SOLUTION] = {"solution", OPTION_FLAG, "off", .help = "print a solution with each board"},
    [FLAG_GAMES] = {"games", OPTION_NUMBER, "1", NULL, 1, ITEMS_MAX,
                    .help = "how many games; each takes the next seed"},
    [FLAG_TRACE] = {"trace", OPTION_FLAG, "off", .help = "print every step; needs --food 1"},
    [FLAG_CHECK] = {"check", OPTION_FLAG, "off", .help = "verify the record and print its result"},
    [FLAG_ALL] = {"all", OPTION_FLAG, "off", .help = "every score, and the tables of past days"},
    [FLAG_RIVALS] = {"rivals", OPTION_NUMBER, "3", NULL, 0, SEATS_MAX - 1,
                     .help = "seats for the computer in a round"},
    [FLAG_SKILL] = {"skill", OPTION_CHOICE, "normal", SKILL_NAMES,
                    .help = "how well it plays them"},
    [FLAG_ROOM] = {"room", OPTION_TEXT, "-", .argument = "NAME",
                   .help = "make the room of that name, or join it"},
    [FLAG_PRIVATE] = {"private", OPTION_FLAG, "off", .help = "keep the room out of every list"},
    [FLAG_TWO_PLAYERS] = {"two-players", OPTION_FLAG, "off",
                          .help = "share the keyboard: arrows against wasd"},
    [FLAG_BOT] = {"bot", OPTION_TEXT, "-", .one_off = true, .argument = "COMMAND",
                  .help = "seat a program of your own in the arena or the duel"},
    [FLAG_WATCH] = {"watch", OPTION_FLAG, "off", .help = "give it your seat, and watch it play"},
    [FLAG_GHOST] = {"ghost", OPTION_TEXT, "-", .one_off = true, .argument = "FILE",
                    .help = "play a record's game, against its player"},
    [FLAG_DIR] = {"dir", OPTION_TEXT, ".", .argument = "DIR",
                  .help = "where the players' data is kept"},
    [FLAG_IDLE] = {"idle", OPTION_NUMBER, "600", NULL, 1, 86400, .argument = "SECONDS",
                   .help = "disconnect a player after so long without a key"},
};

const OptionTable FLAG_OPTIONS = {FLAGS, FLAG_TOTAL};

bool command_takes(const Command *command, const OptionTable *table, int index) {
    if (table == &FLAG_OPTIONS) {
        return (command->takes & TAKES((unsigned)index)) != 0;
    }
    if (table == &LOOK_OPTIONS) {
        return (command->takes & (index == LOOK_PLAYER ? TAKES_LOOK | TAKES_PLAYER : TAKES_LOOK)) !=
               0;
    }
    return command->game != NULL && table == command->game->options;
}

const char *invocation_flag(const Invocation *invocation, Flag flag) {
    const OptionValue *value = &invocation->flags.values[flag];
    return value->origin == FROM_COMMAND ? value->text : NULL;
}

bool invocation_check_record(const Invocation *invocation, Error *error) {
    const char *path = invocation_flag(invocation, FLAG_RECORD);
    struct stat status;
    if (path == NULL || strcmp(path, "-") == 0) {
        return true;
    }
    bool exists = stat(path, &status) == 0;
    if (exists && S_ISDIR(status.st_mode)) {
        return FAIL_AT(error, path, 0, "%s", strerror(EISDIR));
    }
    return access(exists ? path : path_parent(path).text, W_OK) == 0 ||
           FAIL_AT(error, path, 0, "%s", strerror(errno));
}

Request invocation_request(Invocation *invocation) {
    const Game *game = invocation->command->game;
    const char *seed = invocation_flag(invocation, FLAG_SEED);
    Request request = {game,
                       *preferences_for(&invocation->preferences, game),
                       .daily = option_is_on(&invocation->flags, FLAG_DAILY),
                       .has_rivals = invocation_flag(invocation, FLAG_RIVALS) != NULL,
                       .has_skill = invocation_flag(invocation, FLAG_SKILL) != NULL,
                       .rivals = invocation->flags.values[FLAG_RIVALS].number,
                       .skill = (Skill)invocation->flags.values[FLAG_SKILL].word,
                       .room = invocation_flag(invocation, FLAG_ROOM),
                       .is_private = option_is_on(&invocation->flags, FLAG_PRIVATE),
                       .has_guest = option_is_on(&invocation->flags, FLAG_TWO_PLAYERS),
                       .is_show = option_is_on(&invocation->flags, FLAG_WATCH),
                       .bot = invocation->bot_count > 0 ? invocation->bots[0] : NULL};
    if (invocation_flag(invocation, FLAG_LEVEL) != NULL) {
        request.level = invocation->flags.values[FLAG_LEVEL].number;
    }
    request.has_seed = seed != NULL && span_number(span_of(seed), UINT64_MAX, &request.seed);
    return request;
}

bool invocation_game(const Invocation *invocation, const Game **game, Error *error) {
    *game = NULL;
    if (invocation->operand_count == 0) {
        return true;
    }
    const Registry *games = invocation->store.games;
    int index = registry_find(games, span_of(invocation->operands[0]));
    *game = index >= 0 ? games->entries[index].game : NULL;
    return index >= 0 ||
           FAIL(error, "there is no game '%.40s'; the command is 'wend %s %s'",
                invocation->operands[0], invocation->command->name, invocation->command->arguments);
}
