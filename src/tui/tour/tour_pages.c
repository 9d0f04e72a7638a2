#include "tui/tour/tour_pages.h"

/* Each text fits the panel at 80x24, which a test checks. */
const struct tour_page tour_pages[] = {
    {
        .title = "Chomp",
        .text = "Two players take turns to bite a chocolate bar. Here it has three rows.\n\n"
                "You pick a square and eat it, with {a:all above it and to its right}. Try: move "
                "the mouse over the bar, or press the arrows.\n\n"
                "The corner {x:✖} is poisoned. Whoever eats it loses.",
        .bar = {3, {7, 7, 7}},
        .cursor = {2, 5},
    },
    {
        .title = "Won and lost",
        .text = "Some bars are lost for the player to move, whatever they do. These are {V: P }: "
                "the Previous player wins. All others are {F: N }: the Next one does.\n\n"
                "This bar is P. Point at any bite: the {B:blue} reply leaves you a P again.\n\n"
                "{v:To win, always leave a P.}",
        .bar = {3, {4, 2, 2}},
        .cursor = {1, 4},
        .shows_reply = true,
    },
    {
        .title = "Three numbers",
        .text = "Count the columns of a bar by their height:\n\n"
                "{v:i} are 1 square high,\n{v:j} are 2 high,\n{v:k} are 3 high.\n\n"
                "So this bar is the position {v:(3,4,3)}.\n\n"
                "Its length, i + j + k, is its {v:level}: 10.",
        .bar = {3, {10, 7, 3}},
        .labels = LABEL_HEIGHTS,
    },
    {
        .title = "Six moves",
        .text = "Each square shows the type of the move that eats it. Point at some.\n\n"
                "Moves {v:2}, {v:4} and {v:5} spare the bottom row, so they keep the level. Moves "
                "{v:1}, {v:3} and {v:6} lower it.\n\n"
                "Move 6 leaves a full bar, and never wins.",
        .bar = {3, {10, 7, 3}},
        .cursor = {2, 6},
        .labels = LABEL_MOVES,
    },
    {
        .title = "The sheet",
        .text =
            "Here is every position of level 10, a dot each.\n\n"
            "{v:k} rises upward, so the full bar is at the top. {v:i} counts from the left edge, "
            "{v:j} from the right.\n\n"
            "Only four are {V: P }. Move the pointer with the mouse or the arrows, and read below.",
        .view = {.level = "10", .mode = "p"},
    },
    {
        .title = "Why a dot is won",
        .text = "An N dot has a move to a P dot. Those on this sheet are marked in {a:amber}.\n\n"
                "This dot has three winning moves. Two stay here, and move 3 goes to level 7.\n\n"
                "{a:F} selects a move, and {a:f} follows it.",
        .view = {.at = "2,4,4", .mode = "p"},
    },
    {
        .title = "L",
        .text = "Move 1 only shortens the bottom row. If that can make a dot P, the level at which "
                "it does is the dot's {v:L}.\n\n"
                "So each coloured dot is won by move 1: cut the bottom row to length L.\n\n"
                "A faint dot has no L. It is won some other way.",
        .view = {.at = "6,2,2"},
    },
    {
        .title = "Level 20",
        .text = "Every full bar of three rows has exactly one winning first move.\n\n"
                "For 3 × 20 it is move 5, to the P dot on the right edge.\n\n"
                "{a:.} and {a:,} step the level. Watch that dot jump between the right edge and "
                "the left.",
        .view = {.level = "20"},
    },
    {
        .title = "Level 142",
        .text = "The P dots form a line: from {v:A} to {v:B}, then to {v:C}, and on some levels on "
                "to {v:D}.\n\n"
                "Keys {a:1} to {a:5} show what each move wins, {a:r} shows all at once, and {a:b} "
                "comes back. {a:+} and {a:-} zoom.",
        .view = {.level = "142", .annotate = true},
        .shows_legend = true,
    },
    {
        .title = "Two guides",
        .text = "The P dots keep to lines whose slopes are made of the square root of 2.\n\n"
                "{h:◆ Hexagons} follow the line from A to B. Most lie right beside a P.\n\n"
                "{d:○ Donuts} follow the P-positions with i = 0, which lie on other levels.",
        .view = {.level = "20", .mode = "lines"},
    },
    {
        .title = "A surprise at k = 120",
        .text = "A row, one k, is {v:finished} if its P dots run out, and else {v:endless}.\n\n"
                "Press {a:.} a few times. In the endless rows below, P stands still. But at k = "
                "120 it hops to and fro for ever.\n\n"
                "That is the tour. After it, {a:Enter} plays the computer from any dot, and {a:?} "
                "lists the keys.",
        .view = {.at = "72,50,120"},
        .close_up = true,
    },
};

const int tour_page_count = (int)COUNT_OF(tour_pages);
