#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "wend/cli/command.h"
#include "wend/screens/screens.h"
#include "wend/store/players.h"

enum { COMMAND_SIZE_MAX = 1000, WORDS_MAX = 64, AUTH_INFO_MAX = 64 << 10, TERMINALS_A_PLAYER = 4 };

/* The client's command, which is only ever split at spaces: no shell sees it. */
typedef struct {
    char text[COMMAND_SIZE_MAX];
    char *words[WORDS_MAX];
    int count;
} ClientCommand;

typedef struct {
    Path server;
    Buffer key;
    char name[PLAYER_NAME_SIZE];
} Caller;

static bool split_command(ClientCommand *command, Error *error) {
    const char *text = getenv("SSH_ORIGINAL_COMMAND");
    if (!span_copy(span_of(text != NULL ? text : ""), command->text, sizeof command->text)) {
        return FAIL(error, "the command is longer than %d bytes", COMMAND_SIZE_MAX - 1);
    }
    char *rest = NULL;
    for (char *word = strtok_r(command->text, " \t", &rest); word != NULL;
         word = strtok_r(NULL, " \t", &rest)) {
        if (command->count == WORDS_MAX) {
            return FAIL(error, "the command has more than %d words", WORDS_MAX);
        }
        if (command->count > 0 || strcmp(word, "wend") != 0) {
            command->words[command->count++] = word;
        }
    }
    return true;
}

/* The catalogue of a hosted player opens no file; this refuses the options that exist to. */
static bool check_options(const Options *options, Error *error) {
    for (int i = 0; i < options->table->count; i++) {
        const Option *option = &options->table->options[i];
        bool is_name = options->table == &LOOK_OPTIONS && i == LOOK_PLAYER;
        bool is_path =
            option->type == OPTION_ASSET && strpbrk(options->values[i].text, "/.") != NULL;
        bool may_reach_out = option->one_off && !option->is_inert;
        if (options->values[i].origin == FROM_COMMAND && (may_reach_out || is_name || is_path)) {
            return FAIL(error, "this server does not allow --%s%s", option->name,
                        is_path ? " to name a file" : "");
        }
    }
    return true;
}

static bool refuse_command(Error *error) {
    Buffer names = {0};
    for (const Command *command = COMMANDS; command->name != NULL; command++) {
        if (command->hostable && command->name[0] != '\0') {
            buffer_printf(&names, "%s%s", names.length > 0 ? ", " : "", command->name);
        }
    }
    error_set(error, "this server allows only %s", buffer_text(&names));
    buffer_free(&names);
    return false;
}

static bool parse_client(Invocation *invocation, ClientCommand *command, Error *error) {
    if (!split_command(command, error)) {
        return false;
    }
    bool parsed = arguments_parse(invocation, command->count, command->words, error);
    bool is_unknown = invocation->command == COMMANDS && invocation->operand_count > 0;
    if (!invocation->command->hostable || is_unknown || invocation->wants_help ||
        invocation->wants_version) {
        return refuse_command(error);
    }
    for (int i = 0; parsed && i < invocation->preferences.count; i++) {
        parsed = check_options(&invocation->preferences.sections[i].options, error);
    }
    return parsed && check_options(&invocation->flags, error);
}

static bool read_key(Buffer *key, Error *error) {
    const char *path = getenv("SSH_USER_AUTH");
    Buffer info = {0};
    bool found = path != NULL && file_read(path, AUTH_INFO_MAX, &info, error) &&
                 public_key_parse(buffer_span(&info), key);
    buffer_free(&info);
    return found ||
           FAIL(error,
                "players are known by their public key, and sshd passed none; see wend-host(8)");
}

static bool accept_name(App *app, void *context, const char *text, Error *error) {
    Caller *caller = context;
    char name[PLAYER_NAME_SIZE];
    (void)app;
    text_copy_clean(name, sizeof name, span_trim(span_of(text)));
    if (!players_enrol(caller->server.text, buffer_text(&caller->key), name, error)) {
        return false;
    }
    memcpy(caller->name, name, sizeof name);
    return true;
}

