#include "wend/driver/follower.h"

#include <fcntl.h>
#include <unistd.h>

#include "wend/engine/move_line.h"
#include "wend/engine/record.h"

bool follower_open(Follower *follower, const Registry *games, const char *path, Error *error) {
    *follower = (Follower){.file = open(path, O_RDONLY | O_CLOEXEC)};
    if (follower->file < 0) {
        return FAIL(error, "that game has just ended");
    }
    Buffer text = {0};
    Record record;
    Result noted;
    file_read_more(follower->file, &follower->length, &text);
    Match *match = record_open(games, "game", buffer_span(&text), &record, error) == RECORD_GOOD
                       ? record_load(&record, error)
                       : NULL;
    if (match != NULL) {
        follower->length = record.length;
        follower->is_put_down = record_read_note(buffer_span(&text), &noted);
        follower->driver =
            driver_new_shared(registry_entry(games, record.setup.game), match, true, NULL, NULL);
    } else {
        close(follower->file);
    }
    buffer_free(&text);
    return match != NULL;
}

void follower_close(Follower *follower) {
    close(follower->file);
    driver_free(follower->driver);
    buffer_free(&follower->unread);
    follower->driver = NULL;
}

static void take_line(void *context, Span text) {
    Follower *follower = context;
    MoveLine line;
    follower->is_put_down = record_is_note(text);
    if (move_line_parse(text, &line)) {
        Millis clock = match_moved_at(driver_match(follower->driver)) + line.wait;
        driver_put_back(follower->driver, clock);
        driver_advance(follower->driver, clock);
        if (line.move.length > 0) {
            driver_receive(follower->driver, line.seat, line.move);
        }
    }
}

void follower_update(Follower *follower, Millis now) {
    Driver *driver = follower->driver;
    if (!follower->is_put_down && follower->run_at > 0) {
        Millis clock = match_clock(driver_match(driver)) + now - follower->run_at;
        driver_advance(driver, earliest(clock, driver_next_event(driver) - 1));
    }
    follower->run_at = now;
    file_read_more(follower->file, &follower->length, &follower->unread);
    buffer_take_lines(&follower->unread, take_line, follower);
}
