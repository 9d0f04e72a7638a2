#include "tui/sheet/look.h"

void look_set_mode(struct explorer *explorer, int mode)
{
    enum mode *current = &explorer->camera.view.mode;
    const enum mode next = (enum mode)mode == *current ? explorer->last_mode : (enum mode)mode;
    explorer->last_mode = *current;
    *current = next;
}

void look_cycle_mode(struct explorer *explorer, int step)
{
    look_set_mode(explorer, (int)floor_mod((int)explorer->camera.view.mode + step, MODE_COUNT));
}

void look_explain_move_6(struct explorer *explorer, int unused)
{
    (void)unused;
    explorer_notify(explorer, "move 6 never wins",
                    "It eats the poison, or leaves a smaller full bar, and a full bar is never P. "
                    "Whoever starts on one can eat just its far corner; if that had a winning "
                    "reply, they could have played that reply first instead.");
}

void look_toggle_annotations(struct explorer *explorer, int unused)
{
    (void)unused;
    explorer->camera.view.annotate = !explorer->camera.view.annotate;
}

void look_next_palette(struct explorer *explorer, int unused)
{
    (void)unused;
    enum palette *palette = &explorer->camera.view.palette;
    if (explorer->traits.depth == COLOURS_NONE)
        explorer_notify(explorer, "colour", "This terminal has none, or NO_COLOR is set.");
    else
        *palette = (*palette + 1) % PALETTE_COUNT;
}

void look_toggle_pixels(struct explorer *explorer, int unused)
{
    (void)unused;
    if (explorer->traits.graphics == GRAPHICS_NONE)
        explorer_notify(explorer, "no pixels", "%s", explorer->traits.why_no_graphics);
    else
        explorer->pixels_on = !explorer->pixels_on;
}
