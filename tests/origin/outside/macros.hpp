// The macros with ordinary names that a program's other headers define before it includes the
// library. Each expands to a word that does not compile, and that a search can find.

// clang-format off
// <windows.h>
#define min(a, b) @clash(min)
#define max(a, b) @clash(max)
#define near @clash(near)
#define far @clash(far)
#define small @clash(small)
#define interface @clash(interface)
#define pascal @clash(pascal)
#define IN @clash(IN)
#define OUT @clash(OUT)
#define ERROR @clash(ERROR)

// Qt
#define slots @clash(slots)
#define signals @clash(signals)
#define emit @clash(emit)
#define foreach @clash(foreach)
#define forever @clash(forever)

// X11
#define None @clash(None)
#define Status @clash(Status)
#define Bool @clash(Bool)
#define True @clash(True)
#define False @clash(False)
#define Success @clash(Success)
#define Always @clash(Always)
#define Above @clash(Above)
#define Below @clash(Below)
#define Opposite @clash(Opposite)
#define Convex @clash(Convex)
#define Complex @clash(Complex)
#define Unsorted @clash(Unsorted)
#define Expose @clash(Expose)

// Unreal
#define check(condition) @clash(check)
#define verify(condition) @clash(verify)
#define ensure(condition) @clash(ensure)
#define TEXT(text) @clash(TEXT)
#define PI @clash(PI)
#define DELTA @clash(DELTA)
