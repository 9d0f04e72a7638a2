/* Finds the P-positions of a box of at most four rows, pass by pass. With two threads, one pass
 * follows the other through the groups. */
#ifndef CHOMP3_SOLVER_ROWS_FOUR_FOUR_SWEEP_H
#define CHOMP3_SOLVER_ROWS_FOUR_FOUR_SWEEP_H

#include "game/bar.h"
#include "solver/rows/four/live_rows.h"
#include "solver/rows/four/page.h"
#include "solver/rows/rows_tuning.h"

/* Is handed the pages of a pass in order and on one thread at a time, but may be handed those of
 * two passes at once. It fails only if `arena` does. */
struct page_recorder {
    void *context;
    bool (*record)(void *context, int pass, int group, struct pick_page page,
                   const int64_t level_counts[PASS_LEVELS]);
    struct arena *arena;
    bool wants_only_openings; /* its pages may lack all other P-positions */
};

struct four_sweep;

/* The most memory that a sweep is seen to take, and that the pages of some of its levels do. */
double four_sweep_bytes(const struct bar *whole);
double four_pages_bytes(const struct bar *whole, int64_t first_level);

/* The box's level is at most FOUR_MAX_LEVEL. The memory comes from the recorder's arena. */
struct four_sweep *four_sweep_new(const struct bar *whole, const struct page_recorder *recorder,
                                  const struct rows_tuning *tuning);
void four_sweep_free(struct four_sweep *sweep);

/* One brief step. It begins no pass after that of `level`. A failure is final. */
enum status four_sweep_advance(struct four_sweep *sweep, int64_t level, struct cause *cause);

int four_sweep_group_count(const struct four_sweep *sweep, int64_t pass);

/* Any thread may ask these two, and then read what has been recorded up to the level. */
int64_t four_sweep_level(const struct four_sweep *sweep);
double four_sweep_share(const struct four_sweep *sweep, int64_t level);

#endif
