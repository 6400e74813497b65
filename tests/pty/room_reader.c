#include "pty/room_reader.h"

#include <stdio.h>
#include <stdlib.h>

#include "wend/base/memory.h"
#include "wend/games.h"

RoomReader *room_reader_open(const char *folder, const char *name) {
    RoomReader *reader = allocate(1, sizeof *reader);
    Store store;
    Error error = {0};
    store_open_hosted(&store, &GAMES, folder, "");
    reader->log = room_log_open(&store, name);
    reader->room.games = &GAMES;
    store_close(&store);
    room_log_read(&reader->log);
    if (!room_open(&reader->room, &reader->log.unread, &error)) {
        fprintf(stderr, "room %s: %s\n", name, error.text);
        abort();
    }
    return reader;
}

void room_reader_close(RoomReader *reader) {
    room_close(&reader->room);
    room_log_close(&reader->log);
    free(reader);
}

const Room *room_reader_read(RoomReader *reader) {
    room_log_read(&reader->log);
    buffer_take_lines(&reader->log.unread, room_take_line, &reader->room);
    return &reader->room;
}
