#include "term/input/flow.h"

#include <math.h>

/* Small frames of glyphs share a receipt, so that hovering is not tied to the round trip. */
enum { SMALL_BYTES = 8192 };

/* A receipt is lost if even a link this poor would have brought it. */
static const double slowest_round_trip = 2, slowest_bytes_a_second = 16000;

/* After a rest, so many seconds' worth may go at once. */
static const double paced_bytes_a_second = 250000, paced_burst = 2;

void flow_forget(struct flow *flow)
{
    *flow = (struct flow){.patience = flow->patience};
}

void flow_ask(struct flow *flow, size_t bytes, double now)
{
    if (flow->awaited > 0 && !flow_is_awaiting(flow, now))
        flow_forget(flow);
    const double due = now + fmax(slowest_round_trip, flow->patience.least) +
                       (double)bytes / slowest_bytes_a_second;
    flow->deadline = flow->awaited > 0 ? fmax(flow->deadline, due) : due;
    flow->awaited++;
    flow->tolerated = 0;
    flow->unchecked = 0;
}

bool flow_send_frame(struct flow *flow, size_t bytes, bool has_picture, double now)
{
    flow->unchecked += bytes;
    if (!flow->answers || bytes == 0 || (!has_picture && flow->unchecked < SMALL_BYTES))
        return false;
    flow_ask(flow, flow->unchecked, now);
    flow->tolerated = has_picture || bytes >= SMALL_BYTES ? 0 : 1;
    return true;
}

void flow_pace(struct flow *flow, size_t bytes, double now)
{
    if (flow->patience.is_remote)
        flow->paced_until =
            fmax(flow->paced_until, now - paced_burst) + (double)bytes / paced_bytes_a_second;
}

void flow_receive(struct flow *flow)
{
    flow->answers = true;
    if (flow->awaited > 0)
        flow->awaited--;
}

bool flow_is_awaiting(const struct flow *flow, double now)
{
    return flow->awaited > 0 && now < flow->deadline;
}

double flow_ready_time(const struct flow *flow)
{
    const bool waits = flow->answers && flow->awaited > flow->tolerated;
    return fmax(waits ? flow->deadline : 0, flow->paced_until);
}
