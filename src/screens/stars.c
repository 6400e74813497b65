#include "screens/stars.h"

Label stars_label(int stars) {
    Label row = {""};
    for (int i = 0; i < STARS_MAX; i++) {
        label_add(&row, "", i < stars ? "★" : "☆");
    }
    return row;
}

Label stars_demand(const MapLevel *level, int stars) {
    Millis limit = stars_time_limit(level, stars);
    return limit == NEVER
               ? (Label){""}
               : label(_("%s within %s"), stars_label(stars).text, clock_label(limit).text);
}

Label map_text(Span text) {
    Label plain = {""};
    text_copy_clean(plain.text, sizeof plain.text, text);
    return text.length > 0 ? label("%s", _(plain.text)) : plain;
}
