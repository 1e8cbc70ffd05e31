#pragma once

#include "ui/games/duel/editor/editor_context.hpp"

namespace cardhall::ui::editor {

/// The fields of a faction or a format, drawn over its JSON.
class WorldForm {
public:
    /// The lists that it opens change `json` later.
    WorldForm(AppContext& app, DialogHost& dialogs, Json& json)
        : app_(app), dialogs_(dialogs), json_(json) {}

    /// Each takes its rows from the top of `area`.
    void draw_name(Widgets& widgets, Rect& area);
    void draw_faction(Widgets& widgets, Rect& area);
    void draw_format(Widgets& widgets, Rect& area, const std::string& own_pack);

private:
    void draw_colour(Widgets& widgets, Rect& area);
    void draw_number(Widgets& widgets, const std::string& key, Rect rect, int usual, int least,
                     int most);
    /// A field that takes one of `choices`, or several.
    void draw_list(Widgets& widgets, const std::string& key, Rect rect,
                   const std::vector<Defined>& choices, bool takes_several = true);

    AppContext& app_;
    DialogHost& dialogs_;
    Json& json_;
    bool wants_name_ = json_.key.empty();
};

}  // namespace cardhall::ui::editor
