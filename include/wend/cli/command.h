/* The commands, and one use of one of them. */
#ifndef WEND_CLI_COMMAND_H
#define WEND_CLI_COMMAND_H

#include "wend/app/app.h"
#include "wend/store/request.h"

typedef enum { EXIT_YES, EXIT_NO, EXIT_USAGE } ExitStatus;

/* Options that belong to a command and not to a game or to the look. */
typedef enum {
    FLAG_SEED,
    FLAG_DAILY,
    FLAG_LEVEL,
    FLAG_RECORD,
    FLAG_COUNT,
    FLAG_SOLUTION,
    FLAG_GAMES,
    FLAG_TRACE,
    FLAG_CHECK,
    FLAG_ALL,
    FLAG_RIVALS,
    FLAG_SKILL,
    FLAG_ROOM,
    FLAG_PRIVATE,
    FLAG_TWO_PLAYERS,
    FLAG_BOT,
    FLAG_WATCH,
    FLAG_GHOST,
    FLAG_DIR,
    FLAG_IDLE,
    FLAG_TOTAL
} Flag;

#define TAKES(flag) (1U << (flag))

enum { TAKES_LOOK = TAKES(FLAG_TOTAL), TAKES_PLAYER = TAKES(FLAG_TOTAL + 1) };

enum { BOTS_MAX = 16 };

typedef struct Invocation Invocation;

typedef struct {
    const char *name; /* its words, or "" for the menu */
    const char *arguments, *summary;
    const Game *game; /* whose options it takes */
    unsigned takes;
    int operands_min, operands_max;
    bool hostable;
    ExitStatus (*run)(Invocation *invocation,
                      Error *error); /* leaves an error only to be printed */
} Command;

struct Invocation {
    const Command *command;
    Preferences preferences;
    Options flags;
    const char *bots[BOTS_MAX]; /* the one flag that can be given again */
    int bot_count;
    char **operands;
    int operand_count;
    bool wants_help, wants_version;

    Store store;
    bool unicode;
    const Hosting *hosting;
    const char *hosted_name;
};

/* Ends with a NULL name. */
extern const Command COMMANDS[];
extern const OptionTable FLAG_OPTIONS;

/* Whether a command accepts an option of one of the three tables. */
bool command_takes(const Command *command, const OptionTable *table, int index);

/* Reads the words after the program's name, and gathers the operands at the start of `words`. */
bool arguments_parse(Invocation *invocation, int count, char **words, Error *error);

/* The game that the options ask for. */
Request invocation_request(Invocation *invocation);

/* A flag's text, or NULL if it was not given. */
const char *invocation_flag(const Invocation *invocation, Flag flag);

/* Finds out now, and not after the game, that its record has nowhere to go. */
bool invocation_check_record(const Invocation *invocation, Error *error);

/* The game named by the one operand, or NULL if there is none. */
bool invocation_game(const Invocation *invocation, const Game **game, Error *error);

void help_print(const Command *command);

/* Prints "wend: " and one line, with no control codes, to standard error. */
void complain(Span text);

int cli_main(const Registry *games, int count, char **words);

/* Readies an app with the player's settings. Open a screen on it, and then run it. */
bool app_prepare(App *app, Invocation *invocation, Error *error);
ExitStatus app_run(App *app, Error *error);

ExitStatus run_menu(Invocation *invocation, Error *error);
ExitStatus run_game(Invocation *invocation, Error *error);
ExitStatus run_resume(Invocation *invocation, Error *error);
ExitStatus run_replay(Invocation *invocation, Error *error);
ExitStatus run_scores(Invocation *invocation, Error *error);
ExitStatus run_rooms(Invocation *invocation, Error *error);
ExitStatus run_watch(Invocation *invocation, Error *error);
ExitStatus run_list(Invocation *invocation, Error *error);
ExitStatus run_tiles(Invocation *invocation, Error *error);
ExitStatus run_host(Invocation *invocation, Error *error);
ExitStatus run_deal(Invocation *invocation, Error *error);
ExitStatus run_path(Invocation *invocation, Error *error);
ExitStatus run_solve(Invocation *invocation, Error *error);
ExitStatus run_simulate(Invocation *invocation, Error *error);
ExitStatus run_step(Invocation *invocation, Error *error);
ExitStatus run_choose(Invocation *invocation, Error *error);

#endif
