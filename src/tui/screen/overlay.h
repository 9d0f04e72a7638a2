/* What is laid over any screen. */
#ifndef CHOMP3_TUI_SCREEN_OVERLAY_H
#define CHOMP3_TUI_SCREEN_OVERLAY_H

#include "tui/explorer.h"

/* These two draw nothing when there is nothing to say. */
void overlay_progress(const struct explorer *explorer, struct canvas screen,
                      const struct layout *layout);
void overlay_notice(const struct notice *notice, struct canvas screen, const struct layout *layout);

void overlay_too_small(struct canvas screen);

#endif
