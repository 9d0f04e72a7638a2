/* What a command is asked to do, and the options that several commands read alike. */
#ifndef CHOMP3_CLI_OPTIONS_REQUEST_H
#define CHOMP3_CLI_OPTIONS_REQUEST_H

#include "base/budget.h"
#include "cli/options/arguments.h"
#include "io/write/extras.h"
#include "view/model/view_spec.h"

struct request {
    struct arguments arguments;
    struct budget budget;
    int threads; /* 0: as many as help */
};

/* Sets the budget and the threads from the arguments. */
enum status request_read_resources(struct request *request, struct cause *cause);

/* As typed, or NULL. */
static inline const char *request_option(const struct request *request, enum option option)
{
    return request->arguments.options[option];
}

static inline bool request_has(const struct request *request, enum option option)
{
    return request_option(request, option) != NULL;
}

static inline enum bare_numbers request_bare_numbers(const struct request *request)
{
    return request_has(request, OPTION_ROWS) ? BARE_ROWS : BARE_IJK;
}

/* Leaves `number` as it is if the option is absent. */
enum status request_number(const struct request *request, enum option option, int64_t *number,
                           struct cause *cause);

/* The same for A..B. */
enum status request_range(const struct request *request, enum option option,
                          struct number_range *range, struct cause *cause);

/* Refuses to go without it. */
enum status request_needed_number(const struct request *request, enum option option,
                                  int64_t *number, struct cause *cause);

/* The levels from --from, or 1, to --to. */
struct level_range {
    int64_t from, to;
};

enum status request_levels(const struct request *request, struct level_range *levels,
                           struct cause *cause);

/* Those of --with. It leaves `extras` as it is if the option is absent. */
enum status request_extras(const struct request *request, struct extras *extras,
                           struct cause *cause);

/* That of --height, or else 3. */
enum status request_height(const struct request *request, int *height, struct cause *cause);

/* Two options that make no sense together. */
struct clash {
    enum option one, other;
    const char *why;
};

enum status request_check_clashes(const struct request *request, const struct clash *clashes,
                                  size_t count, struct cause *cause);

/* For a command that is given no positions but the declared ones: it refuses an idle --rows. */
enum status request_listed_game(const struct request *request, struct game *game,
                                struct cause *cause);

enum status request_game(const struct request *request, struct game *game, struct cause *cause);

struct view_options request_view_options(const struct request *request);
enum status request_view(const struct request *request, struct view_spec *view,
                         struct cause *cause);

#endif
