#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "io/write/output.h"
#include "support/scratch.h"
#include "support/test.h"

static struct output *begin_writing(const char *path)
{
    struct output *output;
    require_ok(output_open(path, &output, NULL));
    fputs("ne", output_stream(output));
    require_ok(output_write(output, "w", 1, NULL));
    return output;
}

static void write_new(const char *path)
{
    require_ok(output_close(begin_writing(path), STATUS_OK, NULL));
}

static mode_t mode_of(const char *path)
{
    struct stat status;
    ck_assert_int_eq(lstat(path, &status), 0);
    return status.st_mode;
}

#define assert_holds(path, text) ck_assert_str_eq(buffer_text(scratch_read(path)), (text))

TEST(a_file_changes_only_when_it_is_whole)
{
    scratch_enter();
    scratch_write("file", "old");
    ck_assert_int_eq(output_close(begin_writing("file"), STATUS_LIMIT, NULL), STATUS_LIMIT);
    assert_holds("file", "old");
    ck_assert_int_eq(scratch_count(), 1);

    struct output *output = begin_writing("file");
    assert_holds("file", "old");
    require_ok(output_close(output, STATUS_OK, NULL));
    assert_holds("file", "new");
    ck_assert_int_eq(scratch_count(), 1);
}

TEST(permissions_are_kept_or_follow_the_umask)
{
    scratch_enter();
    umask(027);
    write_new("file");
    ck_assert_uint_eq(mode_of("file") & 0777, 0640);
    chmod("file", 0764);
    write_new("file");
    ck_assert_uint_eq(mode_of("file") & 0777, 0764);
}

TEST(links_are_followed_even_to_a_file_yet_to_be_made)
{
    scratch_enter();
    mkdir("folder", 0777);
    ck_assert(symlink("folder/second", "first") == 0 && symlink("real", "folder/second") == 0);
    write_new("first");
    assert_holds("folder/real", "new");
    scratch_write("folder/real", "old");
    write_new("first");
    assert_holds("folder/real", "new");
    ck_assert(S_ISLNK(mode_of("first")) && S_ISLNK(mode_of("folder/second")));
}

TEST(a_pipe_is_written_straight_through)
{
    scratch_enter();
    signal(SIGPIPE, SIG_IGN);
    ck_assert_int_eq(mkfifo("pipe", 0666), 0);
    const int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    struct output *output = begin_writing("pipe");
    char bytes[8] = "";
    ck_assert_int_eq(read(reader, bytes, sizeof bytes - 1), 3);
    ck_assert_str_eq(bytes, "new");
    close(reader);
    fputs("more", output_stream(output));
    ck_assert_int_eq(output_close(output, STATUS_OK, NULL), STATUS_CLOSED);
    ck_assert(S_ISFIFO(mode_of("pipe")));
}

TEST(a_place_that_cannot_be_written_is_refused_at_once)
{
    scratch_enter();
    ck_assert_int_eq(symlink("loop", "loop"), 0);
    scratch_write("protected", "old");
    chmod("protected", 0444);
    /* Root may write anything. */
    const char *const paths[] = {"absent/file", ".", "", "loop", geteuid() ? "protected" : "."};
    for (size_t at = 0; at < COUNT_OF(paths); at++) {
        struct output *output;
        struct cause cause;
        ck_assert_int_eq(output_open(paths[at], &output, &cause), STATUS_IO);
        ck_assert_ptr_nonnull(strstr(cause.text, paths[at]));
    }
    ck_assert_int_eq(scratch_count(), 2);
}

static volatile sig_atomic_t signals_heard;

static void hear_signal(int number)
{
    (void)number;
    signals_heard++;
}

TEST(the_callers_signal_handlers_keep_working)
{
    scratch_enter();
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = hear_signal}, NULL);
    signal(SIGHUP, SIG_IGN);
    signal(SIGINT, SIG_DFL);
    struct output *output = begin_writing("file");
    raise(SIGTERM);
    raise(SIGHUP);
    require_ok(output_close(output, STATUS_OK, NULL));
    raise(SIGTERM);
    ck_assert_int_eq(signals_heard, 2);
    ck_assert(signal(SIGINT, SIG_DFL) == SIG_DFL);
    assert_holds("file", "new");
}
