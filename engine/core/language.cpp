#include "engine/core/language.hpp"

#include <algorithm>

namespace cardhall {

std::optional<Language> Language::from_text(std::string_view tag) {
    const auto may_stand = [](char one) {
        return (one >= 'a' && one <= 'z') || (one >= 'A' && one <= 'Z') ||
               (one >= '0' && one <= '9') || one == '-';
    };
    if (tag.size() < 2 || tag.size() > longest || !std::ranges::all_of(tag, may_stand))
        return std::nullopt;
    Language language;
    tag.copy(language.tag_.data(), longest);
    return language;
}

const std::string& Translated::in(Language language) const {
    const std::string& own = only_in(language);
    return own.empty() && !empty() ? texts_.front() : own;
}

const std::string& Translated::only_in(Language language) const {
    static const std::string none;
    for (std::size_t i = 0; i < texts_.size(); ++i) {
        if (languages_[i] == language) return texts_[i];
    }
    return none;
}

void Translated::set(Language language, std::string text) {
    const auto order = [](Language one) { return std::pair(one != Language::english, one); };
    const auto place = std::ranges::lower_bound(languages_, order(language), {}, order);
    const auto index = place - languages_.begin();
    if (place != languages_.end() && *place == language) {
        languages_.erase(place);
        texts_.erase(texts_.begin() + index);
    }
    if (text.empty()) return;
    languages_.insert(languages_.begin() + index, language);
    texts_.insert(texts_.begin() + index, std::move(text));
}

}  // namespace cardhall
