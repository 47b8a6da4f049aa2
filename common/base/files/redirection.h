/* Recognises a path such as /dev/stdout when the shell has sent that stream to a file. Opening the
 * path afresh would empty the file, even though the shell was told to append to it. */
#pragma once

#include <stdio.h>

/* Gives stdout or stderr if it goes to the regular file at `path`, and otherwise NULL. */
FILE *redirection_to(const char *path);
