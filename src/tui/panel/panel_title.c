#include "tui/panel/panel_title.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "tui/widgets/frame.h"
#include "view/model/subject_title.h"

/* Where room is short, the game is the last thing to go. */
static struct phrase title_of(const struct view_spec *view)
{
    const struct subject subject = view_spec_subject(view);
    const struct subject_title words = subject_title(&subject);
    const struct mode_info *mode = mode_info(view->mode);
    const bool usual_palette = view->palette == PALETTE_RAMP;
    const size_t declared = game_declarations(&view->game).count;
    const bool has_game = *words.below || *words.game;
    char slice[64], game[128] = "", brief[64] = "";
    snprintf(slice, sizeof slice, "{l:%s} {v:%" PRId64 "}", slice_name(view->slice.kind),
             subject_level(&subject));
    if (has_game)
        snprintf(game, sizeof game, " {f:─} {c:%s}", *words.below ? words.below : words.game);
    if (declared > 0)
        snprintf(brief, sizeof brief, " {f:─} {c:%zu declared%s}", declared,
                 game_has_unused_pass(&view->game) ? ", pass" : "");
    else if (has_game && bar_height(&view->below) > 1)
        snprintf(brief, sizeof brief, " {f:─} {c:%d rows}", 3 + bar_height(&view->below));
    const char *shortest = *brief ? brief : game;

    struct phrase title = {0};
    phrase_add(&title, "%s {f:─} %s{l:%s%s}%s", slice, mode->name, usual_palette ? "" : ", ",
               usual_palette ? "" : palette_name(view->palette), game);
    phrase_add(&title, "%s {f:─} %s%s", slice, mode->name, shortest);
    if (has_game) {
        phrase_add(&title, "%s%s", slice, shortest);
        phrase_add(&title, "%s {c:%s}", slice, *words.below ? "+rows" : "variant");
    }
    return title;
}

void panel_draw_frame(const struct viewer *viewer, struct canvas screen,
                      const struct layout *layout)
{
    const struct phrase title = title_of(&viewer->camera.view);
    size_t at = 0;
    while (at + 1 < title.count && markup_columns(title.wordings[at]) > frame_title_room(layout))
        at++;

    /* Two significant figures below 10%. */
    const double percent = 100 * viewer->camera.viewport.scale / SCALE_GLYPHS;
    char note[48] = "";
    if (!viewer->camera.auto_scale)
        snprintf(note, sizeof note, "{l:zoom %.*f%%}", max_int(0, 1 - (int)floor(log10(percent))),
                 percent);
    else
        snprintf(note, sizeof note, "{l:%s}", mode_info(viewer->camera.view.mode)->title);
    frame_draw(screen, layout, title.wordings[at], note);
}
