/* What room_door.c, which finds and enters rooms, needs from room_visit.c. */
#ifndef WEND_DRIVER_ROOM_DOOR_H
#define WEND_DRIVER_ROOM_DOOR_H

#include "wend/driver/room_visit.h"

/* The Post of a visit's driver. */
void visit_post(void *context, Seat seat, Span move);

void visit_read(RoomVisit *visit);

/* Whether the log has space for more than the round itself needs. */
bool visit_has_space(const RoomVisit *visit);

#endif
