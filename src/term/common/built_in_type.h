/* A description of what terminals have in common, for a machine that has no descriptions. */
#ifndef CHOMP3_TERM_COMMON_BUILT_IN_TYPE_H
#define CHOMP3_TERM_COMMON_BUILT_IN_TYPE_H

#define BUILT_IN_TYPE "chomp3"

/* As curses lists them. */
struct capability_names {
    const char *const *flags, *const *numbers, *const *strings;
};

/* Makes the type known to curses, through this process's environment. */
void built_in_type_offer(struct capability_names names);

#endif
