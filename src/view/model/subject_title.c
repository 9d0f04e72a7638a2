#include "view/model/subject_title.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "game/notation.h"

/* A longer list of rows is cut short. */
enum { LIST_COLUMNS = 16 };

static void append(char *text, size_t size, const char *gap, const char *part)
{
    const size_t length = strlen(text);
    if (*part)
        snprintf(text + length, size - length, "%s%s", length > 0 ? gap : "", part);
}

static void word_below(const struct bar *below, char *text, size_t size)
{
    const int rows = bar_height(below);
    if (rows == 0)
        return;
    if (rows == 1)
        snprintf(text, size, "row 4 = ");
    else
        snprintf(text, size, "rows 4–%d = ", 3 + rows);
    const size_t end = strlen(text) + LIST_COLUMNS;
    for (int row = 0; row < rows; row++) {
        char number[24];
        snprintf(number, sizeof number, "%" PRId64, below->length[row]);
        const bool fits = row == 0 || strlen(text) + 1 + strlen(number) <= end;
        append(text, size, row > 0 ? "," : "", fits ? number : "…");
        if (!fits)
            break;
    }
}

static void word_game(const struct game *game, char *text, size_t size)
{
    const struct declarations declared = game_declarations(game);
    if (declared.count == 1)
        snprintf(text, size, "%.64s declared %c", notation_position(declared.list[0].at).text,
                 declared.list[0].is_p ? 'P' : 'N');
    else if (declared.count > 1)
        snprintf(text, size, "%zu declared", declared.count);
    if (game->pass != PASS_NONE)
        append(text, size, ", ", game->pass == PASS_UNUSED ? "with a pass" : "pass used");
}

struct subject_title subject_title(const struct subject *subject)
{
    struct subject_title title = {0};
    snprintf(title.slice, sizeof title.slice, "%s %" PRId64, slice_name(subject->slice.kind),
             subject_level(subject));
    word_below(&subject->below, title.below, sizeof title.below);
    word_game(&subject->game, title.game, sizeof title.game);
    const char *const parts[] = {title.slice, title.below, title.game};
    char whole[sizeof title.whole] = "";
    for (size_t at = 0; at < COUNT_OF(parts); at++)
        append(whole, sizeof whole, ", ", parts[at]);
    memcpy(title.whole, whole, sizeof whole);
    return title;
}
