/* Follows a room's log from outside, to know what its players should be seeing. */
#ifndef TESTS_PTY_ROOM_READER_H
#define TESTS_PTY_ROOM_READER_H

#include "wend/driver/room.h"
#include "wend/store/room_log.h"

typedef struct {
    RoomLog log;
    Room room;
} RoomReader;

/* `folder` is a host's --dir. The room must be there. Free the reader with room_reader_close(). */
RoomReader *room_reader_open(const char *folder, const char *name);
void room_reader_close(RoomReader *reader);

/* The room as its log has it now. */
const Room *room_reader_read(RoomReader *reader);

#endif
