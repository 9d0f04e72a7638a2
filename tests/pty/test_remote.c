/* Through a real sshd on loopback, and in a real tmux, each with files of its own. */
#include <arpa/inet.h>
#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <pwd.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/command.h"
#include "support/explorer_screen.h"
#include "support/scratch.h"
#include "support/test.h"

enum { PATH_SIZE = TERMINAL_PATH_SIZE, PATIENCE_MS = 60000 };

static bool user_can_log_in(void)
{
    const struct passwd *user = getpwuid(getuid());
    const char *shell = user ? strrchr(user->pw_shell, '/') : NULL;
    return test_can_run(shell && strstr(shell, "sh"), "a user with a login shell");
}

/* sshd insists that its terminal is in the group tty, and only root can put it there. */
static bool sshd_can_have_a_terminal(void)
{
    const struct group *tty = getgrnam("tty");
    const int master = posix_openpt(O_RDWR | O_NOCTTY);
    struct stat slave = {0};
    require(master >= 0 && grantpt(master) == 0 && stat(ptsname(master), &slave) == 0,
            "no pseudo-terminal is to be had");
    close(master);
    return test_can_run(getuid() == 0 || !tty || slave.st_gid == tty->gr_gid,
                        "root, or pseudo-terminals in the group tty");
}

/* As root, Debian's sshd wants an empty folder that the system makes as it boots. */
static bool sshd_has_its_folder(void)
{
    const bool is_debian = access("/etc/debian_version", F_OK) == 0;
    return test_can_run(getuid() != 0 || !is_debian || access("/run/sshd", F_OK) == 0, "/run/sshd");
}

/* A shell command that runs the program with the pipe "alive" open, so that its end can be seen
 * from afar. Returns the pipe's other end. */
static int watched_command(struct buffer *command, const char *arguments)
{
    char folder[PATH_SIZE];
    require(getcwd(folder, sizeof folder) && mkfifo("alive", 0600) == 0, "cannot make a pipe");
    buffer_printf(command, "exec env LC_ALL=C.UTF-8 '%s' %s 3>'%s/alive'", test_program(),
                  arguments, folder);
    return open("alive", O_RDONLY | O_NONBLOCK | O_CLOEXEC);
}

static void await_readable(int descriptor, const char *for_what)
{
    require(poll(&(struct pollfd){descriptor, POLLIN, 0}, 1, PATIENCE_MS) > 0,
            "waited in vain for %s", for_what);
}

static void explore(struct terminal *terminal)
{
    terminal_await(terminal, "level 20");
    await_sheet(terminal);
    point_at(terminal, (struct position){9, 0, 11});
    terminal_await(terminal, "player to move loses");
    terminal_keys(terminal, "Left");
    await_readout(terminal, (struct position){8, 1, 11});
    terminal_send(terminal, "\033[200~q\033[201~");
    terminal_await(terminal, "Pasted text");
    terminal_keys(terminal, "Esc");
    terminal_await_gone(terminal, "Pasted text");
    terminal_resize(terminal, 110, 34);
    terminal_until(terminal,
                   terminal_shows(terminal, "help") && terminal_find(terminal, "help").y == 33);
    point_at(terminal, (struct position){15, 3, 2});
}

static void write_ssh_files(const char *keygen)
{
    static const char *const keys[] = {"host", "user"};
    for (size_t at = 0; at < COUNT_OF(keys); at++)
        command_require(RUN_WITH(.program = keygen,
                                 .arguments = {"-q", "-t", "ed25519", "-N", "", "-f", keys[at]}),
                        0, NULL);
    char folder[PATH_SIZE];
    require(getcwd(folder, sizeof folder), "the folder has no name");
    struct buffer text = {0};
    buffer_printf(&text,
                  "HostKey \"%s/host\"\nAuthorizedKeysFile \"%s/user.pub\"\nStrictModes no\n"
                  "AuthenticationMethods publickey\nPermitUserRC no\nDisableForwarding yes\n",
                  folder, folder);
    scratch_write("sshd_config", buffer_text(&text));
    buffer_clear(&text);
    buffer_printf(&text, "server %s", buffer_text(scratch_read("host.pub")));
    scratch_write("known_hosts", buffer_text(&text));
    scratch_write("ssh_config", "HostName 127.0.0.1\nHostKeyAlias server\nBatchMode yes\n"
                                "UserKnownHostsFile known_hosts\nIdentityFile user\n"
                                "IdentitiesOnly yes\nIdentityAgent none\nRequestTTY yes\n");
    buffer_free(&text);
}

