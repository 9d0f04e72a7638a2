#include <string.h>

#include "base/buffer.h"
#include "base/random.h"
#include "support/test.h"
#include "term/input/filter.h"

/* Writes keys as themselves, replies as <r> and pastes in <>, with a space after each. */
static void drain(struct filter *filter, struct buffer *out)
{
    for (struct piece piece; filter_next(filter, &piece);) {
        if (piece.kind == PIECE_REPLY)
            buffer_printf(out, "<r> ");
        else
            buffer_printf(out, piece.kind == PIECE_KEY ? "%.*s " : "<%.*s> ", (int)piece.length,
                          piece.bytes);
    }
}

static void feed(struct filter *filter, const char *bytes, size_t length, struct buffer *out)
{
    for (size_t at = 0; at < length; at++) {
        filter_push(filter, &bytes[at], 1);
        if (at + 1 == length || filter_room(filter) == 0)
            drain(filter, out);
    }
}

static void fall_silent(struct filter *filter, struct buffer *out)
{
    if (filter_suspense(filter) != SUSPENSE_NONE)
        filter_time_out(filter);
    drain(filter, out);
    ck_assert_int_eq(filter_suspense(filter), SUSPENSE_NONE);
}

struct example {
    const char *bytes, *pieces;
};

static const struct example streams[] = {
    {"aé€😀", "a é € 😀 "},
    {"\033[1;2D\033OP\033[[A\033[2$x", "\033[1;2D \033OP \033[[A \033[2$ x "},
    {"\033[<35;300;40Mq", "\033[<35;300;40M q "},
    {"\033[M#qqq", "\033[M#qq q "},
    {"a\033[?62;4;22cb", "a <r> b "},
    {"\033[?2026;2$y\033[6;16;8t\033[?2;0;1000;1000Sq", "<r> <r> <r> q "},
    {"\033_Gi=31;OK\033\\q", "<r> q "},
    {"\033]11;rgb:0/0/0\aq\033]11;rgb:0/0/0\033\\q", "<r> q <r> q "},
    {"\033P>|XTerm(379)\033\\q", "<r> q "},
    {"\033[1;2;3;4;5;6;7;8;9;10;11;12;13;14;15;16;17;18Aq", "<r> q "},
    {"\033[#1;2A\033[<1A\033[1:2Aq", "<r> <r> <r> q "},
    {"\033[200~q\033[A\033[201\033[201~x", "<q\033[A\033[201> x "},
    {"\033[2;6R\033[1;5R", "<r> \033[1;5R "},
    {"\033q\033\033[A\033]]", "\033 q \033 \033[A \033 ] ] "},
    {"\033[?62;\033[Aq", "\033[A q "},
    {"\033]11;rgb\003", "\003 "},
    {"\xff\xe2\x82q", "q "},
};

TEST_EACH(the_pieces_are_the_same_wherever_the_stream_is_split, COUNT_OF(streams))
{
    const char *bytes = streams[turn].bytes;
    struct random random = {(uint64_t)turn};
    for (int round = 0; round < 200; round++) {
        struct filter filter = {0};
        struct buffer out = {0};
        for (size_t at = 0, left; (left = strlen(bytes + at)) > 0;) {
            const size_t length = (size_t)random_between(&random, 1, round ? (int64_t)left : 1);
            feed(&filter, bytes + at, length, &out);
            at += length;
        }
        require(strcmp(buffer_text(&out), streams[turn].pieces) == 0, "got %s", buffer_text(&out));
        require(filter_suspense(&filter) == SUSPENSE_NONE, "bytes are still held");
        buffer_free(&out);
    }
}

/* A bar stands for a silence that outlasts all patience. */
static const struct example pauses[] = {
    {"\033|", "\033 "},
    {"\033|\033|\033|", "\033 \033 \033 "},
    {"\033|[|", "\033 [ "},
    {"\033|[q|", "\033 [ q "},
    {"\033|]1|", "\033 ] 1 "},
    {"\033[|", "\033 [ "},
    {"\033|[A", "\033 \033[A "},
    {"\033|[?62;4c", "\033 <r> "},
    {"\033|]11;rgb:0/0/0\a", "\033 <r> "},
    {"\033|[200~q\033[201~", "\033 <q> "},
    {"\033]11;rg|q", "q "},
    {"\033[200~the end is lost|q", "<the end is lost> q "},
    {"\033[200~the end is lost\003q", "\003 q "},
};

TEST_EACH(a_silence_settles_what_is_held, COUNT_OF(pauses))
{
    struct filter filter = {0};
    struct buffer out = {0};
    for (const char *at = pauses[turn].bytes; *at != '\0'; at++) {
        if (*at == '|')
            fall_silent(&filter, &out);
        else
            feed(&filter, at, 1, &out);
    }
    ck_assert_str_eq(buffer_text(&out), pauses[turn].pieces);
    buffer_free(&out);
}

TEST(ctrl_c_among_pasted_text_is_a_key_only_if_nothing_follows)
{
    static const char bytes[] = "\033[200~a\003b\033[201~\033[200~c\003";
    struct filter filter = {0};
    struct buffer out = {0};
    filter_push(&filter, bytes, strlen(bytes));
    drain(&filter, &out);
    fall_silent(&filter, &out);
    ck_assert_str_eq(buffer_text(&out), "<a\003b> <c> \003 ");
    buffer_free(&out);
}

TEST(only_a_lone_escape_is_in_a_hurry)
{
    struct filter filter = {0};
    struct buffer out = {0};
    feed(&filter, "\033", 1, &out);
    ck_assert_int_eq(filter_suspense(&filter), SUSPENSE_KEY);
    feed(&filter, "[", 1, &out);
    ck_assert_int_eq(filter_suspense(&filter), SUSPENSE_SEQUENCE);
    ck_assert_uint_eq(out.length, 0);
}

TEST(a_huge_paste_is_cut_and_none_of_it_runs)
{
    struct filter filter = {0};
    struct buffer in = {0}, out = {0};
    buffer_printf(&in, "\033[200~%0*d\033[201~x", 10 * FILTER_CAPACITY, 0);
    feed(&filter, in.bytes, in.length, &out);
    buffer_clear(&in);
    buffer_printf(&in, "<%0*d> x ", FILTER_MAX_PASTE, 0);
    require(strcmp(buffer_text(&out), in.bytes) == 0, "got %zu bytes", out.length);
    buffer_free(&in);
    buffer_free(&out);
}
