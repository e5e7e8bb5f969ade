#include "app/state/state_format.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <set>
#include <stdexcept>

#include <fmt/format.h>
#include <floating_origin/text.hpp>
#include <nlohmann/json.hpp>

#include "app/cli/flag_values.hpp"
#include "sim/coordinates.hpp"

namespace aisle {
namespace {

using Json = nlohmann::json;

constexpr int state_version = 1;

void require(bool holds, const std::string& otherwise) {
  if (!holds) throw BadValue(otherwise);
}

/// Writing JSON recurses, so an unknown field must not be allowed to exhaust the stack.
bool nests_within(const Json& value, int levels) {
  if (!value.is_structured()) return true;
  return levels > 0 && std::all_of(value.begin(), value.end(), [&](const Json& inner) {
           return nests_within(inner, levels - 1);
         });
}

Json parse_document(std::string_view text) {
  // The parser would take a zero byte for the end, and a save would then drop what follows it.
  require(text.find('\0') == std::string_view::npos, "it is not valid JSON in UTF-8");
  try {
    Json document = Json::parse(text, nullptr, true, /*ignore_comments=*/true);
    require(document.is_object(), "it must hold one JSON object");
    require(nests_within(document, 32), "it is nested too deeply");
    return document;
  } catch (const Json::parse_error& error) {
    const std::string_view read = text.substr(0, error.byte - 1);
    throw BadValue(fmt::format("line {} is not valid JSON in UTF-8",
                               1 + std::count(read.begin(), read.end(), '\n')));
  } catch (const Json::out_of_range&) {
    throw BadValue("it holds a number that is too large");
  }
}

/// Reads a field as text, so that it takes all that a flag would. Leaves `into` alone if the field
/// is absent or null.
template <class Value, class Read>
void read_field(const Json& object, const char* key, Value& into, Read read) {
  const auto field = object.find(key);
  if (field == object.end() || field->is_null()) return;
  try {
    into = read(field->is_string() ? field->get<std::string>() : field->dump());
  } catch (const BadValue& bad) {
    throw BadValue(fmt::format("\"{}\": {}", key, bad.what()));
  }
}

auto real_within(Limits<float> limits) {
  return [limits](std::string_view text) { return read_real(text, limits, {}); };
}

bool read_truth(std::string_view text) {
  return read_choice(text, std::array<std::string_view, 2>{"false", "true"}) == 1;
}

Preferences decode_preferences(const Json& object) {
  require(object.is_object() || object.is_null(), "\"preferences\" must be an object");
  Preferences preferences;
  read_field(object, "sensitivity", preferences.sensitivity, real_within(sensitivity_limits));
  read_field(object, "fov_deg", preferences.fov_deg, real_within(fov_limits_deg));
  read_field(object, "hud_scale", preferences.hud_scale, real_within(hud_scale_limits));
  read_field(object, "invert_y", preferences.invert_y, read_truth);
  read_field(object, "muted", preferences.muted, read_truth);
  read_field(object, "quality", preferences.quality, [](std::string_view text) {
    return folded(text) == "auto" ? std::nullopt : std::optional(read_name<Quality>(text));
  });
  return preferences;
}

Place decode_place(const Json& object) {
  require(object.contains("name") && object["name"].is_string(), "needs a \"name\" in quotes");
  // A JSON number has been through a double by now, and may have lost digits.
  require(object.contains("position") && object["position"].is_string(),
          "needs a \"position\" in quotes");
  WorldPoint position;
  read_field(object, "position", position, read_position);
  Look look;
  read_field(object, "yaw_deg", look.yaw_deg, real_within({-360, 360}));
  read_field(object, "pitch_deg", look.pitch_deg, real_within(pitch_limits_deg));
  return {object["name"].get<std::string>(), {position, look}};
}

SavedState decode_document(const Json& document) {
  int version = 0;
  read_field(document, "version", version, [](std::string_view text) {
    return read_whole(text, {1, std::numeric_limits<int>::max()});
  });
  require(version != 0, "it has no \"version\"");
  require(version <= state_version, "it is from a newer version of Endless Aisle");

  SavedState state{decode_preferences(document.value("preferences", Json()))};
  const Json places = document.value("places", Json());
  require(places.is_array() || places.is_null(), "\"places\" must be a list");
  std::set<std::string> names;
  for (const Json& place : places) {
    try {
      state.places.push_back(decode_place(place));
      require(names.insert(state.places.back().name).second, "has the name of an earlier one");
    } catch (const BadValue& bad) {
      throw BadValue(fmt::format("place {}: {}", names.size() + 1, bad.what()));
    }
  }
  return state;
}

/// 1.1 rather than 1.100000023841858, which is what the float is.
Json shortest(float value) {
  return std::strtod(fmt::format("{}", value).c_str(), nullptr);
}

Json encode_preferences(const Preferences& preferences) {
  return {{"sensitivity", shortest(preferences.sensitivity)},
          {"fov_deg", shortest(preferences.fov_deg)},
          {"hud_scale", shortest(preferences.hud_scale)},
          {"invert_y", preferences.invert_y},
          {"muted", preferences.muted},
          {"quality", std::string(preferences.quality ? name_of(*preferences.quality) : "auto")}};
}

Json encode_place(const Place& place) {
  return {{"name", place.name},
          {"position", fo::to_text(place.pose.position)},
          {"yaw_deg", shortest(place.pose.look.yaw_deg)},
          {"pitch_deg", shortest(place.pose.look.pitch_deg)}};
}

void amend_preferences(Json& stored, const Preferences& before, const Preferences& after) {
  const Json old_values = encode_preferences(before);
  const Json new_values = encode_preferences(after);
  for (const auto& field : new_values.items()) {
    if (!stored.contains(field.key()) || field.value() != old_values[field.key()]) {
      stored[field.key()] = field.value();
    }
  }
}

void amend_places(Json& stored, const std::vector<PlaceChange>& changes) {
  if (stored.is_null()) stored = Json::array();
  for (const PlaceChange& change : changes) {
    const auto entry = std::find_if(stored.begin(), stored.end(), [&](const Json& place) {
      return place["name"] == change.name;
    });
    if (!change.pose) {
      if (entry != stored.end()) stored.erase(entry);
    } else if (entry != stored.end()) {
      entry->update(encode_place({change.name, *change.pose}));
    } else {
      stored.push_back(encode_place({change.name, *change.pose}));
    }
  }
}

/// What a JSON text has outside its strings, whatever its layout: a colon for each key, a slash
/// for each comment, and the significant digits of each number.
std::multiset<std::string> marks_in(std::string_view text) {
  std::multiset<std::string> marks;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"') {
      while (++at < text.size() && text[at] != '"') at += text[at] == '\\' ? 1 : 0;
    } else if (text[at] == ':' || text[at] == '/') {
      marks.emplace(1, text[at]);
    } else if (text[at] >= '0' && text[at] <= '9') {
      const auto number = text.substr(at, text.find_first_not_of("0123456789.eE+-", at) - at);
      std::string digits(number.substr(0, number.find_first_of("eE")));
      std::erase(digits, '.');
      digits.erase(digits.find_last_not_of('0') + 1);
      marks.insert(digits.erase(0, digits.find_first_not_of('0')));
      at += number.size() - 1;
    }
  }
  return marks;
}

}  // namespace

SavedState decode_state(std::string_view text) {
  return decode_document(parse_document(text));
}

std::string amend_state(const std::optional<std::string>& text, const StateChanges& changes) {
  Json document = text ? parse_document(*text) : Json{{"version", state_version}};
  decode_document(document);  // What could not be loaded must not be overwritten.
  amend_preferences(document["preferences"], changes.before, changes.after);
  amend_places(document["places"], changes.places);
  return document.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

bool amending_loses_text(std::string_view text) {
  return marks_in(text) != marks_in(parse_document(text).dump());
}

}  // namespace aisle
