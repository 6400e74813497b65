/* How a room's members come by seats and lose them, as moves of its match. */
#ifndef WEND_DRIVER_ROOM_SEATS_H
#define WEND_DRIVER_ROOM_SEATS_H

#include "wend/driver/room.h"

void seats_start_round(Room *room);

/* Gives a member who has just come a computer's seat, if the game allows it. */
void seats_admit(Room *room, Member *member);

/* Changes a member's attendance, with all that it means for their seat. */
void seats_set_attendance(Room *room, Member *member, Attendance attendance);

/* How many seats the round would have now. */
int seats_count_taken(const Room *room);

#endif
