#include "ui/inspector/event_choices.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/unicode.hpp"
#include "engine/inspect/queries.hpp"
#include "engine/text/languages.hpp"

namespace cardhall::ui::inspect {

std::vector<EventChoice> find_events(const Catalogue& catalogue, const std::set<std::string>& names,
                                     std::string_view typed) {
    const std::string wanted = fold_case(typed);
    std::vector<std::string> words;
    for (std::size_t from = 0; from < wanted.size();) {
        const std::size_t end = std::min(wanted.find(' ', from), wanted.size());
        words.push_back(wanted.substr(from, end - from));
        from = end + 1;
    }
    std::vector<EventChoice> found;
    for (const std::string& name : names) {
        std::string text = name;
        for (const ListedLanguage& one : languages())
            text += ' ' + fold_case(event_label(catalogue_of(one.language), name));
        const auto is_in_it = [&](const std::string& word) {
            return text.find(word) != std::string::npos;
        };
        if (std::ranges::all_of(words, is_in_it))
            found.push_back({name, event_label(catalogue, name)});
    }
    std::ranges::sort(found, {}, [&](const EventChoice& one) {
        return std::pair(one.name != wanted, std::string_view(one.label));
    });
    return found;
}

}  // namespace cardhall::ui::inspect
