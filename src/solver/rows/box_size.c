#include "solver/rows/box_size.h"

#include <math.h>
#include <stdio.h>

static const double MAX_POSITIONS = 4e18;

enum status box_check_size(const struct bar *whole, struct cause *cause)
{
    if (box_positions(whole) <= MAX_POSITIONS)
        return STATUS_OK;
    return failure(cause, STATUS_LIMIT,
                   "%s has over %s positions, which no memory holds; ask for less",
                   box_name(whole).text, format_brief((int64_t)MAX_POSITIONS).text);
}

struct short_text box_name(const struct bar *whole)
{
    struct short_text name = {"this bar"};
    const int height = bar_height(whole);
    if (height > 0 && whole->length[height - 1] == whole->length[0])
        snprintf(name.text, sizeof name.text, "%dx%.20s", height,
                 format_brief(whole->length[0]).text);
    return name;
}

/* Goes down through the bands of lengths between one row of the whole and the next. ways[n] counts
 * the ways to give lengths from the bands so far to just the first n rows. */
double box_positions_from(const struct bar *whole, int first_row)
{
    const int64_t *length = whole->length + first_row;
    const int rows = whole->rows - first_row;
    double ways[BAR_MAX_ROWS + 1] = {1};
    for (int band = 0; band < rows; band++) {
        const double width = (double)(length[band] - (band + 1 < rows ? length[band + 1] : 0));
        for (int placed = band; placed >= 0 && width > 0; placed--) {
            double more_ways = ways[placed];
            for (int more = 1; placed + more <= band + 1; more++) {
                more_ways *= (width + more - 1) / more;
                ways[placed + more] += more_ways;
            }
        }
    }
    double total = 0;
    for (int placed = 0; placed <= rows; placed++)
        total += ways[placed];
    return total;
}

double box_positions(const struct bar *whole)
{
    return box_positions_from(whole, 0);
}

/* Few bites win a bar, and a P bar is left by about as many bites as a middling bar has squares. So
 * the share of P bars falls as the squares rise. Nor can two differ in the first row alone. */
double box_p_positions(const struct bar *whole)
{
    double squares = 1;
    for (int row = 0; row < whole->rows; row++)
        squares += (double)whole->length[row];
    return fmin(4 * box_positions(whole) / squares, box_positions_from(whole, 1));
}
