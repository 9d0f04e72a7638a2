#include <stdlib.h>

#include "support/test.h"
#include "term/input/flow.h"

enum { HOVER = 500, SHEET = 100000 };

static struct flow answered(void)
{
    struct flow flow = {0};
    flow_ask(&flow, 0, 0);
    flow_receive(&flow);
    return flow;
}

TEST(a_terminal_that_never_answers_holds_up_no_frame)
{
    struct flow flow = {0};
    flow_ask(&flow, 0, 0);
    ck_assert(!flow_send_frame(&flow, SHEET, true, 0));
    ck_assert(flow_is_ready(&flow, 0));
}

TEST_EACH(a_picture_or_a_large_frame_travels_alone, 2)
{
    struct flow flow = answered();
    ck_assert(flow_send_frame(&flow, turn ? HOVER : SHEET, turn, 1));
    ck_assert(!flow_is_ready(&flow, 2));
    flow_receive(&flow);
    ck_assert(flow_is_ready(&flow, 2));
}

TEST(small_frames_do_not_wait_for_each_other_but_cannot_pile_up)
{
    struct flow flow = answered();
    int frames = 0;
    for (; frames < 1000 && flow_is_ready(&flow, 1); frames++)
        flow_send_frame(&flow, HOVER, false, 1);
    ck_assert_int_gt(frames, 10);
    ck_assert_int_lt(frames, 50);
    flow_receive(&flow);
    ck_assert(flow_is_ready(&flow, 1));
}

TEST(a_lost_receipt_delays_one_frame_and_no_more)
{
    struct flow flow = answered();
    flow_send_frame(&flow, HOVER, true, 1);
    ck_assert(flow_is_ready(&flow, 10));
    ck_assert(flow_send_frame(&flow, HOVER, true, 10));
    ck_assert(flow_is_ready(&flow, 10));
    flow_receive(&flow);
    flow_send_frame(&flow, HOVER, true, 11);
    ck_assert(!flow_is_ready(&flow, 11));
    flow_receive(&flow);
    ck_assert(flow_is_ready(&flow, 11));
}

TEST_EACH(pictures_through_tmux_are_paced_over_ssh_alone, 2)
{
    struct flow flow = {.patience.is_remote = turn};
    int frames = 0;
    for (; frames < 100 && flow_is_ready(&flow, 10); frames++)
        flow_pace(&flow, SHEET, 10);
    ck_assert(turn ? frames > 3 && frames < 20 : frames == 100);
    ck_assert(flow_is_ready(&flow, 11));
}

TEST(escdelay_sets_the_wait_after_esc_and_ssh_lengthens_it)
{
    unsetenv("ESCDELAY");
    unsetenv("SSH_TTY");
    unsetenv("SSH_CONNECTION");
    const double local = patience_from_environment().escape;
    ck_assert_double_gt(local, 0.1);
    setenv("SSH_CONNECTION", "", true);
    ck_assert_double_gt(patience_from_environment().escape, 2 * local);
    setenv("ESCDELAY", "10", true);
    ck_assert_double_eq_tol(patience_from_environment().escape, 0.01, 1e-9);
}
