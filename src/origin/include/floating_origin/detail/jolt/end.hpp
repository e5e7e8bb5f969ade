// Gives back the macros that begin.hpp put aside.

#pragma pop_macro("Convex")
#pragma pop_macro("None")
#pragma pop_macro("PI")
#pragma pop_macro("max")
#pragma pop_macro("min")