static bool ask_name(Invocation *invocation, Caller *caller, Error *error) {
    App app;
    if (!app_prepare(&app, invocation, error)) {
        return false;
    }
    Question question = {
        .title = label("%s", _("Welcome to Wend! Pick a name")),
        .help = label("%s", _("It goes in the score tables, and stays with your SSH key.")),
        .accept = accept_name,
        .context = caller,
    };
    prompt_open(&app, &question);
    return app_run(&app, error) == EXIT_YES &&
           (caller->name[0] != '\0' || FAIL(error, "no name was picked"));
}

static bool identify(Invocation *invocation, Caller *caller, Error *error) {
    if (caller->name[0] != '\0') {
        return players_enrol(caller->server.text, NULL, caller->name, error);
    }
    return read_key(&caller->key, error) &&
           players_find(caller->server.text, buffer_text(&caller->key), caller->name, error) &&
           (caller->name[0] != '\0' || ask_name(invocation, caller, error));
}

/* For the commands that need no name, but can show a known player more. */
static bool recognise(Caller *caller) {
    Error unused = {0};
    return caller->name[0] != '\0' ||
           (read_key(&caller->key, &unused) &&
            players_find(caller->server.text, buffer_text(&caller->key), caller->name, &unused));
}

/* Each terminal has a share of the processor, so their number must be bounded too. */
static bool count_terminal(Store *store, Error *error) {
    for (int number = 0; number < TERMINALS_A_PLAYER; number++) {
        if (store_lock(store, label("terminal %d", number).text, LOCK_TRY)) {
            return true;
        }
    }
    return FAIL(error, "you are already playing in %d terminals", TERMINALS_A_PLAYER);
}

static void open_store(Invocation *invocation, const Caller *caller) {
    const Registry *games = invocation->store.games;
    store_close(&invocation->store);
    store_open_hosted(&invocation->store, games, caller->server.text, caller->name);
}

ExitStatus run_host(Invocation *invocation, Error *error) {
    /* Names must fold alike for all: in a Turkish client's locale, "Ivan" would not be "ivan". */
    setlocale(LC_CTYPE, "C.UTF-8");
    const OptionValue *player =
        &invocation->preferences.sections[SECTION_LOOK].options.values[LOOK_PLAYER];
    const char *server = invocation_flag(invocation, FLAG_DIR);
    if (!(server != NULL || FAIL(error, "host needs --dir DIR")) ||
        (player->origin == FROM_COMMAND && !player_name_check(player->text, error))) {
        return EXIT_USAGE;
    }
    Caller caller = {.server = path_of(server)};
    Hosting hosting = {.idle_max = (Millis)invocation->flags.values[FLAG_IDLE].number * 1000,
                       .processor_share = 5};
    umask(S_IRWXG | S_IRWXO);
    open_store(invocation, &caller);
    span_copy(span_of(player->origin == FROM_COMMAND ? player->text : ""), caller.name,
              sizeof caller.name);
    invocation->hosting = &hosting;
    invocation->hosted_name = caller.name;

    /* From here on, the invocation is the client's. */
    ClientCommand command = {0};
    bool admitted = parse_client(invocation, &command, error);
    if (admitted && (invocation->command->takes & TAKES_LOOK) != 0) {
        admitted = identify(invocation, &caller, error);
        if (admitted) {
            open_store(invocation, &caller);
            admitted = count_terminal(&invocation->store, error);
        }
    } else if (admitted && recognise(&caller)) {
        open_store(invocation, &caller);
    }
    ExitStatus status = admitted ? invocation->command->run(invocation, error) : EXIT_USAGE;
    invocation->hosting = NULL;
    invocation->hosted_name = NULL;
    invocation->operands = NULL;
    buffer_free(&caller.key);
    return status;
}
