// The small parts that all the wording shares: lists, numerals and full stops.

#include "engine/duel/text/words.hpp"

namespace cardhall::duel {

Words::Words(const Pool& pool, const Catalogue& catalogue, CardId card, Reading reading)
    : pool_(&pool),
      catalogue_(&catalogue),
      card_(card),
      type_(pool[card].type),
      reading_(reading) {}

void Words::name_cards(Anchor anchor, const std::vector<std::string>& names) {
    const bool are_many = names.size() > 1;
    if (anchor == Anchor::it) at_hand_.it.is_many = are_many;
    if (anchor == Anchor::chosen) at_hand_.chosen.is_many = are_many;
    names_[referent(anchor).id] = list(names, "and");
}

std::string Words::say(std::string_view key, const Values& values) const {
    return catalogue_->say("text." + std::string(key), values);
}

std::string Words::narrowed(const std::string& key, std::string_view suffix) const {
    std::string narrower = key + '.' + std::string(suffix);
    return catalogue_->has("text." + narrower) ? narrower : key;
}

std::string Words::list(const std::vector<std::string>& parts, std::string_view joiner) const {
    const std::string key = "join." + std::string(joiner);
    std::string text = parts.empty() ? "" : parts.front();
    for (std::size_t i = 1; i < parts.size(); ++i) {
        const bool is_last = i + 1 == parts.size();
        text = say(is_last ? key : narrowed(key, "early"), {{"a", text}, {"b", parts[i]}});
    }
    return text;
}

std::string Words::keywords(Keywords keywords, std::string_view joiner) const {
    std::vector<std::string> names;
    for (const Keyword keyword : keywords) names.push_back(catalogue_->name("keyword", keyword));
    return list(names, joiner);
}

std::string Words::sentence(std::string clause) const {
    if (clause.empty()) return clause;
    if (clause[0] >= 'a' && clause[0] <= 'z') clause[0] = static_cast<char>(clause[0] - 'a' + 'A');
    // A quoted ability brings its own full stop.
    const std::string stop = say("sentence", {{"clause", ""}});
    const std::string quoted_stop = say("quoted", {{"text", "\n" + stop}});
    return clause.ends_with(quoted_stop.substr(quoted_stop.find('\n') + 1)) ? clause
                                                                            : clause + stop;
}

std::string Words::sentences(std::vector<std::string> parts) const {
    std::erase(parts, "");
    return list(parts, "sentence");
}

std::string Words::spelled(const std::string& count) const {
    return catalogue_->has("text.number." + count) ? say("number." + count) : count;
}

std::string Words::so_many(std::string_view key, const std::string& count) const {
    return say(narrowed(std::string(key), count), {{"digits", count}, {"count", spelled(count)}});
}

}  // namespace cardhall::duel
