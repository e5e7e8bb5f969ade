#include "render/gl/gl.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>

#include <fmt/format.h>
#ifdef __EMSCRIPTEN__
#include <emscripten/html5_webgl.h>
#endif

#include "embedded/embedded.hpp"

namespace aisle {
namespace {

constexpr std::string_view preamble = is_webgl ? "#version 300 es\n"
                                                 "precision highp float;\n"
                                                 "precision highp int;\n"
                                                 "precision highp sampler2D;\n"
                                                 "precision highp sampler2DArray;\n"
                                                 "precision highp sampler2DShadow;\n"
                                               : "#version 330 core\n";

void attach_stage(GLuint program, GLenum stage, Program::Files files, std::string_view defines) {
  std::string source = fmt::format("{}{}{}", preamble, defines, embedded_shader("common.glsl"));
  for (const std::string_view name : files)
    source += fmt::format("#line 1\n{}", embedded_shader(name));
  const char* text = source.c_str();
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);

  GLint compiled = GL_FALSE;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  std::array<char, 1024> log{};
  glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
  glDeleteShader(shader);  // It lives on in the program, but WebGL answers no more questions on it.
  if (compiled == GL_TRUE) return;
  glDeleteProgram(program);
  throw std::runtime_error(fmt::format("the driver cannot compile {}; try updating it: {}",
                                       *std::rbegin(files), log.data()));
}

void connect_samplers(const Program& program) {
  constexpr std::array samplers{"anchors",     "sheets",  "facades", "concrete",
                                "floor_shade", "layouts", "sun_map", "mirror",
                                "scene_depth", "air",     "bloom",   "source"};
  static_assert(samplers.size() == static_cast<std::size_t>(Unit::source));
  program.use();
  int unit = 0;
  for (const char* sampler : samplers) program.set(sampler, ++unit);
}

}  // namespace

void bind_texture(Unit unit, const Texture& texture, GLenum kind) {
  glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
  glBindTexture(kind, texture.id());
}

void set_sampling(GLint minify, GLint magnify, GLenum kind) {
  glTexParameteri(kind, GL_TEXTURE_MIN_FILTER, minify);
  glTexParameteri(kind, GL_TEXTURE_MAG_FILTER, magnify);
  glTexParameteri(kind, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(kind, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

Program::Program(Files vertex, Files fragment, std::string_view defines, Capture capture)
    : id_(glCreateProgram()) {
  attach_stage(id_, GL_VERTEX_SHADER, vertex, defines);
  attach_stage(id_, GL_FRAGMENT_SHADER, fragment, defines);
  if (capture == Capture::position) {
    const char* position = "gl_Position";
    glTransformFeedbackVaryings(id_, 1, &position, GL_INTERLEAVED_ATTRIBS);
  }
  glLinkProgram(id_);

  GLint linked = GL_FALSE;
  glGetProgramiv(id_, GL_LINK_STATUS, &linked);
  if (linked == GL_TRUE) {
    connect_samplers(*this);
    return;
  }
  std::array<char, 1024> log{};
  glGetProgramInfoLog(id_, log.size(), nullptr, log.data());
  glDeleteProgram(id_);
  throw std::runtime_error(fmt::format("the driver cannot link {}; try updating it: {}",
                                       *std::rbegin(fragment), log.data()));
}

Program::~Program() {
  glDeleteProgram(id_);
}

bool enable_extension(const char* name) {
#ifdef __EMSCRIPTEN__
  return emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(), name);
#else
  GLint count = 0;
  glGetIntegerv(GL_NUM_EXTENSIONS, &count);
  const std::string wanted = fmt::format("GL_{}", name);
  for (GLint index = 0; index < count; ++index) {
    if (wanted == reinterpret_cast<const char*>(glGetStringi(GL_EXTENSIONS, index))) return true;
  }
  return false;
#endif
}

std::string_view renderer_name() {
  constexpr GLenum unmasked_renderer_webgl = 0x9246;
  const bool masked = is_webgl && enable_extension("WEBGL_debug_renderer_info");
  return reinterpret_cast<const char*>(glGetString(masked ? unmasked_renderer_webgl : GL_RENDERER));
}

bool is_software_renderer() {
  constexpr std::array marks{"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"};
  return std::any_of(marks.begin(), marks.end(), [](const char* mark) {
    return renderer_name().find(mark) != std::string_view::npos;
  });
}

}  // namespace aisle
