#include "render/draw/instancer.hpp"

#include <algorithm>
#include <bit>

namespace aisle {
namespace {

constexpr std::span<const Attribute> vertex_attributes = std::span(placed_attributes).first(5);
constexpr Attribute instance_attribute{placed_attributes[5].location, 4, GL_INT,
                                       Attribute::As::integers, 0};

/// Rounds up to one of 1, 2, 3, 4, 6, 8, 12, 16, 24 and so on, which adds under a half.
std::uint32_t rounded_size(std::uint32_t quads) {
  const std::uint32_t power = std::bit_ceil(quads);
  return quads <= power / 4 * 3 ? power / 4 * 3 : power;
}

void enable_instances() {
  glEnableVertexAttribArray(instance_attribute.location);
  glVertexAttribDivisor(instance_attribute.location, 1);
}

}  // namespace

Instancer::Instancer(const Prefabs& prefabs)
    : prefabs_(prefabs), buffer_(vertex_attributes, sizeof(Vertex)) {
  buffer_.bind();
  enable_instances();
  table_.bind();
  enable_instances();
}

void Instancer::draw(std::span<const Instance> layer, Vertices vertices, RenderStats& stats) {
  if (layer.empty()) return;
  upload_new_meshes(vertices);
  sort_into_batches(layer, vertices, stats);

  const bool fetched = vertices == Vertices::fetched;
  fetched ? table_.bind() : buffer_.bind();
  glBindBuffer(GL_ARRAY_BUFFER, instances_.id());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(layer.size() * sizeof(Entry)),
               sorted_.data(), GL_STREAM_DRAW);
  for (const Batch& batch : batches_) {
    // OpenGL 3.3 and WebGL have no base instance, so the attribute is moved instead.
    point_attributes({&instance_attribute, 1}, sizeof(Entry),
                     (batch.end - batch.count) * sizeof(Entry));
    if (fetched) {
      QuadBuffer::draw(0, batch.key, batch.count);
    } else {
      QuadBuffer::draw(facts_[batch.key].first_quad, facts_[batch.key].quads, batch.count);
    }
  }
  stats.draw_calls += static_cast<int>(batches_.size());
}

/// This is a counting sort. Batches keep the order of their nearest instances.
void Instancer::sort_into_batches(std::span<const Instance> layer, Vertices vertices,
                                  RenderStats& stats) {
  const auto key_of = [&](const Instance& instance) {
    return vertices == Vertices::fetched ? facts_[instance.mesh].rounded_quads : instance.mesh;
  };
  batches_.clear();
  std::uint32_t quads = 0;
  int parts = 0;
  for (const Instance& instance : layer) {
    const std::uint32_t key = key_of(instance);
    std::uint32_t& batch = batch_of_key_[key];
    if (batch >= batches_.size() || batches_[batch].key != key) {
      batch = static_cast<std::uint32_t>(batches_.size());
      batches_.push_back({key, 0, 0});
    }
    ++batches_[batch].count;
    quads += facts_[instance.mesh].quads;
    parts += facts_[instance.mesh].parts;
  }
  stats.triangles += 2 * static_cast<int>(quads);
  stats.parts += parts;

  for (std::size_t batch = 1; batch < batches_.size(); ++batch) {
    batches_[batch].end = batches_[batch - 1].end + batches_[batch - 1].count;
  }
  sorted_.resize(std::max(sorted_.size(), layer.size()));
  for (const Instance& instance : layer) {
    Entry& entry = sorted_[batches_[batch_of_key_[key_of(instance)]].end++];
    entry.data = instance.data;
    entry.first_quad = facts_[instance.mesh].first_quad;
  }
}

void Instancer::upload_new_meshes(Vertices vertices) {
  const std::span<const Mesh> meshes = prefabs_.meshes();
  if (std::exchange(epoch_, prefabs_.epoch()) != prefabs_.epoch()) {
    facts_.resize(std::min(facts_.size(), prefabs_.catalogue_size()));
    for (Progress* store : {&in_buffer_, &in_table_})
      store->meshes = std::min(store->meshes, facts_.size());
  }
  for (const Mesh& mesh : meshes.subspan(facts_.size())) {
    const auto quads = static_cast<std::uint32_t>(mesh.quads.size());
    facts_.push_back(
        {static_cast<std::uint32_t>(mesh.first_quad), quads, rounded_size(quads), mesh.parts});
    batch_of_key_.resize(
        std::max({batch_of_key_.size(), facts_.size(), std::size_t{rounded_size(quads)} + 1}));
  }

  const bool fetched = vertices == Vertices::fetched;
  Progress& store = fetched ? in_table_ : in_buffer_;
  if (store.meshes == meshes.size()) return;
  constexpr std::size_t spare_quads = 40'000;
  // The table is written some way past the last mesh, by less than there are keys.
  const std::size_t quads = facts_.back().first_quad + facts_.back().quads + batch_of_key_.size();
  if (quads > store.room_for_quads) {
    store = {0, quads + spare_quads};
    fetched ? table_.reserve(store.room_for_quads) : buffer_.reserve(store.room_for_quads);
  }
  const std::span<const Mesh> fresh = meshes.subspan(std::exchange(store.meshes, meshes.size()));
  if (fetched) return table_.write(fresh);
  std::vector<Corners> corners;
  for (const Mesh& mesh : fresh) {
    for (const Quad& quad : mesh.quads) corners.push_back(quad.corners);
  }
  buffer_.write(fresh.front().first_quad, std::as_bytes(std::span(corners)));
}

}  // namespace aisle
