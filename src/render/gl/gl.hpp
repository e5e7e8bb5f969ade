#pragma once

#include <array>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include "render/gl/opengl.hpp"

namespace aisle {

/// Owns one OpenGL object, of the kind that a pair of glGen* and glDelete* functions makes.
template <auto* Generate, auto* Delete>
class GlObject {
 public:
  GlObject() { (*Generate)(1, &id_); }
  ~GlObject() { (*Delete)(1, &id_); }
  GlObject(GlObject&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
  GlObject& operator=(GlObject&& other) noexcept {
    std::swap(id_, other.id_);
    return *this;
  }

  GLuint id() const { return id_; }

 private:
  GLuint id_ = 0;
};

using Buffer = GlObject<&glGenBuffers, &glDeleteBuffers>;
using VertexArray = GlObject<&glGenVertexArrays, &glDeleteVertexArrays>;
using Texture = GlObject<&glGenTextures, &glDeleteTextures>;
using Sampler = GlObject<&glGenSamplers, &glDeleteSamplers>;
using Framebuffer = GlObject<&glGenFramebuffers, &glDeleteFramebuffers>;
using Renderbuffer = GlObject<&glGenRenderbuffers, &glDeleteRenderbuffers>;

/// Marks a point in the stream of commands, and tells whether the GPU has passed it.
class Fence {
 public:
  Fence() : sync_(glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0)) {}
  ~Fence() { glDeleteSync(sync_); }
  Fence(const Fence&) = delete;
  Fence& operator=(const Fence&) = delete;

  /// It never waits. In WebGL the answer changes only between frames.
  bool passed() const {
    GLint status = GL_UNSIGNALED;
    glGetSynciv(sync_, GL_SYNC_STATUS, 1, nullptr, &status);
    return status == GL_SIGNALED;
  }

 private:
  GLsync sync_;
};

/// Texture units, each named as its sampler is in the shaders. Unit 0 is left to the HUD.
enum class Unit {
  anchors = 1,
  vertices,
  sheets,
  facades,
  concrete,
  floor_shade,
  layouts,
  sun_map,
  mirror,
  scene_depth,
  air,
  bloom,
  source
};

/// Binds a texture to a unit, and leaves that unit active.
void bind_texture(Unit unit, const Texture& texture, GLenum kind = GL_TEXTURE_2D);

/// Sets the bound texture's filters, and clamps it at its edges.
void set_sampling(GLint minify, GLint magnify, GLenum kind = GL_TEXTURE_2D);

class Program {
 public:
  enum class Capture { nothing, position };  ///< What transform feedback may read back.

  /// Names of files in shaders/, which are compiled as one after `defines` and common.glsl.
  using Files = std::initializer_list<std::string_view>;

  /// Starts to compile and link. It asks for no result, so that a driver can work on many programs
  /// at once.
  Program(Files vertex, Files fragment, std::string_view defines,
          Capture capture = Capture::nothing);
  ~Program();
  Program(Program&& other) noexcept
      : id_(std::exchange(other.id_, 0)),
        stages_(std::exchange(other.stages_, {})),
        name_(std::move(other.name_)),
        linked_(other.linked_),
        uniforms_(std::move(other.uniforms_)) {}
  Program& operator=(Program&&) = delete;

  /// The first call waits for the link, and throws std::runtime_error if it failed.
  void use() const;

  /// These act on the program in use. They make no call if it has that value already.
  void set(std::string_view name, int value) const;
  void set(std::string_view name, float value) const;
  void set(std::string_view name, glm::vec2 value) const;
  void set(std::string_view name, glm::vec3 value) const;
  void set(std::string_view name, glm::ivec2 value) const;
  void set(std::string_view name, glm::vec4 value) const;
  void set(std::string_view name, std::span<const glm::vec3> values) const;
  void set(std::string_view name, std::span<const glm::vec4> values) const;
  void set(std::string_view name, const glm::mat3& value) const;
  void set(std::string_view name, const glm::mat4& value) const;

 private:
  struct Uniform {
    std::string name;
    GLint location;
    std::vector<std::byte> value;
  };

  /// Notes a uniform's value. Returns its location, unless it has that value already or the program
  /// does not use it.
  std::optional<GLint> changed(std::string_view name, std::span<const std::byte> value) const;

  GLuint id_;
  std::array<GLuint, 2> stages_;
  std::string name_;
  mutable bool linked_ = false;
  mutable std::vector<Uniform> uniforms_;
};

/// Makes a triangle take its `flat` varyings from its first vertex, as Metal and Direct3D do. With
/// OpenGL's default, ANGLE rewrites the indices of every draw on Metal, and adds a geometry shader
/// on Direct3D. A new context forgets the choice.
void use_first_provoking_vertex();

/// OpenGL takes offsets into buffers as pointers.
inline const void* buffer_offset(std::size_t bytes) {
  return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

/// Whether the driver has an extension, named without its GL_. In WebGL this also turns it on.
bool enable_extension(const char* name);

std::string_view renderer_name();
bool is_software_renderer();

/// What the renderer needs to know about the driver. It is asked once, because in a browser a
/// question can wait for all the drawing that was sent before it.
struct DriverTraits {
  bool software = false;  ///< This goes by the name, so it is false where a browser masks that.
  int max_samples = 0;
  float max_anisotropy = 1;
};

DriverTraits query_driver();

}  // namespace aisle
