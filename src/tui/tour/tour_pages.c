#include "tui/tour/tour_pages.h"

/* Each text fits the panel at 80x24, which a test checks. */
const struct tour_page tour_pages[] = {
    {
        .title = "Chomp",
        .text = "Two players take turns to bite a chocolate bar. You start.\n\n"
                "Pick a square with the arrows and {a:Enter}, or click it. You eat it, with {a:all "
                "above it and to its right}.\n\n"
                "The corner {x:✖} is poisoned. Whoever eats it loses.",
        .bar = {3, {4, 4, 4}},
        .lesson = LESSON_FIRST_GAME,
        .moral = "Why?",
    },
    {
        .title = "Two rows",
        .text = "On two rows you can win every time:\n\n"
                "{v:Always leave the bottom row one square longer than the top row.}\n\n"
                "Any bite spoils that shape, and one more bite restores it.\n\n"
                "Try it. If you slip, you are told, and can try again.",
        .bar = {2, {6, 6}},
        .lesson = LESSON_STRATEGY,
        .moral = "You stayed one square ahead, and the last square ahead is the poison.",
    },
    {
        .title = "Square bars",
        .text = "On a square bar:\n\n"
                "{v:Eat row 2, square 2.} That leaves two equal arms.\n\n"
                "{v:Then mirror.} Whatever the computer eats of one arm, eat of the other.",
        .bar = {5, {5, 5, 5, 5, 5}},
        .lesson = LESSON_STRATEGY,
        .moral = "Whenever it could bite one arm, you could bite the other. So it ran out first.",
    },
    {
        .title = "Strategy stealing",
        .text = "On any full bar (a rectangle) but a lone {x:✖}, the first player can win. Why?\n\n"
                "Eat the top right square. If that wins, good. If not, there is a winning answer, "
                "and {v:you could have made that bite first}.\n\n"
                "So some bite wins. This proof does not say which!",
        .bar = {3, {4, 4, 4}},
        .lesson = LESSON_STEALING,
        .moral = "That is how your first game is won. Next: what all these shapes have in common.",
    },
    {
        .title = "Won and lost",
        .text = "The shapes that you left are lost for the player to move. Such a bar is called "
                "{V: P }: the Previous player wins. Any other is {F: N }: the Next one does.\n\n"
                "This bar is P. Point at any bite: the {B:○} answer leaves you a P again.\n\n"
                "{v:To win, always leave a P.}",
        .bar = {3, {4, 2, 2}},
        .cursor = {1, 4},
        .shows_reply = true,
    },
    {
        .title = "Three numbers",
        .text =
            "To map the bars of three rows, count their columns by height:\n\n"
            "{v:i} columns are 1 high,\n{v:j} columns are 2 high,\n{v:k} columns are 3 high.\n\n"
            "So this bar is the position {v:(3,4,3)}.\n\n"
            "Its length, i + j + k, is its {v:level}: 10.",
        .bar = {3, {10, 7, 3}},
        .labels = LABEL_HEIGHTS,
    },
    {
        .title = "Six moves",
        .text = "A bite is one of six {v:moves}, by its row and the height of its column. Point at "
                "some.\n\n"
                "Moves {v:2}, {v:4} and {v:5} spare the bottom row, so they keep the level. Moves "
                "{v:1}, {v:3} and {v:6} lower it.\n\n"
                "Move 6 leaves a full bar, and never wins.",
        .bar = {3, {10, 7, 3}},
        .cursor = {2, 6},
        .labels = LABEL_MOVES,
    },
    {
        .title = "A map of your games",
        .text = "Each dot is a bar of level 4. Arrows move the {v:[ ]}.\n\n"
                "Your first game began at the top. Its winning bite leads to a bold {V: P } dot, "
                "{a:ringed in amber}. The other P is two rows, of 4 and 3 squares.",
        .view = {.level = "4", .mode = "p"},
        .inset = INSET_BAR,
    },
    {
        .title = "The sheet",
        .text = "Such a map is a {v:sheet}. Here is level 10.\n\n"
                "{v:k} rises upward, so the full bar is at the top. {v:i} counts from the left "
                "edge, {v:j} from the right.\n\n"
                "Four bold dots are {V: P }. The faint ones are N.",
        .view = {.level = "10", .mode = "p"},
        .inset = INSET_BAR,
    },
    {
        .title = "Why a dot is won",
        .text = "A dot is N if some move leads from it to a P dot.\n\n"
                "The dot in the {v:[ ]} has three such moves. Two end on this sheet, {a:ringed in "
                "amber}. Move 3 goes to level 7.\n\n"
                "{a:F} picks the next move, and {a:f} follows it.",
        .view = {.at = "2,4,4", .mode = "p"},
    },
    {
        .title = "L: where to cut",
        .text = "Move 1 cuts only the bottom row. It wins each dot that has a number, its {v:L}: "
                "the length to cut that row to.\n\n"
                "Here L is 6. Cut the row from 10 squares to 6, and you leave a P.\n\n"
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
        .inset = INSET_LEGEND,
    },
    {
        .title = "Two guides",
        .text = "Formulas with the square root of 2 tell roughly where the P dots lie.\n\n"
                "{h:◆ Hexagons} mark one formula. Most lie right beside a P.\n\n"
                "{d:○ Donuts} mark another, for the P dots with i = 0. Most lie on other levels.",
        .view = {.level = "20", .mode = "lines"},
    },
    {
        .title = "A surprise at k = 120",
        .text =
            "As the level rises, a k is {v:finished} if its P dots run out, or else "
            "{v:endless}.\n\n"
            "Press {a:.} a few times. For each smaller endless k, the P comes to rest. But that "
            "of k = 120 hops to the {v:◌} and back, for ever.\n\n"
            "That is the tour. After it, {a:Enter} plays the computer from any dot, and {a:?} "
            "lists the keys.",
        .view = {.at = "72,50,120"},
        .close_up = true,
    },
};

const int tour_page_count = (int)COUNT_OF(tour_pages);
