#include "support/link.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "support/test.h"

struct packet {
    struct packet *next;
    double due;
    size_t length;
    char bytes[];
};

void link_send(struct link *link, const char *bytes, size_t length)
{
    if (length == 0)
        return;
    link->busy_until = fmax(link->busy_until, clock_seconds());
    if (link->bits_a_second > 0)
        link->busy_until += 8 * (double)length / link->bits_a_second;
    struct packet *packet = malloc(sizeof *packet + length);
    require(packet, "out of memory");
    *packet = (struct packet){NULL, link->busy_until + link->delay, length};
    memcpy(packet->bytes, bytes, length);
    *(link->first ? &link->last->next : &link->first) = packet;
    link->last = packet;
}

static void drop_first(struct link *link)
{
    struct packet *packet = link->first;
    link->first = packet->next;
    free(packet);
}

void link_receive(struct link *link, struct buffer *out)
{
    for (; link->first && link_wait(link) <= 0; drop_first(link))
        buffer_append(out, link->first->bytes, link->first->length);
}

double link_wait(const struct link *link)
{
    return link->first ? fmax(0, link->first->due - clock_seconds()) : INFINITY;
}

void link_free(struct link *link)
{
    while (link->first)
        drop_first(link);
}
