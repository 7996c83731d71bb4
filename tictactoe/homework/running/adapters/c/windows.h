/* Stands in for the usual calls of windows.h: colours, the cursor, pauses and beeps do nothing. */
#pragma once
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef void *HANDLE, *HWND, *LPVOID;
typedef int BOOL;
typedef short SHORT;
typedef unsigned short WORD;
typedef unsigned long DWORD;
typedef struct { SHORT X, Y; } COORD;
typedef struct { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct { long left, top, right, bottom; } RECT;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
} CONSOLE_SCREEN_BUFFER_INFO;

#define TRUE 1
#define FALSE 0
#define WINAPI
#define CP_UTF8 65001
#define STD_INPUT_HANDLE (-10)
#define STD_OUTPUT_HANDLE (-11)
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum { BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128 };

#define GetStdHandle(...) ((HANDLE)0)
#define GetConsoleWindow() ((HWND)0)
#define Sleep(...) ((void)0)
#define Beep(...) 1
#define PlaySound(...) 1
#define FillConsoleOutputAttribute(...) 1
#define FillConsoleOutputCharacter(...) 1
#define GetConsoleCursorInfo(...) 1
#define GetConsoleMode(...) 1
#define GetConsoleScreenBufferInfo(console, info) (memset(info, 0, sizeof *(info)) != 0)
#define GetWindowRect(window, box) (memset(box, 0, sizeof *(box)) != 0)
#define MoveWindow(...) 1
#define ShowWindow(...) 1
#define SetConsoleCP(...) 1
#define SetConsoleCursorInfo(...) 1
#define SetConsoleCursorPosition(...) 1
#define SetConsoleMode(...) 1
#define SetConsoleOutputCP(...) 1
#define SetConsoleTextAttribute(...) 1
#define SetConsoleTitle(...) 1
#define SetConsoleTitleA(...) 1
