/* The page of the scores screen that shows the player's profile. */
#ifndef WEND_SCREENS_PROFILE_PAGE_H
#define WEND_SCREENS_PROFILE_PAGE_H

#include "wend/app/app.h"
#include "wend/draw/list.h"
#include "wend/store/profile.h"

/* A zeroed one is closed. */
typedef struct {
    TallyList tallies;
    Label *honours; /* for each of those: its stars, its rating, or nothing */
    int stars;
    DailyStreak streak;
    List list;
} ProfilePage;

void profile_page_open(ProfilePage *page, App *app);
void profile_page_close(ProfilePage *page);

/* Draws between the tabs and the message line. */
void profile_page_draw(ProfilePage *page, Canvas *canvas);

#endif
