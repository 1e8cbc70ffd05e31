#include "ui/games/duel/game_ui.hpp"

#include "engine/games/duel/ruleset/ruleset.hpp"
#include "engine/games/duel/view/duel.hpp"
#include "ui/games/duel/duel_screens.hpp"
#include "ui/games/duel/lessons/screens.hpp"
#include "ui/games/duel/table/duel_table.hpp"
#include "ui/games/duel/table/mat.hpp"

namespace cardhall::ui {
namespace {

std::unique_ptr<GameTable> make_duel_table(const Ruleset& ruleset, const TableSetup& setup) {
    return std::make_unique<DuelTable>(duel::pool_of(ruleset), setup);
}

std::string duel_in_brief(const Catalogue& catalogue, const RawJson&) {
    return catalogue.say("duel.in_brief");
}

std::vector<BookPassage> duel_rules(const Catalogue& catalogue) {
    return numbered_passages(catalogue, duel::Duel::id);
}

/// Every word that the table explains beside a card, and some more.
std::vector<BookPassage> glossary_of(const Catalogue& catalogue) {
    constexpr std::string_view start = "explain.";
    std::vector<BookPassage> passages = numbered_passages(catalogue, "glossary");
    for (const auto& [key, text] : catalogue.patterns()) {
        if (!key.starts_with(start)) continue;
        for (const std::string group : {"keyword.", "type.", "term.", "card_state."}) {
            const std::string word = group + key.substr(start.size());
            const bool is_new =
                std::ranges::count(passages, catalogue.say(word), &BookPassage::heading) == 0;
            if (catalogue.has(word) && is_new) passages.push_back({catalogue.say(word), text});
        }
    }
    std::ranges::sort(passages, {}, &BookPassage::heading);
    return passages;
}

std::optional<Result<ScreenMaker>> open_duel_lesson(const Path& file, const Folders& folders) {
    if (!duel::is_a_lesson(file)) return std::nullopt;
    return duel::open_lesson(file, folders.assets, folders.data).map([](duel::Lesson lesson) {
        return ScreenMaker([read = std::move(lesson)](AppContext& app) {
            return lessons::lesson_screen(app, read);
        });
    });
}

}  // namespace

GameUi duel_ui() {
    return {.id = duel::Duel::id,
            .glyph = "crossed-swords",
            .scenery = duel_mat,
            .make_table = make_duel_table,
            .rules_in_brief = duel_in_brief,
            .book = {{duel::Duel::id, duel_rules}, {"glossary", glossary_of, true}},
            .open_lesson = open_duel_lesson,
            .open_screens = duel_screens};
}

}  // namespace cardhall::ui
