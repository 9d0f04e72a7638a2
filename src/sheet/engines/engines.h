/* The engines of engines.def. */
#ifndef CHOMP3_SHEET_ENGINES_ENGINES_H
#define CHOMP3_SHEET_ENGINES_ENGINES_H

#include "sheet/model/engine.h"

#define ENGINE(name) extern const struct engine name;
#include "sheet/engines/engines.def"
#undef ENGINE

#endif
