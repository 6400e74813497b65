/* A room on screen, round after round. room_screen.c follows the room, room_input.c takes the keys,
 * and room_draw.c draws. */
#ifndef WEND_SCREENS_ROOM_ROOM_SCREEN_H
#define WEND_SCREENS_ROOM_ROOM_SCREEN_H

#include "wend/draw/chips.h"
#include "wend/draw/dialog.h"
#include "wend/driver/room_bot.h"
#include "wend/views/stage.h"

enum { DEED_TIME = 4000, RETURN_TIME = 1200, RESULT_DELAY = 900 };

typedef struct {
    Screen screen;
    RoomVisit *visit;
    RoomVisit *last; /* the round that is over, for as long as its result is shown */
    Millis ended_at;

    Stage stage;     /* `driver` is NULL when there is nothing on it */
    Driver *preview; /* of the round that is about to start */
    uint64_t preview_seating;

    Pacer pacer;
    RoomBot bot; /* if the visitor has one */

    bool is_going;     /* has said so, and the room is yet to hear */
    Millis returns_at; /* when a player who was away is back, or NEVER */
    bool is_talking, is_leaving, has_left;
    Rect panel; /* where the standings were last drawn */
    Chips phrases;
    Dialog dialog;
} RoomScreen;

/* Takes the visit over. */
void room_screen_open(App *app, RoomVisit *visit, bool is_ready);

/* Whether the player has a seat in a round that is being played. */
bool room_screen_is_seated(const RoomScreen *screen);

/* Whether anybody else is there to play. */
bool room_screen_has_company(const RoomScreen *screen);

void room_screen_go_away(RoomScreen *screen, const App *app);
void room_screen_leave(RoomScreen *screen);

void room_screen_input(Screen *base, App *app, Input input);
void room_screen_draw(Screen *base, App *app, Canvas *canvas);

#endif
