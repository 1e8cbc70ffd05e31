#include "ui/settings/settings.hpp"

namespace cardhall::ui {

RawJson Settings::options_of(std::string_view id) const {
    const auto found = game_options.find(id);
    return found == game_options.end() ? RawJson{"{}"} : found->second;
}

void Settings::set_options(std::string_view id, const RawJson& options) {
    if (options.text == "{}") {
        game_options.erase(std::string(id));
    } else {
        game_options.insert_or_assign(std::string(id), options);
    }
}

}  // namespace cardhall::ui
