/* The meaning of every term on the screen, in one line each: for the help, and for a hover. */
#ifndef CHOMP3_TUI_POPUPS_GLOSSARY_H
#define CHOMP3_TUI_POPUPS_GLOSSARY_H

#include "gfx/grid.h"

enum term_topic { TERMS_OF_SHEETS, TERMS_OF_MOVES, TERMS_OF_OTHER_GAMES };

struct glossary_entry {
    enum term_topic topic;
    const char *term, *meaning;
    const char *spellings; /* as it may stand on the screen, with '|' between */
};

/* It ends with an entry that has no term. */
const struct glossary_entry *glossary_entries(void);

/* The term that covers a cell, or NULL. */
const struct glossary_entry *glossary_find(const struct grid *grid, int x, int y);

#endif
