/* Stands in for the usual calls of Windows's conio.h. */
#pragma once
#include <stdio.h>

#define getch() tictactoe_key()
#define _getch() tictactoe_key()
#define getche() tictactoe_key()
#define _getche() tictactoe_key()
#define kbhit() 1
#define _kbhit() 1
#define clrscr(...) ((void)0)
#define textcolor(...) ((void)0)
#define textbackground(...) ((void)0)
#define putch putchar
#define _putch putchar
#define cprintf printf
