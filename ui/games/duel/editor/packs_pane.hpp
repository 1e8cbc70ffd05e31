#pragma once

#include "ui/games/duel/collection/own_cards.hpp"
#include "ui/games/duel/editor/editor_context.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/toast.hpp"

namespace cardhall::ui::editor {

/// The installed packs: to turn on and off, export, print, install and import into.
class PacksPane {
public:
    /// It keeps the id of the pack that is picked, if any, in `picked`.
    PacksPane(AppContext& app, DialogHost& dialogs, Toast& toast, std::string& picked)
        : app_(app), dialogs_(dialogs), toast_(toast), picked_(picked) {
        take_cards();
    }

    void take_cards();
    void draw(Widgets& widgets, Rect area);
    /// A pack to install or cards to import, after a question.
    void bring_in(const duel::DroppedFile& file);

private:
    [[nodiscard]] Path data() const { return app_.data_folder().value_or(Path()); }
    void draw_pack(Widgets& widgets, const duel::LoadedPack& pack, Rect rect);
    void open_exports(const duel::LoadedPack& pack, Rect beside);
    void open_printing(const duel::LoadedPack& pack);
    void show_problems(const duel::LoadedPack& pack);
    void offer_to_install(const Path& file);
    void offer_to_import(const Path& file, const std::string& pack, const std::string& encoding);
    /// Has `bring` bring cards into that pack, and shows the news that it returns.
    void finish(const std::string& pack,
                const std::function<Saved<std::string>(const SaveTerms&)>& bring);

    AppContext& app_;
    DialogHost& dialogs_;
    Toast& toast_;
    std::string& picked_;
    std::map<std::string, int, std::less<>> sizes_;
    float offset_ = 0;
};

}  // namespace cardhall::ui::editor
