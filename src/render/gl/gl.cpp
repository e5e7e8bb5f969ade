#include "render/gl/gl.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>

#include <fmt/format.h>

#include "embedded/embedded.hpp"

namespace aisle {
namespace {

void attach_stage(GLuint program, GLenum stage, Program::Files files) {
  std::string source = fmt::format("#version 330 core\n{}", embedded_shader("light.glsl"));
  for (const std::string_view name : files)
    source += fmt::format("#line 1\n{}", embedded_shader(name));
  const char* text = source.c_str();
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  glDeleteShader(shader);  // It lives on until the program goes.

  GLint compiled = GL_FALSE;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  if (compiled == GL_TRUE) return;
  std::array<char, 1024> log{};
  glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
  glDeleteProgram(program);
  throw std::runtime_error(fmt::format("the driver cannot compile {}; try updating it: {}",
                                       *std::rbegin(files), log.data()));
}

}  // namespace

Program::Program(Files vertex, Files fragment, Capture capture) : id_(glCreateProgram()) {
  attach_stage(id_, GL_VERTEX_SHADER, vertex);
  attach_stage(id_, GL_FRAGMENT_SHADER, fragment);
  if (capture == Capture::position) {
    const char* position = "gl_Position";
    glTransformFeedbackVaryings(id_, 1, &position, GL_INTERLEAVED_ATTRIBS);
  }
  glLinkProgram(id_);

  GLint linked = GL_FALSE;
  glGetProgramiv(id_, GL_LINK_STATUS, &linked);
  if (linked == GL_TRUE) return;
  std::array<char, 1024> log{};
  glGetProgramInfoLog(id_, log.size(), nullptr, log.data());
  glDeleteProgram(id_);
  throw std::runtime_error(fmt::format("the driver cannot link {}; try updating it: {}",
                                       *std::rbegin(fragment), log.data()));
}

Program::~Program() {
  glDeleteProgram(id_);
}

std::string_view renderer_name() {
  return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

bool is_software_renderer() {
  constexpr std::array marks{"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"};
  return std::any_of(marks.begin(), marks.end(), [](const char* mark) {
    return renderer_name().find(mark) != std::string_view::npos;
  });
}

}  // namespace aisle
