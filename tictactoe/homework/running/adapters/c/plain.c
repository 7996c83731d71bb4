/* Linked in place of adapter.c, to run a program plainly. It adds only what Windows would have. */
#include <stdio.h>
#ifndef __APPLE__
#include <stdio_ext.h>
#define fpurge __fpurge
#endif

/* A terminal would show each prompt at once, and a pipe would not. */
__attribute__((constructor)) static void show_at_once(void) { setvbuf(stdout, NULL, _IONBF, 0); }

int tictactoe_discard_typing(void) {
    fpurge(stdin);
    return 0;
}

int tictactoe_key(void) {
    int key = getchar();
    fpurge(stdin);
    return key == '\n' ? '\r' : key;
}

/* Commands such as cls and pause are not here. */
__attribute__((weak)) int system(const char *command) { return 0; }
