/* A live game on screen. play.c runs it, play_draw.c draws it, play_input.c takes the keys,
 * play_lesson.c adds the advice of a first game, and play_levels.c the stars of a map. */
#ifndef WEND_SCREENS_PLAY_H
#define WEND_SCREENS_PLAY_H

#include "screens/play_dialogs.h"
#include "screens/play_start.h"
#include "wend/draw/dialog.h"
#include "wend/engine/level_map.h"
#include "wend/views/stage.h"

enum {
    COUNTDOWN_BEATS = 3,
    COUNTDOWN_BEAT = 400,
};

/* After the first two, a dialog has the keys. */
typedef enum { RUNNING, COUNTING_DOWN, PAUSED, ASKING, BETWEEN_LEVELS, OVER } Phase;

typedef struct {
    Screen screen;
    Driver *driver;
    Autosave autosave;
    Timekeeper keeper;
    Stage stage;
    LevelMap map;
    bool shown;
    bool was_unattended;

    Phase phase;
    Millis phase_began;
    Dialog dialog;
    bool dialog_waits; /* for the end of a level to be seen */
    bool goes_on;      /* when the question, or the screen above, has gone */
    Action question;   /* what the player is being asked to confirm */

    bool is_in_settings;

    bool may_teach; /* if the player turns out to be new */
    bool is_teaching, wants_lesson;
    Lesson lesson;
    Label advice;

    /* The last loss that was gone back from, so that each return to it goes further. */
    Millis lost_at, back_span;
} Play;

static inline bool is_in_play(const Play *play) {
    return play->phase == RUNNING || play->phase == COUNTING_DOWN;
}

static inline bool has_ended(const Play *play) {
    return play->phase == BETWEEN_LEVELS || play->phase == OVER;
}

void play_enter(Play *play, Phase phase);

/* Does nothing unless the game is in play. `reason` may be NULL. */
void play_pause(Play *play, const char *reason);
void play_go_on(Play *play);
void play_next_level(Play *play);

/* Lets go of the match on screen, and takes another. */
void play_replace(Play *play, const LiveGame *start);

void play_draw(Screen *screen, App *app, Canvas *canvas);
void play_input(Screen *screen, App *app, Input input);

/* Reads the map of the match's mode, if that has one. */
void play_read_map(Play *play);

/* Says what is new in the present level. */
void play_introduce_level(Play *play);

/* The stars that are still in reach, and for how long. A ghost is the aim instead. */
Label play_stars_aim(const Play *play);

/* For a level that has just ended: puts what it earned in the profile. */
Award play_award_stars(Play *play);

/* Follows a game that was won with the next part of its map. */
void play_next_part(Play *play);

void lesson_begin(Play *play);

/* Brings the advice up to date, and ends the lesson when there is no more. */
void lesson_follow(Play *play);

/* The key that cancels skips the lesson, unless the view has a use for it just now. */
bool lesson_can_be_skipped(const Play *play);
void lesson_draw(const Play *play, Canvas *canvas);

#endif
