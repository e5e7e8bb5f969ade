#include "end_to_end/x_server.hpp"

#include <cstdlib>
#include <cstring>
#include <sstream>

#include <stb_image.h>

namespace aisle::test {

std::vector<Json> json_lines(const std::string& text) {
  if (!text.ends_with('\n')) throw std::runtime_error("the last line is not whole");
  std::vector<Json> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(Json::parse(line));
  return lines;
}

Image read_png(const std::filesystem::path& path) {
  glm::ivec2 size;
  const std::unique_ptr<stbi_uc, void (*)(void*)> bytes(
      stbi_load(path.c_str(), &size.x, &size.y, nullptr, 4), stbi_image_free);
  if (!bytes) throw std::runtime_error(path.string() + " is not a PNG file");
  Image image(size);
  for (int y = 0; y < size.y; ++y) {
    std::memcpy(&image.at(0, size.y - 1 - y).r, bytes.get() + sizeof(Colour) * size.x * y,
                sizeof(Colour) * size.x);
  }
  return image;
}

XServer::XServer() {
  wait_until("Xvfb", [this] { return server_.out().ends_with('\n') || server_.ended(); });
  if (server_.ended()) throw std::runtime_error("Xvfb did not start: " + server_.err());
  setenv("DISPLAY", (":" + std::to_string(std::stoi(server_.out()))).c_str(), 1);
  unsetenv("WAYLAND_DISPLAY");
  setenv("XDG_CONFIG_HOME", config_.path().c_str(), 1);
  setenv("ALSOFT_DRIVERS", "null", 1);
}

Child XServer::start(const std::string& flags, const std::string& environment) const {
  std::vector<std::string> words = Child::words_of("env " + environment);
  words.emplace_back(AISLE_PROGRAM);
  for (const std::string& flag : Child::words_of(flags)) words.push_back(flag);
  return Child(words, work());
}

std::vector<Json> XServer::script(const std::string& flags) const {
  Child program = start(flags + " --telemetry -");
  EXPECT_EQ(program.exit_code(), 0) << program.err();
  return json_lines(program.out());
}

void XServer::start_window_manager() {
  // Openbox announces itself before it takes windows, but runs this command after.
  window_manager_.emplace(std::vector<std::string>{"openbox", "--startup", "echo ready"}, work());
  wait_until("openbox", [this] { return !window_manager_->out().empty(); });
}

}  // namespace aisle::test
