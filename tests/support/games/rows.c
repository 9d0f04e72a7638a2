#include "support/games/rows.h"

#include <stdio.h>
#include <string.h>

#include "sheet/engines/engines.h"
#include "support/published.h"
#include "support/test.h"

bool next_bar(const struct bar *whole, struct bar *bar)
{
    for (int row = whole->rows - 1; row >= 0; row--) {
        bar->length[row]++;
        if (bar->length[row] <= whole->length[row] &&
            (row == 0 || bar->length[row] <= bar->length[row - 1]))
            return true;
        bar->length[row] = 0;
    }
    return false;
}

struct bar random_bar_within(struct random *random, const struct bar *whole)
{
    struct bar bar = {.rows = whole->rows};
    for (int row = 0; row < bar.rows; row++) {
        int place = row;
        const int64_t length = random_between(random, 0, whole->length[row]);
        for (; place > 0 && bar.length[place - 1] < length; place--)
            bar.length[place] = bar.length[place - 1];
        bar.length[place] = length;
    }
    return bar;
}

struct verdict verdict_by_rules(const struct small_bars *rules, const struct bar *bar)
{
    struct verdict verdict = {.is_p = small_bars_is_p(rules, bar)};
    for (int row = 1; row <= bar->rows; row++) {
        for (struct square bite = {row, 1}; bar_has(bar, bite); bite.column++) {
            const struct bar left = bar_after_bite(bar, bite);
            if (small_bars_is_p(rules, &left))
                verdict.bites[verdict.bite_count++] = bite;
        }
    }
    for (struct bar cut = *bar; cut.length[0] >= cut.length[1]; cut.length[0]--)
        if (small_bars_is_p(rules, &cut))
            verdict.l = cut.length[0];
    return verdict;
}

void require_verdict(const struct bar *bar, const struct verdict *found,
                     const struct verdict *expected)
{
    bool agree = found->is_p == expected->is_p && found->l == expected->l &&
                 found->bite_count == expected->bite_count;
    for (size_t at = 0; agree && at < found->bite_count; at++)
        agree = square_equal(found->bites[at], expected->bites[at]);
    if (agree)
        return;
    char rows[24 * BAR_MAX_ROWS] = "";
    for (int row = 0; row < bar->rows; row++)
        snprintf(rows + strlen(rows), 24, " %lld", (long long)bar->length[row]);
    ck_abort_msg("wrong verdict for rows%s", rows);
}

struct verdict published_opening(int rows, int64_t length)
{
    const struct published *table = published_read("openings.tsv", 4);
    struct verdict verdict = {0};
    for (size_t at = 0; at < table->count; at++) {
        const int64_t *line = table->lines[at];
        if (line[0] == rows && line[1] == length)
            verdict.bites[verdict.bite_count++] = (struct square){(int)line[2], line[3]};
    }
    return verdict;
}

int64_t published_four_row_count(int64_t level, int64_t longest_r)
{
    const struct published *table = published_read("four-row-counts.tsv", 3);
    size_t at = 0;
    while (at < table->count && (table->lines[at][0] != level || table->lines[at][1] != longest_r))
        at++;
    require(at < table->count, "no count is published for level %d", (int)level);
    return table->lines[at][2];
}

struct box_table new_box(const struct box_table_kind *kind, const struct bar *whole,
                         struct budget *budget, const struct rows_tuning *tuning)
{
    struct box_table box = {*whole, .kind = kind};
    require_ok(kind->open(whole, budget, tuning, &box.table, NULL));
    return box;
}

enum status grow_box_to(struct box_table *box, int64_t level)
{
    enum status status = STATUS_OK;
    while (status == STATUS_OK && box->kind->solved_level(box->table) < level)
        status = box->kind->advance(box->table, level, NULL);
    return status;
}

bool solve_question(struct knowledge *knowledge, struct question question)
{
    if (knowledge_meets(knowledge, &question))
        return false;
    struct cause cause;
    require(knowledge_solve(knowledge, &(struct agenda){1, 1, {question}}, NULL, NULL, &cause) ==
                STATUS_OK,
            "%s", cause.text);
    return true;
}