static int listen_on_loopback(int *port)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    require(bind(listener, (struct sockaddr *)&address, size) == 0 && listen(listener, 1) == 0 &&
                getsockname(listener, (struct sockaddr *)&address, &size) == 0,
            "cannot listen on loopback");
    *port = ntohs(address.sin_port);
    return listener;
}

/* As inetd would, so that sshd ends with its one connection. */
static pid_t serve_one_connection(const char *sshd, int listener)
{
    await_readable(listener, "ssh to connect");
    const int connection = accept(listener, NULL, NULL);
    const pid_t server = fork();
    if (server == 0) {
        dup2(connection, STDIN_FILENO);
        dup2(connection, STDOUT_FILENO);
        execl(sshd, sshd, "-i", "-f", "sshd_config", "-E", "sshd.log", (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    close(connection);
    close(listener);
    return server;
}

/* The first visit ends with q, and the second with the link cut. */
TEST_EACH(the_explorer_works_over_ssh, 2)
{
    char sshd[PATH_SIZE], ssh[PATH_SIZE], keygen[PATH_SIZE], port_text[16];
    if (!terminal_find_program("sshd", sshd) || !terminal_find_program("ssh", ssh) ||
        !terminal_find_program("ssh-keygen", keygen) || !user_can_log_in() ||
        !sshd_can_have_a_terminal() || !sshd_has_its_folder())
        return;
    scratch_enter();
    write_ssh_files(keygen);
    struct buffer command = {0};
    const int alive = watched_command(&command, "--level 20");
    int port;
    const int listener = listen_on_loopback(&port);
    snprintf(port_text, sizeof port_text, "%d", port);
    struct terminal *terminal =
        TERMINAL(.program = ssh,
                 .arguments = {"-F", "ssh_config", "-p", port_text, "server", command.bytes},
                 .environment = {"TERM=xterm-ghostty"}, .columns = 100, .rows = 30,
                 .model = model_with(turn ? GRAPHICS_SIXEL : GRAPHICS_KITTY));
    const pid_t server = serve_one_connection(sshd, listener);
    explore(terminal);
    if (turn == 0) {
        terminal_keys(terminal, "q");
        ck_assert_int_eq(terminal_await_exit(terminal), 0);
        require_restored(terminal);
    } else {
        kill(terminal->job.program, SIGKILL);
        terminal_await_exit(terminal);
    }
    await_readable(alive, "the explorer to end");
    terminal_free(terminal);
    waitpid(server, NULL, 0);
    buffer_free(&command);
}

TEST(the_explorer_works_in_tmux)
{
    char tmux[PATH_SIZE];
    if (!terminal_find_program("tmux", tmux))
        return;
    scratch_enter();
    /* The server goes when its client does, so a failure leaves none behind. */
    scratch_write("tmux.conf", "set -g status off\nset -s escape-time 20\n"
                               "set -s exit-unattached on\n");
    struct buffer command = {0};
    const int alive = watched_command(&command, "--level 20");
    struct terminal *terminal =
        TERMINAL(.program = tmux,
                 .arguments = {"-u", "-S", "socket", "-f", "tmux.conf", "new-session",
                               command.bytes},
                 .environment = {"SHELL=/bin/sh"}, .columns = 100, .rows = 30);
    explore(terminal);
    const struct command *title =
        RUN_WITH(.program = tmux,
                 .arguments = {"-S", "socket", "display-message", "-p", "#{pane_title}"});
    require(title->status == 0 && !strstr(buffer_text(&title->output), "a=q"), "the title is %s",
            buffer_text(&title->output));
    terminal_keys(terminal, "q");
    ck_assert_int_eq(terminal_await_exit(terminal), 0);
    await_readable(alive, "the explorer to end");
    terminal_free(terminal);
    buffer_free(&command);
}
