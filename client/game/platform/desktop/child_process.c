#include "client/game/platform/desktop/child_process.h"

#include "common/base/clock.h"
#include "common/options/names.h"

#include <SDL.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { EXIT_CANNOT_RUN = 127 };

/* SDL follows any symbolic link to the executable. */
static bool find_program(const char *name, char path[PATH_MAX], Problem *problem)
{
    char *folder = SDL_GetBasePath();
    if (!folder)
        return problem_set(problem, "The game cannot find its own folder (%s).", SDL_GetError());
    snprintf(path, PATH_MAX, "%s%s", folder, name);
    SDL_free(folder);
    if (access(path, X_OK) == 0)
        return true;
    if (errno != ENOENT)
        return problem_set(problem, "%s cannot be run (%s). Check its permissions.", path,
                           strerror(errno));
    return problem_set(problem,
                       "%s is missing. Install the arcfire-server package, or put the program "
                       "beside the game, at %s.",
                       name, path);
}

static bool starts_with(const char *text, const char *prefix)
{
    return strncasecmp(text, prefix, strlen(prefix)) == 0;
}

/* The caller frees the list, and not its strings. */
static char **environment_with(char *secret)
{
    size_t count = 0, kept = 0;
    while (environ[count])
        count++;
    char **list = allocate(count + 2, sizeof *list);
    for (size_t i = 0; i < count; i++)
        if (!starts_with(environ[i], OPTIONS_VARIABLE_PREFIX) &&
            !starts_with(environ[i], "AGONES_"))
            list[kept++] = environ[i];
    list[kept] = secret;
    return list;
}

/* The window has other threads, so only async-signal-safe calls may come between fork and exec. */
_Noreturn static void become(const char *path, const char *const *arguments, char **environment,
                             int errors, pid_t parent)
{
    /* The parent may have died before the request, and no signal would then come. */
    if (prctl(PR_SET_PDEATHSIG, SIGTERM) != 0 || getppid() != parent)
        _exit(EXIT_CANNOT_RUN);
    /* The terminal's Ctrl-C and Ctrl-Z are for the window alone. */
    setpgid(0, 0);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);

    dup2(errors, STDERR_FILENO);
    fcntl(STDERR_FILENO, F_SETFD, 0);
    close(STDIN_FILENO);
    open("/dev/null", O_RDWR);
    dup2(STDIN_FILENO, STDOUT_FILENO);
    closefrom(STDERR_FILENO + 1);
    execve(path, (char *const *)arguments, environment);

    static const char complaint[] = "this system cannot run the program: install it again\n";
    _exit(write(STDERR_FILENO, complaint, sizeof complaint - 1) < 0 ? EXIT_FAILED
                                                                    : EXIT_CANNOT_RUN);
}

static bool refuse_start(const char *name, int error, Problem *problem)
{
    return problem_set(problem, "%s cannot be started (%s). Close some programs and try again.",
                       name, strerror(error));
}

bool child_process_start(ChildProcess *child, const char *const *arguments, char *secret,
                         Problem *problem)
{
    /* The death signal comes when the thread that forked ends, and only this one lasts. */
    pid_t parent = getpid();
    ASSERT(gettid() == parent && !child->pid);
    char path[PATH_MAX];
    int ends[2];
    if (!find_program(arguments[0], path, problem))
        return false;
    if (pipe2(ends, O_CLOEXEC) != 0)
        return refuse_start(arguments[0], errno, problem);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);

    /* Until the child has dropped SDL's handlers, they would swallow a SIGTERM. */
    char **environment = environment_with(secret);
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pid_t pid = fork();
    if (pid == 0)
        become(path, arguments, environment, ends[1], parent);
    int error = errno;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    free(environment);
    close(ends[1]);
    if (pid < 0) {
        close(ends[0]);
        return refuse_start(arguments[0], error, problem);
    }
    *child = (ChildProcess){.pid = pid, .errors = ends[0]};
    return true;
}

/* A line that fills the buffer is passed on in pieces. */
static void pass_lines(ChildProcess *child, ChildLineHandler *on_line, void *context)
{
    char *start = child->unread, *end = start + child->unread_size;
    for (char *stop; (stop = memchr(start, '\n', (size_t)(end - start))); start = stop + 1) {
        *stop = '\0';
        on_line(context, start);
    }
    child->unread_size = (size_t)(end - start);
    memmove(child->unread, start, child->unread_size);
    if (child->unread_size == sizeof child->unread - 1) {
        *end = '\0';
        on_line(context, child->unread);
        child->unread_size = 0;
    }
}

/* waitpid fails if whoever started the window left SIGCHLD ignored, but only once the child has
 * ended. */
static bool has_ended(ChildProcess *child)
{
    return waitpid(child->pid, &child->status, WNOHANG) != 0;
}

static void forget(ChildProcess *child)
{
    close(child->errors);
    child->pid = 0;
}

bool child_process_poll(ChildProcess *child, ChildLineHandler *on_line, void *context)
{
    /* More than a pipe holds, yet a child that never stops writing cannot hold up the frame. */
    enum { MOST_READS = 64 };
    if (!child->pid)
        return false;
    bool ended = has_ended(child);
    for (int i = 0; i < MOST_READS; i++) {
        ssize_t size = read(child->errors, child->unread + child->unread_size,
                            sizeof child->unread - 1 - child->unread_size);
        if (size <= 0)
            break;
        child->unread_size += (size_t)size;
        pass_lines(child, on_line, context);
    }
    if (ended)
        forget(child);
    return !ended;
}

void child_process_stop(ChildProcess *child, Micros grace)
{
    if (!child->pid)
        return;
    bool ended = has_ended(child);
    if (!ended)
        kill(child->pid, SIGTERM);
    for (Micros deadline = clock_now() + grace; !ended && clock_now() < deadline;) {
        SDL_Delay(1);
        ended = has_ended(child);
    }
    if (!ended) {
        kill(child->pid, SIGKILL);
        while (waitpid(child->pid, &child->status, 0) < 0 && errno == EINTR)
            continue;
    }
    forget(child);
}
