/* One direction of a network link, with a delay, a speed, and room for any amount. */
#ifndef CHOMP3_TESTS_SUPPORT_LINK_H
#define CHOMP3_TESTS_SUPPORT_LINK_H

#include "base/buffer.h"

/* {0} is instant. */
struct link {
    double delay, bits_a_second;
    double busy_until;
    struct packet *first, *last;
};

void link_send(struct link *link, const char *bytes, size_t length);

/* Appends what has arrived by now. */
void link_receive(struct link *link, struct buffer *out);

/* Seconds until more arrives; INFINITY if nothing is under way. */
double link_wait(const struct link *link);

void link_free(struct link *link);

#endif
