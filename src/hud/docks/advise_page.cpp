#include <cfloat>

#include <fmt/format.h>
#include <imgui.h>

#include "hud/advice_text.hpp"
#include "hud/docks/lab.hpp"
#include "hud/format.hpp"
#include "hud/widgets/painter.hpp"
#include "hud/widgets/text.hpp"
#include "hud/widgets/widgets.hpp"

namespace aisle {
namespace {

/// It is painted, since a table would lower its text to that of the field in the cell before.
void put_field_label(std::string_view label, Colour colour) {
  Painter::in_window().text(take_space(scaled(14)).low, {0, 0}, Font::small, colour, label);
}

}  // namespace

void put_advice_table(const Advice& advice) {
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, ImVec2(0, 0));
  if (ImGui::BeginTable("advice", 4)) {
    for (const float weight : {12.0F, 8.0F, 7.0F, 5.0F}) {
      ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, weight);
    }
    const auto cell = [](Font font, Colour colour, std::string_view text) {
      ImGui::TableNextColumn();
      put_right(font, colour, text);
    };
    for (const char* heading : {"", "jitter", "speed error", "enough"}) {
      cell(Font::small, palette::dim, heading);
    }
    const auto colour = [](bool fine) { return fine ? palette::text : palette::bad; };
    for (const ModeAdvice& row : rows_to_show(advice)) {
      ImGui::TableNextColumn();
      put_text(Font::text, colour_of(row.mode), title_of(row));
      cell(Font::mono, colour(row.error_px && *row.error_px <= advice.needs.budget_px),
           format_error(row));
      cell(Font::mono, colour(row.speed_error <= tolerable_speed_error),
           format_percent(row.speed_error));
      cell(Font::text, row.ok ? palette::good : palette::bad, row.ok ? "yes" : "no");
    }
    ImGui::EndTable();
  }
  ImGui::PopStyleVar();
}

namespace {

void put_game_field(ValueField& field, const Value<GameNeeds>& value, const GameNeeds& needs,
                    Commands& commands) {
  put_field_label(value.label, field.refused() ? palette::bad : palette::dim);
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (const auto text = field.put(bind_value(value, needs), value.label)) {
    commands.emplace_back(Change<ViewSettings>{
        [&value, text = *text](ViewSettings& view) { value.read(view.needs, text); }});
  }
}

void put_advice(const Advice& advice, Commands& commands) {
  put_text(Font::bold, palette::accent, verdict_for(advice));
  constexpr std::array<std::string_view, 2> ways_on{"Go to this game's edge", "Copy as Markdown"};
  if (const auto way = choice_grid("ways on", ways_on, ways_on.size(), 2)) {
    commands.push_back(*way == 0 ? Command(EnterScene{"edge"}) : Command(CopyAdvice{}));
  }
  put_advice_table(advice);

  put_title("NEXT STEPS");
  for (const NextStep& step : next_steps_for(advice)) {
    put_text(Font::text, palette::prose, step.text);
    put_aside(Font::small, palette::cool, step.guide);
  }
  put_title("ASSUMED");
  for (const std::string& line : assumptions_of(advice)) put_text(Font::small, palette::dim, line);
}

}  // namespace

void AdvisePage::put(const HudData& data, Commands& commands) {
  const GameNeeds& needs = data.view.needs;
  // A preset describes a game, and leaves alone what the user has said of the engine.
  const auto in_this_engine = [&](GameNeeds game) {
    game.floats_only = needs.floats_only;
    return game;
  };
  std::vector<std::string_view> games;
  std::size_t lit = game_presets.size();
  for (const GamePreset& preset : game_presets) {
    if (in_this_engine(preset.needs) == needs) lit = games.size();
    games.push_back(preset.name);
  }
  if (const auto game = choice_grid("games", games, lit, 2)) {
    commands.emplace_back(change(&ViewSettings::needs, in_this_engine(game_presets[*game].needs)));
    fields_.clear();
  }

  fields_.resize(game_values().size(), ValueField(Applies::at_once));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  if (ImGui::BeginTable("needs", 3, ImGuiTableFlags_SizingStretchSame)) {
    for (std::size_t index = 0; index < fields_.size(); ++index) {
      ImGui::TableNextColumn();
      put_game_field(fields_[index], *game_values()[index], needs, commands);
    }
    ImGui::TableNextColumn();
    put_field_label("The engine has", palette::dim);
    if (checkbox("doubles", !needs.floats_only)) {
      commands.emplace_back(Change<ViewSettings>{
          [](ViewSettings& view) { view.needs.floats_only = !view.needs.floats_only; }});
    }
    ImGui::EndTable();
  }
  ImGui::PopStyleVar();
  for (const ValueField& field : fields_) field.put_refusal();
  if (data.measured.advice != nullptr) put_advice(*data.measured.advice, commands);
}

}  // namespace aisle
