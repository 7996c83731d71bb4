/* What some compilers give without an #include. It is added only if a program fails without it. */
#include <ctype.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define scanf_s scanf
#define printf_s printf

#ifdef __cplusplus
#include <algorithm>
#include <cstdint>
#include <ctime>
#include <limits>
#include <stdexcept>
#include <string>
#if __cplusplus > 202002L && __has_include(<print>)
#include <print>
#endif
extern "C" char *gets(char *);
#endif
