/* Starts the Python that is shipped beside it. A file manager would open a shell script in an editor. */
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(int argc, char **argv) {
    char self[PATH_MAX], python[PATH_MAX + 32];
    /* -I: no PYTHON variable, working folder or library of the user's can change the program. */
    char *first[] = {python, "-I", "-Xutf8", "-mstart"};
    size_t count = sizeof first / sizeof *first;
    char **arguments = calloc(count + argc, sizeof *arguments);
    if (arguments && realpath("/proc/self/exe", self)) {
        snprintf(python, sizeof python, "%s/_internal/bin/tencount", dirname(self));
        memcpy(arguments, first, sizeof first);
        memcpy(arguments + count, argv + 1, (argc - 1) * sizeof *argv);
        execv(python, arguments);
    }
    perror("tencount: cannot start _internal/bin/tencount, which must stay beside this file");
    return 1;
}
