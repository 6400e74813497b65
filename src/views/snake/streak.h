/* What a frenzy tells a player beside the field: the multiplier, the power and the clock. */
#ifndef WEND_VIEWS_SNAKE_STREAK_H
#define WEND_VIEWS_SNAKE_STREAK_H

#include "views/snake/skin.h"
#include "views/snake/view.h"

/* "×3 ━━━━──": the multiplier, and a fuse of so many marks that burns until it is lost. The width
 * never changes, so that nothing round it moves. */
Label streak_gauge(const Frenzy *frenzy, Seat seat, int marks);
Role streak_role(const Streak *streak);

/* Names a seat's power, with the seconds left of it, or else one that lies on the field. Empty if
 * there is neither. */
Label power_news(const Frenzy *frenzy, Seat seat, const Theme *theme, Role *role);

/* A snake's head wears its power, and blinks when that is about to go. */
void skin_wear_power(Skin *skin, const Theme *theme, const Frenzy *frenzy, Seat seat);

Figure countdown_figure(Millis left);

#endif
