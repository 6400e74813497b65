#include "wend/snake/options.h"

#include "wend/engine/levels.h"
#include "wend/snake/pilot.h"

enum { MILLIS_A_SECOND = 1000 };

static const Preset SPEEDS[] = {{"220", N_("slow")}, {"130", N_("gentle")}, {"100", N_("steady")},
                                {"70", N_("fast")},  {"45", N_("furious")}, {NULL, NULL}};

static bool is_solo(const Options *options) {
    return options->values[SNAKE_RULES].word == SNAKE_SOLO;
}

/* The duel's rules fix its field. */
static bool has_own_field(const Options *options) {
    return options->values[SNAKE_RULES].word != SNAKE_DUEL;
}

bool snake_is_frenzy(const Options *options) {
    return option_is_on(options, SNAKE_FRENZY) && has_own_field(options);
}

Millis snake_time_allowed(const Options *options) {
    return (Millis)options->values[SNAKE_TIME].number * MILLIS_A_SECOND;
}

static bool is_timed(const Options *options) {
    return options->values[SNAKE_RULES].word == SNAKE_ARENA || snake_is_frenzy(options);
}

static const Option OPTIONS[SNAKE_OPTION_COUNT] = {
    [SNAKE_MODE] = {"mode", OPTION_ASSET, "classic", .kind = "snake-modes", .whole_game = true,
                    .is_rule = true, .label = N_("Mode"),
                    .help = N_("a named set of these options")},
    [SNAKE_SIZE] = {"size", OPTION_SIZE, "39x18", WORDS(N_("fit")),
                    .smallest = {FIELD_SIDE_MIN, FIELD_SIDE_MIN},
                    .largest = {FIELD_SIDE_MAX, FIELD_SIDE_MAX}, .is_rule = true,
                    .presets = PRESETS({.value = "12x10"}, {.value = "20x14"}, {.value = "39x18"},
                                       {.value = "30x30"}, {.value = "58x24"}, {.value = "50x50"}),
                    .setup_row = 3, .applies = has_own_field, .label = N_("Size"),
                    .help = N_("cells across and down; fit fills the terminal")},
    [SNAKE_LENGTH] = {"length", OPTION_NUMBER, "3", NULL, 1, FIELD_CELLS_MAX - 1, 1,
                      .is_rule = true, .label = N_("Length"),
                      .help = N_("the snake's length at the start")},
    [SNAKE_START] = {"start", OPTION_CHOICE, "centre",
                     WORDS(N_("centre"), N_("corner"), N_("upwards")), .is_rule = true,
                     .label = N_("Start"), .help = N_("where the snake starts")},
    [SNAKE_SPEED] = {"speed", OPTION_NUMBER, "rising", WORDS(N_("rising"), N_("arcade")), 1, 10000,
                     10, .is_rule = true, .argument = "MS", .presets = SPEEDS,
                     .has_solo_words = true, .setup_row = 1, .label = N_("Speed"),
                     .help = N_("milliseconds a step, or a way of speeding up")},
    [SNAKE_INSTANT] = {"instant", OPTION_FLAG, "off", .is_rule = true, .applies = is_solo,
                       .label = N_("Instant turns"), .help = N_("a turn steps at once")},
    [SNAKE_FOOD] = {"food", OPTION_NUMBER, "1", NULL, 1, 99, 1, .is_rule = true,
                    .presets = PRESETS({.value = "1"}, {.value = "2"}, {.value = "3"},
                                       {.value = "5"}, {.value = "10"}, {.value = "20"}),
                    .setup_row = 5, .applies = has_own_field, .label = N_("Food"),
                    .help = N_("foods on the field at once")},
    [SNAKE_WRAP] = {"wrap", OPTION_FLAG, "off", .is_rule = true, .setup_row = 4,
                    .applies = has_own_field, .label = N_("Wrap"),
                    .help = N_("each edge leads to the opposite one")},
    [SNAKE_MAZE] = {"maze", OPTION_ASSET, "none", WORDS(N_("none")), .kind = "mazes",
                    .is_shape = true, .is_rule = true, .setup_row = 2, .applies = has_own_field,
                    .label = N_("Maze"), .help = N_("walls on the field")},
    [SNAKE_LEVELS] = {"levels", OPTION_NUMBER, "1", NULL, 1, LEVELS_MAX, 1, .is_rule = true,
                      .whole_game = true, .counts_levels = true, .label = N_("Levels"),
                      .help = N_("fields to pass, one after another")},
    [SNAKE_QUOTA] = {"quota", OPTION_NUMBER, "off", WORDS(N_("off")), 1, FIELD_CELLS_MAX, 5,
                     .is_rule = true, .applies = is_solo, .label = N_("Quota"),
                     .help = N_("foods that pass a level; off means fill the field")},
    [SNAKE_LIVES] = {"lives", OPTION_NUMBER, "1", NULL, 1, 9, 1, .is_rule = true,
                     .whole_game = true, .applies = is_solo, .label = N_("Lives"),
                     .help = N_("crashes that it takes to end the game")},
    [SNAKE_RULES] = {"rules", OPTION_CHOICE, "solo", WORDS(N_("solo"), N_("arena"), N_("duel")),
                     .is_rule = true, .whole_game = true, .label = N_("Rules"),
                     .help = N_("alone, or against others")},
    [SNAKE_FRENZY] = {"frenzy", OPTION_FLAG, "off", .is_rule = true, .applies = has_own_field,
                      .label = N_("Frenzy"),
                      .help = N_("golden fruit, multipliers, portals and powers")},
    [SNAKE_TIME] = {"time", OPTION_NUMBER, "90", NULL, 1, 600, 30, .is_rule = true,
                    .argument = "SECONDS",
                    .presets = PRESETS({.value = "30"}, {.value = "60"}, {.value = "90"},
                                       {.value = "120"}, {.value = "180"}, {.value = "300"}),
                    .setup_row = 6, .applies = is_timed, .label = N_("Time"),
                    .help = N_("seconds in a frenzy or a round of the arena")},
    [SNAKE_GRID] = {"grid", OPTION_FLAG, "off", .is_look = true, .label = N_("Grid"),
                    .help = N_("mark the empty cells faintly")},
    [SNAKE_PILOT] = {"pilot", OPTION_CHOICE, "off", WORDS(N_("off"), N_("chase"), N_("planner")),
                     .applies = is_solo, .label = N_("Pilot"),
                     .help = N_("start with this pilot steering")},
    [SNAKE_EFFORT] = {"effort", OPTION_NUMBER, "5", NULL, EFFORT_MIN, EFFORT_MAX, 1,
                      .applies = is_solo, .label = N_("Effort"),
                      .help = N_("how hard the planner thinks")},
};

const OptionTable SNAKE_OPTIONS = {OPTIONS, SNAKE_OPTION_COUNT};
