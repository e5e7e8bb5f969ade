#include "render/gl/gl.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>

#include <fmt/format.h>
#ifdef __EMSCRIPTEN__
#include <emscripten/em_js.h>
#include <emscripten/html5_webgl.h>
#endif

#include "embedded/embedded.hpp"

#ifdef __EMSCRIPTEN__
// Emscripten has no C binding for this extension. Browsers offer it only where it is the quicker.
// clang-format off
EM_JS(void, take_flat_values_from_first_vertex, (), {
  const extension = GLctx.getExtension("WEBGL_provoking_vertex");
  if (extension) extension.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
})
// clang-format on
#endif

namespace aisle {
namespace {

constexpr std::string_view preamble = is_webgl ? "#version 300 es\n"
                                                 "precision highp float;\n"
                                                 "precision highp int;\n"
                                                 "precision highp sampler2D;\n"
                                                 "precision highp usampler2D;\n"
                                                 "precision highp sampler2DArray;\n"
                                                 "precision highp sampler2DShadow;\n"
                                               : "#version 330 core\n";

GLuint attach_stage(GLuint program, GLenum stage, Program::Files files, std::string_view defines) {
  std::string source = fmt::format("{}{}{}", preamble, defines, embedded_shader("common.glsl"));
  for (const std::string_view name : files)
    source += fmt::format("#line 1\n{}", embedded_shader(name));
  const char* text = source.c_str();
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  return shader;
}

template <class Value>
std::span<const std::byte> bytes_of(const Value& value) {
  return std::as_bytes(std::span(&value, 1));
}

void connect_samplers(const Program& program) {
  constexpr std::array samplers{"anchors",     "vertices", "sheets",  "facades", "concrete",
                                "floor_shade", "layouts",  "sun_map", "mirror",  "scene_depth",
                                "air",         "bloom",    "source"};
  static_assert(samplers.size() == static_cast<std::size_t>(Unit::source));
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
    : id_(glCreateProgram()),
      stages_{attach_stage(id_, GL_VERTEX_SHADER, vertex, defines),
              attach_stage(id_, GL_FRAGMENT_SHADER, fragment, defines)},
      name_(fmt::format("{} with {}", *std::rbegin(vertex), *std::rbegin(fragment))) {
  if (capture == Capture::position) {
    const char* position = "gl_Position";
    glTransformFeedbackVaryings(id_, 1, &position, GL_INTERLEAVED_ATTRIBS);
  }
  glLinkProgram(id_);
}

Program::~Program() {
  for (const GLuint stage : stages_) glDeleteShader(stage);
  glDeleteProgram(id_);
}

void Program::use() const {
  if (linked_) return glUseProgram(id_);

  GLint status = GL_FALSE;
  glGetProgramiv(id_, GL_LINK_STATUS, &status);
  if (status == GL_FALSE) {
    std::array<std::array<char, 1024>, 3> logs{};
    glGetShaderInfoLog(stages_[0], logs[0].size(), nullptr, logs[0].data());
    glGetShaderInfoLog(stages_[1], logs[1].size(), nullptr, logs[1].data());
    glGetProgramInfoLog(id_, logs[2].size(), nullptr, logs[2].data());
    throw std::runtime_error(fmt::format("the driver cannot compile {}; try updating it: {}{}{}",
                                         name_, logs[0].data(), logs[1].data(), logs[2].data()));
  }
  linked_ = true;
  glUseProgram(id_);
  connect_samplers(*this);
}

std::optional<GLint> Program::changed(std::string_view name,
                                      std::span<const std::byte> value) const {
  auto uniform = std::find_if(uniforms_.begin(), uniforms_.end(),
                              [&](const Uniform& known) { return known.name == name; });
  if (uniform == uniforms_.end()) {
    const std::string terminated(name);
    uniform =
        uniforms_.insert(uniform, {terminated, glGetUniformLocation(id_, terminated.c_str())});
  }
  if (uniform->location < 0 ||
      std::equal(value.begin(), value.end(), uniform->value.begin(), uniform->value.end())) {
    return std::nullopt;
  }
  uniform->value.assign(value.begin(), value.end());
  return uniform->location;
}

void Program::set(std::string_view name, int value) const {
  if (const auto at = changed(name, bytes_of(value))) glUniform1i(*at, value);
}

void Program::set(std::string_view name, float value) const {
  if (const auto at = changed(name, bytes_of(value))) glUniform1f(*at, value);
}

void Program::set(std::string_view name, glm::vec2 value) const {
  if (const auto at = changed(name, bytes_of(value))) glUniform2fv(*at, 1, &value.x);
}

void Program::set(std::string_view name, glm::vec3 value) const {
  if (const auto at = changed(name, bytes_of(value))) glUniform3fv(*at, 1, &value.x);
}

void Program::set(std::string_view name, glm::ivec2 value) const {
  if (const auto at = changed(name, bytes_of(value))) glUniform2iv(*at, 1, &value.x);
}

void Program::set(std::string_view name, glm::vec4 value) const {
  if (const auto at = changed(name, bytes_of(value))) glUniform4fv(*at, 1, &value.x);
}

void Program::set(std::string_view name, std::span<const glm::vec3> values) const {
  if (const auto at = changed(name, std::as_bytes(values)))
    glUniform3fv(*at, static_cast<GLsizei>(values.size()), &values[0].x);
}

void Program::set(std::string_view name, std::span<const glm::vec4> values) const {
  if (const auto at = changed(name, std::as_bytes(values)))
    glUniform4fv(*at, static_cast<GLsizei>(values.size()), &values[0].x);
}

void Program::set(std::string_view name, const glm::mat3& value) const {
  if (const auto at = changed(name, bytes_of(value)))
    glUniformMatrix3fv(*at, 1, GL_FALSE, &value[0][0]);
}

void Program::set(std::string_view name, const glm::mat4& value) const {
  if (const auto at = changed(name, bytes_of(value)))
    glUniformMatrix4fv(*at, 1, GL_FALSE, &value[0][0]);
}

void use_first_provoking_vertex() {
#ifdef __EMSCRIPTEN__
  take_flat_values_from_first_vertex();
#else
  glProvokingVertex(GL_FIRST_VERTEX_CONVENTION);
#endif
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

DriverTraits query_driver() {
  DriverTraits traits{.software = is_software_renderer()};
  glGetIntegerv(GL_MAX_SAMPLES, &traits.max_samples);
  if (enable_extension("EXT_texture_filter_anisotropic")) {
    glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &traits.max_anisotropy);
  }
  return traits;
}

}  // namespace aisle
