/* A race's events and items in words. */
#ifndef WEND_VIEWS_LINK_RACE_NEWS_H
#define WEND_VIEWS_LINK_RACE_NEWS_H

#include "wend/link/race.h"
#include "wend/views/stage.h"

Label news_text(const Stage *stage, const RaceNews *news);

/* Whether it is good or bad for the seat on show. */
Role news_tone(const Stage *stage, const RaceNews *news);

/* What the next item of the seat on show would do, and to whom: "fog → otter". */
Label item_promise(const Stage *stage);

#endif
