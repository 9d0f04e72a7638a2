#include "solver/sweep/wavefront.h"

#include "base/integer.h"
#include "solver/sweep/patch_plan.h"
#include "solver/sweep/settle.h"

enum {
    /* Threads compare their progress after each stage of so many rows. */
    STAGE_ROWS = 512,
    /* A level that is to end on the lower line has done so this many rows past its turning row. */
    TURNING_MARGIN = 8,
    MAX_COLUMNS = STRIP_MAX_LEVELS / (BAND_SIZE / 2),
    PREFETCH_STEPS = 2,
};

/* The strip against some rows, along one line. Its patches form a grid: a column for each run of
 * levels, and a step for each run of rows. */
struct pass {
    struct wavefront *wavefront;
    struct strip *strip;
    enum pick_line line;
    int side;
    int64_t first_row, step_count;
    int64_t steps_left; /* that the strip has passed, and handed on */
    int column_count;
    struct aim aims[MAX_COLUMNS];

    /* The patches that wait for the kernel. */
    int waiting;
    struct plan plans[KERNEL_MAX_LANES];
    struct kernel_job jobs[KERNEL_MAX_LANES];
};

static bool solve_waiting(struct pass *pass)
{
    struct wavefront *wavefront = pass->wavefront;
    const int count = pass->waiting;
    if (count == 0)
        return true;
    pass->waiting = 0;
    for (int idle = count; idle < wavefront->kernel->lanes; idle++)
        pass->jobs[idle] = pass->jobs[0];
    const unsigned solved =
        wavefront->kernel->solve(pass->line, pass->jobs, count, pass->strip->slots != NULL);
    for (int lane = 0; lane < count; lane++) {
        const struct plan *plan = &pass->plans[lane];
        if (solved >> lane & 1) {
            plan_complete(pass->line, plan);
            wavefront->kernel_picks += (int64_t)plan->patch.level_count * BAND_SIZE;
            continue;
        }
        wavefront->fallbacks++;
        if (!scalar_rule_solve(pass->strip, &plan->patch))
            return false;
    }
    return true;
}

static bool needs_waiting_patch(const struct pass *pass, int first_place, int64_t first_row)
{
    bool needs = false;
    for (int lane = 0; lane < pass->waiting; lane++) {
        const struct patch *other = &pass->plans[lane].patch;
        needs |= other->first_place == first_place || other->first_row == first_row;
    }
    return needs;
}

static int64_t row_of_step(const struct pass *pass, int64_t step)
{
    return pass->first_row + step * BAND_SIZE;
}

/* For levels that have yet to set out: settles what it can of a band of rows, which the levels
 * before them have just passed, and launches them unless that is all of it. */
static bool settle_before(struct pass *pass, int place, int64_t row)
{
    struct strip *strip = pass->strip;
    const int64_t pass_end = row_of_step(pass, pass->step_count);
    const int64_t end =
        min_i64(row + BAND_SIZE, min_i64(pass_end, settling_end(strip_last_level(strip))) - 1);
    return settle_rows(strip->rows, &strip->pool, strip->first_level + place - 1, end) &&
           (strip->rows->settled >= row + BAND_SIZE || strip_launch_band(strip));
}

static bool take_patch(struct pass *pass, int column, int64_t step)
{
    const struct kernel *kernel = pass->wavefront->kernel;
    const int place = column * pass->side;
    const int64_t row = row_of_step(pass, step);
    if (needs_waiting_patch(pass, place, row) && !solve_waiting(pass))
        return false;
    if (place >= pass->strip->launched && !settle_before(pass, place, row))
        return false;
    if (place >= pass->strip->launched)
        return true;
    struct plan *plan = &pass->plans[pass->waiting];
    plan->patch = (struct patch){place, min_int(pass->side, pass->strip->set.count - place), row};
    if (!kernel || !plan_patch(pass->strip, &pass->aims[column], plan, &pass->jobs[pass->waiting]))
        return scalar_rule_solve(pass->strip, &plan->patch);
    return ++pass->waiting < kernel->lanes || solve_waiting(pass);
}

static bool take_diagonal(struct pass *pass, int64_t diagonal)
{
    const int first = (int)max_i64(0, diagonal - pass->step_count + 1);
    for (int column = first; column < min_i64(pass->column_count, diagonal + 1); column++)
        if (!take_patch(pass, column, diagonal - column))
            return false;
    return true;
}

static int64_t start_of_band(int64_t row)
{
    return row - row % BAND_SIZE;
}

/* Hands on the rows that the diagonals before this one complete. */
static bool leave_rows(struct pass *pass, struct stage *stage, int64_t diagonal)
{
    if (!solve_waiting(pass))
        return false;
    strip_release_solid(pass->strip);
    for (; pass->steps_left <= diagonal - pass->column_count; pass->steps_left++)
        rows_tidy(pass->strip->rows, &pass->strip->pool, row_of_step(pass, pass->steps_left),
                  strip_last_level(pass->strip));
    stage_leave(stage, row_of_step(pass, pass->steps_left));
    return true;
}

/* Both rows begin a band. */
static bool run_pass(struct wavefront *wavefront, struct stage *stage, enum pick_line line,
                     int64_t first_row, int64_t end_row)
{
    struct strip *strip = &wavefront->strip;
    const int side = patch_levels(patch_shape(line));
    struct pass pass = {.wavefront = wavefront,
                        .strip = strip,
                        .line = line,
                        .side = side,
                        .first_row = first_row,
                        .step_count = (end_row - first_row) / BAND_SIZE,
                        .column_count = (strip->set.count + side - 1) / side};
    for (int column = 0; column < pass.column_count; column++)
        pass.aims[column] = plan_aim(strip, line, column * side, wavefront->window_margin);

    const int64_t diagonal_count = pass.step_count + pass.column_count - 1;
    int64_t diagonal = 0;
    for (; diagonal < diagonal_count && strip->unended > 0; diagonal++) {
        if (diagonal * BAND_SIZE % STAGE_ROWS == 0 &&
            !(leave_rows(&pass, stage, diagonal) &&
              stage_await(stage, row_of_step(&pass, diagonal + PREFETCH_STEPS + PREFETCH_BANDS) +
                                     STAGE_ROWS)))
            return false;
        if (diagonal + PREFETCH_STEPS < pass.step_count)
            plan_prefetch(strip, line, row_of_step(&pass, diagonal + PREFETCH_STEPS));
        if (!take_diagonal(&pass, diagonal))
            return false;
    }
    return leave_rows(&pass, stage, diagonal);
}

bool wavefront_solve(struct wavefront *wavefront, struct stage *stage)
{
    struct strip *strip = &wavefront->strip;
    const int64_t last_level = strip_last_level(strip);
    const int64_t first = start_of_band(strip->first_row);
    const int64_t end = start_of_band(last_level + 1) + BAND_SIZE;
    const int64_t turn = (int64_t)turning_row((double)last_level) + TURNING_MARGIN;
    const int64_t middle = clamp_i64(start_of_band(turn) + BAND_SIZE, first + BAND_SIZE, end);
    if (!run_pass(wavefront, stage, LINE_LOWER, first, middle))
        return false;
    if (strip->unended == 0)
        return true;
    strip_close_ranks(strip);
    return run_pass(wavefront, stage, LINE_UPPER, middle, end);
}
