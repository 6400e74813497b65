/* One table of options drives the command line, --help, settings, records and score tables. */
#ifndef WEND_ENGINE_OPTIONS_H
#define WEND_ENGINE_OPTIONS_H

#include "wend/base/buffer.h"
#include "wend/base/error.h"
#include "wend/base/grid.h"

enum { OPTIONS_MAX = 28, OPTION_TEXT_MAX = 400, NO_WORD = -1 };

typedef enum {
    OPTION_FLAG,   /* off or on */
    OPTION_CHOICE, /* one of the words */
    OPTION_NUMBER,
    OPTION_SIZE,
    OPTION_ASSET, /* the name or path of a data file */
    OPTION_TEXT,
} OptionType;

/* A number or size that menus offer. Its name, if it has one, is another way to write it. */
typedef struct {
    const char *value, *name;
} Preset;

typedef struct Options Options;

typedef struct {
    const char *name;
    OptionType type;
    const char *initial;
    const char *const *words; /* values with a name, such as "off"; any type may have some */
    int low, high, step;      /* a number's range, and how far a menu moves it at a time */
    int setup_row;            /* from 1, its place under the mode on the set-up screen, or 0 */
    Size smallest, largest;
    bool is_rule;    /* changes the game, so it also chooses the score table */
    bool is_look;    /* changes only how it is shown, so it follows the present settings */
    bool is_shape;   /* an asset that brings its own size */
    bool one_off;    /* belongs to one game, never to the settings */
    bool is_inert;   /* a one-off that names no file and no command, so that a host may allow it */
    bool whole_game; /* no level has a value of its own */
    bool counts_levels;
    bool has_solo_words; /* they mean nothing in a round */
    struct {
        const char *word, *values; /* a word that stands for a value a level, parted by commas */
    } series;
    const char *kind;                        /* an asset's folder */
    bool (*check)(Span text, Error *error);  /* what a text must pass */
    const Preset *presets;                   /* two or more, in order */
    bool (*applies)(const Options *options); /* if the other options can make it meaningless */
    const char *argument; /* what --help calls the value, if not the type's usual word */
    const char *label, *help;
} Option;

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define PRESETS(...) ((const Preset[]){__VA_ARGS__, {NULL, NULL}})

typedef struct {
    const Option *options;
    int count;
} OptionTable;

/* Every game's table starts with its mode. */
enum { OPTION_MODE = 0 };

/* Where a value came from. A later origin outranks an earlier one. */
typedef enum {
    FROM_DEFAULT,
    FROM_MODE,
    FROM_SETTINGS,
    FROM_ENVIRONMENT,
    FROM_FILE,
    FROM_COMMAND
} Origin;

typedef struct {
    Origin origin;
    int word; /* its place among the option's words, or NO_WORD */
    int number;
    Size size;
    char text[OPTION_TEXT_MAX]; /* the one spelling that Wend writes */
} OptionValue;

struct Options {
    const OptionTable *table;
    OptionValue values[OPTIONS_MAX];
};

void options_init(Options *options, const OptionTable *table);
void options_reset(Options *options, int index);

/* An option's place in its table, or -1. */
int options_find(const OptionTable *table, Span name);

/* Checks a value and stores it, unless the present one outranks it. */
bool options_set(Options *options, int index, Span value, Origin origin, Error *error);
bool options_set_named(Options *options, Span name, Span value, Origin origin, Error *error);

/* The same for a value that the program itself supplies, which must be good. */
void options_assign(Options *options, int index, const char *value, Origin origin);

bool option_parse(const Option *option, Span text, OptionValue *value, Error *error);
const char *const *option_words(const Option *option);

bool option_applies(const Options *options, int index);

static inline bool option_is_on(const Options *options, int index) {
    return options->values[index].word == 1;
}

/* The number, or `otherwise` when the value is a word. */
static inline int option_number_or(const Options *options, int index, int otherwise) {
    const OptionValue *value = &options->values[index];
    return value->word == NO_WORD ? value->number : otherwise;
}

/* Whether any rule, the mode aside, has its value from there. */
bool options_rules_from(const Options *options, Origin origin);

/* The place of the shape that is in force, or -1. */
int options_find_shape(const Options *options);

/* Fails if someone asked for a size other than that of the shape they asked for with it. */
bool options_check_size(const Options *options, int size_index, int shape_index, Size shape,
                        Error *error);

#endif
