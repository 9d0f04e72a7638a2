/* What is laid over any screen. */
#ifndef CHOMP3_TUI_SCREEN_OVERLAY_H
#define CHOMP3_TUI_SCREEN_OVERLAY_H

#include "tui/screen/screen.h"

void overlay_progress(const char *title, struct progress progress, struct canvas screen,
                      const struct layout *layout);

/* It draws nothing when there is nothing to say. */
void overlay_notice(const struct notice *notice, struct canvas screen, const struct layout *layout);

/* It keeps to the window, clear of the word that it explains. */
void overlay_meaning(const char *term, const char *meaning, struct canvas screen,
                     const struct layout *layout);

void overlay_too_small(struct canvas screen);

#endif
