#include "wend/link/options.h"

static const char *const SHIFTS[] = {
    N_("none"),       N_("down"),      N_("up"),           N_("left"),         N_("right"),
    N_("part-rows"),  N_("meet-rows"), N_("part-columns"), N_("meet-columns"), N_("shear-columns"),
    N_("shear-rows"), N_("explode"),   N_("implode"),      N_("by-level"),     NULL};

static bool is_solo(const Options *options) {
    return options->values[LINK_RULES].word == LINK_SOLO;
}

static bool is_race(const Options *options) {
    return !is_solo(options);
}

static const Option OPTIONS[LINK_OPTION_COUNT] = {
    [LINK_MODE] = {"mode", OPTION_ASSET, "classic", .kind = "link-modes", .whole_game = true,
                   .is_rule = true, .label = N_("Mode"),
                   .help = N_("a named set of these options")},
    [LINK_SIZE] = {"size", OPTION_SIZE, "18x8", .smallest = {1, 1},
                   .largest = {BOARD_WIDTH_MAX, BOARD_HEIGHT_MAX}, .is_rule = true,
                   .presets = PRESETS({.value = "6x4"}, {.value = "10x6"}, {.value = "14x8"},
                                      {.value = "18x8"}, {.value = "20x10"}, {.value = "24x12"},
                                      {.value = "30x16"}),
                   .setup_row = 3, .label = N_("Size"),
                   .help = N_("columns and rows of the board")},
    [LINK_FACES] = {"faces", OPTION_NUMBER, "auto", WORDS(N_("auto"), N_("pairs")), 1,
                    BOARD_PAIRS_MAX, 1, .is_rule = true, .label = N_("Faces"),
                    .help = N_("kinds of tile; auto gives four of each, pairs two")},
    [LINK_TURNS] = {"turns", OPTION_NUMBER, "2", WORDS(N_("any")), 0, 999, 1, .is_rule = true,
                    .label = N_("Turns"), .help = N_("how often a route may turn")},
    [LINK_BORDER] = {"border", OPTION_CHOICE, "open", WORDS(N_("open"), N_("closed")),
                     .is_rule = true, .label = N_("Border"),
                     .help = N_("whether routes may run round the board")},
    [LINK_SHIFT] = {"shift", OPTION_CHOICE, "none", SHIFTS, .is_rule = true,
                    .series = {"by-level", "none,down,left,part-rows,part-columns,meet-rows,meet-"
                                           "columns,shear-columns,shear-rows,explode,implode"},
                    .setup_row = 5, .label = N_("Shift"),
                    .help = N_("how the tiles slide after each match")},
    [LINK_DIFFICULTY] = {"difficulty", OPTION_CHOICE, "normal",
                         WORDS(N_("easy"), N_("normal"), N_("hard")), .is_rule = true,
                         .setup_row = 4, .label = N_("Difficulty"),
                         .help = N_("how few moves a deal leaves open")},
    [LINK_TIME] = {"time", OPTION_NUMBER, "off", WORDS(N_("off")), 1, 86400, 30, .is_rule = true,
                   .argument = "SECONDS",
                   .presets = PRESETS({.value = "60"}, {.value = "120"}, {.value = "180"},
                                      {.value = "240"}, {.value = "360"}, {.value = "600"}),
                   .setup_row = 6, .applies = is_solo, .label = N_("Time"),
                   .help = N_("seconds on the time bar")},
    [LINK_REFILL] = {"refill", OPTION_NUMBER, "0", NULL, 0, 60, 1, .is_rule = true,
                     .argument = "SECONDS", .applies = is_solo, .label = N_("Refill"),
                     .help = N_("seconds that each match gives back")},
    [LINK_LEVELS] = {"levels", OPTION_NUMBER, "1", NULL, 1, 20, 1, .is_rule = true,
                     .whole_game = true, .counts_levels = true, .label = N_("Levels"),
                     .help = N_("boards to clear, one after another")},
    [LINK_SQUEEZE] = {"squeeze", OPTION_NUMBER, "4", NULL, 0, 20, 1, .is_rule = true,
                      .whole_game = true, .argument = "PERCENT", .applies = is_solo,
                      .label = N_("Squeeze"),
                      .help = N_("percent of the time bar that each level takes away")},
    [LINK_HINTS] = {"hints", OPTION_NUMBER, "3", NULL, 0, 99, 1, .is_rule = true,
                    .whole_game = true, .applies = is_solo, .label = N_("Hints"),
                    .help = N_("hints that leave a score unmarked")},
    [LINK_SHUFFLES] = {"shuffles", OPTION_NUMBER, "any", WORDS(N_("any")), 0, 99, 1,
                       .is_rule = true, .whole_game = true, .applies = is_solo,
                       .label = N_("Shuffles"), .help = N_("shuffles to start with")},
    [LINK_RULES] = {"rules", OPTION_CHOICE, "solo", WORDS(N_("solo"), N_("race")), .is_rule = true,
                    .whole_game = true, .label = N_("Rules"),
                    .help = N_("alone, or against others")},
    [LINK_ITEMS] = {"items", OPTION_FLAG, "on", .is_rule = true, .setup_row = 7, .applies = is_race,
                    .label = N_("Items"), .help = N_("give items for combos in a race")},
    [LINK_LAYOUT] = {"layout", OPTION_ASSET, "none", WORDS(N_("none")), .kind = "layouts",
                     .is_shape = true, .is_rule = true, .setup_row = 2, .label = N_("Layout"),
                     .help = N_("a shape for the board")},
    [LINK_BOARD] = {"board", OPTION_ASSET, "none", WORDS("none"), .is_rule = true, .one_off = true,
                    .whole_game = true, .argument = "FILE", .label = N_("Board"),
                    .help = "play the first board in this file"},
    [LINK_EMPTY] = {"empty", OPTION_TEXT, "auto", WORDS("auto"), .one_off = true, .is_inert = true,
                    .argument = "WORD",
                    .help = "what marks an empty cell in a board file, besides '.'"},
    [LINK_TILES] = {"tiles", OPTION_ASSET, "pictures", .kind = "tiles", .is_look = true,
                    .setup_row = 1, .label = N_("Tiles"), .help = N_("the pictures on the tiles")},
    [LINK_TRAIL] = {"trail", OPTION_NUMBER, "300", NULL, 0, 5000, 100, .is_look = true,
                    .argument = "MS", .label = N_("Trail"),
                    .help = N_("milliseconds for which a route stays on screen")},
};

const OptionTable LINK_OPTIONS = {OPTIONS, LINK_OPTION_COUNT};

const char *shift_name(Shift shift) {
    return SHIFTS[shift];
}

LinkRules link_rules(const Options *options) {
    int shift = options->values[LINK_SHIFT].word;
    return (LinkRules){
        .turns = option_number_or(options, LINK_TURNS, TURNS_ANY),
        .open_border = options->values[LINK_BORDER].word == 0,
        .shift = shift < SHIFT_COUNT ? (Shift)shift : SHIFT_NONE,
    };
}
