#include "wend/draw/keymap.h"

#include <stdio.h>
#include <wctype.h>

#include "wend/draw/language.h"

enum { NO_KEY = 0, CONTROL_A = 1, CONTROL_Z = 26 };

/* Signs that a settings file would read as padding or as a comment have names too. */
static const struct {
    const char *name;
    int key;
} NAMED_KEYS[] = {
    {"Up", KEYCODE_UP},
    {"Down", KEYCODE_DOWN},
    {"Left", KEYCODE_LEFT},
    {"Right", KEYCODE_RIGHT},
    {"Enter", KEYCODE_ENTER},
    {"Space", ' '},
    {"Tab", KEYCODE_TAB},
    {"Shift-Tab", KEYCODE_SHIFT_TAB},
    {"Esc", KEYCODE_ESCAPE},
    {"Escape", KEYCODE_ESCAPE},
    {"Backspace", KEYCODE_BACKSPACE},
    {"Delete", KEYCODE_DELETE},
    {"Home", KEYCODE_HOME},
    {"End", KEYCODE_END},
    {"PageUp", KEYCODE_PAGE_UP},
    {"PageDown", KEYCODE_PAGE_DOWN},
    {"Comma", ','},
    {"Semicolon", ';'},
    {"Quote", '"'},
    {"Hash", '#'},
};

/* Keys may be parted by commas as well as by spaces. */
static Span cut_key(Span *keys) {
    Span word = span_word(keys);
    word.length -= word.length > 1 && word.start[word.length - 1] == ',';
    return word;
}

int keycode_parse(Span word) {
    for (int i = 0; i < COUNT_OF(NAMED_KEYS) && word.length > 1; i++) {
        if (span_is(word, NAMED_KEYS[i].name)) {
            return NAMED_KEYS[i].key;
        }
    }
    wchar_t letter = text_is_printable(word) ? text_next(&word) : NO_KEY;
    return word.length == 0 ? (int)letter : NO_KEY;
}

static bool check_keys(Span keys, Error *error) {
    while (keys.length > 0) {
        Span word = cut_key(&keys);
        int key = keycode_parse(word);
        if (key == NO_KEY) {
            return FAIL(error, "'%.*s' is not the name of a key", SPAN_BRIEF(word));
        }
        if (key >= '1' && key <= '9') {
            return FAIL(error, "digits are kept for the names of cells");
        }
    }
    return true;
}

#define BINDING(name, keys, text)                                                                  \
    { name, OPTION_TEXT, keys, .check = check_keys, .label = (text) }

static const Option BINDINGS[ACTION_NONE] = {
    [ACTION_UP] = BINDING("up", "Up k w", N_("Move up")),
    [ACTION_RIGHT] = BINDING("right", "Right l d", N_("Move right")),
    [ACTION_DOWN] = BINDING("down", "Down j s", N_("Move down")),
    [ACTION_LEFT] = BINDING("left", "Left h a", N_("Move left")),
    [ACTION_CHOOSE] = BINDING("choose", "Enter Space", N_("Choose")),
    [ACTION_CANCEL] = BINDING("cancel", "Esc Backspace", N_("Drop or go back")),
    [ACTION_NEXT] = BINDING("next", "Tab", N_("Next twin, pilot")),
    [ACTION_PREVIOUS] = BINDING("previous", "Shift-Tab", N_("Previous twin")),
    [ACTION_PAUSE] = BINDING("pause", "p", N_("Pause")),
    [ACTION_HELP] = BINDING("help", "?", N_("Help")),
    [ACTION_NEW] = BINDING("new", "n", N_("New game")),
    [ACTION_RESTART] = BINDING("restart", "r", N_("Restart")),
    [ACTION_QUIT] = BINDING("quit", "q", N_("Save and leave")),
    [ACTION_UNDO] = BINDING("undo", "u", N_("Undo")),
    [ACTION_REDO] = BINDING("redo", "U", N_("Redo")),
    [ACTION_HINT] = BINDING("hint", "i", N_("Hint")),
    [ACTION_SHUFFLE] = BINDING("shuffle", "x Delete", N_("Shuffle, delete")),
    [ACTION_FASTER] = BINDING("faster", "+ =", N_("Faster")),
    [ACTION_SLOWER] = BINDING("slower", "- _", N_("Slower")),
    [ACTION_WATCH] = BINDING("watch", "v", N_("Watch the replay")),
    [ACTION_SETTINGS] = BINDING("settings", "o", N_("Settings")),
    [ACTION_ITEM] = BINDING("item", "f", N_("Use an item")),
    [ACTION_TALK] = BINDING("talk", "t", N_("Say a phrase")),
    [ACTION_GHOST] = BINDING("ghost", "g", N_("Play against a score")),
};

