#include "tui/work.h"

#include "base/clock.h"

enum status knowledge_open(struct knowledge *knowledge, struct budget *budget, int threads,
                           const struct bar *bar, struct cause *cause)
{
    *knowledge = (struct knowledge){0};
    struct position at;
    enum status status = STATUS_OK;
    if (bar && !bar_to_position(bar, &at))
        status = small_bars_new(bar, budget, &knowledge->bars, cause);
    if (status == STATUS_OK)
        status = table_new(budget, threads, &knowledge->table, cause);
    if (status == STATUS_OK)
        status = table_new_for_rows(budget, &knowledge->fates, cause);
    if (status != STATUS_OK)
        knowledge_free(knowledge);
    return status;
}

void knowledge_free(struct knowledge *knowledge)
{
    small_bars_free(knowledge->bars);
    table_free(knowledge->table);
    table_free(knowledge->fates);
    *knowledge = (struct knowledge){0};
}

bool knowledge_row(const struct knowledge *knowledge, int64_t k, struct settled_row *row)
{
    return table_row(knowledge->table, k, row) || table_row(knowledge->fates, k, row);
}

bool job_equal(const struct job *a, const struct job *b)
{
    return a->bars == b->bars && demand_equal(a->table, b->table) &&
           demand_equal(a->fates, b->fates);
}

static void choose_task(struct work *work, const struct knowledge *knowledge)
{
    const bool left[TASK_COUNT] = {
        [TASK_BARS] = work->job.bars && !work->bars_ready,
        [TASK_TABLE] = !table_meets(knowledge->table, work->job.table),
        [TASK_FATES] = !table_meets(knowledge->fates, work->job.fates),
    };
    enum task task = 0;
    while (task < TASK_COUNT && (!left[task] || work->failed[task]))
        task++;
    if (task != work->task) {
        work->progress = (struct progress){0, -1};
        work->start_level = table_level(knowledge->table);
        work->start_time = clock_seconds();
    }
    work->task = task;
}

void work_assign(struct work *work, const struct knowledge *knowledge, const struct job *job)
{
    work->job = *job;
    for (enum task task = 0; task < TASK_COUNT; task++)
        work->failed[task] = false;
    choose_task(work, knowledge);
}

void work_step(struct work *work, const struct knowledge *knowledge)
{
    struct cause *cause = &work->causes[work->task];
    enum status status = STATUS_OK;
    if (work->task == TASK_BARS) {
        work->bars_ready = small_bars_advance(knowledge->bars);
        const double share = small_bars_share_done(knowledge->bars);
        work->progress =
            (struct progress){share, (clock_seconds() - work->start_time) * (1 - share) / share};
    } else if (work->task == TASK_TABLE) {
        status = table_grow(knowledge->table, work->job.table, cause);
        work->progress =
            demand_progress(work->job.table, work->start_level, table_level(knowledge->table),
                            clock_seconds() - work->start_time);
    } else {
        status = table_admit(knowledge->fates, work->job.fates, cause);
        if (status == STATUS_OK)
            status = table_grow(knowledge->fates, work->job.fates, cause);
    }
    work->failed[work->task] = status != STATUS_OK;
    choose_task(work, knowledge);
}
