#pragma once

#include "ui/screens/toast.hpp"
#include "ui/screens/workshop/bench.hpp"

namespace cardhall::ui::workshop {

/// The installed packs: to turn on and off, export, install and import into.
class PacksPane {
public:
    /// It keeps the id of the pack that is picked, if any, in `picked`.
    PacksPane(Hall& hall, Foreground& front, Toast& toast, std::string& picked)
        : hall_(hall), front_(front), toast_(toast), picked_(picked) {
        take_cards();
    }

    void take_cards();
    void draw(Sheet& sheet, Rect area);
    /// A pack to install or cards to import, after a question.
    void bring_in(const DroppedFile& file);

private:
    [[nodiscard]] Path data() const { return hall_.data_folder().value_or(Path()); }
    void draw_pack(Sheet& sheet, const duel::LoadedPack& pack, Rect rect);
    void open_exports(const duel::LoadedPack& pack, Rect beside);
    void show_problems(const duel::LoadedPack& pack);
    void offer_to_install(const Path& file);
    void offer_to_import(const Path& file, const std::string& pack, const std::string& encoding);
    /// Has `bring` bring cards into that pack, and shows the news that it returns.
    void finish(const std::string& pack,
                const std::function<Saved<std::string>(const SaveTerms&)>& bring);

    Hall& hall_;
    Foreground& front_;
    Toast& toast_;
    std::string& picked_;
    std::map<std::string, int, std::less<>> sizes_;
    float offset_ = 0;
};

}  // namespace cardhall::ui::workshop
