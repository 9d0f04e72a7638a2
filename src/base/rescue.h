/* What must be put right before a signal ends the process, such as the terminal or a file that is
 * half written. Only the program's first thread may add and remove. */
#ifndef CHOMP3_BASE_RESCUE_H
#define CHOMP3_BASE_RESCUE_H

/* It must be safe in a signal handler. */
typedef void rescuer(void);

/* While there is any rescuer, every signal that would end the process runs them first. A signal
 * that is ignored is left alone, and so is one with a handler: that must call rescue_run(). */
void rescue_add(rescuer *rescue);
void rescue_remove(rescuer *rescue);

void rescue_run(void);

#endif
