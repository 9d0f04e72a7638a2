#include "io/write/draft.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/rescue.h"

enum { PATH_SIZE = 4096, MAX_LINKS = 40, MAX_ATTEMPTS = 100 };

static char final_path[PATH_SIZE];
static char draft_path[PATH_SIZE];

static void remove_draft(void)
{
    unlink(draft_path);
}

/* Puts `name` in place of all that follows the first `kept` bytes. */
static bool set_tail(char path[PATH_SIZE], size_t kept, const char *name)
{
    const size_t size = strlen(name) + 1;
    if (kept + size > PATH_SIZE) {
        errno = ENAMETOOLONG;
        return false;
    }
    memcpy(path + kept, name, size);
    return true;
}

static size_t folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash - path) + 1 : 0;
}

/* Unlike realpath(), this also follows a link to a file that is yet to be made. */
static bool follow_links(char path[PATH_SIZE])
{
    for (int links = 0; links < MAX_LINKS; links++) {
        char target[PATH_SIZE];
        const ssize_t length = readlink(path, target, sizeof target - 1);
        if (length < 0)
            return true;
        target[length] = '\0';
        if (!set_tail(path, target[0] == '/' ? 0 : folder_length(path), target))
            return false;
    }
    errno = ELOOP;
    return false;
}

/* In the final folder, as renaming is atomic only within a file system. Unlike mkstemp(), this
 * lets the umask decide the permissions. */
static int create_beside_final(mode_t permissions)
{
    memcpy(draft_path, final_path, sizeof draft_path);
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        char name[64];
        snprintf(name, sizeof name, ".chomp3-%ld-%d", (long)getpid(), attempt);
        if (!set_tail(draft_path, folder_length(draft_path), name))
            return -1;
        const int file = open(draft_path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, permissions);
        if (file >= 0 || errno != EEXIST)
            return file;
    }
    return -1;
}

/* As far as we may: only root can give a file away, and some file systems have no permissions. */
static void copy_access(int file, const struct stat *old)
{
    const bool same_group =
        fchown(file, old->st_uid, old->st_gid) == 0 || fchown(file, (uid_t)-1, old->st_gid) == 0;
    fchmod(file, old->st_mode & (S_IRWXU | S_IRWXO | (same_group ? S_IRWXG : 0)));
}

int draft_create(const char *path, const struct stat *old)
{
    if (!set_tail(final_path, 0, path) || !follow_links(final_path))
        return -1;

    /* No signal may come between making the file and being ready to remove it. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    const int file = create_beside_final(old ? 0600 : 0666);
    if (file >= 0)
        rescue_add(remove_draft);
    pthread_sigmask(SIG_SETMASK, &before, NULL);

    if (file >= 0 && old)
        copy_access(file, old);
    return file;
}

bool draft_publish(void)
{
    if (rename(draft_path, final_path) != 0) {
        draft_discard();
        return false;
    }
    rescue_remove(remove_draft);
    return true;
}

void draft_discard(void)
{
    const int error = errno;
    unlink(draft_path);
    rescue_remove(remove_draft);
    errno = error;
}
