/* Linked into every C and C++ hand-in. All is weak, so a program's own definition wins. */
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/select.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#define WEAK __attribute__((weak))

/* musl, unlike glibc, does not show a prompt when the program starts to read. */
__attribute__((constructor)) static void show_prompts_at_once(void) {
    setvbuf(stdout, NULL, _IONBF, 0);
}

/* `srand(time(0))` would give all runs in one second the same dice. So each run starts at its own
   moment in the last ten years, and a second passes between calls, as it would for a person. */
WEAK time_t time(time_t *result) {
    static time_t skew;
    static int has_started;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    if (!has_started) {
        has_started = 1;
        skew = -(time_t)((now.tv_nsec + 2654435761u * (unsigned long long)getpid()) % 315360000);
    }
    time_t moment = now.tv_sec + ++skew;
    if (result) *result = moment;
    return moment;
}

/* Cuts short the pauses that are there for effect. */
static int pause_for(double seconds) {
    const char *timeout = getenv("PARLOR_TIMEOUT");
    if (timeout && seconds < atof(timeout)) seconds /= 10000;
    struct timespec length = {(time_t)seconds, (long)((seconds - (time_t)seconds) * 1e9)};
    return pselect(0, NULL, NULL, NULL, &length, NULL);
}

WEAK unsigned sleep(unsigned seconds) { return pause_for(seconds), 0; }
WEAK int usleep(useconds_t microseconds) { return pause_for(microseconds / 1e6); }
WEAK int nanosleep(const struct timespec *length, struct timespec *left) {
    return pause_for(length->tv_sec + length->tv_nsec / 1e9);
}

WEAK void Sleep(unsigned long milliseconds) { pause_for(milliseconds / 1e3); }

/* Takes a key without waiting for Enter, or only looks whether there is one. */
static int key(int only_look) {
    struct termios before = {0}, single_keys;
    tcgetattr(0, &before);
    single_keys = before;
    single_keys.c_lflag &= ~(ICANON | ECHO);
    tcsetattr(0, TCSANOW, &single_keys);
    struct pollfd keyboard = {0, POLLIN, 0};
    unsigned char byte;
    int result = only_look ? poll(&keyboard, 1, 100) > 0 : read(0, &byte, 1) == 1 ? byte : EOF;
    tcsetattr(0, TCSANOW, &before);
    return result == '\n' ? '\r' : result;
}

WEAK int _getch(void) { return key(0); }
WEAK int _kbhit(void) { return key(1); }
WEAK int _putch(int c) { return putchar(c); }
WEAK int _getche(void) { return putchar(key(0)); }
WEAK int getch(void) { return key(0); }
WEAK int kbhit(void) { return key(1); }
WEAK int putch(int c) { return putchar(c); }
WEAK int getche(void) { return putchar(key(0)); }

/* Visual Studio's `scanf_s` takes a size after each buffer, which becomes the width of its `%s`. */
WEAK int scanf_s(const char *format, ...) {
    char plain[strlen(format) * 8 + 1], *end = plain;
    void *to[8] = {0};
    va_list arguments;
    va_start(arguments, format);
    for (int count = 0; *format;) {
        if ((*end++ = *format++) != '%') continue;
        size_t modifiers = strspn(format, "*0123456789hlLzjt");
        char kind = format[modifiers];
        if (kind && kind != '%' && *format != '*' && count < 8) {
            to[count++] = va_arg(arguments, void *);
            unsigned size = strchr("cs[", kind) ? va_arg(arguments, unsigned) : 0;
            /* Beginners leave the size out, and then it is whatever lay there. */
            if (kind != 'c' && !modifiers && size > 1 && size < 100000)
                end += sprintf(end, "%u", size - 1);
        }
        if (*format == '%') *end++ = *format++;
    }
    *end = 0;
    va_end(arguments);
    return scanf(plain, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7]);
}

WEAK char *gets_s(char *line, size_t size) {
    if (!fgets(line, size, stdin)) return NULL;
    line[strcspn(line, "\n")] = 0;
    return line;
}
WEAK int strcpy_s(char *to, size_t size, const char *from) { return strcpy(to, from), 0; }
WEAK int strcat_s(char *to, size_t size, const char *from) { return strcat(to, from), 0; }
WEAK int fopen_s(FILE **file, const char *name, const char *mode) {
    return !(*file = fopen(name, mode));
}
WEAK int _stricmp(const char *one, const char *other) { return strcasecmp(one, other); }