const OptionTable KEYMAP_OPTIONS = {BINDINGS, ACTION_NONE};

static bool has_key(const char *binding, int key) {
    for (Span keys = span_of(binding); keys.length > 0;) {
        if (keycode_parse(cut_key(&keys)) == key) {
            return true;
        }
    }
    return false;
}

static Action bound_action(const Options *keys, int key) {
    /* The player's own binding beats a default one. The arrows and Enter keep their meaning
     * until they are given another, so nobody is locked out of the menu. */
    bool is_essential = key == KEYCODE_ENTER || (key <= KEYCODE_UP && key >= KEYCODE_RIGHT);
    Action best = ACTION_NONE;
    int best_rank = 0;
    for (Action action = ACTION_UP; action < ACTION_NONE; action++) {
        const OptionValue *value = &keys->values[action];
        int rank = has_key(value->text, key)
                       ? 2 + (int)value->origin
                       : is_essential && has_key(BINDINGS[action].initial, key);
        if (rank > best_rank) {
            best = action;
            best_rank = rank;
        }
    }
    return best;
}

int keycode_plain(int key) {
    if (key == L'\u3000') {
        return ' ';
    }
    return key >= L'！' && key <= L'～' ? key - L'！' + '!' : key;
}

bool keycode_is_foreign(int key) {
    return keycode_plain(key) > KEYCODE_BACKSPACE && iswalpha((wint_t)key);
}

Action keymap_action(const Options *keys, int key) {
    Action action = bound_action(keys, key);
    if (action != ACTION_NONE || key <= NO_KEY) {
        return action;
    }
    /* An unbound key may be a bound one in disguise. With Ctrl, only steering is safe to guess. */
    if (key <= CONTROL_Z && key != KEYCODE_TAB) {
        action = bound_action(keys, key - CONTROL_A + 'a');
        return action_is_move(action) ? action : ACTION_NONE;
    }
    int usual = keycode_plain(key) != key ? keycode_plain(key) : (int)towlower((wint_t)key);
    return usual != key ? keymap_action(keys, usual) : ACTION_NONE;
}

KeyName keycode_name(int key) {
    KeyName name = {""};
    for (int i = 0; i < COUNT_OF(NAMED_KEYS); i++) {
        if (NAMED_KEYS[i].key == key) {
            span_copy(span_of(NAMED_KEYS[i].name), name.text, sizeof name.text);
            return name;
        }
    }
    snprintf(name.text, sizeof name.text, "%lc", (wint_t)key);
    return name;
}

static bool has_own_bindings(const Options *keys) {
    for (Action action = ACTION_UP; action < ACTION_NONE; action++) {
        if (keys->values[action].origin != FROM_DEFAULT) {
            return true;
        }
    }
    return false;
}

/* Every frame asks this, and only a player's own binding can have taken a key away. */
KeyName keymap_key_for(const Options *keys, Action action) {
    for (Span binding = span_of(keys->values[action].text); binding.length > 0;) {
        int key = keycode_parse(cut_key(&binding));
        if (!has_own_bindings(keys) || keymap_action(keys, key) == action) {
            return keycode_name(key);
        }
    }
    return (KeyName){""};
}
