/* The words that say what a sheet is of, for the titles of the explorer, text and figures. */
#ifndef CHOMP3_VIEW_MODEL_SUBJECT_TITLE_H
#define CHOMP3_VIEW_MODEL_SUBJECT_TITLE_H

#include "game/subject.h"

/* Each part but the first is empty where there is nothing to say. */
struct subject_title {
    char slice[32];  /* "level 142" or "k 120" */
    char below[48];  /* "row 4 = 7" or "rows 4–5 = 4,2" */
    char game[96];   /* "with a pass", "(2,0,2) declared N" or "3 declared, with a pass" */
    char whole[184]; /* the parts, with commas between them */
};

struct subject_title subject_title(const struct subject *subject);

#endif
