// Linked into every program of the asan preset. The OpenGL driver is unloaded before the leak check
// runs, and whatever its globals held would then be reported. So nothing is unloaded.

extern "C" int dlclose(void* /*library*/) {
  return 0;
}
