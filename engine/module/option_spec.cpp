#include "engine/module/option_spec.hpp"

#include "engine/core/unicode.hpp"

namespace cardhall {

std::vector<std::string> names_in_option(std::string_view list) {
    std::vector<std::string> names;
    while (!list.empty()) {
        const std::string_view name = list.substr(0, list.find(','));
        list.remove_prefix(std::min(list.size(), name.size() + 1));
        if (std::string tidy = clean_line(name, name.size()); !tidy.empty())
            names.push_back(std::move(tidy));
    }
    return names;
}

}  // namespace cardhall
