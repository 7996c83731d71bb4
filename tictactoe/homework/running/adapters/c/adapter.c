/* Linked into a student's C or C++ program, to own its input, output, clock and dice.
 * The protocol is set out in docs/architecture.md. It runs on Linux and macOS. */
#define _GNU_SOURCE
#include <errno.h>
#include <execinfo.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define KEPT 20000 /* bytes of what was printed last */
#define DONE 77    /* the exit status of a copy that has said all that it has to say */
#define MOST_OPEN 16 /* files, whose positions are kept while a copy runs */
#define STAND_IN __attribute__((weak)) /* a student's own function of that name still wins */

static int requests, replies, were_thrown, was_refused;
static char printed[2 * KEPT], line[1000], load[8];
static size_t kept;
static long printed_in_all, most_printed;
static double seconds, clock_seconds, used_before, slept;
static unsigned long long dice;

/* Replies */

static double used(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_utime.tv_sec + usage.ru_utime.tv_usec / 1e6;
}

static char *add_hex(char *end, const char *text, size_t length) {
    *end++ = '\t';
    for (size_t i = 0; i < length; i++) {
        *end++ = "0123456789abcdef"[text[i] >> 4 & 15];
        *end++ = "0123456789abcdef"[text[i] & 15];
    }
    return end;
}

static void set_alarm(double after) {
    struct itimerval timer = {{0, 0}, {(long)after, (after - (long)after) * 1e6}};
    setitimer(ITIMER_PROF, &timer, NULL);
}

/* A call that the fence has refused leaves its mark in errno. */
static void look_for_a_refusal(void) { was_refused |= errno == EACCES || errno == EPERM; }

static void reply(const char *kind, const char *text, const char *where) {
    static char message[5 * KEPT];
    look_for_a_refusal();
    set_alarm(0);
    const char *thrown = were_thrown ? ",dice" : "", *refused = was_refused ? ",refused" : "";
    long microseconds = (used() - used_before) * 1e6; /* a locale could put a comma in a float */
    char *end = message;
    end += sprintf(end, "\n@%s\t%lde-6\tcopy%s%s", kind, microseconds, thrown, refused);
    end = add_hex(add_hex(end, text, strlen(text)), where, strlen(where));
    end = add_hex(end, printed, kept);
    *end++ = '\n';
    kept = 0;
    for (char *next = message; next < end;) {
        ssize_t written = writev(replies, &(struct iovec){next, end - next}, 1);
        if (written < 0) _exit(DONE);
        next += written;
    }
}

/* Says what went wrong, with the addresses of the calls that are under way. */
static void fail(const char *kind, const char *cause) {
    void *calls[24];
    char where[24 * 20] = "";
    int count = backtrace(calls, 24);
    for (int i = 0; i < count; i++) {
        sprintf(where + strlen(where), "%p ", (char *)calls[i] - 1);
    }
    reply(kind, cause, where);
    _exit(DONE);
}

static void on_signal(int number) {
    char cause[100];
    if (number == SIGPROF) {
        sprintf(cause, "it took over %g s", seconds);
        fail("slow", cause);
    }
    if (errno == ENOMEM) fail("memory", "");
    sprintf(cause, "it crashed: %.60s", strsignal(number));
    fail("fault", cause);
}

static void on_exit_of_program(void) {
    reply("ended", "", "");
    _exit(DONE);
}

/* Requests */

/* A byte at a time, because what follows may be meant for another copy. */
static void read_request(void) {
    size_t length = 0;
    for (char byte; length < sizeof line - 2; line[length++] = byte) {
        if (readv(requests, &(struct iovec){&byte, 1}, 1) != 1) _exit(DONE);
        if (byte == '\n') break;
    }
    line[length] = '\0';
}

/* Returns 1 in the copy. The original waits for the copy to end, and returns 0. */
static int copy(void) {
    int status = 0;
    off_t positions[MOST_OPEN]; /* a copy shares them with the original */
    int their_errno = errno;
    for (int file = 3; file < MOST_OPEN; file++) positions[file] = lseek(file, 0, SEEK_CUR);
    errno = their_errno;
    pid_t child = fork();
    if (child == 0) return 1;
    waitpid(child, &status, 0);
    for (int file = 3; file < MOST_OPEN; file++) {
        if (positions[file] >= 0) lseek(file, positions[file], SEEK_SET);
    }
    if (!WIFEXITED(status) || WEXITSTATUS(status) != DONE) reply("died", "", "");
    return 0;
}

static void start_the_clock(void) {
    used_before = used();
    slept = printed_in_all = 0;
    set_alarm(seconds);
}

/* Sends our reply, and waits for the next line of typing. */
static char *ask(void) {
    reply("waiting", "", "");
    while (1) {
        read_request();
        int is_copy = strncmp(line, "copy ", 5) == 0, start = 0;
        if (!is_copy && strncmp(line, "go ", 3) != 0) _exit(DONE);
        if (!is_copy || copy()) {
            long milliseconds;
            sscanf(line, "%*s %llu %7s %ld %ld%n", &dice, load, &milliseconds, &most_printed, &start);
            seconds = milliseconds / 1000.0;
            start_the_clock();
            return strcat(line, "\n") + start + 1;
        }
    }
}

