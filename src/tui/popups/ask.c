#include "tui/popups/ask.h"

#include "base/number.h"

static enum status accept_index(struct explorer *explorer, const char *text, struct cause *cause)
{
    int64_t index;
    struct reading reading;
    const enum status status = number_parse(text, &index, cause);
    if (status != STATUS_OK && notation_read_position(text, BARE_IJK, &reading, NULL) == STATUS_OK)
        return failure(cause, status, "that is a position: Esc, then / goes to one");
    return status == STATUS_OK ? travel_to_slice(explorer, index, cause) : status;
}

void ask_slice(struct explorer *explorer, int unused)
{
    (void)unused;
    static const struct question questions[] = {
        [SLICE_LEVEL] = {"go to level", "such as {t:142}, {t:100,000} or {t:1e5}", accept_index},
        [SLICE_K] = {"go to k", "such as {t:120}, {t:700} or {t:1e4}", accept_index},
    };
    prompt_open(explorer, &questions[travel_goal(explorer).kind], "");
}

static enum status accept_position(struct explorer *explorer, const char *text, struct cause *cause)
{
    struct reading reading;
    const enum status status = notation_read_position(text, BARE_IJK, &reading, cause);
    return status == STATUS_OK ? travel_to_position(explorer, reading.at, cause) : status;
}

void ask_position(struct explorer *explorer, int unused)
{
    (void)unused;
    static const struct question question = {
        "go to position",
        "{t:9,0,11}         as i, j, k\n"
        "{t:rows:20,11,11}  as row lengths\n"
        "{t:3x20}           a full bar",
        accept_position,
    };
    prompt_open(explorer, &question, "");
}
