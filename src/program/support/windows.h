/* The calls of <windows.h> that beginners use. All but `Sleep` only change the look or the sound. */
#pragma once
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C"
#endif
void Sleep(unsigned long milliseconds);

typedef void *HANDLE;
typedef int BOOL;
typedef unsigned short WORD;
typedef unsigned long DWORD;
typedef struct { short X, Y; } COORD;

#define TRUE 1
#define FALSE 0
enum { STD_OUTPUT_HANDLE = -11, CP_UTF8 = 65001 };
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };

#define GetStdHandle(which) ((HANDLE)0)
#define SetConsoleTextAttribute(...) TRUE
#define SetConsoleCursorPosition(...) TRUE
#define SetConsoleTitle(...) TRUE
#define SetConsoleOutputCP(...) TRUE
#define SetConsoleCP(...) TRUE
#define Beep(...) TRUE