/* The keyboard and the screen */

static ssize_t type(void *unused, char *buffer, size_t size) {
    char *typed = ask();
    size_t length = strlen(typed) < size ? strlen(typed) : size;
    memcpy(buffer, typed, length);
    return length;
}

static ssize_t show(void *unused, const char *text, size_t size) {
    look_for_a_refusal();
    for (size_t i = 0; i < size; i++) {
        if (kept == sizeof printed) {
            memmove(printed, printed + KEPT, KEPT);
            kept = KEPT;
        }
        printed[kept++] = text[i];
    }
    printed_in_all += size;
    if (most_printed && printed_in_all > most_printed) fail("flood", "it went on printing");
    return size;
}

#ifdef __APPLE__
static int type_on_macos(void *unused, char *buffer, int size) { return type(0, buffer, size); }
static int show_on_macos(void *unused, const char *text, int size) { return show(0, text, size); }
#define KEYBOARD fropen(NULL, type_on_macos)
#define SCREEN fwopen(NULL, show_on_macos)
#else
#include <stdio_ext.h>
#define KEYBOARD fopencookie(NULL, "r", (cookie_io_functions_t){.read = type})
#define SCREEN fopencookie(NULL, "w", (cookie_io_functions_t){.write = show})
#define fpurge __fpurge
#endif

/* Descriptors 0, 1 and 2 are the keyboard and the screen too. */
STAND_IN ssize_t read(int file, void *buffer, size_t size) {
    if (file != 0) return readv(file, &(struct iovec){buffer, size}, 1);
    size_t length = 0;
    for (char *typed = buffer; length < size && (length == 0 || typed[length - 1] != '\n');) {
        typed[length++] = getc(stdin);
    }
    return length;
}

STAND_IN ssize_t write(int file, const void *text, size_t size) {
    if (file == 1 || file == 2) return show(0, text, size);
    return writev(file, &(struct iovec){(void *)text, size}, 1);
}

__attribute__((constructor(101))) static void take_over(void) {
    static char spare_stack[1 << 17]; /* on which to report that the usual one has overflowed */
    void *warm_up[1];
    requests = dup(0);
    replies = dup(1);
    int nowhere = open("/dev/null", O_RDWR);
    for (int descriptor = 0; descriptor < 3; descriptor++) dup2(nowhere, descriptor);
    stdin = KEYBOARD;
    stdout = stderr = SCREEN;
    setvbuf(stdout, NULL, _IONBF, 0);
    backtrace(warm_up, 1); /* the first call loads a library, which a signal handler must not */
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    int signals[] = {SIGPROF, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        sigaction(signals[i], &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_ONSTACK}, 0);
    }
    atexit(on_exit_of_program);
    read_request();
    sscanf(line, "%*s %lf %lf %llu", &seconds, &clock_seconds, &dice);
    start_the_clock();
}

/* Stand-ins for dice, pauses, clocks and terminal commands */

static int throw_dice(void) {
    int is_low = strcmp(load, "low") == 0, is_high = strcmp(load, "high") == 0;
    were_thrown = 1;
    strcpy(load, "fair");
    unsigned long long mixed = dice += 0x9e3779b97f4a7c15; /* this is the SplitMix64 generator */
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    return is_low ? 0 : is_high ? RAND_MAX : (mixed >> 33) & RAND_MAX;
}

static int skip_pause(double length) {
    slept += length;
    if (slept > clock_seconds) fail("slow", "it went on pausing");
    return 0;
}

STAND_IN int rand(void) { return throw_dice(); }
STAND_IN long random(void) { return throw_dice(); }
STAND_IN void srand(unsigned seed) {}
/* This is the linker's name for the function behind std::random_device. */
STAND_IN unsigned _ZNSt13random_device9_M_getvalEv(void *device) { return throw_dice() * 2u; }
STAND_IN unsigned sleep(unsigned length) { return skip_pause(length); }
STAND_IN int usleep(useconds_t length) { return skip_pause(length / 1e6); }
STAND_IN int nanosleep(const struct timespec *length, struct timespec *left) {
    return skip_pause(length->tv_sec + length->tv_nsec / 1e9);
}
STAND_IN int thrd_sleep(const struct timespec *length, struct timespec *left) {
    return nanosleep(length, left);
}
STAND_IN int system(const char *command) { return 0; }

/* Both clocks leap at every look, so that a loop which waits for one ends at once. */
STAND_IN time_t time(time_t *copy) {
    static time_t looks;
    time_t now = 1700000000 + dice % 1000 + (looks += 1000);
    return copy ? *copy = now : now;
}
STAND_IN clock_t clock(void) {
    static clock_t looks;
    return looks += CLOCKS_PER_SEC / 100;
}

STAND_IN char *gets(char *buffer) {
    char *end = buffer;
    for (int key; (key = getc(stdin)) != '\n';) *end++ = key;
    *end = '\0';
    return buffer;
}

/* For keyboard.h */

int tictactoe_discard_typing(void) {
    fpurge(stdin);
    return 0;
}

int tictactoe_key(void) {
    char key = *ask();
    return key == '\n' ? '\r' : key;
}
