/* Comes before every C and C++ file. It declares `gets`, which today's headers no longer do, and
   what Visual Studio adds to the standard headers. support.c defines those. */
#ifdef __cplusplus
extern "C" {
#endif
char *gets(char *);
char *gets_s(char *, __SIZE_TYPE__);
int scanf_s(const char *, ...);
int strcpy_s(char *, __SIZE_TYPE__, const char *), strcat_s(char *, __SIZE_TYPE__, const char *);
int fopen_s(void *, const char *, const char *);
int _stricmp(const char *, const char *);
#define printf_s printf
#define sprintf_s snprintf

#ifdef __cplusplus
#ifdef PARLOR_VOID_MAIN
void parlor_main();
#endif
}

/* In C++ an array brings its own size. */
template <int N> char *gets_s(char (&to)[N]) { return gets_s(to, N); }
template <int N> int strcpy_s(char (&to)[N], const char *from) { return strcpy_s(to, N, from); }
template <int N> int strcat_s(char (&to)[N], const char *from) { return strcat_s(to, N, from); }

/* Only Visual Studio lets `main` return nothing. */
#ifdef PARLOR_VOID_MAIN
int main() { parlor_main(); }
#define main(...) parlor_main()
#endif

/* Visual Studio's <iostream> brings these along, so its users leave them out. */
#ifdef PARLOR_COMMON_HEADERS
#include <algorithm>
#include <climits>
#include <cmath>
#include <cstring>
#include <ctime>
#include <limits>
#include <string>
#endif
#endif
