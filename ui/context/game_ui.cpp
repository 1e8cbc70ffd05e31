#include "ui/context/game_ui.hpp"

namespace cardhall::ui {

std::vector<BookPassage> numbered_passages(const Catalogue& catalogue, std::string_view page) {
    std::vector<BookPassage> passages;
    const std::string start = "book." + std::string(page) + '.';
    for (int number = 1; catalogue.has(start + std::to_string(number)); ++number) {
        const std::string key = start + std::to_string(number);
        passages.push_back({catalogue.say(key), catalogue.say(key + ".text")});
    }
    return passages;
}

}  // namespace cardhall::ui
