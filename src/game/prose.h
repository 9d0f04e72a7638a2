/* From positions as they are typeset, printed or put in a sentence, to the plain notations. */
#ifndef CHOMP3_GAME_PROSE_H
#define CHOMP3_GAME_PROSE_H

#include "base/span.h"

/* A blank that no text has of its own. */
#define PROSE_ROW_END '\r'

/* Appends the text less the marks of LaTeX and Markdown, and less what programs put round a number:
 * "4", 4L, np.int64(4). "3 by 7" becomes "3 x 7", a drawn box becomes | and -, and LaTeX's \\
 * PROSE_ROW_END. Other text in quotes is kept as it is. */
void prose_unmark(struct span text, struct buffer *plain);

/* Less the quotes, the full stop and the other words of "the 3x7 bar." It may change the
 * sentence. */
struct span prose_subject(struct buffer *sentence);

#endif
