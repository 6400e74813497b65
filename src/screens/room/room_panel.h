/* The box between rounds: how the last one ended, who is here, and who is ready. */
#ifndef WEND_SCREENS_ROOM_ROOM_PANEL_H
#define WEND_SCREENS_ROOM_ROOM_PANEL_H

#include "screens/room/room_screen.h"

/* For a round that has a time to start. */
int seconds_to_start(const Room *room, Millis now);

/* Returns where it lies. */
Rect room_panel_draw(const RoomScreen *screen, const App *app, Canvas *canvas);

#endif
