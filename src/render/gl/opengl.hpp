#pragma once

// OpenGL 3.3 on the desktop and WebGL 2 in a browser. The renderer keeps to what both have.

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
// These two need the types of the one above.
#include <GLES2/gl2ext.h>
#include <webgl/webgl2.h>
#else
#include <glad/gl.h>
#endif

namespace aisle {

#ifdef __EMSCRIPTEN__
inline constexpr bool is_webgl = true;
#else
inline constexpr bool is_webgl = false;
#endif

inline void set_clear_depth(float depth) {
#ifdef __EMSCRIPTEN__
  glClearDepthf(depth);
#else
  glClearDepth(depth);
#endif
}

inline void set_depth_range(float low, float high) {
#ifdef __EMSCRIPTEN__
  glDepthRangef(low, high);
#else
  glDepthRange(low, high);
#endif
}

}  // namespace aisle
