/* Keys, and the actions that the player has bound them to. Bindings are options like any other. */
#ifndef WEND_DRAW_KEYMAP_H
#define WEND_DRAW_KEYMAP_H

#include "wend/engine/options.h"

/* A key is its character, or one of these. */
enum {
    KEYCODE_TAB = '\t',
    KEYCODE_ENTER = '\r',
    KEYCODE_ESCAPE = 27,
    KEYCODE_BACKSPACE = 127,
    KEYCODE_UP = -1,
    KEYCODE_DOWN = -2,
    KEYCODE_LEFT = -3,
    KEYCODE_RIGHT = -4,
    KEYCODE_SHIFT_TAB = -5,
    KEYCODE_DELETE = -6,
    KEYCODE_HOME = -7,
    KEYCODE_END = -8,
    KEYCODE_PAGE_UP = -9,
    KEYCODE_PAGE_DOWN = -10,
};

/* The first four match the Directions. */
typedef enum {
    ACTION_UP,
    ACTION_RIGHT,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_CHOOSE,
    ACTION_CANCEL,
    ACTION_NEXT,
    ACTION_PREVIOUS,
    ACTION_PAUSE,
    ACTION_HELP,
    ACTION_NEW,
    ACTION_RESTART,
    ACTION_QUIT,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_HINT,
    ACTION_SHUFFLE,
    ACTION_FASTER,
    ACTION_SLOWER,
    ACTION_WATCH,
    ACTION_SETTINGS,
    ACTION_ITEM,
    ACTION_TALK,
    ACTION_GHOST,
    ACTION_NONE,
} Action;

typedef struct {
    bool is_click;
    Point at;
    int key;
    Action action;
} Input;

typedef struct {
    char text[16];
} KeyName;

extern const OptionTable KEYMAP_OPTIONS;

static inline bool action_is_move(Action action) {
    return action <= ACTION_LEFT;
}

/* A key that is bound to nothing counts as its plain small letter, so that Shift, Caps Lock and
 * full-width letters do no harm. Steering works with Ctrl held too. */
Action keymap_action(const Options *keys, int key);

/* The ASCII key for a full-width one, as Chinese and Japanese input methods type them. */
int keycode_plain(int key);

/* Whether it is a letter beyond ASCII: the keyboard may be set to another alphabet. */
bool keycode_is_foreign(int key);

/* As settings spell it and screens show it: "u", "Space", "Shift-Tab". */
KeyName keycode_name(int key);

/* The key of that name, or 0. */
int keycode_parse(Span word);

/* The key to name on screen for an action. */
KeyName keymap_key_for(const Options *keys, Action action);

#endif
