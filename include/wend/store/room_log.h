/* The file through which the players of a room share one round. All append to it with no lock, and
 * its order is the truth; so a process that is stopped or killed holds up nobody. A room is a
 * folder of such logs, numbered, of which the last is the one in use. */
#ifndef WEND_STORE_ROOM_LOG_H
#define WEND_STORE_ROOM_LOG_H

#include "wend/store/presence.h"

/* So much of the disk is set aside when a log is made, and all that may be written fits in it. */
enum { ROOM_LOG_SIZE = 2 << 20, SEAT_KEPT_FOR = 2 * 60 * 1000 };

typedef struct {
    int file;   /* -1 for a log that is only in this process's memory */
    int number; /* 0 for none */
    size_t length;
    Buffer unread;
} RoomLog;

/* Names that differ only in case are one room. */
uint64_t room_key(const char *name);

/* Opens a room's last log. If it has none, `number` is 0. */
RoomLog room_log_open(const Store *store, const char *name);

/* Makes the log of this number. Returns 0, EEXIST if somebody else was first, or another errno. */
int room_log_create(const Store *store, const char *name, int number, Span text);

RoomLog room_log_in_memory(int number, Span text);
void room_log_close(RoomLog *log);

/* Appends whole lines in one write. */
bool room_log_append(RoomLog *log, Span lines);

/* Adds what is new to `unread`, whose last line may not be whole yet. */
void room_log_read(RoomLog *log);

/* Gives back the space that was set aside, once no more than has been read can matter. */
void room_log_finish(RoomLog *log);

/* True for only one of the processes that try a number. */
bool room_log_claim(RoomLog *log, int number);

/* Removes the rooms that nobody is in, once no seat can be kept in them. */
void rooms_clear_away(const Store *store, const CardList *cards);

/* Removes a room whose last player has left for good. */
void room_log_remove(const Store *store, const char *name, int number);

/* The room in which a player may still have a seat. "" forgets it. */
void room_note_seat(const Store *store, const char *player, const char *room);
bool room_find_seat(const Store *store, const char *player, char room[ROOM_NAME_SIZE], Millis *age);

#endif
