/* The engine for bars of more than three rows, and for their level sheets. */
#ifndef CHOMP3_SHEET_ENGINES_ROWS_ENGINE_H
#define CHOMP3_SHEET_ENGINES_ROWS_ENGINE_H

#include "sheet/model/engine.h"

extern const struct engine rows_engine;

#endif
