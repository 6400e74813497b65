/* What the screens say of the daily games. */
#ifndef WEND_SCREENS_DAILY_NEWS_H
#define WEND_SCREENS_DAILY_NEWS_H

#include "wend/app/app.h"
#include "wend/store/profile.h"
#include "wend/store/request.h"

Request daily_request(App *app, const Game *game);

/* What today's game is, the player's place in it, and their streak. */
Label daily_news(App *app, const Game *game, DailyStreak streak);

/* The line to paste to friends, for a daily game that has been scored. It gives no seed away. */
Label daily_boast(App *app, const Match *match, Standing standing);

#endif
