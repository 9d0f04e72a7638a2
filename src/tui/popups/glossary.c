#include "tui/popups/glossary.h"

#include <ctype.h>

#include "base/span.h"

static const struct glossary_entry entries[] = {
    {TERMS_OF_SHEETS, "bar", "the chocolate; whoever eats its poisoned corner loses", "bar|poison"},
    {TERMS_OF_SHEETS, "row", "a row of the bar; row 1 is the longest, and has the poison",
     "row|rows"},
    {TERMS_OF_SHEETS, "position", "what is left of the bar", "position"},
    {TERMS_OF_SHEETS, "i, j, k", "the numbers of its columns of height 1, 2 and 3", "i|j|k"},
    {TERMS_OF_SHEETS, "level", "the length of row 1", "level"},
    {TERMS_OF_SHEETS, "sheet", "all the positions of one level, or of one k", "sheet"},
    {TERMS_OF_SHEETS, "dot", "a position on a sheet", "dot|dots"},
    {TERMS_OF_SHEETS, "P", "lost for the player to move: leave one to your opponent",
     "P|P dot|P dots|P-position|P-positions"},
    {TERMS_OF_SHEETS, "N", "won by the player to move, who can leave a P", "N"},
    {TERMS_OF_SHEETS, "L", "the length to which row 1 alone can be cut to leave a P", "L"},
    {TERMS_OF_SHEETS, "instant winner", "a dot won by a move to a lower k, that is by move 4 or 5",
     "instant winners"},
    {TERMS_OF_SHEETS, "game length", "the moves left, if the winner hurries and the loser delays",
     "length|ends in|moves left"},
    {TERMS_OF_SHEETS, "Grundy value", "the least of 0, 1, 2… that no move leads to; 0 means P",
     "Grundy|grundy|Grundy value|Grundy values"},
    {TERMS_OF_SHEETS, "finished k", "a k that has only so many P-positions", "finished"},
    {TERMS_OF_SHEETS, "endless k", "a k that has a P-position for every j", "endless|settled"},
    {TERMS_OF_SHEETS, "period", "the steps of j after which the i of those positions repeats",
     "period|periodic"},
    {TERMS_OF_SHEETS, "hexagon", "a guide to the P dots of the endless k: i is about 0.586 k",
     "hexagon"},
    {TERMS_OF_SHEETS, "donut", "a guide to the P dots with i = 0: j is about 0.414 k", "donut"},
    {TERMS_OF_SHEETS, "trail", "where the P dots stood on the last 20 sheets", "trail|age"},
    {TERMS_OF_SHEETS, "zoom, auto", "the slider sets the zoom; auto fits the sheet to the window",
     "zoom"},
    {TERMS_OF_SHEETS, "pinned", "the pointer stays put until you click it again, or press Esc",
     "pinned"},

    {TERMS_OF_MOVES, "bite", "eating a square, with all that is above it and to its right",
     "bite|eat|square"},
    {TERMS_OF_MOVES, "winning move", "one that leaves a P-position", "winning moves|winning move"},
    {TERMS_OF_MOVES, "move 1", "a bite in row 1, in a column of height 1", "move 1|move1"},
    {TERMS_OF_MOVES, "move 2", "a bite in row 2, in a column of height 2", "move 2|move2"},
    {TERMS_OF_MOVES, "move 3", "a bite in row 1, in a column of height 2", "move 3|move3"},
    {TERMS_OF_MOVES, "move 4", "a bite in row 3, in a column of height 3", "move 4|move4"},
    {TERMS_OF_MOVES, "move 5", "a bite in row 2, in a column of height 3", "move 5|move5"},
    {TERMS_OF_MOVES, "move 6", "a bite in row 1, in a column of height 3", "move 6"},

    {TERMS_OF_OTHER_GAMES, "plain game", "Chomp with no pass and no declared position",
     "plain game"},
    {TERMS_OF_OTHER_GAMES, "variant", "Chomp with a pass or with declared positions", "variant"},
    {TERMS_OF_OTHER_GAMES, "pass", "once in a game a player may eat nothing, but not at the end",
     "pass"},
    {TERMS_OF_OTHER_GAMES, "declared", "said to be P, or N, whatever its moves; play ends there",
     "declared"},
    {TERMS_OF_OTHER_GAMES, "changed", "P in just one of this game and the plain game", "changed"},
    {TERMS_OF_OTHER_GAMES, "row 4", "a fixed row; i, j, k count the columns to the right of it",
     "row 4 ="},
    {TERMS_OF_SHEETS, NULL, NULL, NULL},
};

const struct glossary_entry *glossary_entries(void)
{
    return entries;
}

static bool is_in_word(const struct grid *grid, int x, int y)
{
    if (x < 0 || x >= grid->width)
        return false;
    const uint32_t glyph = grid_cell(grid, x, y)->glyph;
    return glyph < 0x80 && isalnum((int)glyph);
}

static bool stands_at(const struct grid *grid, struct span word, int x, int y)
{
    const int length = (int)span_length(word);
    if (x + length > grid->width || is_in_word(grid, x - 1, y) || is_in_word(grid, x + length, y))
        return false;
    for (int at = 0; at < length; at++)
        if (grid_cell(grid, x + at, y)->glyph != (unsigned char)word.start[at])
            return false;
    return true;
}

/* The longest wins, so "P dots" is not taken for "dots". */
const struct glossary_entry *glossary_find(const struct grid *grid, int x, int y)
{
    const struct glossary_entry *found = NULL;
    int longest = 0;
    if (y < 0 || y >= grid->height)
        return NULL;
    for (const struct glossary_entry *entry = entries; entry->term; entry++) {
        for (struct span rest = span_of(entry->spellings); !span_is_empty(rest);) {
            const struct span word = span_take_until(&rest, '|');
            const int length = (int)span_length(word);
            for (int start = x; start > x - length && start >= 0 && length > longest; start--) {
                if (stands_at(grid, word, start, y)) {
                    found = entry;
                    longest = length;
                }
            }
        }
    }
    return found;
}
