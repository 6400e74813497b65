/* The whole interface as a stack of screens. It is given keys and the time and draws on a
 * canvas, so it runs the same under a terminal and under a test. */
#ifndef WEND_APP_APP_H
#define WEND_APP_APP_H

#include "wend/app/company.h"
#include "wend/app/preferences.h"
#include "wend/draw/chrome.h"
#include "wend/draw/keymap.h"
#include "wend/driver/autosave.h"
#include "wend/driver/timekeeper.h"

typedef struct App App;
typedef struct Screen Screen;

/* All but the first two may be NULL. */
typedef struct {
    /* These four are for the top screen alone. */
    void (*draw)(Screen *screen, App *app, Canvas *canvas);
    void (*input)(Screen *screen, App *app, Input input);
    void (*reveal)(Screen *screen, App *app); /* it has come to the top */
    Size (*size_needed)(const Screen *screen);

    /* These reach the screens below it too, so that a match can go on under them. */
    Millis (*update)(Screen *screen, App *app);  /* returns when it next needs to run */
    void (*interrupt)(Screen *screen, App *app); /* the player cannot be watching */
    void (*close)(Screen *screen, App *app);

    /* Says what the player is doing. The topmost screen that has this is asked. */
    void (*describe)(Screen *screen, App *app, Card *card);

    bool takes_text; /* its keys are text, in any alphabet */
} ScreenType;

/* The first member of each screen's own struct. */
struct Screen {
    const ScreenType *type;
    Screen *below;
    bool done; /* set this to close it */
};

/* What a server holds its players to. */
typedef struct {
    Millis idle_max;
    int processor_share; /* percent of one, for a match that nobody steers */
} Hosting;

struct App {
    Store *store;
    Preferences *preferences;
    const Hosting *hosting; /* NULL on the player's own machine */
    const char *hosted_name;

    /* What the terminal can do. */
    Size size;
    int colours;
    bool unicode;
    bool wide_lines; /* it draws box characters two columns wide */

    Theme theme;
    bool ascii;      /* lines and symbols are plain */
    bool ascii_text; /* and so is the text, which is then English */

    Millis now, input_at;
    Millis wakes_at; /* what the last update returned */
    Screen *top;
    const Screen *revealed;
    KeyLine key_line;
    Ping ping;
    bool bell;

    char notice[512];
    Millis notice_at;

    Label parting_words[GAMES_MAX]; /* to print once the terminal is as it was */

    Recording recording;
    Company company;
};

/* Call once the terminal's abilities are filled in, and after any change to the look. */
void app_apply_look(App *app);

bool app_look(const App *app, LookOption option);
const Options *app_keys(const App *app);
KeyName app_key(const App *app, Action action);
KeyHint hint_for(const App *app, Action action, const char *meaning);
void app_ring(App *app);

/* The player's name, fit to be shown and kept. */
void app_name(const App *app, char name[PLAYER_NAME_SIZE]);

/* Lets the other terminals see this one, and returns its company. */
Company *app_appear(App *app);

/* One that holds a driver to what this machine allows. It is yet to be started. */
Timekeeper app_timekeeper(App *app, Driver *driver);

/* Allocates a screen's struct, zeroed, and puts it on top. The app frees it. */
void *app_push(App *app, const ScreenType *type, size_t size);

/* Brings the screens up to `now`, and returns when that is next needed, or NEVER. */
Millis app_update(App *app, Millis now);

void app_key_pressed(App *app, int key);
void app_clicked(App *app, Point at);
void app_resize(App *app, Size size);
void app_interrupt(App *app);
void app_draw(App *app, Canvas *canvas);

/* Closes every screen, which saves any game. Notices not yet shown stay in the store. */
void app_quit(App *app);

#endif
