/* The scale, landmarks and stripes of a three-row sheet, which are found alike in any game. */
#ifndef CHOMP3_SHEET_ENGINES_OUTLINE_H
#define CHOMP3_SHEET_ENGINES_OUTLINE_H

#include "sheet/model/sheet_kind.h"

/* For the values of L. */
struct value_scale outline_scale(struct slice slice);

/* Sets the landmarks of a level sheet that is otherwise open. Declared dots are none. */
void outline_find_landmarks(struct sheet_part *sheet);

/* For sheet_kind.stripes, on a level sheet or a k sheet. */
unsigned outline_stripes(struct sheet_part *sheet, bool is_row, int64_t line);

#endif
