#include "screens/play.h"
#include "screens/stars.h"
#include "wend/engine/mode.h"
#include "wend/store/profile.h"

static const MapLevel *present_level(const Play *play) {
    int level = match_status(play->stage.match)->level;
    return level <= play->map.count ? &play->map.levels[level - 1] : NULL;
}

/* The levels of a mode for several seats are its rounds, which earn no stars even if played alone.
 */
void play_read_map(Play *play) {
    const Setup *setup = match_setup(play->stage.match);
    Store *store = play->stage.app->store;
    mode_read_map(&setup->options, &store->catalogue.library, &play->map);
    if (game_has_rounds(registry_choose(store->games, setup->game, &play->map.options))) {
        play->map.count = 0;
    }
}

void play_introduce_level(Play *play) {
    const MapLevel *level = present_level(play);
    if (level != NULL && level->about.length > 0) {
        Label text = map_text(level->name);
        label_add(&text, ": ", map_text(level->about).text);
        stage_say(&play->stage, ROLE_TEXT, text);
    }
}

Label play_stars_aim(const Play *play) {
    const Match *match = play->stage.match;
    int stars = match_status(match)->outcome == LOST ? 0 : stars_in_reach(&play->map, match);
    if (stars == 0 || play->stage.ghost != NULL) {
        return (Label){""};
    }
    Millis limit = stars_time_limit(present_level(play), stars);
    Label aim = stars_label(stars);
    if (limit != NEVER) {
        label_add(&aim, " ", clock_label(limit - match_level_clock(match) + 999).text);
    }
    return aim;
}

static Label advise(const Play *play, int stars) {
    const Match *match = play->stage.match;
    const MapLevel *level = present_level(play);
    if (stars == STARS_MAX) {
        return (Label){""};
    }
    if (match_status(match)->marks != 0) {
        return label(_("%s without help"), stars_label(STARS_MAX).text);
    }
    return match_level_clock(match) > stars_time_limit(level, stars + 1)
               ? stars_demand(level, stars + 1)
               : label(_("%s by the usual rules"), stars_label(STARS_MAX).text);
}

Award play_award_stars(Play *play) {
    const Match *match = play->stage.match;
    const Status *status = match_status(match);
    bool is_cleared = status->outcome != LOST && !status->repeats_level;
    Award award = {.stars = is_cleared ? stars_in_reach(&play->map, match) : 0,
                   .is_part = level_map_is_in_parts(&play->map)};
    if (award.stars > 0) {
        award.stars_before = profile_add_stars(play->stage.app->store, match, award.stars);
        award.advice = advise(play, award.stars);
        award.leads_on = award.is_part && status->outcome == WON && status->level < play->map.count;
    }
    return award;
}

void play_next_part(Play *play) {
    App *app = play->stage.app;
    const Setup *last = match_setup(play->stage.match);
    Request request = {last->game, *preferences_for(app->preferences, last->game),
                       .level = match_status(play->stage.match)->level + 1};
    Error error = store_error(app->store);
    Setup setup;
    LiveGame start;
    options_assign(&request.options, OPTION_MODE, last->options.values[OPTION_MODE].text,
                   FROM_COMMAND);
    if (start_setup(app, &request, &setup, &error) &&
        start_requested(app, &request, &setup, &start, &error)) {
        play_replace(play, &start);
    } else {
        store_notice(app->store, &error);
    }
}
