#include "fuzz/fuzz.h"
#include "wend/driver/room.h"

static void fuzz(Store *store, Span text, Error *error) {
    static Room room;
    Buffer log = {0};
    (void)store;
    room = (Room){.games = &GAMES};
    buffer_add(&log, text);
    if (room_open(&room, &log, error)) {
        buffer_take_lines(&log, room_take_line, &room);
        require(room.member_count <= MEMBERS_MAX &&
                room_next_rules(&room).tally_count <= TALLIES_MAX);
        if (room.driver != NULL) {
            require_reload(driver_match(room.driver), error);
        }
    }
    room_close(&room);
    buffer_free(&log);
}
